"""How tight the case is, as charts and tables."""

from collections.abc import Iterator, Sequence

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.balance import Balance
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.core.prover import Goal, Play, Prover
from casewright.games.investigation.core.simulation import Estimate, PlayerOdds
from casewright.games.investigation.views.diagrams.board import Board, terms
from casewright.games.investigation.views.tables import MORE_TIME, earliest_words, last_time_words
from casewright.render.report import Bar, Chart, Entry, Link, Part, Section, Table

_PLAYERS = {"random": "Picks leads at random", "expiring-first": "Takes expiring leads first"}
_LONGEST_SCALE = 40


def essential_leads(plot: Plot, solution: Play, deadline: Deadline) -> list[Lead] | None:
    """Those that every solving play follows. None if time ran out."""
    prover, needed = Prover(plot, deadline), solution.leads
    try:
        for lead in solution.leads:
            if lead in needed and (detour := prover.find(Goal(plot.solution, avoids=frozenset([lead])))):
                needed = [each for each in needed if each in detour.leads]
    except OutOfTime:
        return None
    return needed


def _essential_table(board: Board, leads: list[Lead]) -> Part:
    if not leads:
        return "No lead is needed by every solution: there is a way round each one."
    rows = tuple(
        (
            board.number(lead.origin),
            Link(board.lead_label(lead), board.card_id(lead.origin)),
            terms(board.story.written_lead(lead)),
        )
        for lead in leads
    )
    return Table("Leads that every solution needs", ("Card", "Lead", "Terms"), rows, "Bonus questions aside.")


def _ask(board: Board, name: str) -> str:
    question = board.story.model.questions[name]
    return board.words(question.ask) + (" (bonus)" if question.bonus else "")


def balance_section(board: Board, found: Balance, essential: list[Lead] | None) -> Section:
    parts: list[Part] = [] if found.complete else [f"Time ran out before all of this was settled. {MORE_TIME}"]
    if essential is not None:
        parts.append(_essential_table(board, essential))
    if found.estimates and board.plot.questions:
        plays = min(odds.plays for odds in found.estimates)
        parts.append(
            f"The charts are estimates from {plays:,} simulated plays by each of two players who do not know the case. "
            "A thin line marks the 95% confidence interval. The tables are proved."
        )
        parts += (_odds_chart(board, found.estimates), _score_chart(found.estimates))
    if board.plot.questions:
        parts.append(_question_table(board, found))
    if board.plot.leads and found.verdict == "solvable":
        parts.append(_lead_table(board, found))
    return Section("Balance", tuple(parts))


def _series(players: Sequence[PlayerOdds]) -> tuple[str, ...]:
    return tuple(_PLAYERS[odds.player] for odds in players)


def _share(estimate: Estimate | None) -> Bar:
    if estimate is None:
        return Bar(0, "")
    value = estimate.value
    text = "<1%" if 0 < value < 0.01 else ">99%" if 0.99 < value < 1 else f"{value:.0%}"
    return Bar(value, text, (estimate.low, estimate.high))


def _odds_chart(board: Board, players: Sequence[PlayerOdds]) -> Chart:
    rows = [
        (_ask(board, name), tuple(_share(odds.questions[name]) for odds in players))
        for name in board.story.model.questions
    ]
    rows.append(("The whole case", tuple(_share(odds.solved) for odds in players)))
    return Chart("How often each question is answered", tuple(rows), _series(players), full=1)


def _score_chart(players: Sequence[PlayerOdds]) -> Chart:
    seen = sorted({int(score) for odds in players for score in odds.scores})
    scores = range(seen[-1] + 1) if seen[-1] <= _LONGEST_SCALE else seen
    rows = tuple((str(score), tuple(_share(odds.scores.get(str(score))) for odds in players)) for score in scores)
    means = " and ".join(f"{odds.score.value:.1f}" for odds in players)
    return Chart("Final scores", rows, _series(players), f"On average {means} points.", is_upright=True)


def _question_table(board: Board, found: Balance) -> Table:
    leads = {lead.name: lead for lead in board.plot.leads}

    def rows() -> Iterator[tuple[Entry, ...]]:
        for name, each in found.questions.items():
            ask = Link(_ask(board, name), f"question:{name}")
            needed = "; ".join(board.lead_label(leads[lead]) for lead in each.indispensable) if each else ""
            yield ask, earliest_words(each), (needed or "none") if each and each.answerable else ""

    return Table("What each question takes", ("Question", "Earliest", "Leads it cannot do without"), tuple(rows()))


def _lead_table(board: Board, found: Balance) -> Table:
    def rows() -> Iterator[tuple[Entry, ...]]:
        for lead in board.plot.leads:
            last = last_time_words(found.leads[lead.name])
            link = Link(board.lead_label(lead), board.card_id(lead.origin))
            yield board.number(lead.origin), link, terms(board.story.written_lead(lead)), last

    note = "The last time at which a play can follow it and still solve the case."
    return Table("How long each lead can wait", ("Card", "Lead", "Terms", "Last time"), tuple(rows()), note)
