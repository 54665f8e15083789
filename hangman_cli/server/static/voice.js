// Speaks a word, and only ever with a voice of the word's own language.

const synthesis = globalThis.speechSynthesis;
const SAME_LANGUAGE = { nb: "no", nn: "no", iw: "he", in: "id" };

function languageOf(voice) {
  const code = voice.lang.toLowerCase().split(/[-_]/)[0];
  return SAME_LANGUAGE[code] ?? code;
}

const voices = () => synthesis?.getVoices() ?? [];

// The server needs these to know whether a word was heard, or must be given some other way.
export const languages = () => [...new Set(voices().map(languageOf))].join(",");

// A browser may list its voices only a moment after it is first asked for them.
export const ready = new Promise((resolve) => {
  if (!synthesis || voices().length) return resolve();
  synthesis.addEventListener?.("voiceschanged", resolve);
  setTimeout(resolve, 250);
});

export function say({ text, language }) {
  const own = voices().filter((voice) => languageOf(voice) === language);
  const accent = navigator.language.toLowerCase();
  const voice = own.find((each) => each.lang.toLowerCase().replace("_", "-") === accent) ?? own[0];
  if (!voice) return;
  synthesis.cancel();
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }));
}
