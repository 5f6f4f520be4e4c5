"""Tells the designer, in the middle of a play, whether the case can still be solved."""

from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.core import play
from casewright.games.investigation.core.play import State
from casewright.games.investigation.core.prover import Goal, Prover
from casewright.games.investigation.views.telling import Telling
from casewright.render.player.model import Advice


def advice(telling: Telling, state: State, deadline: Deadline, *, is_over: bool) -> Advice:
    plot = telling.story.plot
    if play.is_solved(plot, state):
        return Advice("The cards read so far solve the case.", "Nothing more is needed: type solve.")
    if is_over:
        return Advice("The cards read do not solve the case.", "Undo some moves.")
    prover = Prover(plot, deadline, start=state)
    if found := prover.find(Goal(plot.solution)):
        lead = found.moves[0]
        label = lead and quoted(telling.line(telling.story.written_lead(lead).label))
        hint = f"Follow {label}: type {telling.move(lead)}." if lead else "Wait."
        return Advice("The case can still be solved from here.", hint)
    lost = [
        quoted(telling.line(telling.story.model.questions[question.name].ask))
        for question in plot.required
        if prover.find(Goal(question.needs)) is None
    ]
    cause = f"Out of reach: {listed(lost)}" if lost else "Each question can be answered, but not all in one play."
    return Advice(f"The case cannot be solved from here. {cause}", "No move helps. Undo until the case can be solved.")
