"""A workbook's cell as a person sees it: 0.5 in the format 0% is "50%"."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from hangman_cli.game.text import MAX_LINE

MAX_FORMAT = 255  # characters, as in Excel

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_PIECE = re.compile(
    r'"[^"]*"|\[[^\[\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|[#0?][#0?,.]*(?:e[-+]0+)?|.',
    re.IGNORECASE,
)
# These show a date in the way of the reader's own computer, which the file does not record.
_SYSTEM_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


def as_shown(value: object, number_format: str) -> str:
    """
    >>> as_shown(0.5, "0%"), as_shown(1234.5, '"£"#,##0.00'), as_shown(date(2026, 12, 25), "d mmm")
    ('50%', '£1,234.50', '25 Dec')
    """
    if isinstance(value, str):
        # Whatever is cut off leaves the cell too long to play, and so it is refused as such.
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value[: MAX_LINE + 1])
    if isinstance(value, bool):
        return str(value).upper()
    number_format = _SYSTEM_DATES.get(number_format, number_format)
    pieces = _PIECE.findall(number_format[:MAX_FORMAT].partition(";")[0])
    if isinstance(value, int | float):
        return _number(value, pieces)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return _moment(value, pieces) if isinstance(value, datetime) else str(value)


def _number(value: float, pieces: list[str]) -> str:
    general = f"{value:.15g}"
    patterns = [piece for piece in pieces if piece[0] in "#0?"]
    if "/" in pieces and "?" in "".join(patterns):
        fraction = Fraction(value).limit_denominator(10 ** len(patterns[-1]) - 1)
        whole, part = divmod(abs(fraction), 1)
        mixed = " ".join(str(each) for each in (whole, part) if each) or "0"
        return f"-{mixed}" if value < 0 else mixed
    if len(patterns) != 1:
        return general
    exact = Decimal(general) * 100 if "%" in pieces else Decimal(repr(value))
    digits = _digits(exact, patterns[0])
    return "".join(digits if piece in patterns else _literal(piece) for piece in pieces).strip()


def _digits(value: Decimal, pattern: str) -> str:
    mantissa, exponent, _ = pattern.lower().partition("e")
    whole, _, decimals = mantissa.partition(".")
    places = len(decimals.replace(",", ""))
    if exponent:
        return f"{float(value):.{places}E}"
    # A spreadsheet rounds a half upwards, where Python would round it to an even digit.
    rounded = value.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=600))
    text = f"{rounded:,f}" if "," in whole else f"{rounded:f}"
    before, _, after = text.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _moment(value: datetime, pieces: list[str]) -> str:
    codes = [piece.lower() for piece in pieces]
    hours = next((place for place, code in enumerate(codes) if code[0] == "h"), len(codes))
    if value.time() == time() and any(code[0] in "dy" for code in codes[:hours]):
        codes = codes[:hours]  # Programs give a bare date a time of midnight.
    hour = (value.hour % 12 or 12) if "am/pm" in codes else value.hour
    of_the_day = {
        "yyyy": str(value.year),
        "yy": f"{value:%y}",
        "mmmm": f"{value:%B}",
        "mmm": f"{value:%b}",
        "mm": f"{value:%m}",
        "m": str(value.month),
        "dddd": f"{value:%A}",
        "ddd": f"{value:%a}",
        "dd": f"{value:%d}",
        "d": str(value.day),
    }
    of_the_clock = of_the_day | {
        "hh": f"{hour:02}",
        "h": str(hour),
        "mm": f"{value:%M}",
        "m": str(value.minute),
        "ss": f"{value:%S}",
        "s": str(value.second),
        "am/pm": "AM" if value.hour < 12 else "PM",
    }
    has_a_day = any(code[0] in "dy" for code in codes)
    is_only_a_time = not has_a_day and any(code[0] in "hs" for code in codes)
    shown = []
    for place, code in enumerate(codes):
        # An m is a month in a date, and a minute in a time.
        texts = of_the_clock if is_only_a_time or place >= hours else of_the_day
        shown.append(texts.get(code) or _literal(pieces[place]))
    return "".join(shown).strip()


def _literal(piece: str) -> str:
    if piece.startswith("[$"):  # A currency, and then perhaps a locale: [$€-407].
        return piece[2:-1].partition("-")[0]
    if piece[0] in "[_*":  # A colour, or padding.
        return ""
    return piece.strip('"') if piece[0] == '"' else piece.removeprefix("\\")
