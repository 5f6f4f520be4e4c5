"""Writes a network for another program to lay out: Graphviz or Mermaid."""

import re
from collections.abc import Iterable

import graphviz

from casewright.render.diagrams import Edge, Look, Network, Node
from casewright.render.diagrams.lettering import safe_line

_DOT_SHAPES = {"box": "box", "pill": "ellipse", "hexagon": "hexagon", "diamond": "diamond"}
_DOT_HEADS = {"arrow": "normal", "dot": "dot", "cross": "tee", "none": "none"}
_MERMAID_SHAPES = {"box": '["{}"]', "pill": '(["{}"])', "hexagon": '{{{{"{}"}}}}', "diamond": '{{"{}"}}'}
_MERMAID_HEADS = {"arrow": ">", "dot": "o", "cross": "x", "none": ""}


def write_dot(network: Network) -> str:
    names = _names(network)
    font = {"fontname": "serif"}
    dot = graphviz.Digraph(node_attr=font, edge_attr=font | {"fontsize": "12"})
    dot.attr(rankdir="LR", labelloc="t", label=_dot_label([network.title, network.subtitle]), **font)
    for node in network.nodes:
        dot.node(names[node.id], _dot_label(_node_lines(node)), id=node.id, **_dot_node(node.look))
    for edge in network.edges:
        label = _dot_label(_edge_lines(edge)) if edge.has_text else None
        dot.edge(names[edge.source], names[edge.target], label, id=edge.id or None, **_dot_edge(edge.look))
    return str(dot.source)


def write_mermaid(network: Network) -> str:
    names = _names(network)
    looks = {look: f"look{at}" for at, look in enumerate(dict.fromkeys(node.look for node in network.nodes))}
    lines = []
    for node in network.nodes:
        shape = _MERMAID_SHAPES[node.look.shape].format(_mermaid_label(_node_lines(node)))
        lines.append(f"{names[node.id]}{shape}:::{looks[node.look]}")
    coloured: dict[str, list[str]] = {}
    for index, edge in enumerate(network.edges):
        label = f'|"{_mermaid_label(_edge_lines(edge))}"|' if edge.has_text else ""
        lines.append(f"{names[edge.source]} {_mermaid_arrow(edge.look)}{label} {names[edge.target]}")
        coloured.setdefault(edge.look.colours.stroke, []).append(str(index))
    lines += (f"classDef {name} {_mermaid_style(look)}" for look, name in looks.items())
    lines += (f"linkStyle {','.join(indexes)} stroke:{colour}" for colour, indexes in coloured.items())
    return "flowchart LR\n" + "".join(f"  {line}\n" for line in lines)


def _names(network: Network) -> dict[str, str]:
    """Both notations give the colon of `card:7` a meaning of its own."""
    return {node.id: f"n{index}" for index, node in enumerate(network.nodes)}


def _node_lines(node: Node) -> list[str]:
    return [node.heading, *(line.text for line in node.lines)]


def _edge_lines(edge: Edge) -> list[str]:
    return [edge.label, *(line.text for line in edge.lines)]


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
