// A WebSocket that notices when it has died, reconnects by itself, and says how it is doing.

import { byId, labels } from "./dom.js";

const FULL = 1013;
const WAIT_FOR_THE_PLAYER = { 4001: "taken_over", 4002: "idle" };
const PING = JSON.stringify({ ping: true });

// In milliseconds.
const LONGEST_PAUSE = 5000;
const SLOW_REPLY = 3000;
const NO_REPLY = 12000;
const QUIET = 6000; // After this much silence the server is pinged.
const NO_PONG = 8000;
const NO_PONG_ON_WAKING = 1500;

const state = byId("link-state");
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
  let replyTimers = [];
  let silenceTimer;
  let retryTimer = null;

  function stopWaitingForAReply() {
    replyTimers.forEach(clearTimeout);
    replyTimers = [];
  }

  function afterSilence(milliseconds, action) {
    clearTimeout(silenceTimer);
    silenceTimer = setTimeout(action, milliseconds);
  }

  function ping(patience = NO_PONG) {
    if (document.hidden) return; // It is pinged as soon as it is seen again.
    socket.send(PING);
    afterSilence(patience, giveUp);
  }

  function open() {
    let first = true;
    let code;
    let view = {};
    clearTimeout(retryTimer);
    retryTimer = null;
    const address = new URL(location.origin.replace(/^http/, "ws") + path());
    address.searchParams.set("lean", "1"); // Each message then holds only what has changed.
    socket = new WebSocket(address.href);
    afterSilence(NO_REPLY, giveUp);
    socket.onmessage = ({ data }) => {
      const { gone = [], ...changes } = JSON.parse(data);
      afterSilence(QUIET, () => ping());
      code = changes.closing ?? code;
      if (changes.closing || changes.pong) return;
      view = { ...view, ...changes };
      for (const name of gone) delete view[name];
      failures = 0;
      stopWaitingForAReply();
      tell(view.saving ? "" : labels.unsaved);
      onView({ ...view }, first);
      first = false;
    };
    socket.onclose = () => {
      socket.onclose = socket.onmessage = null;
      stopWaitingForAReply();
      clearTimeout(silenceTimer);
      onClose();
      if (code in WAIT_FOR_THE_PLAYER) return tell(labels[WAIT_FOR_THE_PLAYER[code]], true);
      tell(code === FULL ? labels.full : labels.lost);
      // The random share keeps a whole class from coming back in the same instant.
      const pause = code === FULL ? 4 * LONGEST_PAUSE : Math.min(LONGEST_PAUSE, 400 * 2 ** failures++);
      retryTimer = setTimeout(open, pause * (0.5 + Math.random() / 2));
    };
  }

  // A stalled socket can take minutes to close by itself.
  function giveUp() {
    socket.close();
    socket.onclose?.();
  }

  function checkNow() {
    if (document.hidden) return;
    if (retryTimer) open();
    else if (socket?.readyState === WebSocket.OPEN) ping(NO_PONG_ON_WAKING);
  }

  document.addEventListener("visibilitychange", checkNow);
  for (const name of ["online", "offline"]) addEventListener(name, checkNow);
  resume.addEventListener("click", () => {
    tell(labels.reconnecting);
    open();
  });
  open();
  return (message) => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    if (!replyTimers.length) {
      replyTimers = [setTimeout(tell, SLOW_REPLY, labels.stalled), setTimeout(giveUp, NO_REPLY)];
    }
    return true;
  };
}
