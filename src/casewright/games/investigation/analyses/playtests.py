"""What a number of real games say about a case."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.losses import Losses
from casewright.games.investigation.analyses.recall import QuickPlay
from casewright.games.investigation.analyses.replaying import Replayed, Unplayable, Vocabulary, replayed
from casewright.games.investigation.analyses.skill import SkilledPlayer, fitted_skill, odds_by_skill, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine import play
from casewright.games.logs import Answer, Returned
from casewright.games.odds import DEFAULT_PLAYS, DEFAULT_SEED, Estimate
from casewright.source.names import fold
from casewright.source.text import plain


@dataclass(frozen=True)
class Game:
    path: str
    moves: int = 0
    """With the waits and journeys that were filled in."""
    ended: str | None = None
    solved: bool = False
    lost_at: int | None = None
    """The number, from 1, of the first move after which no play could solve the case."""
    problem: str | None = None
    """Why the log could not be replayed. Such a game counts nowhere."""


@dataclass(frozen=True)
class LeadCount:
    open: int
    """The games in which it could be followed at some point."""
    followed: int


@dataclass(frozen=True)
class QuestionCount:
    evidence: int
    """The games that ended with it answered."""
    right: int
    right_without_evidence: int
    wrong_with_evidence: int


@dataclass(frozen=True)
class Fit:
    """The model player who is most like the playtesters."""

    skill: Estimate
    moves: int
    """Those that tell of it."""
    solved: Estimate | None
    """How often that player solves the case. Null if time ran out."""


@dataclass(frozen=True, kw_only=True)
class Playtests:
    format: Literal[1] = 1
    games: tuple[Game, ...]
    cards: dict[str, int]
    """For every card outside the finale, the games that read it."""
    leads: dict[str, LeadCount]
    questions: dict[str, QuestionCount]
    fit: Fit | None
    undecided: tuple[str, ...]
    """The games whose `lost_at` is null only because time ran out."""
    complete: bool


@dataclass(frozen=True)
class Played:
    """A game that could be replayed."""

    replay: Replayed
    answered: frozenset[str]
    marks: dict[str, bool | None]
    """By question, whether the players marked their answer right."""


def playtests(
    case: Compiled, returned: Sequence[Returned], deadline: Deadline
) -> tuple[Playtests, list[Played | None]]:
    """The figures, and the game behind each log. Only the proofs and the model are held to the deadline."""
    machine, words = case.machine, Vocabulary(case)
    outcomes = [_played(words, each) for each in returned]
    played = [each for each in outcomes if isinstance(each, Played)]
    states = [[turn.after for turn in each.replay.play.turns] for each in played]
    player = SkilledPlayer(QuickPlay(machine))
    fit, is_fitted, losses = None, False, Losses(player, deadline)
    with suppress(OutOfTime), case.within(deadline):
        losses.settle(states)
        fit = _fit(player, played, deadline)
        is_fitted = fit is None or fit.solved is not None
    games, undecided = list[Game](), list[str]()
    for log, outcome in zip(returned, outcomes, strict=True):
        if isinstance(outcome, str):
            games.append(Game(log.path, problem=outcome))
            continue
        game = outcome.replay.play
        passed = [turn.after for turn in game.turns]
        if not (is_settled := losses.is_settled(passed)):
            undecided.append(log.path)
        ended = machine.clock.time(game.finish) if machine.clock.is_timed else None
        is_solved = all(question.name in outcome.answered for question in machine.required)
        games.append(Game(log.path, len(game.moves), ended, is_solved, losses.lost_at(passed) if is_settled else None))
    found = Playtests(
        games=tuple(games),
        cards=_card_counts(case, played),
        leads=_lead_counts(case, played),
        questions={question.name: _question_count(question.name, played) for question in machine.questions},
        fit=fit,
        undecided=tuple(undecided),
        complete=is_fitted and not undecided,
    )
    return found, [each if isinstance(each, Played) else None for each in outcomes]


def _played(words: Vocabulary, returned: Returned) -> Played | str:
    if returned.problem:
        return returned.problem
    try:
        replay = replayed(words, returned.log.moves, is_in_doubt=returned.log.heading.is_in_doubt)
    except Unplayable as error:
        return str(error)
    answered = frozenset(question.name for question in play.answered(words.case.machine, replay.play.end))
    return Played(replay, answered, _marks(words.case, returned.log.answers))


def _marks(case: Compiled, answers: Sequence[Answer]) -> dict[str, bool | None]:
    """Answers go by their questions' words, if the log has those of this case, and otherwise by their order."""
    by_words = {fold(plain(asked.ask, case.printed)): name for name, asked in case.model.questions.items()}
    names = [by_words.get(fold(answer.ask), "") for answer in answers]
    if not all(names) or len(set(names)) < len(names):
        names = list(case.model.questions)
    return {name: answer.is_right for name, answer in zip(names, answers, strict=False)}


def _card_counts(case: Compiled, played: Sequence[Played]) -> dict[str, int]:
    ends, finale = [each.replay.play.end for each in played], set(case.finale)
    cards = (card for card in range(len(case.machine.cards)) if card not in finale)
    return {case.card_name(card): sum(1 for end in ends if end.has_read(card)) for card in cards}


def _lead_counts(case: Compiled, played: Sequence[Played]) -> dict[str, LeadCount]:
    """A lead that points at nothing is listed too, as never open."""
    written = (f"{name}.{at}" for name, card in case.model.cards.items() for at in range(1, len(card.leads) + 1))
    counts = dict.fromkeys(written, LeadCount(0, 0))
    games = [(each.replay.play.turns, set(each.replay.play.leads)) for each in played]
    for lead in case.machine.leads:
        was_open = sum(1 for turns, _ in games if any(play.is_legal(turn.after, lead) for turn in turns))
        counts[lead.name] = LeadCount(was_open, sum(1 for _, followed in games if lead in followed))
    return counts


def _question_count(name: str, played: Sequence[Played]) -> QuestionCount:
    with_evidence = [each.marks.get(name) for each in played if name in each.answered]
    without = [each.marks.get(name) for each in played if name not in each.answered]
    lucky = without.count(True)
    return QuestionCount(len(with_evidence), with_evidence.count(True) + lucky, lucky, with_evidence.count(False))


def _fit(player: SkilledPlayer, played: Sequence[Played], deadline: Deadline) -> Fit | None:
    deadline.enforce()
    if not (plays := plays_per_skill(player.machine, DEFAULT_PLAYS)):
        return None
    if (fitted := fitted_skill(player, (each.replay.play for each in played), deadline)) is None:
        return None
    skill, moves = fitted
    odds = odds_by_skill(player, [skill.value], plays, DEFAULT_SEED, deadline)
    return Fit(skill, moves, odds[0].solved if odds and odds[0].plays == plays else None)
