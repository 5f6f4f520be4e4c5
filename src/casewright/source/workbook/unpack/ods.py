"""Displayed text, failed formulas, merged cells and pictures in an .ods file."""

from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from casewright.source.workbook.unpack.sheet import MOST_AREA, Place, RawSheet

CONTENT = "content.xml"
_TABLE, _TEXT, _OFFICE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "drawing")
)
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def add_what_is_seen(package: ZipFile, sheets: dict[str, RawSheet]) -> None:
    sheet, line, area = RawSheet("", {}, []), 0, 0
    for event, element in iterparse(package.open(CONTENT), ("start", "end")):
        if event == "start":
            if element.tag == f"{_TABLE}table":
                sheet, line = sheets.get(element.get(f"{_TABLE}name", "")) or RawSheet("", {}, []), 0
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
                column += width
            line += height
            element.clear()


def _look_at(cell: Element, places: list[Place], sheet: RawSheet) -> None:
    """Unlike .xlsx, the file keeps what each cell shows."""
    shown = "\n".join(_text(paragraph) for paragraph in cell.iterfind(f"{_TEXT}p"))
    has_drawings = _note_drawings(cell, places[0], sheet)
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
