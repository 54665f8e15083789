"""The names of the categories and of the course's topics. In English, as --category takes them."""

from hangman_cli.game.sentence import Sentence

CATEGORY_NAMES = {
    "adjectives": Sentence("adjectives"),
    "animals": Sentence("animals"),
    "basics": Sentence("basics"),
    "birds": Sentence("birds"),
    "body": Sentence("body"),
    "capitals": Sentence("capitals"),
    "clothes": Sentence("clothes"),
    "colours": Sentence("colours"),
    "computers": Sentence("computers"),
    "countries": Sentence("countries"),
    "elements": Sentence("elements"),
    "family": Sentence("family"),
    "food": Sentence("food"),
    "free-time": Sentence("free-time"),
    "french": Sentence("french"),
    "fruit-and-veg": Sentence("fruit-and-veg"),
    "german": Sentence("german"),
    "greetings": Sentence("greetings"),
    "home": Sentence("home"),
    "ideas": Sentence("ideas"),
    "jobs": Sentence("jobs"),
    "landscapes": Sentence("landscapes"),
    "little-words": Sentence("little-words"),
    "math": Sentence("math"),
    "music": Sentence("music"),
    "nature": Sentence("nature"),
    "numbers": Sentence("numbers"),
    "people": Sentence("people"),
    "plants": Sentence("plants"),
    "sayings": Sentence("sayings"),
    "school": Sentence("school"),
    "science": Sentence("science"),
    "sea-life": Sentence("sea-life"),
    "space": Sentence("space"),
    "spanish": Sentence("spanish"),
    "sport": Sentence("sport"),
    "sports": Sentence("sports"),
    "things": Sentence("things"),
    "time": Sentence("time"),
    "town": Sentence("town"),
    "transport": Sentence("transport"),
    "travel": Sentence("travel"),
    "verbs": Sentence("verbs"),
    "weather": Sentence("weather"),
    "work": Sentence("work"),
    "years-1-2": Sentence("years-1-2"),
    "years-3-4": Sentence("years-3-4"),
    "years-5-6": Sentence("years-5-6"),
}


def category(name: str) -> Sentence | str:
    """A category that someone has added as a file goes by the file's name."""
    return CATEGORY_NAMES.get(name, name)
