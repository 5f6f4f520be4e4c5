"""Play from here: the moves that bring the browser player to a card, with a state that a real play has."""

from casewright.findings.errors import UsageError
from casewright.findings.wording import counted, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.explain import explain
from casewright.games.investigation.checks.proof import failures
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.player.web import saved_names
from casewright.games.replies import Proof


def way_to(case: Compiled, name: str, deadline: Deadline) -> dict[str, object]:
    """A way through a draft is one that can be played, and proves nothing of the case that it will be."""
    card = case.card_named(name)
    if card is None:
        raise UsageError(f"The case has no card {quoted(name)} that can be played.")
    title = f"“{Labels(case, Proof('unknown', ())).card_title(card) or name}”"
    goal = Goal(case.machine.solution if card in case.finale else Flag(card))
    try:
        with case.within(deadline):
            play = Prover(case.machine, deadline).fastest(goal)
            words = _how(case, card, title, play) if play else _why_not(case, card, title, deadline)
    except OutOfTime:
        play, words = None, f"Time ran out before the way to {title} was settled."
    saved = dict(zip(case.machine.actions, saved_names(case.machine), strict=True))
    return {"moves": [saved[move] for move in play.moves] if play else None, "words": words}


def _how(case: Compiled, card: int, title: str, play: Play) -> str:
    clock = case.machine.clock
    if card in case.finale:
        return f"{title} belongs to the finale. You have the clues that solve the case, so give your answers."
    if not play.moves:
        return f"{title} is read as play begins."
    way = f"{counted(len(play.moves), 'move')}" + (f", at {clock.time(play.finish)}" if clock.is_timed else "")
    where = f"You are at {title} after {way}." + " It lies below the first card." * (card in play.turns[-1].read[1:])
    if case.source.is_draft:
        return f"{where} This is a draft, so nothing is proved yet."
    return where + " It is proved that no play gets here sooner." * clock.is_timed


def _why_not(case: Compiled, card: int, title: str, deadline: Deadline) -> str:
    if card in case.finale:
        return f"{title} belongs to the finale, and no play answers the questions. Play from an earlier card."
    if case.source.is_draft:
        return f"Nothing that is written so far gets players to {title}. Give it a lead that they can follow."
    subject = case.machine.flags[card]
    reasons = explain(case, subject, deadline, lambda: failures(case, deadline)).reasons
    return " ".join([f"No play gets to {title}.", *reasons])
