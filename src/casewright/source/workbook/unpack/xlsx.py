"""Number formats, fonts, failed formulas, pictures and comments in an .xlsx file, by ECMA-376."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from itertools import takewhile
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlfmt import format_value

from casewright.source.workbook.unpack.sheet import PICTURE, Look, Place, RawSheet

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|(?i:general|am/pm|a/p|e[+-])|\.0*|.', re.DOTALL)
_LOCALE = re.compile(r"\[\$-([^\]]*)\]")
_ENGLISH = re.compile(r"(?i)[0-9a-f]{0,2}09|en\b.*|f400|x-systime")
_OTHER_DIGITS = re.compile(r"(?i)\[(?:dbnum|natnum|\$[^\]]*-0*[1-9a-f][0-9a-f]{6,7}\])")
_SECONDS_A_DAY = 86_400

_AS_IT_IS = ("general", "@")
# The built-in formats that look the same in every country.
_BUILT_IN = {
    "0": "General", "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00",
    "12": "# ?/?", "13": "# ??/??", "18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss",
    "37": "#,##0 ;(#,##0)", "38": "#,##0 ;(#,##0)", "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)",
    "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0", "48": "##0.0E+0", "49": "@",
}  # fmt: skip
_PICTURE_FORMULA = re.compile(r"(?:_xlfn\.)?(?:IMAGE|DISPIMG)\(", re.IGNORECASE)
_Run = tuple[str, Look | None]
"""Some words of a cell, and their font. None if they have the cell's."""


def add_what_is_seen(package: ZipFile, sheets: dict[str, RawSheet]) -> None:
    book = next(part for _, kind, part in _related(package, "") if kind == "officeDocument")
    workbook, related = fromstring(package.read(book)), list(_related(package, book))
    is_1904 = any(each.get("date1904") in ("1", "true") for each in workbook.iterfind("{*}workbookPr"))
    by_kind = {kind: part for _, kind, part in related}
    styles = fromstring(package.read(by_kind["styles"])) if "styles" in by_kind else Element("")
    formats, looks = _formats(styles), _looks(styles)
    rich_texts = _rich_texts(package, by_kind["sharedStrings"]) if "sharedStrings" in by_kind else {}
    parts = {name: part for name, _, part in related}
    for listed in workbook.iterfind("{*}sheets/{*}sheet"):
        if sheet := sheets.get(listed.get("name", "")):
            part = next(parts[value] for key, value in listed.items() if key.endswith("}id"))
            if is_1904:
                sheet.day_zero = datetime(1904, 1, 1)
            for place, cell in _cells(package, part, sheet):
                _look_at(cell, place, formats.get(cell.get("s", "0"), "General"), sheet, is_1904=is_1904)
                look = looks.get(cell.get("s", "0"), {})
                if look or rich_texts or cell.get("t") == "inlineStr":
                    runs = _runs_in(cell, rich_texts) or [(str(sheet.get(place)).removesuffix(".0"), None)]
                    sheet.note_fonts(place, [(words, look if own is None else own) for words, own in runs])
            for _, kind, each in _related(package, part):
                if kind == "drawing":
                    sheet.drawings += _drawn(fromstring(package.read(each)))
                elif kind == "comments":
                    sheet.comments += _comments(fromstring(package.read(each)))


@lru_cache(maxsize=1000)
def shown(value: float | str, code: str, is_1904: bool) -> str | None:
    """None if that is not certain."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, float):
        if _OTHER_DIGITS.search(code) or not all(_is_certain(each, value) for each in sections):
            return None
        value = _cut_to_its_unit(value, _units(sections[0]))
    try:
        return str(format_value(value, ";".join(map(_with_literals_quoted, sections)), date1904=is_1904))
    except (ValueError, ArithmeticError):
        return None


def _units(section: list[str]) -> set[str]:
    """Which of `h`, `m`, `s`, `d` and `y` it shows."""
    return {token.strip("[]")[0].lower() for token in section if re.fullmatch(r"(?i)[hmsdy]|\[[hms]+\]", token)}


def _is_certain(section: list[str], value: float) -> bool:
    if _units(section):
        locales = (locale[1] for token in section if (locale := _LOCALE.fullmatch(token)))
        has_half = any(token.lower() == "am/pm" for token in section)
        return value >= 0 and "午" not in section and (not has_half or all(map(_ENGLISH.fullmatch, locales)))
    if value < 0 and any(re.match(r"(?i)e[+-]|\[[<=>]", token) for token in section):
        return False
    before_a_fraction = takewhile(lambda token: token != "/", section)
    has_a_stray_mark = any(re.fullmatch(r"[1-9]|e[+-]|.+@.*", token) for token in before_a_fraction)
    return not has_a_stray_mark and sum(token[0] == "." for token in section) < 2


def _cut_to_its_unit(days: float, units: set[str]) -> float:
    """A clock that shows only hours says 7 until it is 8:00, where xlfmt would round."""
    if units & {"s", "d", "y"} or not units:
        return days
    unit = 60 if "m" in units else 3600
    return round(days * _SECONDS_A_DAY) // unit * unit / _SECONDS_A_DAY


def _with_literals_quoted(section: list[str]) -> str:
    """xlfmt drops the dot of `h.mm` and of `@.`, and takes a locale for a dollar sign."""
    literal = r"[.,#?0]+" if "@" in section else r"\." if _units(section) else None
    tokens = (token for token in section if not _LOCALE.fullmatch(token))
    return "".join(f'"{token}"' if literal and re.fullmatch(literal, token) else token for token in tokens)


def _related(package: ZipFile, part: str) -> Iterator[tuple[str, str, str]]:
    """The id, the kind and the name of each part that one refers to."""
    folder, name = posixpath.split(part)
    listing, names = posixpath.join(folder, "_rels", f"{name}.rels"), package.namelist()
    by_folded_name = {each.lower(): each for each in names}
    for each in fromstring(package.read(listing)) if listing in names else ():
        target = posixpath.normpath(posixpath.join(folder, each.get("Target", ""))).lstrip("/").lower()
        if target in by_folded_name:
            yield each.get("Id", ""), each.get("Type", "").rpartition("/")[2], by_folded_name[target]


def _formats(styles: Element) -> dict[str, str | None]:
    """The number format of each style, by its index."""
    own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    codes = _BUILT_IN | own
    every = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): codes.get(style.get("numFmtId", "0")) for index, style in every}


def _look(font: Element) -> Look:
    tags = {"struck": "strike", "shifted": "vertAlign", "italic": "i", "bold": "b"}
    stated = ((name, font.find(f"{{*}}{tag}")) for name, tag in tags.items())
    return {name: True for name, on in stated if on is not None and on.get("val") not in ("0", "false", "baseline")}


def _looks(styles: Element) -> dict[str, Look]:
    """That of each style, by its index."""
    fonts = {str(index): _look(font) for index, font in enumerate(styles.iterfind("{*}fonts/{*}font"))}
    every = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): fonts.get(style.get("fontId", "0"), {}) for index, style in every}


def _runs(text: Element) -> list[_Run]:
    fonts = ((run.findtext("{*}t", ""), run.find("{*}rPr")) for run in text if run.tag.endswith("}r"))
    return [(words.replace("_x000D_", ""), None if font is None else _look(font)) for words, font in fonts]


def _rich_texts(package: ZipFile, part: str) -> dict[str, list[_Run]]:
    """By their index, the shared strings that have more than one font."""
    texts, index = {}, 0
    for _, element in iterparse(package.open(part)):
        if element.tag.endswith("}si"):
            if runs := _runs(element):
                texts[str(index)] = runs
            index += 1
            element.clear()
    return texts


def _runs_in(cell: Element, rich_texts: dict[str, list[_Run]]) -> list[_Run]:
    space = cell.tag.removesuffix("c")
    if (inline := cell.find(f"{space}is")) is not None:
        return _runs(inline)
    return rich_texts.get(cell.findtext(f"{space}v", ""), []) if cell.get("t") == "s" else []


def _cells(package: ZipFile, part: str, sheet: RawSheet) -> Iterator[tuple[Place, Element]]:
    line = -1
    for _, element in iterparse(package.open(part)):
        if element.tag.endswith("}row"):
            line, column = int(element.get("r", line + 2)) - 1, -1
            for cell in element:
                column = _column(name.rstrip("0123456789")) if (name := cell.get("r")) else column + 1
                if len(cell):
                    yield (line, column), cell
            element.clear()
        elif element.tag.endswith("}sortState"):
            sheet.was_sorted = True


@lru_cache(maxsize=2**14)
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _look_at(cell: Element, place: Place, code: str | None, sheet: RawSheet, *, is_1904: bool) -> None:
    """calamine gives a blank for a formula that failed or was never worked out, and that must not pass for one."""
    kind, space = cell.get("t", "n"), cell.tag.removesuffix("c")
    stored, formula = cell.findtext(f"{space}v"), cell.findtext(f"{space}f")
    if (kind == "e" and cell.get("vm")) or (formula and _PICTURE_FORMULA.match(formula)):
        sheet.put(place, PICTURE)
    elif kind == "e":
        sheet.put(place, stored or "#N/A")
    elif kind == "n" and formula and not stored:
        sheet.put(place, f"={formula}")
    elif kind == "n" and stored and not code:
        sheet.shown[place] = None
    elif code and code.lower() not in _AS_IT_IS:
        if kind == "n" and stored:
            sheet.shown[place] = shown(float(stored), code, is_1904)
        elif "@" in code and isinstance(text := sheet.get(place), str):
            sheet.shown[place] = shown(text, code, is_1904)


def _drawn(drawing: Element) -> Iterator[tuple[Place, str]]:
    for anchor in drawing:
        place = int(anchor.findtext(".//{*}from/{*}row") or 0), int(anchor.findtext(".//{*}from/{*}col") or 0)
        if anchor.find(".//{*}pic") is not None:
            yield place, "picture"
        elif any(run.text for run in anchor.iterfind(".//{*}t")):
            yield place, "text box"


def _comments(part: Element) -> Iterator[tuple[Place, str]]:
    """Excel repeats a threaded comment here, after a notice for older versions."""
    for comment in part.iterfind("{*}commentList/{*}comment"):
        if cell := re.match("([A-Z]+)([0-9]+)", comment.get("ref", "")):
            words = "".join(run.text or "" for run in comment.iterfind(".//{*}t"))
            yield (int(cell[2]) - 1, _column(cell[1])), re.sub(r"(?s)\A\[.*?linkid=870924\s*", "", words)
