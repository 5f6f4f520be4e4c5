"""Looks into an SVG picture for its lettering, and for what a browser would show and Typst would not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from casewright.findings.wording import quoted
from casewright.render.pictures import Unusable
from casewright.render.svg_cleaning import is_svg, unpacked
from casewright.render.svg_layers import address_of, name_of, shown_part

_AS_OUTLINES = "Export it with its text as plain SVG text or as outlines, or as a PNG."
_AS_PNG = "Export it as a PNG, or as plain SVG."
_UNDRAWN = {
    "meshgradient": "its mesh gradients",
    "meshGradient": "its mesh gradients",
    "hatch": "its hatching",
    "video": "its video",
    "iframe": "its embedded page",
}
_DRAWS = re.compile(r"createElement|appendChild|innerHTML|textContent|setAttribute")
_VARIABLE = re.compile(r"\bvar\(\s*--")


@dataclass(frozen=True)
class Loss:
    part: str
    """Ends the sentence "It would print without"."""
    help: str


@dataclass(frozen=True)
class SvgContents:
    text: str
    losses: tuple[Loss, ...]


def examined(svg: bytes) -> SvgContents:
    """A file that is no XML has nothing to tell."""
    try:
        root = shown_part(svg)
    except Unusable:
        return SvgContents("", ())
    shown = list(_drawn(root))
    text = " ".join(_words(element) for element, _ in shown if name_of(element) == "text")
    losses: dict[str, Loss] = {}
    for element, parent in shown:
        if loss := _loss(element, parent):
            losses.setdefault(name_of(element), loss)
    if any(_VARIABLE.search(style) for element, _ in shown for style in _styles(element)):
        losses["var"] = Loss("the colours that it takes from CSS variables", "Write the colours themselves.")
    inner = [_embedded(address_of(element) or "#") for element, _ in shown if name_of(element) == "image"]
    inner_losses = (loss for each in inner for loss in each.losses)
    return SvgContents(text + "".join(each.text for each in inner), (*losses.values(), *inner_losses))


def _drawn(root: Element) -> Iterator[tuple[Element, Element]]:
    """Each element with its parent, but for those within HTML."""
    waiting = [(root, root)]
    while waiting:
        element, parent = waiting.pop()
        yield element, parent
        if name_of(element) != "foreignObject":
            waiting += ((child, element) for child in reversed(element))


def _loss(element: Element, parent: Element) -> Loss | None:
    name = name_of(element)
    address = address_of(element) or "#"
    if name == "foreignObject":
        return _lost_html(element, parent)
    if name == "flowRoot" and _words(element):
        return Loss(f"its flowed text, such as {quoted(_words(element))}", _AS_OUTLINES)
    if name == "script" and _DRAWS.search(_words(element)):
        return Loss("whatever its script draws", _AS_PNG)
    if name == "use" and not address.strip().startswith("#"):
        return Loss(f"the part that it takes from {quoted(address)}", "Copy that part into the file.")
    return Loss(_UNDRAWN[name], _AS_PNG) if name in _UNDRAWN else None


def _lost_html(html: Element, parent: Element) -> Loss | None:
    """An editor may put a stand-in beside a label, but cuts a long one short."""
    label = _words(html)
    stand_ins = [each for each in parent if each is not html] if name_of(parent) == "switch" else []
    kept = "".join(map(_words, stand_ins)).replace(" ", "")
    is_kept = any(name_of(each) == "image" for each in stand_ins) or (stand_ins and label.replace(" ", "") in kept)
    if is_kept or not (label or any(name_of(each) in ("img", "svg") or each.get("style") for each in html.iter())):
        return None
    return Loss(f"its HTML labels, such as {quoted(label)}" if label else "the parts that are HTML", _AS_OUTLINES)


def _embedded(address: str) -> SvgContents:
    content = unpacked(address)
    return examined(content) if content and is_svg(content) else SvgContents("", ())


def _styles(element: Element) -> list[str]:
    sheet = [element.text or ""] if name_of(element) == "style" else []
    return [*sheet, *(element.get(key, "") for key in ("style", "fill", "stroke", "stop-color"))]


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
