"""Replays the logs of real games, counts what was read and answered in them, and finds where each was lost."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Literal

from casewright.findings.wording import counted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.playtests.replaying import Replayed, Unplayable, Vocabulary, replayed
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import (
    SkilledPlayer,
    fitted_skill,
    odds_by_skill,
    plays_per_skill,
)
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play, Turn, answered, is_solved
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.logs import NOT_READ, Answer, Log
from casewright.games.odds import DEFAULT_PLAYS, DEFAULT_SEED, Estimate
from casewright.source.names import fold
from casewright.source.prose.text import plain

_MOST_KNOWN_PLAYS = 40


@dataclass(frozen=True)
class GivenAnswer:
    text: str
    right: bool | None
    """Null if it was not marked."""


@dataclass(frozen=True, kw_only=True)
class Game:
    path: str
    line: int
    """Where it begins, since a file may hold several."""
    moves: int = 0
    """With the waits and journeys that were filled in."""
    wrong_guesses: int = 0
    """The codes and showings that cost time for nothing. Each counts among the moves as its waits."""
    ended: str | None = None
    solved: bool = False
    """Each question that is not a bonus is marked right. In a log without marks, it is `had_evidence`."""
    had_evidence: bool = False
    """It ended with each such question answered, by the rules of play."""
    answers: dict[str, GivenAnswer] = field(default_factory=dict)
    points: int | None = None
    """Of the answers that are marked right. Null in a log without marks."""
    notes: str = ""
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


@dataclass
class Played:
    """A game that could be replayed."""

    game: Game
    replay: Replayed
    answered: set[str]
    marks: dict[str, bool]
    open_leads: int
    """Those that could be followed at some point, as bits."""
    is_settled: bool = False
    """Whether it is known where it was lost, if it was."""

    @property
    def play(self) -> Play:
        return self.replay.play

    @property
    def states(self) -> list[State]:
        return [turn.after for turn in self.play.turns]


def playtests(case: Compiled, logs: Iterable[Log], deadline: Deadline) -> tuple[Playtests, list[Played]]:
    """The figures, and the play behind each game that counts."""
    words, player = Vocabulary(case), SkilledPlayer(QuickPlay(case.machine))
    outcomes = [_replayed(words, player.quick, log) for log in logs]
    played = [each for each in outcomes if isinstance(each, Played)]
    fit, is_fitted, losses = None, False, _Losses(player.quick, deadline)
    with suppress(OutOfTime), case.within(deadline):
        losses.settle([each.states for each in played])
        fit = _fit(player, played, deadline)
        is_fitted = fit is None or fit.solved is not None
    for each in played:
        if losses.is_settled(each.states):
            each.game, each.is_settled = replace(each.game, lost_at=losses.lost_at(each.states)), True
    games = tuple(each.game if isinstance(each, Played) else each for each in outcomes)
    undecided = tuple(each.game.path for each in played if not each.is_settled)
    in_play = (card for card in range(len(case.machine.cards)) if card not in case.finale)
    found = Playtests(
        games=games,
        cards={case.card_name(card): sum(each.play.end.has_read(card) for each in played) for card in in_play},
        leads=_lead_counts(case, played),
        questions={question.name: _question_count(question.name, played) for question in case.machine.questions},
        fit=fit,
        undecided=undecided,
        complete=is_fitted and not undecided and all(game.problem != NOT_READ for game in games),
    )
    return found, played


def _replayed(words: Vocabulary, quick: QuickPlay, log: Log) -> Played | Game:
    """Just the game, with its problem, if the log cannot be replayed."""
    machine, game = words.case.machine, Game(path=log.path, line=log.line, problem=log.problem)
    if game.problem:
        return game
    try:
        replay = replayed(words, log.moves, is_in_doubt=log.heading.is_in_doubt)
        answers = _answers(words.case, log.answers)
    except Unplayable as error:
        return replace(game, problem=str(error))
    marks = {name: answer.right for name, answer in answers.items() if answer.right is not None}
    had_evidence = is_solved(machine, replay.play.end)
    game = replace(
        game,
        moves=len(replay.play.moves),
        wrong_guesses=replay.wrong_guesses,
        ended=machine.clock.time(replay.play.finish) if machine.clock.is_timed else None,
        solved=all(marks.get(each.name) for each in machine.required) if marks else had_evidence,
        had_evidence=had_evidence,
        answers=answers,
        points=sum(each.points for each in machine.questions if marks.get(each.name)) if marks else None,
        notes=log.notes,
    )
    open_leads = reduce(or_, (quick.legal(turn.after) for turn in replay.play.turns))
    return Played(game, replay, {each.name for each in answered(machine, replay.play.end)}, marks, open_leads)


def _answers(case: Compiled, answers: Sequence[Answer]) -> dict[str, GivenAnswer]:
    """They go by their questions' words, if the log has those of this case, and otherwise by their order."""
    if len(answers) > (count := len(case.model.questions)):
        cause = f"This is answer {count + 1}, but the case has {counted(count, 'question')}."
        raise Unplayable(answers[count], f"{cause} Mend the line, or give another game its own file.")
    by_words = {fold(plain(asked.ask, case.printed)): name for name, asked in case.model.questions.items()}
    names = [by_words.get(fold(answer.ask), "") for answer in answers]
    if not all(names) or len(set(names)) < len(names):
        names = list(case.model.questions)
    return {name: GivenAnswer(answer.text, answer.is_right) for name, answer in zip(names, answers, strict=False)}


def _lead_counts(case: Compiled, played: Sequence[Played]) -> dict[str, LeadCount]:
    """A lead that points at nothing is listed too, as never open."""
    written = (f"{name}.{at}" for name, card in case.model.cards.items() for at in range(1, len(card.leads) + 1))
    counts = dict.fromkeys(written, LeadCount(0, 0))
    followed = Counter(lead for each in played for lead in each.play.leads)
    for index, lead in enumerate(case.machine.leads):
        counts[lead.name] = LeadCount(sum(each.open_leads >> index & 1 for each in played), followed[lead])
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
    if (fitted := fitted_skill(player, (each.play for each in played), deadline)) is None:
        return None
    skill, moves = fitted
    odds = odds_by_skill(player, [skill.value], plays, DEFAULT_SEED, deadline)
    return Fit(skill, moves, odds[0].solved if odds and odds[0].plays == plays else None)


class _Losses:
    """Finds by bisection the move at which each game was lost. Answers are memoised by state, for all games."""

    def __init__(self, quick: QuickPlay, deadline: Deadline) -> None:
        self.quick, self.machine, self.deadline = quick, quick.machine, deadline
        self._prover = Prover(self.machine, deadline)
        self._can_win: dict[State, bool] = {}
        self._known_plays: deque[list[Lead]] = deque(maxlen=_MOST_KNOWN_PLAYS)

    def settle(self, games: Sequence[Sequence[State]]) -> None:
        """Every game gets the cheap means before any gets a solver, so that one hard game cannot starve the rest."""
        for is_cheap in (True, False):
            for number, states in enumerate(games, 1):
                self.deadline.enforce()
                self.deadline.progress(f"Finding where each game was lost: {number:,} of {len(games):,}")
                self._bisect(states, is_cheap=is_cheap)

    def is_settled(self, states: Sequence[State]) -> bool:
        open_until, lost_from = self._bounds(states)
        return lost_from - open_until == 1

    def lost_at(self, states: Sequence[State]) -> int | None:
        """For a game that is settled. In a case that cannot be solved at all, it is the first move."""
        move = max(1, self._bounds(states)[1])
        return move if move < len(states) else None

    def _bounds(self, states: Sequence[State]) -> tuple[int, int]:
        """The last state that is known to be open, and the first that is known to be lost."""
        known = [self._can_win.get(state) for state in states]
        open_until = max((at for at, can_win in enumerate(known) if can_win), default=-1)
        return open_until, known.index(False) if False in known else len(states)

    def _bisect(self, states: Sequence[State], *, is_cheap: bool) -> None:
        self._note_wins(state for state in states if self.quick.is_solved(state))
        low, high = self._bounds(states)
        while high - low > 1:
            middle = (low + high + 1) // 2
            is_lost = self._ask(states[middle], is_cheap=is_cheap) is False
            low, high = (low, middle) if is_lost else (middle, high)

    def _wins_like_a_known_play(self, state: State) -> bool:
        """The leads of a play that took a solver often serve another game too."""
        steering, first = self._prover.steering, Turn(None, (), state)
        for leads in self._known_plays:
            self.deadline.enforce()
            if any(self.quick.is_solved(turn.after) for turn in steering.following(first, leads, None, 0)):
                self._note_wins([state])
                return True
        return False

    def _ask(self, state: State, *, is_cheap: bool) -> bool | None:
        """None if these means cannot tell."""
        if not is_cheap and self._wins_like_a_known_play(state):
            return True
        prover = self._prover.at(state)
        try:
            found = (prover.cheaply() if is_cheap else prover).find(Goal(self.machine.solution))
        except OutOfTime:
            self.deadline.enforce()
            return None
        self._can_win[state] = found is not None
        if found:
            self._note_wins(turn.after for turn in found.turns)
            self._known_plays.appendleft(found.leads)
        return found is not None

    def _note_wins(self, states: Iterable[State]) -> None:
        self._can_win.update(dict.fromkeys(states, True))
