// Sees that a spelling reaches the server, even if the connection dies or the host ends the word.

const TYPING_PAUSE = 250; // milliseconds

let unanswered = null; // The spelling that was sent last, until a reply shows that it arrived.
let pausing;

// It is the same after a reload or a restart, and differs for each word and each player.
const nameOf = (view) => view.spelling && view.word_id;

export function task(view, send) {
  return {
    prompt: view.label.trim(),
    draft: nameOf(view),
    send(text) {
      clearTimeout(pausing);
      unanswered = { word: nameOf(view), text };
      send({ line: text, word_id: nameOf(view) });
      return true; // If it could not go, it goes when the connection is back.
    },
    // In a live room the server keeps the draft, to hand in if the word ends first.
    onType(text) {
      clearTimeout(pausing);
      if (view.room && !view.room.homework) pausing = setTimeout(send, TYPING_PAUSE, { draft: text, word_id: nameOf(view) });
    },
  };
}

export function follow(view, reconnected, send) {
  if (reconnected && unanswered && unanswered.word === nameOf(view)) send({ line: unanswered.text, word_id: unanswered.word });
  else if (!view.news) unanswered = null;
}
