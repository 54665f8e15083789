// Joins Korean letters into syllables as they are tapped, and parts them to rub one out.

// In Unicode's order, from which a syllable's code is worked out. Some take two keys.
const FIRSTS = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");
const LASTS = ["", ..."ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ")];
const FIRST_CODE = "가".charCodeAt(0);

const anyOf = (parts) => [...parts].sort((a, b) => b.length - a.length).join("|");
// A consonant before a vowel begins the next syllable, so it cannot end this one.
const SYLLABLE = new RegExp(`(${anyOf(FIRSTS)})(${anyOf(VOWELS)})(?:(${anyOf(LASTS.slice(1))})(?![ㅏ-ㅣ]))?`, "g");

export function joined(text) {
  return text.replace(SYLLABLE, (_, first, vowel, ending = "") => {
    const open = FIRSTS.indexOf(first) * VOWELS.length + VOWELS.indexOf(vowel);
    return String.fromCharCode(FIRST_CODE + open * LASTS.length + LASTS.indexOf(ending));
  });
}

export function parted(text) {
  return text.replace(/[가-힣]/g, (syllable) => {
    const code = syllable.charCodeAt(0) - FIRST_CODE;
    const open = Math.floor(code / LASTS.length);
    return FIRSTS[Math.floor(open / VOWELS.length)] + VOWELS[open % VOWELS.length] + LASTS[code % LASTS.length];
  });
}
