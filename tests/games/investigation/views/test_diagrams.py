"""What each view of an investigation says."""

import pytest

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.investigation.views.diagrams import evidence, leads
from casewright.render.diagrams import DiagramRequest, Group, Label, Shape
from casewright.workspace.workspace import Workspace
from tests.games.investigation.views.harbour import HARBOUR
from tests.support import BAKERY, edited

# The token comes at 7:00.
TOO_LATE = edited(BAKERY, {"requires: token,": "requires: token, until: 6:45,"})
UNTIMED = """\
format: 1
kind: investigation
title: No clock
start: hall
cards:
  hall: {leads: {label: "Go up to *card* [[attic]]", card: Attic}}
  attic: {title: The attic, reveals: dust}
"""


@pytest.fixture
def draw(write):
    def diagram(source, view="leads", around=None, seconds=60):
        loaded, deadline = Workspace(write(source)), Deadline(seconds)
        return loaded.case.diagram(DiagramRequest(view, around), loaded.check(deadline).proof, deadline)

    return diagram


def looks(network):
    return {each.id or (each.source, each.target): each.look for each in (*network.nodes, *network.edges)}


def remarks(network):
    return {each.id: [line.text for line in each.lines] for each in (*network.nodes, *network.edges)}


def rows(timetable):
    def texts(marks):
        for mark in marks:
            yield from texts(mark.marks) if isinstance(mark, Group) else [mark.text] if isinstance(mark, Label) else []

    return [list(texts(mark.marks)) for mark in timetable.marks if isinstance(mark, Group)]


def test_the_lead_graph_gives_minutes_windows_conditions_and_events(draw):
    network = draw(BAKERY)
    assert [edge.label for edge in network.edges] == ["", "Ask the milkman", "Open the flour store"]
    assert remarks(network)["lead:2.1"] == ["15 min · until 6:30"]
    assert remarks(network)["lead:2.2"] == ["30 min", "with token"]
    assert remarks(network)["card:8"] == ["at 7:00", "token"]
    assert network.opening == ("card:1", "card:2")


def test_each_kind_of_thing_differs_in_more_than_colour(draw):
    seen = looks(draw(TOO_LATE))
    assert (seen["lead:2.2"], seen["card:6"], seen["card:8"]) == (leads.DEAD, leads.UNREACHABLE, leads.EVENT)
    assert len({(seen[key].line, seen[key].head) for key in ("lead:2.1", "lead:2.2", ("card:1", "card:2"))}) == 3
    assert len({(seen[key].line, seen[key].shape) for key in ("card:2", "card:6", "card:8", "card:9")}) == 4


def test_an_ignored_dead_lead_is_drawn_dead_but_not_flagged(draw):
    network = draw(TOO_LATE + "ignore: dead-lead\n")
    assert looks(network)["lead:2.2"] == leads.DEAD
    assert "! dead-lead" not in remarks(network)["lead:2.2"]


def test_what_points_at_nothing_or_at_the_finale_is_drawn(draw):
    network = draw(edited(BAKERY, {"card: 4,": "card: 44,", "draw: 2": "draw: [2, 9]", "7:00: 8": "7:00: 88"}))
    assert looks(network)["lead:2.1"] == looks(network)["card:1", "card:9"] == leads.BROKEN
    assert looks(network)["missing:44"] == leads.MISSING
    assert remarks(network)["missing:88"] == ["event at 7:00"]


def test_a_lead_between_the_opening_cards_ends_the_stack(draw):
    network = draw(edited(BAKERY, {"card: 4, minutes: 15": "card: 1, minutes: 15"}))
    assert network.opening == ("card:1",)


def test_the_solution_numbers_its_steps(draw):
    network = draw(BAKERY, "solution")
    assert remarks(network)["lead:2.1"][-1] == "step 1 at 6:00"
    assert remarks(network)["lead:2.2"][-1] == "step 2 at 7:00"
    assert looks(network)["card:6"] == leads.READ
    assert "ends at 7:30" in network.subtitle


@pytest.mark.parametrize(("source", "seconds", "words"), [(TOO_LATE, 60, "No play"), (BAKERY, 0, "Time ran out")])
def test_no_solution_is_marked_without_a_proof(draw, source, seconds, words):
    network = draw(source, "solution", seconds=seconds)
    assert network.subtitle.startswith(words)
    assert leads.FOLLOWED not in looks(network).values()


def test_the_evidence_tells_all_from_any(draw):
    seen = looks(draw(edited(BAKERY, {"[bicycle, glove]": "{any: [2, [bicycle, glove]]}"}), "evidence"))
    assert seen["card:4", "clue:bicycle"] == evidence.REVEALS
    assert seen["clue:bicycle", "question:who/2"] == seen["clue:glove", "question:who/2"] == evidence.NEEDED
    assert seen["card:2", "question:who"] == seen["question:who/2", "question:who"] == evidence.ENOUGH
    assert seen["clue:token"] == evidence.SIDE_CLUE


def test_a_clue_on_the_finale_is_never_known(draw):
    seen = looks(draw(edited(BAKERY, {"Name the firebug.": "Name him., reveals: motive"}), "evidence"))
    assert (seen["clue:motive"], seen["card:9", "clue:motive"]) == (evidence.LOST_CLUE, evidence.NEVER_REVEALS)


def test_the_timetable_holds_windows_against_arrivals(draw):
    assert rows(draw(TOO_LATE, "timetable")) == [
        ["2 → 6", "Open the flour store", "30 min · until 6:45", "7:00, 15 min too late"],
        ["2 → 4", "Ask the milkman", "15 min · until 6:30", "6:00, 30 min to spare"],
    ]


def test_the_timetable_guesses_nothing_when_time_runs_out(draw):
    assert [row[-1] for row in rows(draw(BAKERY, "timetable", seconds=0))] == ["undecided"] * 2


@pytest.mark.parametrize(
    ("view", "around", "nodes"),
    [
        ("leads", "04", {"card:1", "card:2", "card:4"}),
        ("evidence", "card:4", {"card:4", "clue:bicycle", "question:who"}),
        ("evidence", "1", {"card:1"}),
    ],
)
def test_a_neighbourhood_leaves_the_rest_out(draw, view, around, nodes):
    assert {node.id for node in draw(BAKERY, view, around).nodes} == nodes


def test_named_cards_show_their_printed_numbers(draw):
    network = draw(UNTIMED, around="ATTIC")
    attic = network.nodes[1]
    assert network.edges[0].label == f"Go up to card {attic.badge}"
    assert draw(UNTIMED, around=attic.badge) == network


@pytest.mark.parametrize(
    ("view", "around", "words"),
    [("timetable", None, "no timeline"), ("map", None, "no `places`"), ("leads", "atic", "`attic`")],
)
def test_what_cannot_be_drawn_is_refused(draw, view, around, words):
    with pytest.raises(UsageError, match=words):
        draw(UNTIMED, view, around)


def test_the_lead_graph_shows_every_mechanic(draw):
    network = draw(HARBOUR)
    said = remarks(network)
    assert "2 days, 9:00 to 12:00 · 1 favour" in network.subtitle
    assert said["lead:1.1"] == ["30 min · 10:00–10:30", "at Quay"]
    assert said["lead:1.2"] == ["30 min", "costs 1 favour", "comes 2 h later"]
    assert (looks(network)["lead:1.3"], said["lead:1.3"]) == (leads.HIDDEN_LEAD, ["30 min", "if not soot"])
    assert said["card:2"][:4] == ["Witness", "clues: soot", "choose 1 of 2", "discarded by card 8"]
    assert (said["card:6"], said["card:8"]) == (["+2 favour"], ["at day 2 10:00", "discards card 2"])
    assert (looks(network)["card:4"], said["card:3"][0]) == (leads.ENDING, "note")
    conditions = {edge.target: edge.label for edge in network.edges if edge.look == leads.DRAW}
    assert conditions == {"card:7": "if favour >= 3", "card:21": "if card 4", "card:22": "unless card 4"}


def test_the_solution_names_its_journeys(draw):
    assert remarks(draw(HARBOUR, "solution"))["lead:1.1"][-2:] == ["first go to Quay", "step 2 at day 1 10:00"]


def test_the_evidence_shows_facts_hindrances_and_times(draw):
    network = draw(HARBOUR, "evidence")
    seen = looks(network)
    assert (seen["clue:soot", "deduction"], seen["deduction", "question:who"]) == (evidence.STATES, evidence.NEEDED)
    assert seen["card:4", "question:quick"] == evidence.HINDERS
    assert [node.title for node in network.nodes if node.look == evidence.CIRCUMSTANCE] == ["time <= day 1 12:00"]


def test_a_daily_window_has_a_bar_on_each_day_and_arrival_counts_the_journey(draw):
    chart = draw(HARBOUR, "timetable", around="1")
    assert rows(chart)[0] == ["1 → 2", "Board the ship", "30 min · 10:00–10:30 · at Quay", "day 1 9:30"]
    first = next(mark for mark in chart.marks if isinstance(mark, Group))
    assert len([mark for mark in first.marks if isinstance(mark, Shape) and mark.look.shape == "box"]) == 2


def test_the_map_gives_both_ways_of_a_journey_and_marks_what_is_cut_off(draw):
    network = draw(HARBOUR, "map")
    assert [(edge.label, *(line.text for line in edge.lines)) for edge in network.edges] == [("30 min", "60 min back")]
    assert [(node.title, node.look) for node in network.nodes] == [
        ("Police yard", leads.FIRST_PLACE),
        ("Quay", leads.PLACE),
        ("Isle", leads.CUT_OFF),
    ]
