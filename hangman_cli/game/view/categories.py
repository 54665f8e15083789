"""What people call the categories and the course's topics, in the groups that a menu shows."""

from collections.abc import Sequence

from hangman_cli.game.sentence import Sentence
from hangman_cli.game.view.context import Text

GROUPS = {
    Sentence("For learners and schools"): {
        "basics": Sentence("First words"),
        "years-1-2": Sentence("Spellings, age 5-7"),
        "years-3-4": Sentence("Spellings, age 7-9"),
        "years-5-6": Sentence("Spellings, age 9-11"),
        "greetings": Sentence("Greetings"),
        "little-words": Sentence("Little words"),
        "verbs": Sentence("Verbs"),
        "adjectives": Sentence("Adjectives"),
        "numbers": Sentence("Numbers"),
        "colours": Sentence("Colours"),
        "time": Sentence("Time"),
    },
    Sentence("Nature"): {
        "animals": Sentence("Animals"),
        "birds": Sentence("Birds"),
        "sea-life": Sentence("Sea life"),
        "plants": Sentence("Plants"),
        "nature": Sentence("Nature"),
        "weather": Sentence("Weather"),
        "landscapes": Sentence("Landscapes"),
    },
    Sentence("Everyday life"): {
        "food": Sentence("Food"),
        "fruit-and-veg": Sentence("Fruit and veg"),
        "home": Sentence("Home"),
        "clothes": Sentence("Clothes"),
        "body": Sentence("Body"),
        "family": Sentence("Family"),
        "people": Sentence("People"),
        "things": Sentence("Things"),
        "school": Sentence("School"),
        "jobs": Sentence("Jobs"),
        "work": Sentence("Work"),
        "town": Sentence("Town"),
    },
    Sentence("The world"): {
        "countries": Sentence("Countries"),
        "capitals": Sentence("Capitals"),
        "travel": Sentence("Travel"),
        "transport": Sentence("Transport"),
    },
    Sentence("Science"): {
        "science": Sentence("Science"),
        "space": Sentence("Outer space"),
        "elements": Sentence("Elements"),
        "math": Sentence("Math"),
        "computers": Sentence("Computers"),
    },
    Sentence("Play and ideas"): {
        "sport": Sentence("Sport"),
        "sports": Sentence("Sports"),
        "music": Sentence("Music"),
        "free-time": Sentence("Free time"),
        "sayings": Sentence("Sayings"),
        "ideas": Sentence("Ideas"),
    },
}
_NAMES = {name: label for group in GROUPS.values() for name, label in group.items()}


def category(name: str) -> Text:
    """A category that someone has added as a file goes by the file's name."""
    return _NAMES.get(name, name)


def in_groups(names: Sequence[str]) -> list[tuple[Sentence, str]]:
    """Each of these categories with its group, in the order of a menu."""
    known = [
        (group, name) for group, members in GROUPS.items() for name in members if name in names
    ]
    return known + [(Sentence("Other"), name) for name in names if name not in _NAMES]
