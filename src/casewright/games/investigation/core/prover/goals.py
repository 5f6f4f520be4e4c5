"""What can be asked of the prover, and the play that it answers with."""

from collections.abc import Iterable
from dataclasses import dataclass

from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import NEVER, Need, holds
from casewright.games.investigation.core.play import Move, State, Turn
from casewright.games.investigation.core.plot import Lead, Plot


@dataclass(frozen=True, slots=True)
class Goal:
    """Is there a play that reaches a state like this?"""

    need: Need
    lacks: Need = NEVER
    """What must not hold yet."""
    after: int = 0
    by: int | None = None
    """The state lies on a space from `after` to `by`, both included."""
    follows: Lead | None = None
    follows_after: int = 0
    """The first space on which `follows` may be taken."""
    avoids: frozenset[Lead] = frozenset()


def lead_open(plot: Plot, lead: Lead) -> Goal:
    return Goal(lead.needs, after=lead.opens, by=plot.closes(lead))


def lead_followable(plot: Plot, lead: Lead) -> Goal:
    return Goal(lead.needs, lacks=lead.target, after=lead.opens, by=plot.closes(lead))


@dataclass(frozen=True)
class Play:
    """Moves that have been replayed through the rules. The first turn is where they start from."""

    turns: tuple[Turn, ...]

    @property
    def moves(self) -> list[Move]:
        return [turn.move for turn in self.turns[1:]]

    @property
    def leads(self) -> list[Lead]:
        return [turn.move for turn in self.turns if turn.move]

    @property
    def end(self) -> State:
        return self.turns[-1].after

    @property
    def finish(self) -> int:
        return self.end.now

    def time_of(self, lead: Lead) -> int:
        """The space on which a lead of this play is taken."""
        return next(turn.after.now - lead.cost for turn in self.turns if turn.move is lead)


def played_out(plot: Plot, first: Turn, goal: Goal, leads: Iterable[Lead], *, whole: bool = False) -> Play | None:
    """Follows leads in order, each as soon as it is open, until the goal is reached or, if `whole`, to the last one.

    A lead whose card is already held is passed over, and `lacks` is not looked at. None means only that this
    order does not work.
    """
    turns, due = [first], goal.follows
    by = plot.last if goal.by is None else goal.by
    waiting = list(leads)[::-1]
    while (state := turns[-1].after).now <= by:
        while waiting and state.has(waiting[-1].target):
            waiting.pop()
        if not (due or (whole and waiting)) and state.now >= goal.after and holds(goal.need, state.held):
            return Play(tuple(turns))
        lead = waiting[-1] if waiting else None
        if lead and play.is_open(plot, state, lead) and (lead is not due or state.now >= goal.follows_after):
            if lead in goal.avoids:
                return None
            due = None if lead is due else due
            turns.append(play.take(plot, state, waiting.pop()))
        elif play.is_legal(plot, state, None):
            turns.append(play.take(plot, state, None))
        else:
            break
    return None
