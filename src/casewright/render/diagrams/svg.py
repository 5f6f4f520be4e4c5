"""Writes a drawing as SVG. Text stays text, held to its measured length in whatever font the viewer has."""

import math
from base64 import b64encode
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from casewright.render.diagrams import PAPER, Drawing, Group, Icon, Label, Look, Mark, Point, Shape, Stroke
from casewright.render.diagrams.lettering import FAMILIES, is_measured, safe_line, starts_right_to_left, width

_WEIGHTS = {"solid": 1.2, "bold": 3, "double": 4.4, "dashed": 1.7, "dotted": 1.7, "none": 0}
_DASHES = {"dashed": "6 4", "dotted": "1.5 3.5"}
BASELINE = 0.3
"""In ems, below the middle of a line."""


def write_svg(drawing: Drawing, *, is_inline: bool = False, language: str = "en") -> str:
    """One that stands inside a page has no title or paper of its own, and tells its style sheet how wide it is."""
    across, down = math.ceil(drawing.width), math.ceil(drawing.height)
    root = Element("svg")
    _set(root, width=across, height=down, viewBox=f"0 0 {across} {down}", font_family=FAMILIES)
    if is_inline:
        _set(root, style=f"--width:{across}px")
    else:
        _set(root, xmlns="http://www.w3.org/2000/svg")
        root.set("xml:lang", language)
        SubElement(root, "title").text = safe_line(drawing.title)
        _add(root, "rect", width=across, height=down, fill=PAPER)
    _add_marks(root, drawing.marks)
    return tostring(root, encoding="unicode") + "\n"


def _add_marks(parent: Element, marks: Iterable[Mark]) -> None:
    for mark in marks:
        match mark:
            case Group():
                _add_group(parent, mark)
            case Shape():
                _add_shape(parent, mark)
            case Stroke():
                _add_stroke(parent, mark)
            case Label():
                _add_label(parent, mark)
            case Icon():
                address = "data:image/svg+xml;base64," + b64encode(mark.svg.encode()).decode()
                _add(parent, "image", x=mark.x, y=mark.y, width=mark.size, height=mark.size, href=address)


def _add_group(parent: Element, group: Group) -> None:
    element = _add(parent, "g", transform=f"translate({_pairs([group.offset])})" if any(group.offset) else None)
    element.attrib |= {f"data-{key}": value for key, value in group.data}
    element.tail = "\n"
    if hint := safe_line(group.hint):
        SubElement(element, "title").text = hint
    _add_marks(element, group.marks)


def _add_shape(parent: Element, shape: Shape) -> None:
    look, x, y, across, down = shape.look, shape.x, shape.y, shape.width, shape.height
    fill = shape.fill or look.colours.fill
    if look.shape in ("box", "pill"):
        radius = min(4 if look.shape == "box" else 20, across / 2, down / 2)
        _add_outlined(parent, "rect", look, fill, x=x, y=y, width=across, height=down, rx=radius)
        return
    tip, middle = across / 2 if look.shape == "diamond" else min(11, down / 2), y + down / 2
    upper = [(x, middle), (x + tip, y), (x + across - tip, y)]
    lower = [(x + across, middle), (x + across - tip, y + down), (x + tip, y + down)]
    _add_outlined(parent, "polygon", look, fill, points=_pairs(upper + lower))


def _add_stroke(parent: Element, stroke: Stroke) -> None:
    *points, tip = stroke.points
    look, colour = stroke.look, stroke.look.colours.stroke
    angle = math.atan2(tip[1] - points[-1][1], tip[0] - points[-1][0])

    def beside(back: float, aside: float) -> Point:
        cos, sin = math.cos(angle), math.sin(angle)
        return tip[0] - back * cos - aside * sin, tip[1] - back * sin + aside * cos

    end = beside(0 if look.head == "none" else 7, 0)
    path = f"M{_pairs(points[:1])}{'C' if stroke.is_curved else 'L'}{_pairs([*points[1:], end])}"
    _add_outlined(parent, "path", look, "none", d=path)
    spread = 3 + (look.weight or _WEIGHTS[look.line]) * 0.7
    if look.head == "arrow":
        _add(parent, "polygon", points=_pairs([tip, beside(9, spread), beside(9, -spread)]), fill=colour)
    elif look.head == "dot":
        x, y = beside(4, 0)
        _add(parent, "circle", cx=x, cy=y, r=3.5, fill=colour)
    elif look.head == "cross":
        arms = (f"M{_pairs([beside(2, side), beside(12, -side)])}" for side in (5, -5))
        _add(parent, "path", d="".join(arms), stroke=colour, stroke_width=2.4)


def _add_outlined(parent: Element, tag: str, look: Look, fill: str, **geometry: str | float) -> None:
    dashes, weight = _DASHES.get(look.line), look.weight or _WEIGHTS[look.line]
    _add(parent, tag, **geometry, fill=fill, stroke=look.colours.stroke, stroke_width=weight, stroke_dasharray=dashes)
    if look.line == "double":
        _add(parent, tag, **geometry, fill="none", stroke=PAPER, stroke_width=weight - 2.4)


def _add_label(parent: Element, label: Label) -> None:
    text, font = safe_line(label.text), label.font
    element = _add(parent, "text", x=label.x, y=label.y + font.size * BASELINE, font_size=font.size, fill=label.ink)
    # Other scripts have no italic, and a browser would only slant them.
    is_italic = font.italic and is_measured(text)
    _set(element, font_weight="bold" if font.bold else None, font_style="italic" if is_italic else None)
    _set(element, text_anchor=None if label.anchor == "start" else label.anchor)
    if len(text) > 2 and is_measured(text):
        _set(element, textLength=width(text, font), lengthAdjust="spacingAndGlyphs")
    # The marks set the direction of the line without turning its anchor round.
    element.text = f"\u202b{text}\u202c" if starts_right_to_left(text) else text


def _add(parent: Element, tag: str, **attributes: str | float | None) -> Element:
    element = SubElement(parent, tag)
    _set(element, **attributes)
    return element


def _set(element: Element, **attributes: str | float | None) -> None:
    for name, value in attributes.items():
        if value is not None:
            element.set(name.replace("_", "-"), value if isinstance(value, str) else _number(value))


def _pairs(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
