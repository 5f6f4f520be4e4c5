"""Looks into an SVG picture for its lettering, and for what a browser would show and Typst would not."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from casewright.findings.wording import quoted

_AS_OUTLINES = "Export it with its text as plain SVG text or as outlines, or as a PNG."
_AS_PNG = "Export it as a PNG, or as plain SVG."
_UNDRAWN = {
    "meshgradient": "its mesh gradients",
    "meshGradient": "its mesh gradients",
    "hatch": "its hatching",
    "video": "its video",
    "iframe": "its embedded page",
}
_UNSEEN = ("metadata", "title", "desc", "namedview")
_DRAWS = re.compile(r"createElement|appendChild|innerHTML|textContent|setAttribute")
_VARIABLE = re.compile(r"\bvar\(\s*--")
_DATA_ADDRESS = re.compile(r"\s*data:image/svg\+xml[^,]*?(;base64)?,(.*)", re.DOTALL)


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
    """A file that is no XML has nothing to tell: Typst is the judge of what is damaged."""
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError):
        return SvgContents("", ())
    shown = list(_shown(root))
    text = " ".join(_words(element) for element, _ in shown if _name(element) == "text")
    losses: dict[str, Loss] = {}
    for element, parent in shown:
        if loss := _loss(element, parent):
            losses.setdefault(_name(element), loss)
    if any(_VARIABLE.search(style) for element, _ in shown for style in _styles(element)):
        losses["var"] = Loss("the colours that it takes from CSS variables", "Write the colours themselves.")
    inner = [_embedded(_address(element)) for element, _ in shown if _name(element) == "image"]
    inner_losses = (loss for each in inner for loss in each.losses)
    return SvgContents(text + "".join(each.text for each in inner), (*losses.values(), *inner_losses))


def _shown(root: Element) -> Iterator[tuple[Element, Element]]:
    """Each element that is not hidden, with its parent."""
    waiting = [(root, root)]
    while waiting:
        element, parent = waiting.pop()
        is_hidden = element.get("display") == "none" or "display:none" in element.get("style", "").replace(" ", "")
        if not is_hidden and _name(element) not in _UNSEEN:
            yield element, parent
            if _name(element) != "foreignObject":
                waiting += ((child, element) for child in reversed(element))


def _loss(element: Element, parent: Element) -> Loss | None:
    name = _name(element)
    address = _address(element)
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
    stand_ins = [each for each in parent if each is not html] if _name(parent) == "switch" else []
    kept = "".join(map(_words, stand_ins)).replace(" ", "")
    is_kept = any(_name(each) == "image" for each in stand_ins) or (stand_ins and label.replace(" ", "") in kept)
    if is_kept or not (label or any(_name(each) in ("img", "svg") or each.get("style") for each in html.iter())):
        return None
    return Loss(f"its HTML labels, such as {quoted(label)}" if label else "the parts that are HTML", _AS_OUTLINES)


def _embedded(address: str) -> SvgContents:
    with suppress(ValueError):
        if match := _DATA_ADDRESS.fullmatch(address):
            return examined(base64.b64decode(match[2]) if match[1] else unquote_to_bytes(match[2]))
    return SvgContents("", ())


def _address(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith("href")), "#")


def _styles(element: Element) -> list[str]:
    sheet = [element.text or ""] if _name(element) == "style" else []
    return [*sheet, *(element.get(key, "") for key in ("style", "fill", "stroke", "stop-color"))]


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
