"""Displayed text, fonts, failed formulas, merged cells, sorts and pictures in an .ods file."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from casewright.source.workbook.unpack.sheet import MOST_AREA, Look, Place, RawSheet, Run

CONTENT = "content.xml"
_TABLE, _TEXT, _OFFICE, _DRAW, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "drawing", "style")
)
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_NAMED_STYLES = "styles.xml"
_MOST_COLUMNS = 2**14
_MOST_PARENTS = 20
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def add_what_is_seen(package: ZipFile, sheets: dict[str, RawSheet]) -> None:
    sheet, line, area = RawSheet("", {}, []), 0, 0
    styles, column_styles = _Styles(), list[str | None]()
    if _NAMED_STYLES in package.namelist():
        styles.add(fromstring(package.read(_NAMED_STYLES)).find(f"{_OFFICE}styles"))
    for event, element in iterparse(package.open(CONTENT), ("start", "end")):
        if event == "start":
            if element.tag == f"{_TABLE}table":
                sheet, line = sheets.get(element.get(f"{_TABLE}name", "")) or RawSheet("", {}, []), 0
                column_styles.clear()
        elif element.tag == f"{_OFFICE}automatic-styles":
            styles.add(element)
        elif element.tag == f"{_TABLE}table-column":
            width = min(int(element.get(f"{_TABLE}number-columns-repeated", 1)), _MOST_COLUMNS - len(column_styles))
            column_styles += [element.get(f"{_TABLE}default-cell-style-name")] * width
        elif element.tag == f"{_TABLE}database-range":
            _note_sort(element, sheets)
        elif element.tag == f"{_TABLE}shapes":
            _note_drawings(element, (0, 0), sheet)
        elif element.tag == f"{_TABLE}table-row":
            height, column = int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            for cell in element:
                width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if (spanned := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    sheet.merges.append(((line, column), (line + spanned - 1, column)))
                if len(cell):
                    if (area := area + height * width) > MOST_AREA:
                        raise MemoryError
                    places = [(line + down, column + across) for down in range(height) for across in range(width)]
                    _look_at(cell, places, sheet)
                    if styles.matter:
                        own = cell.get(f"{_TABLE}style-name") or element.get(f"{_TABLE}default-cell-style-name")
                        for place in places:
                            style = own or next(iter(column_styles[place[1] : place[1] + 1]), None)
                            sheet.note_fonts(place, styles.runs(cell, style))
                column += width
            line += height
            element.clear()


class _Styles:
    def __init__(self) -> None:
        self.stated: dict[str | None, Look] = {}
        self.parents: dict[str | None, str | None] = {}
        self.matter = False
        """Whether any has a look that is worth going through the cells for."""

    def add(self, styles: Element | None) -> None:
        for style in () if styles is None else styles.iterfind(f"{_STYLE}style"):
            name = style.get(f"{_STYLE}name", "")
            self.parents[name] = style.get(f"{_STYLE}parent-style-name")
            for font in style.iterfind(f"{_STYLE}text-properties"):
                self.stated[name] = _look(font)
                self.matter |= any(self.stated[name].values())

    def runs(self, cell: Element, style: str | None) -> list[Run]:
        look = self._inherited(style)
        return [run for paragraph in cell.iterfind(f"{_TEXT}p") for run in self._within(paragraph, look)]

    def _within(self, element: Element, around: Look) -> Iterator[Run]:
        look = {**around, **self._inherited(element.get(f"{_TEXT}style-name"))}
        yield element.text or "", look
        for inner in element:
            yield from self._within(inner, look)
            yield inner.tail or "", look

    def _inherited(self, name: str | None) -> Look:
        look: Look = {}
        for _ in range(_MOST_PARENTS):
            if name is None:
                break
            look, name = {**self.stated.get(name, {}), **look}, self.parents.get(name)
        return look


def _look(font: Element) -> Look:
    look = {}
    if lines := {font.get(f"{_STYLE}text-line-through-{each}") for each in ("style", "type")} - {None}:
        look["struck"] = "none" not in lines
    if position := font.get(f"{_STYLE}text-position"):
        look["shifted"] = not position.startswith("0%")
    if slant := font.get(f"{_FO}font-style"):
        look["italic"] = slant != "normal"
    if weight := font.get(f"{_FO}font-weight"):
        look["bold"] = weight in ("bold", "600", "700", "800", "900")
    return look


def _note_sort(cells: Element, sheets: dict[str, RawSheet]) -> None:
    address = re.match(r"\$?(?:'((?:[^']|'')*)'|([^.]*))", cells.get(f"{_TABLE}target-range-address", ""))
    sheet = address and sheets.get((address[1] or "").replace("''", "'") or address[2])
    if sheet and cells.find(f"{_TABLE}sort") is not None:
        sheet.was_sorted = True


def _look_at(cell: Element, places: list[Place], sheet: RawSheet) -> None:
    """Unlike .xlsx, the file keeps what each cell shows."""
    shown = "\n".join(_text(paragraph) for paragraph in cell.iterfind(f"{_TEXT}p"))
    has_drawings = _note_drawings(cell, places[0], sheet)
    for comment in cell.iterfind(f"{_OFFICE}annotation"):
        sheet.comments.append((places[0], "\n".join(map(_text, comment.iterfind(f"{_TEXT}p")))))
    kind = cell.get(f"{_OFFICE}value-type", "string")
    for place in places:
        # calamine gives a blank for a failed formula, and takes the words of a drawing for the cell's own.
        if cell.get(_LIBREOFFICE_TYPE) == "error" or (has_drawings and kind == "string"):
            sheet.put(place, shown)
        elif shown and (kind != "string" or f"{_OFFICE}string-value" in cell.attrib):
            sheet.shown[place] = shown


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * int(element.get(f"{_TEXT}c", 1))
    if element.tag == f"{_TEXT}line-break":
        return "\n"
    return (element.text or "") + "".join(_text(inner) + (inner.tail or "") for inner in element)


def _note_drawings(holder: Element, place: Place, sheet: RawSheet) -> bool:
    drawings = [each for each in holder if each.tag.startswith(_DRAW)]
    for drawing in drawings:
        if drawing.find(f".//{_DRAW}image") is not None:
            sheet.drawings.append((place, "picture"))
        elif "".join(drawing.itertext()).strip():
            sheet.drawings.append((place, "text box"))
    return bool(drawings)
