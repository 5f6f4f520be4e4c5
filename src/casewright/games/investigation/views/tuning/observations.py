"""What the games of a playtest show, in the words that the terminal and the page share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from casewright.findings.wording import capitalised, counted, quoted
from casewright.games.investigation.analyses.playtests.games import Game, Played, Playtests
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.views.tables import MORE_TIME
from casewright.games.odds import percent_and_interval

QUESTION_HEADINGS = ("Question", "Had the evidence", "Right", "Right without it", "Wrong with it")
_LONGEST_ANSWER = 500
NO_MARKS = "No log says whether its answers were right."


@dataclass(frozen=True, eq=False)
class Observations:
    case: Compiled
    found: Playtests
    played: Sequence[Played | None]
    """For each game of `found`, unless it has a problem."""

    @cached_property
    def games(self) -> list[tuple[Game, Played]]:
        """Those that count."""
        return [(game, played) for game, played in zip(self.found.games, self.played, strict=True) if played]

    @property
    def left_out(self) -> list[Game]:
        return [game for game in self.found.games if game.problem]

    def name_of(self, game: Game) -> str:
        return f"{game.path}:{game.line}" if self._games_by_file[game.path] > 1 else game.path

    @cached_property
    def _games_by_file(self) -> Counter[str]:
        return Counter(game.path for game in self.found.games)

    @property
    def solved(self) -> int:
        return sum(1 for game, _ in self.games if game.solved)

    @property
    def has_marks(self) -> bool:
        return any(played.marks for _, played in self.games)

    def summary(self) -> str:
        words = f"{self.solved} of {counted(len(self.games), 'game')} solved it." if self.games else "No game counts."
        if self.left_out:
            words += f" {counted(len(self.left_out), 'log')} could not be replayed."
        return words

    @cached_property
    def losing_moves(self) -> Counter[tuple[Action, str]]:
        """Each with its time, if nothing else tells it from others."""
        found = Counter[tuple[Action, str]]()
        for game, played in self.games:
            if game.lost_at:
                move = played.replay.play.moves[game.lost_at - 1]
                found[move, "" if isinstance(move, Lead) else self.when(played, game.lost_at)] += 1
        return found

    def when(self, played: Played, number: int) -> str:
        """As in " at 9:30", for the move of this number."""
        clock = self.case.machine.clock
        return f" at {clock.time(played.replay.play.turns[number - 1].after.now)}" if clock.is_timed else ""

    @property
    def unread(self) -> list[int]:
        names = [card.name for card in self.case.machine.cards]
        return [card for card, name in enumerate(names) if self.found.cards.get(name) == 0]

    def is_passed_over(self, lead: Lead) -> bool:
        """Whether everyone could have followed it, and nobody did."""
        count = self.found.leads[lead.name]
        return count.open == len(self.games) and not count.followed

    @property
    def untaken(self) -> list[Lead]:
        """Leads that nobody took though some could, those that most could first."""
        counts = self.found.leads
        leads = (lead for lead in self.case.machine.leads if counts[lead.name].open and not counts[lead.name].followed)
        return sorted(leads, key=lambda lead: -counts[lead.name].open)

    def game_table(self) -> list[tuple[str, ...]]:
        """The headings, and a row for each game: those that were solved, then those that lasted longest."""
        machine, rows = self.case.machine, [("Game", "Moves", "Ended", "Points", "Result", "Lacked")]
        for game, played in sorted(self.games, key=lambda each: (not each[0].solved, -(each[0].lost_at or 1_000_000))):
            lacked = ", ".join(each.name for each in machine.required if each.name not in played.answered)
            filled_in = played.replay.filled_in
            moves = f"{game.moves} ({filled_in} filled in)" if filled_in else str(game.moves)
            result = self._result(game, played)
            rows.append((self.name_of(game), moves, game.ended or "", self._points(game), result, lacked))
        shown = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:])]
        return [tuple(row[at] for at in shown) for row in rows]

    def outcome(self, game: Game, played: Played) -> str:
        points = f" Points: {self._points(game)}." if game.points is not None else ""
        return f"{capitalised(self._result(game, played))}.{points}"

    def _points(self, game: Game) -> str:
        most = sum(question.points for question in self.case.machine.questions)
        return "" if game.points is None else f"{game.points} of {most}"

    def _result(self, game: Game, played: Played) -> str:
        if game.solved:
            return "solved" if game.had_evidence else "solved, without all the evidence"
        if game.had_evidence:
            is_wrong = any(played.marks.get(each.name) is False for each in self.case.machine.required)
            return f"had the evidence, {'answered wrongly' if is_wrong else 'but not every answer is marked'}"
        if not played.is_settled:
            return "not solved; where it was lost is undecided"
        if game.lost_at is None:
            return "stopped while it could still be solved" if game.moves else "made no move"
        move, line = played.replay.play.moves[game.lost_at - 1], played.replay.lines[game.lost_at - 1]
        return f"lost by move {game.lost_at} (line {line}): {move.name}{self.when(played, game.lost_at)}"

    def answer_rows(self, game: Game, played: Played) -> Iterator[tuple[str, str, str]]:
        """The question's name, the answer, and how it fared."""
        for name, answer in game.answers.items():
            mark = {True: "right", False: "wrong", None: "not marked"}[answer.right]
            evidence = "with" if name in played.answered else "without"
            yield (
                name,
                quoted(answer.text, _LONGEST_ANSWER) if answer.text else "none",
                f"{mark}, {evidence} the evidence",
            )

    def question_rows(self) -> Iterator[tuple[str, ...]]:
        """Each begins with the question's name."""
        for name, count in self.found.questions.items():
            marked = (count.right, count.right_without_evidence, count.wrong_with_evidence)
            yield (
                name,
                f"{count.evidence} of {len(self.games)}",
                *(str(each) if self.has_marks else "–" for each in marked),
            )

    def notes(self) -> Iterator[str]:
        if any(played.replay.filled_in for _, played in self.games):
            yield (
                "Where a log lists cards, each is taken as soon as it can be, and the waits and journeys on the "
                "way are filled in. Players who dawdled lost more time than that."
            )
        if not self.found.complete:
            yield f"Time ran out before all was settled. {MORE_TIME}"

    def fit_words(self) -> str | None:
        if (fit := self.found.fit) is None:
            return None
        words = f"Going by {counted(fit.moves, 'move')}, the skill that fits best is {percent_and_interval(fit.skill)}."
        if fit.solved:
            words += f" A model player with that skill solves {percent_and_interval(fit.solved)} of its games."
        return words
