"""What no play can get to: cards, answers, and leads that are never open."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from casewright.findings.finding import Finding, Subject
from casewright.findings.rule import Rule, investigation, timed
from casewright.findings.source_rules import UNSOLVABLE
from casewright.findings.wording import listed
from casewright.games.bits import as_bits
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.conflict import together
from casewright.games.investigation.analyses.proofs.repairs import LESS_REQUIRED, Cures, advice
from casewright.games.investigation.analyses.proofs.routes import (
    cards_in,
    could_hold,
    minutes_words,
    missing_part,
    route_words,
)
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Condition,
    During,
    Flag,
    Settles,
    all_of,
    atoms,
    sieve,
)
from casewright.games.investigation.machine.model import TARGET_IS_OUT, Clause, Lead, Machine
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.mechanics.codes import NOTHING_TO_SHOW
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.prover import Goal
from casewright.games.investigation.prover.survey import Survey

UNREACHABLE_CARD = Rule(
    "unreachable-card",
    "error",
    "No play reads this card.",
    "Nothing points at it, or all that does is itself out of reach, or it is an ending that no play gets. "
    "Give it a lead, a draw or an event, mend the "
    "finding that it follows from, or remove it.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
          3: {text: The caretaker saw it all.}
    """),
)

UNANSWERABLE_QUESTION = Rule(
    "unanswerable-question",
    "error",
    "No play gathers what this question needs.",
    "A clue is out of reach, or the clues cannot all be had in one play. Reveal one of them on another card, or "
    "lift what stands in the way: the finding names the kinds of change that are proved to help.",
    UNSOLVABLE.example.replace("needs: 2", "needs: [2, 3]"),
)


@check(UNREACHABLE_CARD)
def unreachable_cards(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for card, subject in enumerate(case.machine.flags[: len(case.machine.cards)]):
        if survey.readable.get(card):
            continue
        trail, words = case.card_trail(card), case.card_words(card)
        if survey.may_be_read(card):
            yield undecided(case, trail, f"{words} can be read")
            continue
        ways = [
            _way_words(case, Subject(node))
            for node, edge in case.graph.pred[subject].items()
            if edge["role"] in ("gives", "draws")
        ]
        ways.sort(key=lambda way: not way.startswith("lead"))
        why = f"the only {'way in is' if len(ways) == 1 else 'ways in are'} {listed(ways, most=4)}"
        message = f"No play reads {words}: {why if ways else 'no lead, draw or event points at it'}."
        help = "Point a lead, a draw or an event at it that players can reach, or remove the card."
        if card in case.finale:
            message, help = f"No ending reads {words}: {why}.", "Change that draw's `if`, or remove the card."
        elif hindrances := _hindrances(case, card):
            message = f"{message} It may be {listed(list(hindrances), 'or')}."
            help = f"If so, {listed(list(hindrances.values()), 'or')}. If not, mend the way in."
        yield case.source.finding(UNREACHABLE_CARD, trail, message, help, key=True)


def _way_words(case: Compiled, node: Subject) -> str:
    sort, name = node.sort, case.label(node.name)
    return {"lead": f"lead {name}", "card": f"the draw on card {name}", "event": f"the {name} event"}[sort]


def _hindrances(case: Compiled, card: int) -> dict[str, str]:
    """What can keep a card unread though a way to it is taken, each with its remedy."""
    written = case.machine.cards[card]
    causes = (
        (written.laid, "laid too late to come", "shorten its `delay`"),
        (written.gone, "discarded first", "change what `discards` it"),
    )
    return {words: remedy for flag, words, remedy in causes if flag is not None}


@check(UNANSWERABLE_QUESTION)
def unanswerable_questions(case: Compiled, survey: Survey) -> Iterator[Finding]:
    cards, cures = within_reach(case, survey), Cures(case, survey)
    for question in case.machine.questions:
        trail = ("questions", question.name, "needs" if case.model.questions[question.name].needs else "finds")
        if survey.verdict == "solvable" and not question.is_bonus:
            continue
        try:
            is_in_reach = could_hold(question.needs, cards)
            if is_in_reach and survey.prover.find(Goal(question.needs)):
                continue
            why = out_of_reach(case, question.needs, cards) if not is_in_reach else ""
        except OutOfTime:
            yield undecided(case, trail[:2], f"question `{question.name}` can be answered")
            continue
        help = "Reveal what it needs on a card that can be read."
        if is_in_reach:
            why = f"{case.condition_words(question.needs)}, which no one play gathers"
            found = cures.of(partial(together, names=[question.name]))
            help = advice(*(cure.help for cure in found), "change what it needs")
        message = f"No play answers question `{question.name}`: it needs {why}."
        yield case.source.finding(UNANSWERABLE_QUESTION, trail, message, help)


def within_reach(case: Compiled, survey: Survey) -> int:
    """As a bit set, every card that is not proved unreachable in play."""
    lost = (card for card, is_readable in survey.readable.items() if not is_readable)
    return (1 << len(case.machine.cards)) - 1 & ~as_bits((*lost, *case.finale))


def out_of_reach(case: Compiled, condition: Condition, cards: int) -> str:
    missing = missing_part(condition, cards)
    words, needed = case.condition_words(missing), cards_in(missing)
    if any(isinstance(test, Settles) for test, _ in atoms(missing)):
        return f"{words}, which the cards within reach do not give"
    if not needed:
        return f"{words}, which no card reveals"
    if set(needed) <= set(case.finale):
        return f"{words}, which only the finale gives, and the finale is not evidence"
    if isinstance(missing, AtLeast) and Subject(missing.subject or "").sort == "clue":
        places = listed([case.card_label(card) for card in needed], most=5)
        return f"{words}, which is only on {'card' if len(needed) == 1 else 'cards'} {places}, out of reach"
    return f"{words}, which no play can get"


DEAD_LEAD = Rule(
    "dead-lead",
    "error",
    "Players can read this lead, but never follow it.",
    "It closes before anyone can get there, it would run past the end of the timeline, or what it requires cannot "
    "be had in time; or a place, a price, a choice, a discard or an ending shuts it. "
    "If it closes too soon, the finding names the earliest time at which it could open.",
    timed("""
        cards:
          1: {leads: {label: Visit the gym, card: 2, minutes: 30}}
          2: {leads: {label: Catch the caretaker, until: 9:15, card: 3, minutes: 15}}
          3: {text: The caretaker saw it all.}
    """),
)


@check(DEAD_LEAD)
def dead_leads(case: Compiled, survey: Survey) -> Iterator[Finding]:
    cures = Cures(case, survey)
    for lead in case.machine.leads:
        opens = survey.opens.get(lead)
        if opens is False and survey.readable.get(lead.origin):
            yield _Diagnosis(case, survey, lead, cures).finding()
        elif not opens and survey.may_be_read(lead.origin):
            yield undecided(case, lead.trail, f"{case.lead_words(lead)} is ever open")


def _timetable_of(lead: Lead) -> list[Clause]:
    """The parts of a lead's guard that the clock alone decides."""
    return [each for each in lead.guard if isinstance(each.condition, During) and each.reason is not LOCKED]


def spaces_of(lead: Lead) -> int:
    return sieve(all_of(clause.condition for clause in _timetable_of(lead))).spaces


class _Diagnosis:
    def __init__(self, case: Compiled, survey: Survey, lead: Lead, cures: Cures) -> None:
        self.cures = cures
        self.case, self.survey, self.lead, self.clock = case, survey, lead, case.machine.clock
        self.written, self.end = case.written_lead(lead), self.clock.time(self.clock.last)
        timetable = _timetable_of(lead)
        self.others = [each for each in lead.guard if each not in timetable and each.reason is not TARGET_IS_OUT]
        self.requires = all_of(clause.condition for clause in self.others if clause.reason is LOCKED)

    def finding(self) -> Finding:
        case, cards = self.case, within_reach(self.case, self.survey)
        if not spaces_of(self.lead):
            return self._has_no_room()
        if not could_hold(self.requires, cards):
            message = f"requires {out_of_reach(case, self.requires, cards)}"
            return self._at("requires", message, "Let players get that without this lead, or require something else.")
        for clause in self.others:
            if clause.reason is NOTHING_TO_SHOW and not could_hold(clause.condition, cards):
                message = f"has players show {out_of_reach(case, clause.condition, cards)}"
                return self._at("show", message, "Let players get that without this lead, or have them show another.")
        try:
            fastest = self.survey.prover.fastest(Goal(all_of(clause.condition for clause in self.others)))
            return self._comes_at_the_wrong_time(fastest) if fastest else self._is_shut_by(self._failing_clause())
        except OutOfTime:
            self.survey.wants_more = True
            message = "is open in no play; time ran out before the cause was found"
            return self._at("card", message, "To learn the cause, allow more time with `--timeout`.")

    def _at(self, field: str, message: str, help: str, **details: Any) -> Finding:
        case, trail = self.case, (*self.lead.trail, field or "card")
        return case.source.finding(DEAD_LEAD, trail, f"{case.lead_words(self.lead)} {message}.", help, **details)

    def _has_no_room(self) -> Finding:
        clock, opens, cost = self.clock, self.written.opens, self.lead.cost
        first = clock.space(opens) if opens else 0
        if clock.fitting(cost) & (clock.compared(">=", opens) if opens else -1):
            message = f"is open from {opens} and until {self.written.until}, and no space is both"
            return self._at("until", message, "Name the day on both ends, or on neither.")
        day_end = first - first % clock.width + clock.width - 1
        if first == day_end:
            over = "play" if first == clock.last else "the day"
            help = "Open it earlier: nothing is open on the last space."
            return self._at("from", f"opens at {opens}, when {over} is over", help)
        takes, room = (minutes_words(self.case, spaces) for spaces in (cost, day_end - first))
        message = f"takes {takes}, but from {clock.time(first)} to {clock.time(day_end)} is only {room}"
        return self._at("minutes", message, "Make it shorter, or the timeline longer.")

    def _failing_clause(self) -> Clause:
        """A part of the guard that no play meets with the card read or, failing that, with the parts before it."""
        for clause in self.others:
            if not self.survey.prover.find(Goal(all_of((Flag(self.lead.origin), clause.condition)))):
                return clause
        return self._first_unmet(sorted(self.others, key=lambda clause: clause.reason is not LOCKED))

    def _first_unmet(self, clauses: list[Clause], *given: Condition) -> Clause:
        """The first that no play meets together with the card and those before it. No play meets them all."""
        for count, clause in enumerate(clauses[:-1], 1):
            met = (*given, Flag(self.lead.origin), *(each.condition for each in clauses[:count]))
            if not self.survey.prover.find(Goal(all_of(met))):
                return clause
        return clauses[-1]

    def _is_shut_by(self, clause: Clause) -> Finding:
        reason, card = clause.reason, self.case.card_label(self.lead.origin)
        if reason is LOCKED:
            message = f"requires {self.case.condition_words(self.requires)}, but no play has both that and card {card}"
            found = [cure.help for cure in self.cures.of(self._opening) if cure.help != LESS_REQUIRED]
            return self._at("requires", message, advice("require less", *found))
        facts = {key: self.case.label(str(fact)) if key == "shown" else fact for key, fact in clause.facts.items()}
        return self._at(reason.field, reason.never.format(**facts), reason.help.format(**facts))

    def _opening(self, machine: Machine) -> Goal:
        return Goal(next(lead.open for lead in machine.leads if lead.name == self.lead.name))

    def _comes_at_the_wrong_time(self, fastest: Play) -> Finding:
        case, clock, lead, finish = self.case, self.clock, self.lead, fastest.finish
        if spaces_of(lead) >> finish:
            return self._is_shut_in_its_window()
        earliest, arrival, end = clock.time(finish), self._arrival(fastest), self.end
        fits_later = clock.fitting(lead.cost) >> finish
        if (until := self.written.until) and (fits_later or not clock.compared("<=", until) >> finish):
            help = f"Keep it open until {earliest} or later."
            if not fits_later:
                help = f"Let players get there sooner: from {earliest} it would not fit before the end at {end} either."
            elif not clock.fitting(lead.cost) >> finish & 1:
                help = "Keep it open on the next day too."
            return self._at("until", f"closes at {until}, but {arrival}", help, earliest=earliest)
        if finish == clock.last:
            help = "Let players get there sooner, or end the timeline later."
            return self._at("card", f"comes too late: play is over at {end}, and {arrival}", help, earliest=earliest)
        message = f"takes {minutes_words(case, lead.cost)} and would run past the end at {end}: {arrival}"
        help = f"Shorten it to {minutes_words(case, clock.last - finish)}, or end the timeline later."
        return self._at("minutes", message, help, earliest=earliest)

    def _is_shut_in_its_window(self) -> Finding:
        """Players can meet the rest of the guard early enough, but not while the lead is open."""
        clause = self._first_unmet(self.others, During(spaces_of(self.lead)))
        if clause.reason is not LOCKED:
            return self._is_shut_by(clause)
        message = f"requires {self.case.condition_words(self.requires)}, which never holds at a time when it is open"
        return self._at("requires", message, "Require less, or open it at another time.")

    def _arrival(self, fastest: Play) -> str:
        case, card = self.case, f"card {self.case.card_label(self.lead.origin)}"
        tests = [clause.condition for clause in self.others if not clause.reason.is_final]
        needed = all_of(tests)
        what = f"{card} cannot be read"
        if tests:
            what = f"players cannot have both {card} and {case.condition_words(needed, inside=True)}"
        route = route_words(case, fastest, all_of((Flag(self.lead.origin), needed)))
        return f"{what} before {self.clock.time(fastest.finish)}, by way of {route}"
