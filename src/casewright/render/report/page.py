"""Writes the report: one page that needs no other file."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from casewright.findings.finding import CheckResult, Finding, Location, mistakes_and_tasks, under_their_causes
from casewright.findings.formats.text import counting_untranslated, tally
from casewright.render.diagrams import Drawing, Edge, Network, Node
from casewright.render.diagrams.drawing import drawn, legend_entries, with_margin
from casewright.render.diagrams.layout import NoLayout
from casewright.render.diagrams.svg import write_svg
from casewright.render.html import render_template
from casewright.render.report import Curve, DataPoint, Detail, Entry, LineChart, Link, Part, Picture, Section, Table
from casewright.source.files import relative
from casewright.source.prose.text import Run

_MOST_X_LABELS = 6
_MOST_Y_STEPS = 5
_VERDICT_WORDS = {
    "solvable": "It is proved that this case can be solved.",
    "unsolvable": "It is proved that this case cannot be won as it stands.",
    "unknown": "Time ran out before the verdict was proved. Allow more time with `--timeout`.",
    "invalid": "The case is unfinished or has faults, so nothing was proved.",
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
    is_draft: bool = False


def write_report(report: Report, seconds: float) -> str:
    """`seconds` is the time allowed for each layout. One that takes longer is replaced by advice."""
    result = report.result
    mistakes, tasks = mistakes_and_tasks(result.findings)

    def prepared(part: Part) -> tuple[str, object]:
        """`parts.html` has a macro for each, by the name of its class."""
        if isinstance(part, Picture):
            return "Picture", _drawn_picture(part, result.findings, seconds)
        return type(part).__name__, plotted(part) if isinstance(part, LineChart) else part

    sections = [(section.title, list(map(prepared, section.parts))) for section in report.sections if section.parts]
    pictures = [part for _, parts in sections for _, part in parts if isinstance(part, _DrawnPicture)]
    return render_template(
        "report/page.html",
        report=report,
        verdict_words=_VERDICT_WORDS[result.verdict],
        tally=tally(result),
        figures=[figure for section in report.sections for figure in section.figures],
        findings=under_their_causes(list(counting_untranslated(mistakes))),
        tasks=tasks,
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


class _Dot(NamedTuple):
    x: float
    y: float
    hint: str


@dataclass(frozen=True)
class _Trace:
    name: str
    line: str
    band: str
    """Both are SVG paths."""
    dots: list[_Dot]


@dataclass(frozen=True)
class _Plotted:
    chart: LineChart
    traces: list[_Trace]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    marks: list[tuple[float, str]]
    figures: Table


def plotted(chart: LineChart) -> _Plotted:
    """Places the curves in hundredths of the plot, so that the page can stretch it to any width."""
    points = [point for curve in chart.curves for point in curve.points]
    xs = sorted({point.x for point in points})
    levels = _levels([end for each in points for end in _span(each)], chart.full)
    across = _scale([*xs, *(x for x, _ in chart.marks)])
    down = _scale(levels, is_reversed=True)
    labels = {x: chart.x_labels.get(x, f"{x:g}") for x in xs}
    stride = max(1, math.ceil((len(xs) - 1) / (_MOST_X_LABELS - 1)))
    return _Plotted(
        chart,
        [_trace(curve, across, down, labels) for curve in chart.curves],
        x_ticks=[(across(x), labels[x]) for x in xs[::stride]],
        y_ticks=[(down(level), chart.y_format.format(level)) for level in levels],
        marks=[(across(x), name) for x, name in chart.marks],
        figures=_figures(chart, labels),
    )


def _span(point: DataPoint) -> tuple[float, ...]:
    return () if point.value is None else point.interval or (point.value, point.value)


def _levels(values: list[float], full: float | None) -> list[float]:
    """Round numbers that take in zero and every value."""
    low, high = min([0, *values]), max([full or 0, *values])
    if high <= low:
        high = low + 1
    least = (high - low) / _MOST_Y_STEPS
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least * 0.999)
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    return [round(count * step, 10) for count in range(first, last + 1)]


def _scale(values: list[float], *, is_reversed: bool = False) -> Callable[[float], float]:
    low, high = min(values, default=0), max(values, default=0)

    def place(value: float) -> float:
        share = (value - low) / (high - low) if high > low else 0.5
        return round(100 * (1 - share if is_reversed else share), 2)

    return place


def _trace(
    curve: Curve, across: Callable[[float], float], down: Callable[[float], float], labels: dict[float, str]
) -> _Trace:
    lines, bands, dots = [], [], []
    groups = groupby(curve.points, key=lambda point: point.value is None)
    for stretch in (list(points) for is_gap, points in groups if not is_gap):
        found = [
            _Dot(across(each.x), down(each.value), f"{labels[each.x]}: {each.text}")
            for each in stretch
            if each.value is not None
        ]
        lower = [(across(each.x), down(_span(each)[0])) for each in stretch]
        upper = [(across(each.x), down(_span(each)[1])) for each in stretch]
        dots += found
        lines.append(_path((dot.x, dot.y) for dot in found))
        bands.append(_path([*lower, *reversed(upper)]) + "Z")
    return _Trace(curve.name, "".join(lines), "".join(bands), dots)


def _path(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:g},{y:g}" for x, y in points)


def _figures(chart: LineChart, labels: dict[float, str]) -> Table:
    columns = [{point.x: point.text for point in curve.points} for curve in chart.curves]
    rows = tuple((label, *(column.get(x, "") for column in columns)) for x, label in labels.items())
    return Table(chart.title, (chart.x_title, *(curve.name for curve in chart.curves)), rows)
