// Speaks with a good voice of the text's own language, and reports whether it really did.

const synthesis = globalThis.speechSynthesis;
const PATIENCE = 3000; // Milliseconds, for voices to be listed or for speech to start.
const SAME_LANGUAGE = {
  nb: "no", nn: "no", iw: "he", in: "id",
  eng: "en", spa: "es", fra: "fr", deu: "de", ita: "it", por: "pt", rus: "ru", jpn: "ja", // Firefox on Android.
};
const USUAL_REGIONS = { pt: "br" }; // That of the course.
// A Mac lists these among its good voices.
const JOKES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const POOR = /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|espeak/i;

let waitedForVoices = 0;
let latest = null; // The utterance in hand. A browser may collect one that nothing refers to.

function tagOf(text) {
  const [language, region = ""] = text.toLowerCase().split(/[-_]/);
  return [SAME_LANGUAGE[language] ?? language, region];
}

const voices = () => (synthesis?.getVoices() ?? []).filter((voice) => !JOKES.test(voice.name));
const voicesOf = (language) => voices().filter((voice) => tagOf(voice.lang)[0] === tagOf(language)[0]);

export const speaks = (language) => voicesOf(language).length > 0;
export const mightSpeak = () => Boolean(synthesis);
export const whenVoicesChange = (action) => synthesis?.addEventListener?.("voiceschanged", action);

function best(tag) {
  const [language, region] = tagOf(tag);
  const [own, ownRegion] = tagOf(navigator.language);
  const wanted = region || (own === language && ownRegion) || USUAL_REGIONS[language] || language;
  const merit = (voice) => 4 * !POOR.test(voice.name) + 2 * (tagOf(voice.lang)[1] === wanted) + Boolean(voice.default);
  return voicesOf(tag).sort((a, b) => merit(b) - merit(a))[0];
}

// A browser may list its voices only some time after it is first asked for them.
async function listed() {
  for (; !voices().length && waitedForVoices < PATIENCE; waitedForVoices += 100) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

// Resolves to true once speech has started, or has been cut off by later speech.
export async function say({ text, language, region = "" }) {
  if (!synthesis) return false;
  if (!voices().length) await listed();
  const voice = best(`${language}-${region}`);
  if (!voice) return false;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 });
  latest = utterance;
  synthesis.cancel();
  return new Promise((resolve) => {
    const failed = () => resolve(latest !== utterance);
    Object.assign(utterance, { onstart: () => resolve(true), onend: () => resolve(true), onerror: failed });
    setTimeout(failed, PATIENCE);
    synthesis.speak(utterance);
  });
}

// iOS says nothing until it has once been asked to speak inside a tap.
function free({ isTrusted }) {
  if (!isTrusted) return;
  for (const name of ["click", "keydown"]) removeEventListener(name, free, true);
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

if (synthesis) for (const name of ["click", "keydown"]) addEventListener(name, free, true);
