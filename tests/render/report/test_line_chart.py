"""Line charts, and counts over a network."""

from casewright.findings.finding import CheckResult
from casewright.games.investigation.views.sweep import skill_chart
from casewright.games.odds import SkillOdds, share
from casewright.render.diagrams import Count, Edge, Network, Node, with_counts
from casewright.render.report import Curve, DataPoint, LineChart, Section
from casewright.render.report.page import Report, plotted, write_report


def chart(*readings, **more):
    return plotted(LineChart("Odds", "Skill", (Curve("Solved", readings),), **more))


def test_a_band_spans_the_intervals_and_a_gap_breaks_the_curve():
    readings = (
        DataPoint(0, 0.2, "20%", (0.1, 0.3)),
        DataPoint(1, 0.5, "50%", (0.4, 0.6)),
        DataPoint(2, None, "unknown"),
    )
    found = chart(*readings, DataPoint(4, 1, "100%"), full=1, y_format="{:.0%}", x_labels={4: "best"})
    assert found.traces[0].line == "M0,80L25,50M100,0"
    assert found.traces[0].band.startswith("M0,90L25,60L25,40L0,70Z")
    assert [label for _, label in found.y_ticks] == ["0%", "20%", "40%", "60%", "80%", "100%"]
    assert found.figures.rows[::2] == (("0", "20%"), ("2", "unknown"))
    assert found.x_ticks[-1] == (100, "best")


def test_the_scale_takes_in_negative_values_and_a_lone_point():
    found = chart(DataPoint(3, -45, "-45"))
    assert (found.y_ticks[0][1], found.y_ticks[-1][1]) == ("-50", "0")
    assert found.traces[0].dots[0][:2] == (50, 90)


def test_counts_weigh_the_lines_and_leave_the_rest():
    network = Network("", "", (Node("a", "A"), Node("b", "B")), (Edge("a", "b", id="x"), Edge("a", "b", id="y")))
    counted = with_counts(network, {"a": Count(0, "unread"), "x": Count(0.1, "1 of 10"), "y": Count(1, "all")}, "")
    assert counted.edges[0].look.weight < counted.edges[1].look.weight
    assert (counted.nodes[0].look.meaning, counted.nodes[0].lines[0].text) == ("never used", "unread")
    assert counted.nodes[1] == network.nodes[1]


def test_the_page_draws_the_band_and_keeps_names_as_text(tmp_path):
    curves = (Curve("<b>Solved", (DataPoint(0, 0.5, "50%", (0, 1)),)), Curve("Other", ()))
    section = Section("Odds", (LineChart("Odds", "Skill", curves, marks=((0, "as written"),)),))
    page = write_report(Report("T", CheckResult("", None, "solvable", ()), tmp_path, [section]), 0)
    assert all(part in page for part in ('class="band" d="M50,100L50,0Z"', "&lt;b&gt;Solved", "as written"))


def test_the_figures_give_each_interval_once():
    assert plotted(skill_chart([SkillOdds(0.5, 100, share(50, 100))])).figures.rows == (("50%", "50% (40–60)"),)
