"""Places the curves of a line chart, in hundredths of its plot, so that the page can stretch it to any width."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from casewright.render.report import Curve, DataPoint, LineChart, Table

_MOST_X_LABELS = 6
_MOST_Y_STEPS = 5


class Dot(NamedTuple):
    x: float
    y: float
    hint: str


@dataclass(frozen=True)
class Trace:
    name: str
    line: str
    band: str
    """Both are SVG paths."""
    dots: list[Dot]


@dataclass(frozen=True)
class Plotted:
    chart: LineChart
    traces: list[Trace]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    marks: list[tuple[float, str]]
    figures: Table


def plotted(chart: LineChart) -> Plotted:
    readings = [reading for curve in chart.curves for reading in curve.readings]
    xs = sorted({reading.x for reading in readings})
    levels = _levels([end for each in readings for end in _span(each)], chart.full)
    across = _scale([*xs, *(x for x, _ in chart.marks)])
    down = _scale(levels, is_reversed=True)
    labels = {x: chart.x_labels.get(x, f"{x:g}") for x in xs}
    stride = max(1, math.ceil((len(xs) - 1) / (_MOST_X_LABELS - 1)))
    return Plotted(
        chart,
        [_trace(curve, across, down, labels) for curve in chart.curves],
        x_ticks=[(across(x), labels[x]) for x in xs[::stride]],
        y_ticks=[(down(level), chart.y_format.format(level)) for level in levels],
        marks=[(across(x), name) for x, name in chart.marks],
        figures=_figures(chart, labels),
    )


def _span(reading: DataPoint) -> tuple[float, ...]:
    return () if reading.value is None else reading.interval or (reading.value, reading.value)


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
) -> Trace:
    lines, bands, dots = [], [], []
    groups = groupby(curve.readings, key=lambda reading: reading.value is None)
    for stretch in (list(readings) for is_gap, readings in groups if not is_gap):
        found = [
            Dot(across(each.x), down(each.value), f"{labels[each.x]}: {each.text}")
            for each in stretch
            if each.value is not None
        ]
        lower = [(across(each.x), down(_span(each)[0])) for each in stretch]
        upper = [(across(each.x), down(_span(each)[1])) for each in stretch]
        dots += found
        lines.append(_path((dot.x, dot.y) for dot in found))
        bands.append(_path([*lower, *reversed(upper)]) + "Z")
    return Trace(curve.name, "".join(lines), "".join(bands), dots)


def _path(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:g},{y:g}" for x, y in points)


def _figures(chart: LineChart, labels: dict[float, str]) -> Table:
    columns = [{reading.x: reading.text for reading in curve.readings} for curve in chart.curves]
    rows = tuple((label, *(column.get(x, "") for column in columns)) for x, label in labels.items())
    return Table(chart.title, (chart.x_title, *(curve.name for curve in chart.curves)), rows)
