// The WebSocket that both games use: it reconnects by itself and says how it is doing.

const FULL = 1013;
const WAIT_FOR_THE_PLAYER = [4001, 4002]; // Taken over by another tab; idle.
const LONGEST_PAUSE = 5000;

const state = document.querySelector("#link-state");
const resume = state.querySelector("button");

function tell(text, offerResume = false) {
  const said = state.querySelector("span");
  if (said.textContent !== text) said.textContent = text;
  state.classList.toggle("shown", Boolean(text));
  resume.hidden = !offerResume;
}

// Returns a function that sends a message, and is false if there is no connection.
export function connect(path, { onView, onClose = () => {} }) {
  let socket;
  let failures = 0;

  function open() {
    let first = true;
    let farewell = {};
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      if (view.closing) {
        farewell = view;
        return;
      }
      failures = 0;
      tell(view.saving ? "" : "Your game is not being saved just now. You can play on.");
      onView(view, first);
      first = false;
    };
    socket.onclose = () => {
      const { closing: code, error: reason } = farewell;
      onClose();
      if (WAIT_FOR_THE_PLAYER.includes(code)) return tell(reason, true);
      tell(code === FULL ? reason : "Connection lost. Reconnecting…");
      // The random share keeps a whole class from coming back in the same instant.
      const pause = code === FULL ? 4 * LONGEST_PAUSE : Math.min(LONGEST_PAUSE, 400 * 2 ** failures++);
      setTimeout(open, pause * (0.5 + Math.random() / 2));
    };
  }

  resume.addEventListener("click", () => {
    tell("Reconnecting…");
    open();
  });
  open();
  return (message) => {
    const connected = socket.readyState === WebSocket.OPEN;
    if (connected) socket.send(JSON.stringify(message));
    return connected;
  };
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text nodes, never markup.
  return made;
}
