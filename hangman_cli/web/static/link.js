// What both games use: the page's labels, and a WebSocket that reconnects by itself and says
// how it is doing.

const FULL = 1013;
const WAIT_FOR_THE_PLAYER = { 4001: "taken_over", 4002: "idle" };
const LONGEST_PAUSE = 5000;
const SLOW = 3000;
const DEAD = 12000;

export const labels = JSON.parse(document.documentElement.dataset.labels);

const state = document.querySelector("#link-state");
const resume = state.querySelector("button");

export function tell(text, offerResume = false) {
  const said = state.querySelector("span");
  if (said.textContent !== text) said.textContent = text;
  state.classList.toggle("shown", Boolean(text));
  resume.hidden = !offerResume;
}

// Returns a function that sends a message, and is false if there is no connection.
export function connect(path, { onView, onClose = () => {} }) {
  let socket;
  let failures = 0;
  let timers = [];

  function stopWaiting() {
    timers.forEach(clearTimeout);
    timers = [];
  }

  function open() {
    let first = true;
    let code;
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      code = view.closing;
      if (code) return;
      failures = 0;
      stopWaiting();
      tell(view.saving ? "" : labels.unsaved);
      onView(view, first);
      first = false;
    };
    socket.onclose = () => {
      socket.onclose = socket.onmessage = null;
      stopWaiting();
      onClose();
      if (code in WAIT_FOR_THE_PLAYER) return tell(labels[WAIT_FOR_THE_PLAYER[code]], true);
      tell(code === FULL ? labels.full : labels.lost);
      // The random share keeps a whole class from coming back in the same instant.
      const pause = code === FULL ? 4 * LONGEST_PAUSE : Math.min(LONGEST_PAUSE, 400 * 2 ** failures++);
      setTimeout(open, pause * (0.5 + Math.random() / 2));
    };
  }

  // A stalled socket can take minutes to close by itself.
  function giveUp() {
    socket.close();
    socket.onclose?.();
  }

  resume.addEventListener("click", () => {
    tell(labels.reconnecting);
    open();
  });
  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    if (!timers.length) timers = [setTimeout(tell, SLOW, labels.stalled), setTimeout(giveUp, DEAD)];
    return true;
  };
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text nodes, never markup.
  return made;
}

export function button(label, className, onclick) {
  return element("button", { type: "button", className, onclick }, label);
}
