"""The yardstick: a plain CP-SAT scheduling model. `python -m benchmarks.baseline check|solve CASE`.

`check` plays at random first, and puts what those plays leave open to one model, which is built once. It shares no
code with casewright, and reads only what `generate.py` writes: no lead is free, and no draws loop.
"""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml
from ortools.sat.python import cp_model

from benchmarks.generate import clock, minutes

RANDOM_PLAYS = 200
WORKERS = 8  # The subsolvers that prove bounds run only when there are several.


@dataclass(frozen=True, eq=False)
class Lead:
    subject: str
    origin: int
    needs: frozenset[int]
    brings: frozenset[int]
    cost: int
    opens: int
    closes: int


class Case:
    def __init__(self, source: dict) -> None:
        timeline, self.cards, self.finale = source["timeline"], source["cards"], source["finale"]
        self.first_minute, self.step = minutes(timeline["start"]), timeline["step"]
        self.last = self.space(timeline["end"])
        self.arrivals = {0: self.drawn(1)} | {self.space(at): self.drawn(n) for at, n in timeline["events"].items()}
        self.leads = [
            self._lead(f"lead:{origin}.{number}", origin, lead)
            for origin, card in self.cards.items()
            for number, lead in enumerate(card.get("leads", ()), 1)
        ]
        self.questions = {
            name: [[n for n, card in self.cards.items() if clue in card.get("reveals", ())] for clue in asked["needs"]]
            for name, asked in source["questions"].items()
        }
        """For each clue that a question needs, the cards that reveal it."""

    def space(self, time: str) -> int:
        return (minutes(time) - self.first_minute) // self.step

    def drawn(self, card: int) -> frozenset[int]:
        return frozenset({card}).union(*map(self.drawn, self.cards[card].get("draw", ())))

    def leads_behind(self, subjects: list[str]) -> set[Lead]:
        """The leads that can help to reach any of these."""
        cards = {card for card in self.cards if f"card:{card}" in subjects}
        cards.update(*(lead.needs for lead in self.leads if lead.subject in subjects))
        for name, clues in self.questions.items():
            cards.update(*(clues if f"question:{name}" in subjects else ()))
        leads: set[Lead] = set()
        while more := {lead for lead in self.leads if not lead.brings.isdisjoint(cards)} - leads:
            leads |= more
            cards.update(*(lead.needs for lead in more))
        return leads

    def _lead(self, subject: str, origin: int, lead: dict) -> Lead:
        cost, needs = lead["minutes"] // self.step, frozenset({origin, lead.get("requires", origin)})
        opens = self.space(lead["from"]) if "from" in lead else 0
        closes = min(self.space(lead["until"]) if "until" in lead else self.last, self.last - cost)
        return Lead(subject, origin, needs, self.drawn(lead["card"]), cost, opens, closes)


def seen_at_random(case: Case) -> set[str]:
    """The cards read, leads open and questions answered in some random plays."""
    chance, seen = random.Random(0), set()
    offered = {card: [lead for lead in case.leads if lead.origin == card] for card in case.cards}
    for _ in range(RANDOM_PLAYS):
        now, held, fresh, leads = 0, set(), set(case.arrivals[0]), []
        while True:
            leads += (lead for card in sorted(fresh - held) for lead in offered[card])
            held |= fresh
            if now == case.last:
                break
            legal = [lead for lead in leads if lead.opens <= now <= lead.closes and lead.needs <= held]
            seen.update(lead.subject for lead in legal)
            leads = [lead for lead in leads if now <= lead.closes and not (lead in legal and lead.brings <= held)]
            useful = [lead for lead in legal if not lead.brings <= held]
            novel = [lead for lead in useful if any(f"card:{card}" not in seen for card in lead.brings)]
            lead = chance.choice(novel or useful or [None])
            then = now + (lead.cost if lead else 1)
            passed = (case.arrivals.get(space, ()) for space in range(now + 1, then + 1))
            now, fresh = then, set(lead.brings if lead else ()).union(*passed)
        seen.update(f"card:{card}" for card in held)
        seen.update(f"question:{name}" for name, clues in case.questions.items() if all(map(held.intersection, clues)))
    return seen


class Schedule:
    """`reached` holds, by subject, a literal that can be true only if the play reaches it."""

    def __init__(self, case: Case) -> None:
        model = self.model = cp_model.CpModel()
        self.finish = model.new_int_var(0, case.last, "")
        self.reached = {f"card:{card}": model.new_bool_var("") for card in case.cards}
        known = {card: model.new_int_var(0, case.last, "") for card in case.cards}
        self.case, self.taken = case, {}
        ways: dict[int, list] = {card: [] for card in case.cards}

        def give(cards, when, *conditions) -> None:
            for card in cards:
                ways[card].append(way := model.new_bool_var(""))
                model.add_bool_and(conditions).only_enforce_if(way)
                model.add(known[card] >= when).only_enforce_if(way)
                model.add(self.finish >= when).only_enforce_if(way)

        for space, cards in case.arrivals.items():
            give(cards, space)
        intervals, work = [], []
        for lead in (lead for lead in case.leads if lead.opens <= lead.closes):
            is_open, is_taken = model.new_bool_var(""), model.new_bool_var("")
            self.reached[lead.subject], begins = is_open, model.new_int_var(lead.opens, lead.closes, "")
            self.taken[lead] = is_taken
            model.add_implication(is_taken, is_open)
            for card in lead.needs:
                model.add_implication(is_open, self.reached[f"card:{card}"])
                model.add(known[card] <= begins).only_enforce_if(is_open)
            give(lead.brings, begins + lead.cost, is_taken)
            intervals.append(model.new_optional_fixed_size_interval_var(begins, lead.cost, is_taken, ""))
            work.append(lead.cost * is_taken)
        model.add_no_overlap(intervals)
        model.add(sum(work) <= self.finish)
        for card, choices in ways.items():
            model.add(sum(choices) == self.reached[f"card:{card}"])
        for name, clues in case.questions.items():
            is_answered = self.reached[f"question:{name}"] = model.new_bool_var("")
            for cards in clues:
                model.add_bool_or(self.reached[f"card:{card}"] for card in cards).only_enforce_if(is_answered)

    def solved(self, subjects: list[str], workers: int = WORKERS) -> cp_model.CpSolver | None:
        """A play that reaches all of these. They are fixed and not assumed, so that presolving can use them."""
        if not all(subject in self.reached for subject in subjects):
            return None
        model, solver = self.model.clone(), cp_model.CpSolver()
        model.add_bool_and(self.reached[subject] for subject in subjects)
        useful = self.case.leads_behind(subjects or [f"question:{name}" for name in self.case.questions])
        model.add_bool_and(~is_taken for lead, is_taken in self.taken.items() if lead not in useful)
        solver.parameters.num_workers = workers
        return None if solver.solve(model) == cp_model.INFEASIBLE else solver


def check(case: Case) -> dict[str, object]:
    seen, schedule, lost = seen_at_random(case), Schedule(case), []
    questions = [f"question:{name}" for name in case.questions]

    def settle(subject: str) -> None:
        if subject in seen:
            return
        if solver := schedule.solved([subject], workers=1):
            seen.update(each for each, literal in schedule.reached.items() if solver.value(literal))
        else:
            lost.append(subject)

    for card in sorted(case.cards.keys() - {case.finale}, reverse=True):
        settle(f"card:{card}")
    for subject in [*(lead.subject for lead in case.leads if f"card:{lead.origin}" in seen), *questions]:
        settle(subject)
    return {"verdict": "solvable" if schedule.solved(questions) else "unsolvable", "out_of_reach": sorted(lost)}


def solve(case: Case) -> dict[str, object]:
    schedule, questions = Schedule(case), [f"question:{name}" for name in case.questions]
    schedule.model.minimize(schedule.finish)
    if solver := schedule.solved(questions):
        finish = clock(case.first_minute + solver.value(schedule.finish) * case.step)
        return {"verdict": "solvable", "finish": finish, "best_score": len(questions)}
    schedule.model.maximize(sum(schedule.reached[question] for question in questions))
    return {"verdict": "unsolvable", "finish": None, "best_score": round(schedule.solved([]).objective_value)}


if __name__ == "__main__":
    verb, path = sys.argv[1:]
    written = yaml.load(Path(path).read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
    print(json.dumps({"check": check, "solve": solve}[verb](Case(written))))
