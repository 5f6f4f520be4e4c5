"""A designer's SVG picture.

`cleaned` keeps what it shows, and nothing of who made it, where or with what. `examined` finds what would not print.
"""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from casewright.findings.wording import quoted
from casewright.render.pictures import Unusable, repacked

_SVG, _XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
_NAMESPACES = ("", _SVG, _XHTML, "http://www.w3.org/1998/Math/MathML")
_NEVER_SHOWN = {"metadata", "title", "desc", "meta", "link"}
_SHOWN_BY_REFERENCE = {
    *("defs", "symbol", "marker", "pattern", "mask", "clipPath", "filter", "color-profile", "cursor", "view"),
    *("linearGradient", "radialGradient", "meshgradient", "meshGradient", "hatch"),
}
_SPANS = ("tspan", "textPath")
_SWITCHES = ("requiredExtensions", "requiredFeatures", "systemLanguage")
_VISIBILITY = {"visible": True, "hidden": False, "collapse": False}
_HIDING = ("display", "visibility", "opacity", "fill", "fill-opacity", "stroke", "font-size")
_ZERO = re.compile(r"(0+\.?0*|\.0+)(%|px|pt|em)?")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')]+?)\s*["']?\s*\)""", re.IGNORECASE)
_BY_POSITION = re.compile(r"[+~]|:(nth|first|last|only|empty|has)")
_BLANK = "\u2002"
"""About as wide as a letter."""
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
        root = _shown_part(svg)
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
        root = _shown_part(svg)
    except Unusable:
        return SvgContents("", ())
    shown = list(_drawn(root))
    text = " ".join(_words(element) for element, _ in shown if _name_of(element) == "text")
    losses: dict[str, Loss] = {}
    for element, parent in shown:
        if loss := _loss(element, parent):
            losses.setdefault(_name_of(element), loss)
    if any(_VARIABLE.search(style) for element, _ in shown for style in _styles(element)):
        losses["var"] = Loss("the colours that it takes from CSS variables", "Write the colours themselves.")
    pictures = (_unpacked(_address_of(element) or "") for element, _ in shown if _name_of(element) == "image")
    inner = [examined(picture) for picture in pictures if picture and _is_svg(picture)]
    inner_losses = (loss for each in inner for loss in each.losses)
    return SvgContents(text + "".join(each.text for each in inner), (*losses.values(), *inner_losses))


def _name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _address_of(element: Element) -> str | None:
    return element.get("href", element.get("{http://www.w3.org/1999/xlink}href"))


def _shown_part(svg: bytes) -> Element:
    """The drawing without its hidden layers, unused definitions, descriptions and comments. Raises `Unusable`."""
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Unusable("is damaged, or is not a picture") from None
    parents = {child: parent for parent in root.iter() for child in parent}
    styles = _Styles(root)
    visits = _visits(root, styles)
    visible = {visit.element for visit in visits if visit.is_visible}
    # Unseen letters still take room, and an unseen copy may have a visible part.
    needed = (visit.element for visit in visits if visit.is_visible or _name_of(visit.element) in (*_SPANS, "use"))
    kept = {root}
    for element in (*needed, *styles.sheets):
        while element not in kept:
            kept.add(element)
            element = parents[element]
    for element in kept:
        _prune(element, kept, keeps_places=styles.is_by_position or _name_of(element) == "switch")
        if element not in visible:
            _blank_words(element)
    styles.rewrite_for(kept)
    return root


def _referenced_ids(text: str) -> list[str]:
    return [unquote(name) for name in _REFERENCE.findall(text)]


class _Visit(NamedTuple):
    element: Element
    is_visible: bool = True
    is_clipping: bool = False
    """In a clip path only the outline counts, however clear its paint."""
    may_be_stroked: bool = False
    is_borrowed: bool = False
    """A gradient, or the path of a text, serves even if it is hidden itself."""


def _visits(root: Element, styles: "_Styles") -> set[_Visit]:
    """Each way in which a viewer comes to an element, in the tree or by a reference."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    waiting, visits = [_Visit(root)], set[_Visit]()
    while waiting:
        visit = _arrived(waiting.pop(), styles)
        if visit is None or visit in visits:
            continue
        visits.add(visit)
        element, inherited = visit.element, (visit.is_visible, visit.is_clipping, visit.may_be_stroked)
        waiting += (_Visit(child, *inherited) for child in element if _name_of(child) not in _SHOWN_BY_REFERENCE)
        waiting += (_Visit(by_id[each], is_borrowed=True) for each in styles.references(element) if each in by_id)
        before, _, name = (_address_of(element) or "").strip().partition("#")
        if not before and _name_of(element) != "a" and (target := by_id.get(unquote(name))) is not None:
            is_copy = _name_of(element) == "use"
            waiting.append(_Visit(target, *inherited) if is_copy else _Visit(target, is_borrowed=True))
    return visits


def _arrived(visit: _Visit, styles: "_Styles") -> _Visit | None:
    """The visit with the element's own style applied. None if nothing within it can show."""
    element, name = visit.element, _name_of(visit.element)
    if name in _NEVER_SHOWN or element.tag.rpartition("}")[0][1:] not in _NAMESPACES:
        return None
    visit = visit._replace(is_clipping=visit.is_clipping or name == "clipPath")
    style = {} if visit.is_borrowed else styles.hiding(element)
    is_clear = _ZERO.fullmatch(style.get("opacity", "1")) and not visit.is_clipping
    visit = visit._replace(may_be_stroked=style["stroke"] != "none" if "stroke" in style else visit.may_be_stroked)
    if name in ("text", *_SPANS) and not len(element) and not visit.is_clipping:
        is_clear = is_clear or _is_unpainted(style, visit)
    if style.get("display") == "none" or (is_clear and name not in _SPANS):
        return None
    return visit._replace(is_visible=not is_clear and _VISIBILITY.get(style.get("visibility", ""), visit.is_visible))


def _is_unpainted(style: dict[str, str], visit: _Visit) -> bool:
    """Whether letters have no size, or neither a fill nor an outline."""
    has_fill = style.get("fill") not in ("none", "transparent") and not _ZERO.fullmatch(style.get("fill-opacity", "1"))
    return bool(_ZERO.fullmatch(style.get("font-size", "1"))) or not (has_fill or visit.may_be_stroked)


def _prune(parent: Element, kept: set[Element], *, keeps_places: bool) -> None:
    """With `keeps_places` an empty element stands in for each that goes, so that the others count as before."""
    children: list[Element] = []
    for child in parent:
        if child in kept:
            children.append(child)
        elif keeps_places:
            conditions = {key: value for key, value in child.items() if key in _SWITCHES}
            children.append(Element(child.tag, conditions, style="display:none"))
            children[-1].tail = child.tail
        elif children:
            children[-1].tail = (children[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = children


def _blank_words(element: Element) -> None:
    element.text = re.sub(r"\S", _BLANK, element.text or "")
    for child in element:
        child.tail = re.sub(r"\S", _BLANK, child.tail or "")


class _Styles:
    """What a drawing's attributes and style sheets say of each element."""

    def __init__(self, root: Element) -> None:
        self.sheets = {each: _rules(each.text or "") for each in root.iter() if _name_of(each) == "style"}
        self.is_by_position = False
        matcher = cssselect2.Matcher()
        for rule, is_sure in _style_rules(rule for rules in self.sheets.values() for rule in rules):
            self.is_by_position |= bool(_BY_POSITION.search(tinycss2.serialize(rule.prelude)))
            for selector in _selectors(rule):
                matcher.add_selector(selector, _Match(rule, _declarations(rule.content), is_sure))
        wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if self.sheets else ()
        self._matches = {each.etree_element: [found[-1] for found in matcher.match(each)] for each in wrapped}

    def hiding(self, element: Element) -> dict[str, str]:
        """Its properties that can hide it. One that an animation or a media query may change is blank."""
        matches = self._matches.get(element, [])
        sure = [each for match in matches if match.is_sure for each in match.declarations]
        sure += _declarations(element.get("style", ""))
        values = dict(element.attrib)
        for each in sorted(sure, key=lambda each: each.important):
            values[each.lower_name] = tinycss2.serialize(each.value)
        changing = {each.lower_name for match in matches if not match.is_sure for each in match.declarations}
        changing |= {child.get("attributeName") for child in element}
        if values.keys() & {"animation", "animation-name"}:
            changing |= {"visibility", "opacity"}
        stated = {name: values[name].strip().lower() for name in _HIDING if name in values}
        return stated | {name: "" for name in _HIDING if name in changing}

    def references(self, element: Element) -> list[str]:
        rules = (tinycss2.serialize(match.rule.content) for match in self._matches.get(element, []))
        return _referenced_ids(" ".join((*element.attrib.values(), *rules)))

    def rewrite_for(self, kept: set[Element]) -> None:
        """A rule that serves no element may name a hidden one. One that we cannot read may serve a browser."""
        used = {id(match.rule) for element in kept for match in self._matches.get(element, [])}
        for sheet, rules in self.sheets.items():
            wanted = (each for each in rules if each.type == "at-rule" or id(each) in used or not _selectors(each))
            sheet.text = "\n".join(rule.serialize() for rule in wanted)


class _Match(NamedTuple):
    rule: Any
    declarations: list[Any]
    is_sure: bool
    """False within a media query or the like."""


def _rules(css: str | list[Any]) -> list[Any]:
    return [rule for rule in tinycss2.parse_stylesheet(css, True, True) if rule.type != "error"]


def _style_rules(rules: Iterable[Any], *, is_sure: bool = True) -> Iterator[tuple[Any, bool]]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule, is_sure
        elif rule.lower_at_keyword in ("media", "supports", "layer") and rule.content:
            yield from _style_rules(_rules(rule.content), is_sure=False)


def _selectors(rule: Any) -> list[Any]:
    try:
        return [each for each in cssselect2.compile_selector_list(rule.prelude) if not each.pseudo_element]
    except cssselect2.SelectorError:
        return []


def _declarations(css: str | list[Any]) -> list[Any]:
    return [each for each in tinycss2.parse_blocks_contents(css, True) if each.type == "declaration"] if css else []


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
    name, address, tail = _name_of(element), _address_of(element), element.tail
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
        own = (each for each in _declarations(style) if not each.lower_name.startswith("-inkscape"))
        element.set("style", _clean_css(";".join(each.serialize() for each in own)))
    for key, value in element.items():
        if key != "style" and "url(" in value and not key.endswith(("href", "src")):
            element.set(key, _clean_css(value))
    if name == "style":
        own = (each for each in _rules(element.text or "") if getattr(each, "lower_at_keyword", "") != "import")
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
    css = " ".join(element.text or "" for element in root.iter() if _name_of(element) == "style")
    values = [
        (key, value) for element in root.iter() for key, value in element.items() if not value.startswith("data:")
    ]
    wanted = {each for text in (css, *(value for _, value in values)) for each in _referenced_ids(text)}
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
    element.tag = _name_of(element)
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
        if _name_of(element) != "foreignObject":
            waiting += ((child, element) for child in reversed(element))


def _loss(element: Element, parent: Element) -> Loss | None:
    name = _name_of(element)
    address = _address_of(element) or "#"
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
    stand_ins = [each for each in parent if each is not html] if _name_of(parent) == "switch" else []
    kept = "".join(map(_words, stand_ins)).replace(" ", "")
    is_kept = any(_name_of(each) == "image" for each in stand_ins) or (stand_ins and label.replace(" ", "") in kept)
    if is_kept or not (label or any(_name_of(each) in ("img", "svg") or each.get("style") for each in html.iter())):
        return None
    return Loss(f"its HTML labels, such as {quoted(label)}" if label else "the parts that are HTML", _AS_OUTLINES)


def _styles(element: Element) -> list[str]:
    sheet = [element.text or ""] if _name_of(element) == "style" else []
    return [*sheet, *(element.get(key, "") for key in ("style", "fill", "stroke", "stop-color"))]


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
