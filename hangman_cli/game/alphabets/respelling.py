"""Languages that accept two spellings of one word, and how to get from either to the other."""

import re
import unicodedata

_TONE = "[\u0300\u0301\u0303\u0309\u0323]"  # Vietnamese has five tone marks.
_END = r"(?![\w\u0300-\u036f])"  # No letter or mark follows, so the syllable ends here.

Rule = tuple[str, str]  # A pattern in decomposed small letters, and what replaces it.

# Each inner list is one choice that a writer makes, and holds a rule for each way to make it.
_CHOICES: dict[str, list[list[Rule]]] = {
    "vi": [
        [  # The tone mark of a final oa, oe or uy goes on either vowel: hòa and hoà.
            (rf"(?<!q)(o(?=[ae])|u(?=y))(.)({_TONE}){_END}", r"\1\3\2"),
            (rf"(?<!q)(o(?=.[ae])|u(?=.y))({_TONE})(.){_END}", r"\1\3\2"),
        ],
        [  # After these consonants a lone i is also written y: mì and mỳ.
            (rf"\b([hklmst]|qu)i({_TONE}?){_END}", r"\1y\2"),
            (rf"\b([hklmst]|qu)y({_TONE}?){_END}", r"\1i\2"),
        ],
    ],
    "hi": [
        [  # A nasal before a consonant of its own row is also written as a dot: हिन्दी and हिंदी.
            ("ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदध])|म्(?=[पफबभ])", "ं"),
            ("ं(?=[टठडढ])", "ण्"),
            ("ं(?=[तथदध])", "न्"),
            ("ं(?=[पफबभ])", "म्"),
        ],
    ],
}


def variants(text: str, language: str) -> set[str]:
    """``text``, and the other ways to write it.

    >>> sorted(variants("hoà", "vi"))
    ['hoà', 'hòa']
    """
    if language not in _CHOICES:
        return {text}
    found = {unicodedata.normalize("NFD", text.lower())}
    for rules in _CHOICES[language]:
        found |= {re.sub(pattern, other, each) for pattern, other in rules for each in found}
    return {unicodedata.normalize("NFC", each) for each in found}
