"""What the games of a playtest show, in the words that the terminal and the page share."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from casewright.findings.wording import counted, quoted
from casewright.games.investigation.analyses.playtests.games import Game, Played, Playtests
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.views.tables import RAN_OUT
from casewright.games.odds import percent_and_interval

QUESTION_HEADINGS = ("Question", "Had the evidence", "Right", "Right without it", "Wrong with it")
_LONGEST_ANSWER = 500
NO_MARKS = "No log says whether its answers were right."


@dataclass(frozen=True, eq=False)
class Observations:
    case: Compiled
    found: Playtests
    games: Sequence[Played]
    """Those that count."""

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
        return sum(played.game.solved for played in self.games)

    @property
    def has_marks(self) -> bool:
        return any(played.marks for played in self.games)

    def summary(self) -> str:
        words = f"{self.solved} of {counted(len(self.games), 'game')} solved it." if self.games else "No game counts."
        if self.left_out:
            words += f" {counted(len(self.left_out), 'log')} could not be replayed."
        return words

    @cached_property
    def losing_moves(self) -> Counter[tuple[Action, str]]:
        """Each with its time, if nothing else tells it from others."""
        found = Counter[tuple[Action, str]]()
        for played in self.games:
            if lost_at := played.game.lost_at:
                move = played.play.moves[lost_at - 1]
                found[move, "" if isinstance(move, Lead) else self.when(played, lost_at)] += 1
        return found

    def when(self, played: Played, number: int) -> str:
        """As in " at 9:30", for the move of this number."""
        clock = self.case.machine.clock
        return f" at {clock.time(played.play.turns[number - 1].after.now)}" if clock.is_timed else ""

    @property
    def unread(self) -> list[int]:
        return [index for index, card in enumerate(self.case.machine.cards) if self.found.cards.get(card.name) == 0]

    @property
    def untaken(self) -> list[Lead]:
        """Leads that nobody took though some could, those that most could first."""
        counts = self.found.leads
        leads = (lead for lead in self.case.machine.leads if counts[lead.name].open and not counts[lead.name].followed)
        return sorted(leads, key=lambda lead: -counts[lead.name].open)

    def game_table(self) -> list[tuple[str, ...]]:
        """The headings, and a row for each game: those that were solved, then those that lasted longest."""
        machine, rows = self.case.machine, [("Game", "Moves", "Ended", "Points", "Result", "Lacked")]
        for played in sorted(self.games, key=lambda each: (not each.game.solved, -(each.game.lost_at or math.inf))):
            lacked = ", ".join(each.name for each in machine.required if each.name not in played.answered)
            game, filled_in = played.game, played.replay.filled_in
            moves = f"{game.moves} ({filled_in} filled in)" if filled_in else str(game.moves)
            rows.append((self.name_of(game), moves, game.ended or "", self.points(game), self.result(played), lacked))
        shown = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:])]
        return [tuple(row[at] for at in shown) for row in rows]

    def points(self, game: Game) -> str:
        most = sum(question.points for question in self.case.machine.questions)
        return "" if game.points is None else f"{game.points} of {most}"

    def result(self, played: Played) -> str:
        game = played.game
        if game.solved:
            return "solved" if game.had_evidence else "solved, without all the evidence"
        if game.had_evidence:
            is_wrong = any(played.marks.get(each.name) is False for each in self.case.machine.required)
            return f"had the evidence, {'answered wrongly' if is_wrong else 'but not every answer is marked'}"
        if not played.is_settled:
            return "not solved; where it was lost is undecided"
        if game.lost_at is None:
            return "stopped while it could still be solved" if game.moves else "made no move"
        move, line = played.play.moves[game.lost_at - 1], played.replay.lines[game.lost_at - 1]
        return f"lost by move {game.lost_at} (line {line}): {move.name}{self.when(played, game.lost_at)}"

    def answer_rows(self, played: Played) -> Iterator[tuple[str, str, str]]:
        """The question's name, the answer, and how it fared."""
        for name, answer in played.game.answers.items():
            mark = {True: "right", False: "wrong", None: "not marked"}[answer.right]
            evidence = "with" if name in played.answered else "without"
            text = quoted(answer.text, _LONGEST_ANSWER) if answer.text else "none"
            yield name, text, f"{mark}, {evidence} the evidence"

    def question_rows(self) -> Iterator[tuple[str, ...]]:
        """Each begins with the question's name."""
        for name, count in self.found.questions.items():
            marked = (count.right, count.right_without_evidence, count.wrong_with_evidence)
            cells = (str(each) if self.has_marks else "–" for each in marked)
            yield name, f"{count.evidence} of {len(self.games)}", *cells

    def notes(self) -> Iterator[str]:
        if any(played.replay.filled_in for played in self.games):
            yield (
                "Where a log lists cards, each is taken as soon as it can be, and the waits and journeys on the "
                "way are filled in. Players who dawdled lost more time than that."
            )
        if not self.found.complete:
            yield RAN_OUT

    def fit_words(self) -> str | None:
        if (fit := self.found.fit) is None:
            return None
        words = f"Going by {counted(fit.moves, 'move')}, the skill that fits best is {percent_and_interval(fit.skill)}."
        if fit.solved:
            words += f" A model player with that skill solves {percent_and_interval(fit.solved)} of its games."
        return words
