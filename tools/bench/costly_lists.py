"""Small files that are costly to read, and pieces from which to make odd lists."""

import gzip
import io
import zipfile

import openpyxl

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_STRINGS = (
    '<Override PartName="/xl/sharedStrings.xml" ContentType="application/vnd.openxmlformats-'
    'officedocument.spreadsheetml.sharedStrings+xml"/></Types>'
)
_RELATION = (
    '<Relationship Id="strings" Target="sharedStrings.xml" Type="http://schemas.openxmlformats.org'
    '/officeDocument/2006/relationships/sharedStrings"/></Relationships>'
)

# How a list may begin, so that each reader is reached.
STARTS = ["", "", "", "#html:true\ncat\t", "#separator:space\n", "sep=;\n", "2\na/b\n", "|-|\n"]
STARTS += ["word,clue\n", "word\tsentence\tarticle\n", "Week 1,Week 2\n", "#columns:a\tword\n"]
# What the readers' patterns look for, and what comes just short of it.
PIECES = [
    *" \t\n,;:|=-–#\"'`*_/\\<>[]{}()&.1aA@\x1b",
    '""',
    "**",
    "::",
    "- ",
    "1.",
    "___",
    "...",
    "İ",
]
PIECES += ["cat", "dog", "Hund", "word", "clue", "words", "front", "back", "en", "German", "id"]
PIECES += [
    "sentence",
    "reading",
    "kanji",
    "Week 1",
    "week ",
    "der ",
    "l'",
    "食",
    "た",
    "[た]",
    "(n.)",
]
PIECES += [
    "{{c1::",
    "}}",
    "<b>",
    "<rt",
    "<ruby>",
    "[sound:",
    "&#",
    "#N/A",
    "w-1",
    "http://",
    ".png",
]


def zipped(members: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def workbook(rows: str = "", strings: str = "", styles: str = "") -> bytes:
    """An empty workbook with this XML put into its parts."""
    empty = io.BytesIO()
    openpyxl.Workbook().save(empty)
    with zipfile.ZipFile(empty) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = (
        f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>"
    )
    parts["xl/sharedStrings.xml"] = f"<sst {_MAIN}>{strings}</sst>"
    for name, end, added in (
        ("[Content_Types].xml", "</Types>", _STRINGS),
        ("xl/_rels/workbook.xml.rels", "</Relationships>", _RELATION),
    ):
        if "sharedStrings" not in parts[name]:
            parts[name] = parts[name].replace(end, added)
    if styles:
        parts["xl/styles.xml"] = f"<styleSheet {_MAIN}><cellXfs>{styles}</cellXfs></styleSheet>"
    return zipped(parts)


def one_long_string() -> bytes:
    rows = '<row><c t="s"><v>0</v></c></row>' * 40_000
    return workbook(rows, strings=f"<si><t>{'ab ' * 10_000}</t></si>")


def many_empty_cells() -> bytes:
    return workbook(f"<row>{'<c/>' * 12_000_000}</row>")


def many_empty_rows() -> bytes:
    return workbook("<row/>" * 8_000_000)


def many_styles() -> bytes:
    return workbook(styles="<xf/>" * 9_000_000)


def far_apart() -> bytes:
    cell = '<row r="{1}"><c r="{0}{1}" t="s"><v>0</v></c></row>'
    return workbook(cell.format("A", 1) + cell.format("XFD", 1_000_000), "<si><t>cat</t></si>")


def packed_text() -> bytes:
    return gzip.compress((b"a," * 50 + b"\n") * 490_000)


def packed_json() -> bytes:
    return gzip.compress(b"[" + b"{}," * 1_700_000 + b"{}]")


FILES = [one_long_string, many_empty_cells, many_empty_rows, many_styles, far_apart]
FILES += [packed_text, packed_json]
