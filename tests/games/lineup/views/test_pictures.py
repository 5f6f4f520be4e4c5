"""Symbols, diagrams and the report's sections."""

from xml.etree import ElementTree

import pytest

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.lineup.views.symbols import prop_symbols, shot_symbol
from casewright.render.diagrams import PAPER, DiagramRequest, Group
from casewright.render.report import Chart
from tests.games.lineup.support import STUDIO, studio


def drawn(case, view, around=None):
    return case.diagram(DiagramRequest(view, around), case.prove(Deadline()), Deadline())


def test_every_prop_has_a_symbol_of_its_own(case_of):
    more = "".join(f"p{number}: , " for number in range(600))
    symbols = prop_symbols(case_of(studio({"props: {hat": "props: {top-hat: , old-book: , " + more + "hat"})).pack)
    assert len(set(symbols.values())) == len(symbols) == 606
    assert symbols["hat"] == prop_symbols(case_of(STUDIO).pack)["hat"]
    assert all(ElementTree.fromstring(symbol).get("viewBox") == "0 0 48 48" for symbol in symbols.values())


def test_a_shot_is_a_grid_of_dice_that_all_differ():
    assert ElementTree.fromstring(shot_symbol(("CLS.", "ADV."))).get("viewBox") == "0 0 192 96"
    assert len({shot_symbol((face,)) for face in "CLSADV."}) == 7


def test_the_graph_joins_scenes_to_props_to_suspects_and_marks_faults(case_of):
    case = case_of(studio({"shot: CA": "shot: VA", "ring]}\ndeal": "ring], rotate: no}\ndeal"}))
    network = drawn(case, "clues")
    finds = {(edge.source, edge.target) for edge in network.edges if edge.source.startswith("scene")}
    assert finds == {("scene:2", "prop:hat"), ("scene:2", "prop:key")}
    assert "! no-camera" in [line.text for line in network.nodes[0].lines]
    assert {node.id for node in drawn(case, "clues", "maid").nodes} == {"scene:2", "prop:key", "suspect:maid"}


def test_the_graph_does_not_mark_what_the_case_ignores(case_of):
    network = drawn(case_of(studio({"shot: CA": "shot: VA, ignore: no-camera"})), "clues")
    assert network.nodes[0].look.meaning == "scene"


def test_the_heat_map_shows_whom_each_cell_clears(case_of):
    case = case_of(STUDIO)

    def cells(*focus):
        return [mark.marks for mark in drawn(case, "set", *focus).marks if isinstance(mark, Group)]

    assert [box.fill for box, *_ in cells()] == ["#f4ba82"] * 2 + ["#f9dcc0"] * 2
    assert [label.text for label in cells()[0][1:]] == ["3 cleared", "The Cook", "maid", "twin", "(2 scenes)"]
    assert [box.fill != PAPER for box, *_ in cells("prop:key")] == [True, False] * 2
    with pytest.raises(UsageError, match="puzzle"):
        drawn(case, "set", "how")


@pytest.mark.parametrize(("seconds", "charts"), [(60, 2), (0, 0)])
def test_the_report_charts_the_odds_that_time_allows(case_of, seconds, charts):
    case = case_of(STUDIO)
    odds, *others = case.sections(case.prove(Deadline()), Deadline(seconds))
    assert sum(isinstance(part, Chart) for part in odds.parts) == charts
    assert [section.title for section in others] == ["The set", "Scenes, props and suspects", "Puzzles"]
