"""Play from here: the moves that bring the browser player to a card, with a state that a real play has."""

from casewright.findings.errors import UsageError
from casewright.findings.wording import counted, listed, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.explain import explain
from casewright.games.investigation.checks.proof import failures
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag, all_of
from casewright.games.investigation.machine.play import Play, is_over, read_last
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.prover.endings import ending_with
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.player.web import saved_names
from casewright.games.replies import Proof


def way_to(case: Compiled, name: str, deadline: Deadline) -> dict[str, object]:
    """A way through a draft is one that can be played, and proves nothing of the case that it will be."""
    card = case.card_named(name)
    if card is None:
        raise UsageError(f"The case has no card {quoted(name)} that can be played.")
    labels, machine = Labels(case, Proof("unknown", ())), case.machine
    title, is_ending = f"“{labels.card_title(card) or name}”", card in case.finale
    try:
        with case.within(deadline):
            prover = Prover(machine, deadline)
            if is_ending:
                test = ending_with(machine, card)
                play = prover.fastest(Goal(all_of([test, machine.solution]))) or prover.fastest(Goal(test))
            else:
                play = prover.fastest(Goal(Flag(card)))
            if play is None:
                words = _why_not(case, card, title, deadline)
            else:
                words = _how_it_ends(labels, card, title, play) if is_ending else _how(case, card, title, play)
    except OutOfTime:
        play, words = None, f"Time ran out before the way to {title} was settled."
    if play is None:
        return {"moves": None, "words": words}
    saved = dict(zip(machine.actions, saved_names(machine), strict=True))
    stop = ["solve"] if is_ending and not is_over(machine, play.end) else []
    return {"moves": [*(saved[move] for move in play.moves), *stop], "words": words}


def _how_it_ends(labels: Labels, card: int, title: str, play: Play) -> str:
    machine, moves = labels.machine, counted(len(play.moves), "move")
    if card in machine.finale:
        return f"Play has ended at {title}, after {moves}."
    ended = f"Play has ended after {moves}, and {title} is read"
    if card in read_last(machine, play.end, machine.finale):
        return f"{ended} once you have given your answers."
    ways = [(ask, answer) for first, ask, answer in labels.endings() if card in read_last(machine, play.end, [first])]
    answers = listed([answer.removesuffix(".") for ask, answer in ways if ask == ways[0][0]], "or")
    return f"{ended} if you answer {quoted(ways[0][0])} with: {answers}."


def _how(case: Compiled, card: int, title: str, play: Play) -> str:
    clock = case.machine.clock
    if not play.moves:
        return f"{title} is read as play begins."
    way = f"{counted(len(play.moves), 'move')}" + (f", at {clock.time(play.finish)}" if clock.is_timed else "")
    where = f"You are at {title} after {way}." + " It lies below the first card." * (card in play.turns[-1].read[1:])
    if case.source.is_draft:
        return f"{where} This is a draft, so nothing is proved yet."
    return where + " It is proved that no play gets here sooner." * clock.is_timed


def _why_not(case: Compiled, card: int, title: str, deadline: Deadline) -> str:
    if card in case.finale:
        return f"{title} belongs to the finale, and no play ends in a way that reads it."
    if case.source.is_draft:
        return f"Nothing that is written so far gets players to {title}. Give it a lead that they can follow."
    subject = case.machine.flags[card]
    reasons = explain(case, subject, deadline, lambda: failures(case, deadline)).reasons
    return " ".join([f"No play gets to {title}.", *reasons])
