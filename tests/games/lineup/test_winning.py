"""The chance of winning, against a walk of all plays."""

from fractions import Fraction
from itertools import product

import pytest

from casewright.games.deadline import Deadline
from casewright.games.lineup.analyses import Winning, winning
from tests.games.lineup.oracle import Walk, generate, loaded
from tests.games.lineup.support import studio


def by_walking(source):
    walk, unplanned = Walk(source), Fraction()
    for deal, scenes in product(walk.deals, walk.sets):
        cost, turns = (sum(source["scenes"][name][key] for name in scenes) for key in ("cost", "turns"))
        for cleared, chance in walk.left(scenes).items():
            if walk.wins(deal - cleared, scenes, cost, turns):
                unplanned += chance / len(walk.deals) / len(walk.sets)
    return sum(bool(walk.wins(deal)) for deal in walk.deals) / len(walk.deals), float(unplanned)


def test_both_chances_agree_with_a_walk_of_all_plays():
    planned = set()
    for source in map(generate, range(150)):
        if case := loaded(source).case:
            found = winning(case.pack, Deadline(60))
            assert (found.planned, found.unplanned) == pytest.approx(by_walking(source)), source["title"]
            planned.add(found.planned)
    assert len(planned) > 5


def test_without_time_nothing_is_guessed():
    assert winning(loaded(generate(1)).case.pack, Deadline(0)) == Winning(None, None)


def test_the_report_gives_odds_within_the_limits_and_names_the_suspects(cli, write, tmp_path):
    cli("report", write(studio(more="limits: {budget: 1}\n")), "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<strong>0%</strong> won with the best play" in page
    assert "<strong>0%</strong> won without a plan" in page
    assert ">The Cook</text>" in page[page.index("<h2>The set") : page.index("<h2>Scenes, props")]
