"""The terminal's view of `playtests`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from casewright.findings.wording import columns, counted, one_line
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.playtests import Playtests, playtests
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.odds import MODEL, paragraph, text_of
from casewright.games.investigation.views.tuning.observations import NO_MARKS, QUESTION_HEADINGS, Observations
from casewright.games.logs import NOT_READ, Returned
from casewright.games.replies import Proof, Reply
from casewright.games.studies import Study
from casewright.source.text import plain

if TYPE_CHECKING:
    from casewright.render.report import Section


def playtests_study(case: Compiled, returned: Iterable[Returned], deadline: Deadline) -> Study[Playtests]:
    found, played = playtests(case, returned, deadline)
    seen = Observations(case, found, played)

    def sections(proof: Proof) -> list[Section]:
        from casewright.games.investigation.views.tuning.playtest_page import playtest_sections

        return playtest_sections(seen, proof, deadline)

    lines = [f"{plain(case.model.title)}: {seen.summary()}"]
    for block in _blocks(seen):
        lines += ["", *block] if block else []
    return Study(
        Reply(found, text_of(lines), found.complete),
        sections,
        has_problems=any(game.problem != NOT_READ for game in seen.left_out),
    )


def _blocks(seen: Observations) -> Iterator[list[str]]:
    case, total = seen.case, len(seen.games)
    yield _under("Left out", [one_line(f"{game.path}, {game.problem}") for game in seen.left_out])
    if not total:
        return
    yield columns([list(map(one_line, row)) for row in seen.game_table()])
    losses = seen.losing_moves.most_common()
    losing = [[counted(times, "game"), case.move_words(move) + when] for (move, when), times in losses]
    yield _under("Moves that lost a game", columns(losing, right=(0,)))
    untaken = [
        [f"open in {seen.found.leads[lead.name].open} of {total}", case.move_words(lead)] for lead in seen.untaken
    ]
    yield _under("Leads that nobody took", columns(untaken))
    yield _under("Cards that nobody read", [case.card_words(card) for card in seen.unread])
    if seen.found.questions:
        rows = [QUESTION_HEADINGS, *seen.question_rows()]
        yield columns(rows, right=range(1, 5)) if seen.has_marks else [*columns([row[:2] for row in rows]), NO_MARKS]
    for game, played in seen.games:
        answers = [[name, mark, one_line(text)] for name, text, mark in seen.answer_rows(game, played)]
        notes = [f"Note: {one_line(line)}" for line in game.notes.splitlines() if line]
        yield _under(one_line(seen.name_of(game)), [*columns(answers), *notes])
    if fit := seen.fit_words():
        yield paragraph(f"{fit} {MODEL}")
    yield from map(paragraph, seen.notes())


def _under(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []
