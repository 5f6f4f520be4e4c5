"""Reads an SVG picture, and takes out whatever it holds but does not show."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from casewright.render.pictures import Unusable

SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
_NAMESPACES = ("", SVG, XHTML, "http://www.w3.org/1998/Math/MathML")
_NEVER_SHOWN = {"metadata", "title", "desc", "meta", "link"}
_SHOWN_BY_REFERENCE = {
    *("defs", "symbol", "marker", "pattern", "mask", "clipPath", "filter", "color-profile", "cursor", "view"),
    *("linearGradient", "radialGradient", "meshgradient", "meshGradient", "hatch"),
}
_SPANS = ("tspan", "textPath")
_SWITCHES = ("requiredExtensions", "requiredFeatures", "systemLanguage")
_VISIBILITY = {"visible": True, "hidden": False, "collapse": False}
_HIDING = ("display", "visibility", "opacity")
_ZERO = re.compile(r"(0+\.?0*|\.0+)%?")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')]+?)\s*["']?\s*\)""", re.IGNORECASE)
_BY_POSITION = re.compile(r"[+~]|:(nth|first|last|only|empty|has)")
_BLANK = "\u2002"
"""About as wide as a letter."""


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def address_of(element: Element) -> str | None:
    return element.get("href", element.get("{http://www.w3.org/1999/xlink}href"))


def shown_part(svg: bytes) -> Element:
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
    needed = (visit.element for visit in visits if visit.is_visible or name_of(visit.element) in (*_SPANS, "use"))
    kept = {root}
    for element in (*needed, *styles.sheets):
        while element not in kept:
            kept.add(element)
            element = parents[element]
    for element in kept:
        _prune(element, kept, keeps_places=styles.is_by_position or name_of(element) == "switch")
        if element not in visible:
            _blank_words(element)
    styles.rewrite_for(kept)
    return root


def referenced_ids(text: str) -> list[str]:
    return [unquote(name) for name in _REFERENCE.findall(text)]


class _Visit(NamedTuple):
    element: Element
    is_visible: bool = True
    is_clipping: bool = False
    """In a clip path only the outline counts, however clear its paint."""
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
        element, inherited = visit.element, (visit.is_visible, visit.is_clipping)
        waiting += (_Visit(child, *inherited) for child in element if name_of(child) not in _SHOWN_BY_REFERENCE)
        waiting += (_Visit(by_id[each], is_borrowed=True) for each in styles.references(element) if each in by_id)
        before, _, name = (address_of(element) or "").strip().partition("#")
        if not before and name_of(element) != "a" and (target := by_id.get(unquote(name))) is not None:
            is_copy = name_of(element) == "use"
            waiting.append(_Visit(target, *inherited) if is_copy else _Visit(target, is_borrowed=True))
    return visits


def _arrived(visit: _Visit, styles: "_Styles") -> _Visit | None:
    """The visit with the element's own style applied. None if nothing within it can show."""
    element, name = visit.element, name_of(visit.element)
    if name in _NEVER_SHOWN or element.tag.rpartition("}")[0][1:] not in _NAMESPACES:
        return None
    visit = visit._replace(is_clipping=visit.is_clipping or name == "clipPath")
    style = {} if visit.is_borrowed else styles.hiding(element)
    is_clear = _ZERO.fullmatch(style.get("opacity", "1")) and not visit.is_clipping
    if style.get("display") == "none" or (is_clear and name not in _SPANS):
        return None
    return visit._replace(is_visible=not is_clear and _VISIBILITY.get(style.get("visibility", ""), visit.is_visible))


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
        self.sheets = {each: _rules(each.text or "") for each in root.iter() if name_of(each) == "style"}
        self.is_by_position = False
        matcher = cssselect2.Matcher()
        for rule, is_sure in _style_rules(rule for rules in self.sheets.values() for rule in rules):
            self.is_by_position |= bool(_BY_POSITION.search(tinycss2.serialize(rule.prelude)))
            for selector in _selectors(rule):
                matcher.add_selector(selector, _Match(rule, _declarations(rule.content), is_sure))
        wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if self.sheets else ()
        self._matches = {each.etree_element: [found[-1] for found in matcher.match(each)] for each in wrapped}

    def hiding(self, element: Element) -> dict[str, str]:
        """Its `display`, `visibility` and `opacity`, but for those that an animation or a media query may change."""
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
        return {name: values[name].strip().lower() for name in _HIDING if name in values and name not in changing}

    def references(self, element: Element) -> list[str]:
        rules = (tinycss2.serialize(match.rule.content) for match in self._matches.get(element, []))
        return referenced_ids(" ".join((*element.attrib.values(), *rules)))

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
