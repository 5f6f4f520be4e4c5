"""Prepares a diagram for the report: its picture, its legend, and what a click on each node shows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from casewright.findings.finding import Finding
from casewright.render.diagrams import Drawing, Edge, Network, Node
from casewright.render.diagrams.formats import drawn
from casewright.render.diagrams.frame import legend_entries, with_margin
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.svg import write_svg
from casewright.render.report import Detail, Entry, Link, Picture
from casewright.source.text import Run


@dataclass(frozen=True)
class Explorer:
    title: str
    svg: Markup | None = None
    advice: str = ""
    """Why there is no picture."""
    legend: Sequence[Markup] = ()
    details: Mapping[str, Detail] = field(default_factory=dict)
    """By node. Without any, the picture is a still one."""
    tours: Sequence[Detail] = ()
    findings: Mapping[str, Sequence[Finding]] = field(default_factory=dict)
    """By node: its own, and those of the edges that leave it."""
    nodes_by_subject: Mapping[str, str] = field(default_factory=dict)


def explorer(picture: Picture, findings: Sequence[Finding], seconds: float) -> Explorer:
    diagram = picture.diagram
    try:
        drawing = drawn(diagram, seconds)
    except NoLayout as error:
        return Explorer(diagram.subtitle, advice=str(error))
    svg, legend = _inline(with_margin(drawing)), list(map(_inline, legend_entries(drawing)))
    if not isinstance(diagram, Network):
        return Explorer(diagram.subtitle, svg, legend=legend)
    owners = {edge.id: edge.source for edge in diagram.edges if edge.id} | {node.id: node.id for node in diagram.nodes}
    by_node: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.subject in owners:
            by_node[owners[finding.subject]].append(finding)
    details = _neighbourhoods(diagram) | dict(picture.details)
    shown = {node.id: details[node.id] for node in diagram.nodes}
    return Explorer(diagram.subtitle, svg, "", legend, shown, picture.tours, dict(by_node), owners)


def _inline(drawing: Drawing) -> Markup:
    return Markup(write_svg(drawing, is_inline=True))


def _neighbourhoods(network: Network) -> dict[str, Detail]:
    """For a node of which the game says no more: its own text, and what it is joined to."""
    nodes = {node.id: node for node in network.nodes}
    before: dict[str, list[Entry]] = defaultdict(list)
    after: dict[str, list[Entry]] = defaultdict(list)
    for edge in network.edges:
        before[edge.target].append(_link(edge, nodes[edge.source]))
        after[edge.source].append(_link(edge, nodes[edge.target]))
    return {
        name: Detail(
            node.heading,
            [[Run(line.text)] for line in node.lines],
            (("Comes from", tuple(before[name])), ("Leads to", tuple(after[name]))),
        )
        for name, node in nodes.items()
    }


def _link(edge: Edge, node: Node) -> Link:
    return Link(node.heading, node.id, after=f"“{edge.label}”" if edge.label else "")
