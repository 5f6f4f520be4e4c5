import random
from itertools import product

import pytest

from casewright.games.investigation.deduction.statements import holds, separate
from casewright.games.investigation.deduction.steps import steps
from tests.games.investigation.deduction.mysteries import compiled, listing, some_clues


def choices(narrowings):
    return {(each.term, option) for each in narrowings for option in each.ruled_out}


def without(worlds, out):
    return [world for world in worlds if not any(term.value(world) == option for term, option in out)]


def fitting(worlds, premises):
    return [world for world in worlds if all(holds(premise.statement, world) for premise in premises)]


def follows(worlds, out, conclusions):
    left = without(worlds, out)
    return left == without(left, choices(conclusions))


@pytest.mark.parametrize("seed", range(30))
def test_every_step_follows_and_is_needed_in_a_listing_of_all_worlds(seed):
    listed, rng = listing(seed), random.Random(seed)
    deduction, _ = compiled(listed.case)
    mystery = deduction.mystery
    # Not even `distinct` or a given may be used by a step that does not name it.
    worlds = list(product(*(range(len(slot.options)) for slot in mystery.slots)))
    for question, known in product(listed.finds, [deduction.clues, some_clues(rng, deduction.clues)]):
        told = steps(deduction, question, known)
        assert (told is None) == bool(listed.remaining(question, known))
        if told is None:
            continue
        terms = mystery.finds[question]
        wrong = {(term, at) for term in terms for at in range(len(term.options)) if at != term.value(mystery.truth)}
        assert wrong <= choices(each for step in told for each in step.conclusions)
        assert {clue for step in told for clue in step.clues} == set(deduction.plainest(question, known))
        fits = [fitting(worlds, step.premises) for step in told]
        for index, step in enumerate(told):
            for premise in step.premises:
                assert premise.statement in separate(mystery.facts[premise.clue] if premise.clue else mystery.rules)
            for recall in step.recalls:
                assert max(recall.steps) <= index
                cited = [each for number in recall.steps for each in told[number - 1].conclusions]
                assert choices([recall.narrowing]) <= choices(cited)
            recalled = choices(recall.narrowing for recall in step.recalls)
            assert follows(fits[index], recalled, step.conclusions)
            assert_trials_hold(step, worlds, recalled)
            so_far = choices(each for earlier in told[: index + 1] for each in earlier.conclusions)
            for each in step.conclusions:
                assert each.left == tuple(at for at in range(len(each.term.options)) if (each.term, at) not in so_far)
            if step.is_lie is not None:
                says = step.premises[0].statement.says
                assert {holds(says, world) for world in without(fits[index], recalled)} == {not step.is_lie}
            if wrong <= choices(each for other in told if other is not step for each in other.conclusions):
                assert_is_missed(index, told, fits)


def assert_trials_hold(step, worlds, recalled):
    if step.trials:
        assert {trial.supposed for trial in step.trials} == choices(step.conclusions)
    for trial in step.trials:
        term, option = trial.supposed
        left = [world for world in without(worlds, recalled) if term.value(world) == option]
        *inferences, last = trial.inferences
        for inference in inferences:
            assert set(inference.premises) <= set(step.premises)
            assert follows(fitting(left, inference.premises), (), inference.conclusions)
            left = without(left, choices(inference.conclusions))
        assert not fitting(left, last.premises)


def assert_is_missed(index, told, fits):
    def still_follows(later):
        others = [step for at, step in enumerate(told[:later]) if at != index]
        return follows(
            fits[later], choices(each for step in others for each in step.conclusions), told[later].conclusions
        )

    assert not all(map(still_follows, range(index + 1, len(told))))
