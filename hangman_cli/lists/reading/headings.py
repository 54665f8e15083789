"""What a cell would say about its column, if it stood in a header."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from hangman_cli.game.alphabets import languages
from hangman_cli.lists.reading import titles

MAX_HEADING = 50  # characters


class Role(Enum):
    """A heading of several words takes the first of its roles: "word class" is no word."""

    ASIDE = auto()  # It is about an entry, and no part of it.
    SENTENCE = auto()
    ARTICLE = auto()
    SOUND = auto()
    CLUE = auto()
    NOTE = auto()
    WRITTEN = auto()
    FRONT = auto()  # One side of a card. Either side may hold the word.
    BACK = auto()
    WORD = auto()
    TERM = auto()  # It means "word", but it is also a likely word in a list.
    LANGUAGE = auto()
    UNKNOWN = auto()


class ColumnHeading(NamedTuple):
    role: Role = Role.UNKNOWN
    language: str = ""


# In the six languages that the game speaks, and without accents. A plural in -s needs no entry.
_NAMES = {
    Role.WORD: "word headword mot palabra wort worter palavra слово слова",
    Role.TERM: """term terme termino termo термин begriff begriffe phrase expression expresion
        expressao ausdruck выражение фраза entry entries spelling orthographe ortografia vocabulary
        vocab vocabulaire vocabulario vokabel vokabeln wortschatz lernwort lernworter лексика lemma
        idiom keyword infinitive infinitif infinitivo infinitiv""",
    Role.CLUE: """clue hint definition def meaning translation description gloss explanation indice
        traduction sens signification pista definicion definiciones traduccion significado
        descripcion hinweis tipp bedeutung ubersetzung erklarung beschreibung dica definicao
        traducao descricao перевод значение определение подсказка описание""",
    Role.FRONT: """front question prompt source recto pregunta anverso frage vorderseite pergunta
        frente вопрос""",
    Role.BACK: """back answer response solution verso reponse respuesta reverso antwort losung
        ruckseite resposta ответ""",
    Role.SENTENCE: """sentence example context usage dictation exemple ejemplo oracion frase satz
        beispiel beispielsatz exemplo пример предложение""",
    Role.ARTICLE: "article articulo artikel artigo артикль gender genre genero genus род",
    Role.SOUND: """reading kana hiragana furigana romaji pinyin transliteration romanization
        romanisation pronunciation ipa phonetic transcription prononciation pronunciacion lectura
        aussprache lautschrift lesung umschrift pronuncia транскрипция произношение чтение 読み""",
    Role.WRITTEN: "written kanji hanzi 漢字",
    Role.NOTE: """note comment extra remarque commentaire nota comentario notiz notizen anmerkung
        kommentar примечание комментарий""",
    Role.ASIDE: """id guid uuid key no nr num number index rank frequency count length week unit
        lesson chapter page level grade year date topic theme category tag label title deck group
        type class pos speech difficulty score image picture audio url link plural syllable language
        numero semaine unite lecon chapitre niveau categorie nature semana unidad leccion nivel tema
        categoria tipo imagen nummer woche einheit lektion kapitel seite stufe thema kategorie
        wortart bild unidade licao classe imagem номер неделя урок уровень тема категория речи""",
}
_LINKING_WORDS = """a an the of in for my our your this to or and list part target new sample short
    de du des la le en da do em del auf liste lista часть на список"""
# The table of languages has each one's English name and its own. These are in the other five.
_LANGUAGES = {
    "en": "anglais ingles englisch английский eng",
    "de": "allemand aleman alemao немецкий deu ger",
    "fr": "frances franzosisch французский fra",
    "es": "espagnol spanisch espanhol испанский castellano spa",
    "pt": "portugais portugiesisch португальский",
    "ru": "russe ruso russisch russo русский rus",
    "it": "italien italienisch итальянский ita",
    "nl": "neerlandais neerlandes holandes niederlandisch нидерландский",
    "pl": "polonais polaco polnisch polones польский",
    "tr": "turc turco turkisch турецкий",
    "uk": "ukrainien ucraniano ukrainisch украинский",
    "el": "grec griego griechisch grego греческий",
    "ar": "arabe arabisch арабский",
    "ja": "japonais japones japanisch японский jp",
    "ko": "coreen coreano koreanisch корейский",
    "zh": "chinese mandarin chinois chino chinesisch chines китайский 中文 zh",
    "la": "latin latein latim латынь латинский",
}
_CODE = re.compile(r"[a-z]{2}([-_][a-z]{2,4})?", re.IGNORECASE)
_PLACEHOLDER = re.compile(
    r"(?:column|col|field|side|lang|language|spalte|feld|colonne|columna|coluna|столбец)"
    r"[ _]?(\d|(?<=[ _])[ab])|target",
    re.IGNORECASE,
)
_BETWEEN_WORDS = re.compile(r"\(s\)|[\s\d_.,:;*#\"'()\[\]/-]+|(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=1024)
def _heading(text: str) -> ColumnHeading:
    if text in ("#", "№", "N°", "Nº"):
        return ColumnHeading(Role.ASIDE)
    if titles.is_numbered_part(text):  # "Unit" names a column, but "Unit 1" is a value in it.
        return ColumnHeading()
    if placeholder := _PLACEHOLDER.fullmatch(text):
        return ColumnHeading(Role.FRONT if placeholder[1] in ("1", "a", "A") else Role.BACK)
    if text.startswith(("a ", "an ", "the ", "to ")):  # That is how a clue begins.
        return ColumnHeading()
    name, bracket, inside = text.removesuffix(")").partition(" (")
    if bracket:  # "Word (German)", or "Clue (optional)".
        stated = languages.lookup(inside)
        return _heading(name)._replace(language=stated.code if stated else _heading(name).language)
    words = [_bare(word) for word in _BETWEEN_WORDS.split(text) if word]
    if not _role(_bare(text)) and (language := _language(text)):
        return ColumnHeading(Role.LANGUAGE, language)
    roles, language = set(), ""
    for word in words:
        if role := _role(word):
            roles.add(role)
        elif (code := _language(word)) and (
            word == words[-1] or word not in _LINKING_WORDS.split()
        ):
            roles.add(Role.LANGUAGE)
            language = code
        elif word not in _LINKING_WORDS.split():
            return ColumnHeading()
    if {Role.SENTENCE, Role.CLUE} <= roles:  # The translation of the example, not of the word.
        return ColumnHeading(Role.ASIDE)
    first = next((role for role in Role if role in roles), Role.UNKNOWN)
    # There may be a "Clue 2", but "word2" is a word.
    if first in (Role.WORD, Role.TERM) and any(map(str.isdigit, text)):
        return ColumnHeading()
    return ColumnHeading(first, language)


def heading(cell: str) -> ColumnHeading:
    """
    >>> heading("German word"), heading("Part of Speech").role.name, heading("otter").role.name
    (ColumnHeading(role=<Role.WORD: 10>, language='de'), 'ASIDE', 'UNKNOWN')
    """
    return _heading(cell.strip()) if len(cell) <= MAX_HEADING else ColumnHeading()


def _role(word: str) -> Role | None:
    return _roles().get(word) or _roles().get(word.removesuffix("s"))


def _language(text: str) -> str:
    if code := _codes().get(_bare(text)):
        return code
    # "in" is also an old code of Indonesian, but nobody heads a column with it.
    is_code = _CODE.fullmatch(text) and text.lower() != "in"
    language = languages.lookup(text) if is_code else languages.by_name(text)
    return language.code if language else ""


@cache
def _roles() -> dict[str, Role]:
    return {_bare(name): role for role, names in _NAMES.items() for name in names.split()}


@cache
def _codes() -> dict[str, str]:
    return {_bare(name): code for code, names in _LANGUAGES.items() for name in names.split()}


def _bare(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))
