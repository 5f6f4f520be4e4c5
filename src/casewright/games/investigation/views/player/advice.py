"""Tells the designer, in the middle of a play, whether the case can still be solved."""

from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.views.player.showing import Showing
from casewright.render.player.model import Advice, unstyled


def advice(showing: Showing, state: State, deadline: Deadline, *, is_over: bool) -> Advice:
    with showing.case.within(deadline):
        if play.is_solved(showing.machine, state):
            return Advice("The cards read so far solve the case.", "Nothing more is needed: type solve.")
        if is_over:
            return Advice("The cards read do not solve the case.", "Undo some moves.")
        return _outlook(showing, state, deadline)


def _outlook(showing: Showing, state: State, deadline: Deadline) -> Advice:
    from casewright.games.investigation.prover import Goal, Prover

    machine = showing.machine
    prover = Prover(machine, deadline, start=state)
    if found := prover.find(Goal(machine.solution)):
        return Advice("The case can still be solved from here.", _hint(showing, found.moves[0]))
    lost = [
        quoted(showing.line(showing.case.model.questions[question.name].ask))
        for question in machine.required
        if prover.find(Goal(question.needs)) is None
    ]
    cause = f"Out of reach: {listed(lost)}" if lost else "Each question can be answered, but not all in one play."
    return Advice(f"The case cannot be solved from here. {cause}", "No move helps. Undo until the case can be solved.")


def _hint(showing: Showing, move: Action) -> str:
    if move is showing.machine.wait:
        return "Wait."
    code = showing.code(move)
    typed = f"code {code}" if code else showing.move(move)
    return f"{'Follow' if isinstance(move, Lead) else 'Go to'} {quoted(unstyled(showing.label(move)))}: type {typed}."
