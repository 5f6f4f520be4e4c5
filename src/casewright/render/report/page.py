"""Writes the report: one page that needs no other file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from markupsafe import Markup

from casewright.findings.finding import CheckResult, Finding, Location, under_their_causes
from casewright.findings.formats.text import counting_untranslated, tally
from casewright.render.diagrams import Drawing, Edge, Network, Node
from casewright.render.diagrams.figure import drawn, legend_entries, with_margin
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.svg import write_svg
from casewright.render.html import render_template
from casewright.render.report import (
    Chart,
    Detail,
    Entry,
    LineChart,
    Link,
    Matrix,
    Part,
    Picture,
    Section,
    SideBySide,
    Steps,
    Table,
)
from casewright.render.report.line_chart import plotted
from casewright.source.files import relative
from casewright.source.prose.text import Run

_VERDICT_WORDS = {
    "solvable": "It is proved that this case can be solved.",
    "unsolvable": "It is proved that this case cannot be won as it stands.",
    "unknown": "Time ran out before the verdict was proved. Allow more time with `--timeout`.",
    "invalid": "The source has faults, so nothing was proved.",
}
_MACROS: dict[type, str] = {
    str: "paragraph",
    Table: "table",
    Chart: "chart",
    Steps: "steps",
    Matrix: "matrix",
    SideBySide: "side_by_side",
}
_SHORT_CELL = 16
_EXCERPT_LEAD, _EXCERPT_TAIL = 120, 200


@dataclass(frozen=True)
class Report:
    title: str
    result: CheckResult
    folder: Path
    """Files are named from here, so that the page is the same wherever it is made."""
    sections: Sequence[Section] = field(default_factory=list)
    language: str = "en"
    is_brief: bool = False
    """For a small pane: the verdict takes one line, so that the first finding is in view."""


def write_report(report: Report, seconds: float) -> str:
    """`seconds` is the time allowed for each layout. One that takes longer is replaced by advice."""
    result = report.result

    def prepared(part: Part) -> tuple[str, object]:
        if isinstance(part, Picture):
            return "picture", _drawn_picture(part, result.findings, seconds)
        if isinstance(part, LineChart):
            return "line_chart", plotted(part)
        return _MACROS[type(part)], part

    sections = [(section.title, list(map(prepared, section.parts))) for section in report.sections if section.parts]
    pictures = [part for _, parts in sections for _, part in parts if isinstance(part, _DrawnPicture)]
    return render_template(
        "report/page.html",
        report=report,
        verdict_words=_VERDICT_WORDS[result.verdict],
        tally=tally(result),
        figures=[figure for section in report.sections for figure in section.figures],
        findings=under_their_causes(list(counting_untranslated(result.findings))),
        sections=sections,
        shown_at={subject: node for each in reversed(pictures) for subject, node in each.nodes_by_subject.items()},
        place=lambda location: _place(location, report.folder),
        excerpt=_excerpt,
        stacks=_stacks,
    )


@dataclass(frozen=True)
class _DrawnPicture:
    """A `Picture` as the template needs it."""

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


def _drawn_picture(picture: Picture, findings: Sequence[Finding], seconds: float) -> _DrawnPicture:
    diagram = picture.diagram
    try:
        drawing = drawn(diagram, seconds)
    except NoLayout as error:
        return _DrawnPicture(diagram.subtitle, advice=str(error))
    svg, legend = _inline(with_margin(drawing)), list(map(_inline, legend_entries(drawing)))
    if not isinstance(diagram, Network):
        return _DrawnPicture(diagram.subtitle, svg, legend=legend)
    owners = {edge.id: edge.source for edge in diagram.edges if edge.id} | {node.id: node.id for node in diagram.nodes}
    by_node: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.subject in owners:
            by_node[owners[finding.subject]].append(finding)
    details = _neighbourhoods(diagram) | dict(picture.details)
    shown = {node.id: details[node.id] for node in diagram.nodes}
    return _DrawnPicture(diagram.subtitle, svg, "", legend, shown, picture.tours, dict(by_node), owners)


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


def _place(location: Location, folder: Path) -> str:
    return str(replace(location, file=relative(Path(location.file).resolve(), folder)))


def _excerpt(location: Location) -> tuple[str, str, str]:
    """The source line before, at and after the fault."""
    line = location.excerpt or ""
    start, width = (0, len(line)) if location.cell else (location.column - 1, location.width)
    before, marked, after = line[:start].lstrip(), line[start : start + width], line[start + width :].rstrip()
    before = before if len(before) <= _EXCERPT_LEAD else "…" + before[-_EXCERPT_LEAD:]
    return before, _cut(marked), _cut(after)


def _cut(text: str) -> str:
    return text if len(text) <= _EXCERPT_TAIL else text[:_EXCERPT_TAIL] + "…"


def _stacks(table: Table) -> bool:
    """Whether its columns would be too narrow to read on a phone."""
    has_sentences = any(isinstance(cell, str) and len(cell) > _SHORT_CELL for row in table.rows for cell in row)
    return len(table.headings) > (2 if has_sentences else 4)
