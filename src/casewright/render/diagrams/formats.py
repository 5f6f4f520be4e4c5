"""Turns a diagram into the bytes of a file: a picture, or a network for Graphviz or Mermaid to lay out."""

import math
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import graphviz

from casewright.findings.errors import UsageError
from casewright.render.diagrams import Diagram, Drawing, Edge, Group, Label, Look, Mark, Network, Node
from casewright.render.diagrams.drawing import drawn, framed, ungrouped
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.lettering import safe_line, starts_right_to_left
from casewright.render.diagrams.svg import BASELINE, write_svg
from casewright.render.fonts import OwnFonts, own_fonts
from casewright.render.typesetting import TookTooLong, TypstDocument, pngs
from casewright.render.typography import Typography
from casewright.source.model.case_fields import PrintSettings

_DOT_SHAPES = {"box": "box", "pill": "ellipse", "hexagon": "hexagon", "diamond": "diamond"}
_DOT_HEADS = {"arrow": "normal", "dot": "dot", "cross": "tee", "none": "none"}
_MERMAID_SHAPES = {"box": '["{}"]', "pill": '(["{}"])', "hexagon": '{{{{"{}"}}}}', "diamond": '{{"{}"}}'}
_MERMAID_HEADS = {"arrow": ">", "dot": "o", "cross": "x", "none": ""}
_TEMPLATE = Path(__file__).with_name("picture.typ")
_OUR_MARKS = "·–→…“”‘’\u200e\u200f"

SUFFIXES = (".svg", ".png", ".pdf", ".dot", ".mmd")

_POINTS_AN_INCH = 72
_LONGEST_PDF_SIDE = 14_400
_MOST_PIXELS = 36_000_000
_LONGEST_PNG_SIDE = 30_000
_SHARPEST = 2.0
"""Pixels of a PNG for one of the drawing."""


def write_diagram(
    diagram: Diagram,
    suffix: str,
    seconds: float,
    typography: Typography | None = None,
    on_lacking: Callable[[list[str]], None] | None = None,
) -> bytes:
    """Raises `NoLayout` if the layout, or the making of a PNG or a PDF, takes more than `seconds`.

    In those two the case's fonts supply the letters that ours lacks, and `on_lacking` is given those that none has.
    """
    typography = typography or Typography("en", PrintSettings())
    if suffix in (".dot", ".mmd"):
        if not isinstance(diagram, Network):
            raise UsageError(f"This view is a chart, which a {suffix} file cannot hold. Write .svg, .png or .pdf.")
        return (_write_dot if suffix == ".dot" else _write_mermaid)(diagram).encode()
    drawing = framed(drawn(diagram, seconds))
    if suffix == ".svg":
        return write_svg(drawing, language=typography.language).encode()
    fonts = own_fonts(typography.settings)
    if on_lacking:
        text = "".join(safe_line(mark.text) for mark, _ in ungrouped(drawing.marks) if isinstance(mark, Label))
        on_lacking(sorted(fonts.missing(set(text) - set(_OUR_MARKS)), key=text.index))
    longest, end = max(drawing.width, drawing.height), time.monotonic() + seconds
    try:
        if suffix == ".pdf":
            return _document(drawing, min(0.75, _LONGEST_PDF_SIDE / longest), fonts, typography.language).pdf(end)
        scale = min(_SHARPEST, math.sqrt(_MOST_PIXELS / (drawing.width * drawing.height)), _LONGEST_PNG_SIDE / longest)
        return _document(drawing, scale, fonts, typography.language).typeset(pngs(_POINTS_AN_INCH), end)[0]
    except TookTooLong:
        raise NoLayout(f"Time ran out while the {suffix} was made. Write .svg, or give a longer `--timeout`.") from None


def _document(drawing: Drawing, scale: float, fonts: OwnFonts, language: str) -> TypstDocument:
    """`scale` is in points for a pixel."""
    labels = [
        {
            "x": (x + label.x) * scale,
            "y": (y + label.y + label.font.size * BASELINE) * scale,
            "size": label.font.size * scale,
            "text": safe_line(label.text),
            "bold": label.font.bold,
            "italic": label.font.italic,
            "anchor": label.anchor,
            "ink": label.ink,
            "rtl": starts_right_to_left(label.text),
        }
        for label, (x, y) in ungrouped(drawing.marks)
        if isinstance(label, Label)
    ]
    shapes = write_svg(replace(drawing, marks=_without_labels(drawing.marks)))
    language = language.partition("-")[0].lower()
    data = {
        "title": safe_line(drawing.title),
        "width": drawing.width * scale,
        "height": drawing.height * scale,
        "labels": labels,
        "families": [*fonts.families["text"], *fonts.families["title"]],
        "language": language if len(language) in (2, 3) else "en",
    }
    return TypstDocument(_TEMPLATE, data, {"diagram.svg": shapes.encode(), **fonts.files})


def _without_labels(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    kept = (mark for mark in marks if not isinstance(mark, Label))
    return tuple(replace(mark, marks=_without_labels(mark.marks)) if isinstance(mark, Group) else mark for mark in kept)


def _write_dot(network: Network) -> str:
    names = _names(network)
    font = {"fontname": "serif"}
    dot = graphviz.Digraph(node_attr=font, edge_attr=font | {"fontsize": "12"})
    dot.attr(rankdir="LR", labelloc="t", label=_dot_label([network.title, network.subtitle]), **font)
    for node in network.nodes:
        dot.node(names[node.id], _dot_label(_lines(node)), id=node.id, **_dot_node(node.look))
    for edge in network.edges:
        label = _dot_label(_lines(edge)) if edge.has_text else None
        dot.edge(names[edge.source], names[edge.target], label, id=edge.id or None, **_dot_edge(edge.look))
    return str(dot.source)


def _write_mermaid(network: Network) -> str:
    names = _names(network)
    looks = {look: f"look{at}" for at, look in enumerate(dict.fromkeys(node.look for node in network.nodes))}
    lines = []
    for node in network.nodes:
        shape = _MERMAID_SHAPES[node.look.shape].format(_mermaid_label(_lines(node)))
        lines.append(f"{names[node.id]}{shape}:::{looks[node.look]}")
    coloured: dict[str, list[str]] = {}
    for index, edge in enumerate(network.edges):
        label = f'|"{_mermaid_label(_lines(edge))}"|' if edge.has_text else ""
        lines.append(f"{names[edge.source]} {_mermaid_arrow(edge.look)}{label} {names[edge.target]}")
        coloured.setdefault(edge.look.colours.stroke, []).append(str(index))
    lines += (f"classDef {name} {_mermaid_style(look)}" for look, name in looks.items())
    lines += (f"linkStyle {','.join(indexes)} stroke:{colour}" for colour, indexes in coloured.items())
    return "flowchart LR\n" + "".join(f"  {line}\n" for line in lines)


def _names(network: Network) -> dict[str, str]:
    """Both notations give the colon of `card:7` a meaning of its own."""
    return {node.id: f"n{index}" for index, node in enumerate(network.nodes)}


def _lines(part: Node | Edge) -> list[str]:
    return [part.heading if isinstance(part, Node) else part.label, *(line.text for line in part.lines)]


def _dot_label(lines: Iterable[str]) -> str:
    # Graphviz reads entities even in a quoted string.
    escaped = (graphviz.escape(safe_line(line).replace("&", "&amp;")) for line in lines if line)
    label: str = graphviz.nohtml(r"\n".join(escaped))
    return label


def _dot_node(look: Look) -> dict[str, str]:
    style = ["filled", "rounded"] if look.shape == "box" else ["filled"]
    if look.line in ("bold", "dashed", "dotted"):
        style.append(look.line)
    return {
        "shape": _DOT_SHAPES[look.shape],
        "style": ",".join(style),
        "color": look.colours.stroke,
        "fillcolor": look.colours.fill,
        "fontcolor": look.colours.ink,
    } | ({"peripheries": "2"} if look.line == "double" else {})


def _dot_edge(look: Look) -> dict[str, str]:
    colour = look.colours.stroke
    return {
        "color": f"{colour}:invis:{colour}" if look.line == "double" else colour,
        "style": look.line if look.line in ("bold", "dashed", "dotted") else "solid",
        "arrowhead": _DOT_HEADS[look.head],
    }


def _mermaid_label(lines: Iterable[str]) -> str:
    """Whatever Mermaid could read as its own syntax, as Markdown or as HTML becomes an entity."""
    escaped = (
        re.sub(r"[^\w ,.'?!·–]|_", lambda match: f"#{ord(match[0])};", safe_line(line)) for line in lines if line
    )
    return "<br>".join(escaped) or " "


def _mermaid_arrow(look: Look) -> str:
    head = _MERMAID_HEADS[look.head]
    if look.line in ("dashed", "dotted"):
        return f"-.-{head}"
    stroke = "=" if look.line in ("bold", "double") else "-"
    return stroke * 2 + (head or stroke)


def _mermaid_style(look: Look) -> str:
    dashes = ",stroke-dasharray:6 4" if look.line in ("dashed", "dotted") else ""
    weight = ",stroke-width:3px" if look.line in ("bold", "double") else ""
    return f"fill:{look.colours.fill},stroke:{look.colours.stroke},color:{look.colours.ink}{dashes}{weight}"
