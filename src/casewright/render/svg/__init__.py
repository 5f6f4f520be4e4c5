"""A designer's SVG picture.

`cleaned` keeps what it shows, and nothing of who made it, where or with what. `examined` finds what would not print.
"""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import tinycss2

from casewright.findings.wording import quoted
from casewright.render.pictures import Unusable, repacked
from casewright.render.svg.layers import address_of, name_of, referenced_ids, shown_part

_DATA_ADDRESS = re.compile(r"\s*data:([^,;]*)[^,]*?(;base64)?,(.*)", re.DOTALL | re.IGNORECASE)
_NO_FILE = "unknown"
"""In place of another file's name. It fails to load, as that file would."""
_XML = "{http://www.w3.org/XML/1998/namespace}"
_OF_THE_EDITOR = re.compile(r"\{.*|data-.*|aria-.*|on.*|content|name|label|title|alt|role|srcset|target|download")
_NEVER_DRAWN = ("script", "flowRoot", "iframe", "video", "audio", "object", "embed")
_FONT_MARKS = (b"wOF", b"OTTO", b"true", b"\0\1\0\0")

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


def cleaned(svg: bytes) -> bytes:
    """Raises `Unusable`."""
    try:
        root = shown_part(svg)
        for element in root.iter():
            _clean(element)
        _drop_names(root)
        _spell_namespaces(root, "")
        return ElementTree.tostring(root, "unicode").encode()
    except RecursionError:
        raise Unusable("is nested too deeply") from None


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


def _unpacked(address: str) -> bytes | None:
    """What a `data:` address holds. None for any other, and for a damaged one."""
    if not (match := _DATA_ADDRESS.fullmatch(address)):
        return None
    try:
        content = unquote_to_bytes(match[3])
        return base64.b64decode(content + b"==") if match[2] else content
    except ValueError:
        return None


def _is_svg(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def _clean(element: Element) -> None:
    name, address, tail = name_of(element), address_of(element), element.tail
    if name in _NEVER_DRAWN:
        element.clear()
        element.tail = tail
        return
    element.attrib.pop("href", None)
    if address is not None and name != "a":
        element.set("href", _clean_address(address))
    if source := element.get("src"):
        element.set("src", _clean_address(source))
    if style := element.get("style"):
        parts = tinycss2.parse_blocks_contents(style, True)
        own = (each for each in parts if each.type == "declaration" and not each.lower_name.startswith("-inkscape"))
        element.set("style", _clean_css(";".join(each.serialize() for each in own)))
    for key, value in element.items():
        if key != "style" and "url(" in value and not key.endswith(("href", "src")):
            element.set(key, _clean_css(value))
    if name == "style":
        rules = tinycss2.parse_stylesheet(element.text or "", True, True)
        own = (each for each in rules if each.type != "error" and getattr(each, "lower_at_keyword", "") != "import")
        element.text = _clean_css(tinycss2.serialize(own))


def _clean_address(address: str) -> str:
    """A picture within a picture is cleaned in its turn."""
    if not address.strip() or address.strip().startswith("#"):
        return address
    if (content := _unpacked(address)) is None:
        return _NO_FILE
    if content.startswith(_FONT_MARKS):
        return address
    try:
        format, content = ("svg+xml", cleaned(content)) if _is_svg(content) else repacked(content)
    except Unusable:
        return _NO_FILE
    return f"data:image/{format};base64,{base64.b64encode(content).decode()}"


def _clean_css(css: str) -> str:
    tokens = tinycss2.parse_component_value_list(css, skip_comments=True)
    return str(tinycss2.serialize(_with_clean_addresses(tokens)))


def _with_clean_addresses(tokens: Iterable[Any]) -> list[Any]:
    clean = []
    for token in tokens:
        address = token.value if token.type == "url" else None
        if token.type == "function" and token.lower_name == "url":
            address = "".join(each.value for each in token.arguments if each.type == "string")
        elif token.type == "function":
            token.arguments = _with_clean_addresses(token.arguments)
        elif token.type.endswith("block"):
            token.content = _with_clean_addresses(token.content)
        if address is not None and (other := _clean_address(address)) != address:
            token = tinycss2.parse_one_component_value(f"url({other})")
        clean.append(token)
    return clean


def _drop_names(root: Element) -> None:
    """Editors keep the names of layers and files in ids and attributes. Those that the drawing relies on stay."""
    css = " ".join(element.text or "" for element in root.iter() if name_of(element) == "style")
    values = [
        (key, value) for element in root.iter() for key, value in element.items() if not value.startswith("data:")
    ]
    wanted = {each for text in (css, *(value for _, value in values)) for each in referenced_ids(text)}
    wanted |= {unquote(value.strip()[1:]) for key, value in values if key == "href"}
    wanted |= {
        part.strip().partition(".")[0] for key, value in values if key in ("begin", "end") for part in value.split(";")
    }
    ids = {element.get("id") for element in root.iter()}
    for element in root.iter():
        for key, value in list(element.items()):
            if key == "id":
                is_needed = value in wanted or (bool(value) and f"#{tinycss2.serialize_identifier(value)}" in css)
            elif key == "class":
                is_needed = any(f".{tinycss2.serialize_identifier(each)}" in css for each in value.split())
            elif key == "href":
                is_needed = not value.startswith("#") or unquote(value[1:]) in ids
            else:
                is_needed = key in (f"{_XML}space", f"{_XML}lang") or not _OF_THE_EDITOR.fullmatch(key)
            if not is_needed and f"[{key}" not in css:
                del element.attrib[key]


def _spell_namespaces(element: Element, outer: str) -> None:
    """ElementTree would give every tag a prefix of its own making."""
    namespace = element.tag.rpartition("}")[0][1:]
    element.tag = name_of(element)
    if namespace != outer:
        element.set("xmlns", namespace)
    for child in element:
        _spell_namespaces(child, namespace)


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
    content = _unpacked(address)
    return examined(content) if content and _is_svg(content) else SvgContents("", ())


def _styles(element: Element) -> list[str]:
    sheet = [element.text or ""] if name_of(element) == "style" else []
    return [*sheet, *(element.get(key, "") for key in ("style", "fill", "stroke", "stop-color"))]


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
