"""A rival story, told to the designer in the case's own names."""

from casewright.findings.wording import listed
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.terms import Term, World


def rival_story(mystery: Mystery, question: str, rival: World) -> str:
    """A clause that says where the story parts from the truth, the wrong answers first."""
    truth = mystery.truth
    changes = [
        f"`{term}` is `{term.option_in(rival)}` (not `{term.option_in(truth)}`)"
        for term in _differences(mystery, question, rival)
    ]
    is_all = all(slot.value(rival) != slot.value(truth) for slot in mystery.slots)
    return listed(changes) if is_all else listed([*changes, "all else is as in the truth"], most=13)


def refutations(mystery: Mystery, question: str, rival: World) -> list[str]:
    """Statements that are true, and that rule the story out. The least telling come first."""
    return [f"{term} != {term.option_in(rival)}" for term in reversed(_differences(mystery, question, rival))]


def _differences(mystery: Mystery, question: str, rival: World) -> list[Term]:
    terms = dict.fromkeys([*mystery.finds[question], *mystery.slots])
    return [term for term in terms if term.value(rival) != term.value(mystery.truth)]
