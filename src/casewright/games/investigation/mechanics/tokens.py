"""Tokens: counts that cards raise and lower, that leads cost, and that conditions compare."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import quoted
from casewright.games.investigation.machine.conditions import NEVER, Compare, Condition
from casewright.games.investigation.machine.model import Add, Counter, Machine, Reason
from casewright.games.investigation.machine.reach import every_effect, every_test
from casewright.games.investigation.mechanics.mechanic import CardDraft, Knob, Mechanic, MoveDraft, Term
from casewright.games.investigation.mechanics.naming import span_of
from casewright.games.investigation.syntax.expressions import Comparison
from casewright.source.model.source import Names
from casewright.source.model.values import Count, Integer, MapBy, Text, TokenName, amounts_like
from casewright.source.names import fold
from casewright.source.tree import Trail

_MOST_DIGITS = 9

TOO_DEAR = Reason(
    "too_dear",
    "spends",
    "costs {count} `{token}`, which players never have when the lead would be open",
    "Lower the price, start with more `{token}`, or let a card on the way give some.",
)


class CaseFields:
    tokens: Annotated[MapBy[TokenName, Count], amounts_like("tokens: {favour: 2}")] = Field(
        {}, description="By name, the count that players start with."
    )
    token_names: MapBy[TokenName, Text] = Field({}, description="By token, how it is printed.")

    def named_tokens(self) -> Iterator[tuple[str, Trail, str]]:
        """Each token, with the trail and the text of its printed name. Without one: its own trail, and a blank."""
        named = {fold(name): (("token_names", name), text) for name, text in self.token_names.items()}
        return ((name, *named.get(fold(name), (("tokens", name), ""))) for name in self.tokens)


class CardFields:
    gains: Annotated[MapBy[TokenName, Integer], amounts_like("gains: {favour: 1}")] = Field(
        {}, description="By token, the change. A count stops at 0."
    )


class LeadFields:
    spends: Annotated[MapBy[TokenName, Count], amounts_like("spends: {favour: 1}")] = Field(
        {}, description="By token, the price that is paid on following it."
    )


class Tokens(Mechanic):
    @staticmethod
    def card_terms(card: CardFields) -> Iterator[Term]:
        for token, change in card.gains.items():
            facts = {"token": token, "count": abs(change)}
            if change > 0:
                yield Term("gains", "+{count} {token}", facts, key="gain", sign="plus", tone="gold")
            elif change < 0:
                yield Term("gains", "−{count} {token}", facts, key="lose", sign="minus", tone="gold")

    @staticmethod
    def lead_terms(lead: LeadFields) -> Iterator[Term]:
        for at, (token, price) in enumerate(lead.spends.items()):
            summary = "{count} {token}" if at else "costs {count} {token}"
            yield Term("spends", summary, {"token": token, "count": price}, tone="gold")

    def declare(self, case: CaseFields) -> None:
        build = self.build
        self._names = Names("token", case.tokens)
        self._index = partial(build.declared, self._names, "2", key=True)
        self._counters: list[int] = []
        for name, count in case.tokens.items():
            build.used.add("tokens")
            self._counters.append(counter := build.new_counter(Counter(Subject.of("token", name), count)))
            if fold(name) in build.comparisons:
                message = f"A token cannot be called `{name}`: in a condition that word has a meaning of its own."
                build.report(INVALID_FIELD, ("tokens", name), message, "Give it another name.", key=True)
            else:
                build.comparisons[fold(name)] = partial(self._count_is, counter)
        for name in case.token_names:
            self._index(name, ("token_names", name))

    def card(self, card: CardFields, draft: CardDraft) -> None:
        if card.gains:
            self.build.refuse_in_finale(draft.card, (*draft.trail, "gains"))
        for _, counter, change in self._resolved(card.gains, (*draft.trail, "gains")):
            draft.effects.append(Add(counter, change))

    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        for name, counter, price in self._resolved(lead.spends, (*draft.trail, "spends")):
            draft.require(Compare(counter, ">=", price), TOO_DEAR, token=name, count=price)
            draft.effects.append(Add(counter, -price))

    def _resolved(self, amounts: Mapping[str, int], trail: Trail) -> Iterator[tuple[str, int, int]]:
        for name, amount in amounts.items():
            index = self._index(name, (*trail, name))
            if index is not None and amount:
                yield self._names.names[index], self._counters[index], amount

    def _count_is(self, counter: int, comparison: Comparison, trail: Trail) -> Condition:
        number = comparison.right.text
        if number.isascii() and number.isdigit() and len(number) <= _MOST_DIGITS:
            return Compare(counter, comparison.sign, int(number))
        message = f"A token is compared with a whole number, and {quoted(number)} is none."
        help = f"Write it as in `{comparison.left.text} >= 2`."
        self.build.report(INVALID_FIELD, trail, message, help, within=span_of(comparison.right))
        return NEVER

    @staticmethod
    def case_knobs(case: Any, machine: Machine) -> Iterator[Knob]:
        subjects = [counter.subject for counter in machine.counters]
        for name, start in case.tokens.items():
            counter = subjects.index(Subject.of("token", name))
            tests = list(_comparisons(machine, counter))
            losses = [
                -each.amount for each in every_effect(machine) if isinstance(each, Add) and each.counter == counter
            ]
            # From here on the count stays above every number that it is compared with.
            plenty = max((number for number, _ in tests), default=0) + sum(max(0, loss) for loss in losses) + 1
            is_monotone = all(more_helps for _, more_helps in tests)
            more = range(start + 1, plenty + 1)
            yield Knob("case", f"tokens.{name}", ("tokens", name), "count", start, more, is_monotone)


def _comparisons(machine: Machine, counter: int) -> Iterator[tuple[int, bool]]:
    """Each number that a count is compared with, and whether a higher count can only help there."""
    for test, helps in every_test(machine):
        if isinstance(test, Compare) and test.counter == counter:
            yield test.number, test.sign in ((">", ">=") if helps else ("<", "<="))
