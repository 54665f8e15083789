"""Writes a list as text for the page's paste box, in a form that is read back as the same list."""

import csv
import io
from collections.abc import Callable

from hangman_cli.game.alphabets import languages
from hangman_cli.game.sentence import Sentence
from hangman_cli.lists.listed import OWN_COLUMNS, WordList

_HEADER = ("word", "clue", "sentence", "article", "written", *OWN_COLUMNS)


def as_paste(listed: WordList, worded: Callable[[Sentence], str] = str) -> str:
    """What its owner should hear about the file follows the words, as comments."""
    header = list(_HEADER)
    if listed.language:
        header[0] = f"word ({languages.find(listed.language).code})"
    text = io.StringIO()
    if listed.title:
        text.write(f"# {listed.title}\n")
    text.write("\t".join(header) + "\n")
    # Quotes keep "1. otter" and "# otter" from being taken for a numbered line or a heading.
    writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for entry in listed.entries:
        cells = list(entry)
        while not cells[-1]:
            cells.pop()
        writer.writerow(cells)
    told = [decision.sentence for decision in listed.decisions if decision.doubtful]
    told += [remark.sentence for remark in listed.remarks if not remark.quiet]
    text.writelines(f"# {worded(sentence)}\n" for sentence in told)
    return text.getvalue()
