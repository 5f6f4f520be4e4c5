"""Resolves the names in a condition: cards, clues, and whatever a mechanic lets it compare."""

from itertools import pairwise

from casewright.findings.finding import Subject
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.investigation.machine.conditions import NEVER, AtLeast, Condition, Exactly, Flag, Not, all_of
from casewright.games.investigation.mechanics.mechanic import Build
from casewright.games.investigation.syntax import expressions
from casewright.games.investigation.syntax.conditions import Joined, WrittenCondition
from casewright.games.investigation.syntax.expressions import MIRRORED, Comparison, Expression, Word, leaves
from casewright.games.investigation.syntax.grammar import parse
from casewright.source.model.source import Names
from casewright.source.names import canonical, fold
from casewright.source.tree import Trail

AMBIGUOUS_CONDITION = Rule(
    "ambiguous-condition",
    "error",
    "A name in a condition looks like a second value of the comparison before it.",
    "`stress = 5 or 2` is read as “stress is 5, or card 2 is held”, which is hardly meant. Repeat the comparison, as "
    "in `stress = 5 or stress = 2`, or put it in brackets if the card is meant. Analysis takes it for the card.",
    investigation("""
        tokens: {stress: 0}
        cards:
          1: {draw: 2, leads: {label: Take a walk, requires: stress = 5 or 2, card: 3}}
          2: {text: A whistle lies on the floor.}
          3: {text: The air is cool.}
    """),
)


def span_of(word: Word) -> tuple[int, int]:
    return word.start, len(word.text)


class Naming:
    """Compiles conditions, and knows which cards reveal each clue."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.clues = self._clues()
        self.evidence = Names("card or clue", [*build.cards.names, *self.clues])
        self.named_clues: set[str] = set()

    def condition(self, written: WrittenCondition, trail: Trail) -> Condition:
        if isinstance(written, Joined):
            word, conditions = ("all", written.all) if written.all else ("any", written.any)
            parts = tuple(self.condition(part, (*trail, word, at)) for at, part in enumerate(conditions))
            return AtLeast(len(parts), parts) if written.all else AtLeast(1, parts, is_written_as_any=True)
        if isinstance(written, tuple):
            return all_of(self.condition(part, (*trail, at)) for at, part in enumerate(written))
        expression = parse(written)
        if isinstance(expression, Word) and expression.text == written:
            return self._name(written, trail, None)
        self._report_second_values(written, expression, trail)
        return self._expression(expression, trail)

    def _report_second_values(self, text: str, expression: Expression, trail: Trail) -> None:
        for before, word in pairwise(leaves(expression)):
            if not (isinstance(before, Comparison) and isinstance(word, Word)):
                continue
            joint = text[before.right.start + len(before.right.text) : word.start].strip().lower()
            if (before.sign, joint) not in (("=", "or"), ("!=", "or"), ("!=", "and")):
                continue
            if fold(before.left.text) == "place":
                is_a_value = fold(word.text) in map(fold, self.build.source.model.places)
            else:
                is_a_value = word.text.isdigit() and before.right.text.isdigit()
            if is_a_value:
                compared = f"{before.left.text} {before.sign}"
                first = f"{compared} {before.right.text}"
                message = f"{quoted(word.text)} is read as a card or a clue, not as a value of `{before.left.text}`."
                both = f"{first} {'or' if before.sign == '=' else 'and'} {compared} {word.text}"
                help = f"Write `{both}` or, if that reading is meant, `({first}) {joint} {word.text}`."
                self.build.report(AMBIGUOUS_CONDITION, trail, message, help, within=span_of(word))

    def _expression(self, expression: Expression, trail: Trail) -> Condition:
        if isinstance(expression, Word):
            return self._name(canonical(expression.text), trail, span_of(expression))
        if isinstance(expression, Comparison):
            return self._comparison(expression, trail)
        parts = tuple(self._expression(part, trail) for part in expressions.parts_of(expression))
        match expression:
            case expressions.Negation():
                return Not(parts[0])
            case expressions.Implication():
                return AtLeast(1, (Not(parts[0]), parts[1]))
            case expressions.Tally("exactly", number):
                return Exactly(number, parts)
            case expressions.Tally("at most", number):
                return Not(AtLeast(number + 1, parts))
        return AtLeast(expressions.bounds(expression)[0], parts)

    def _name(self, name: str, trail: Trail, within: tuple[int, int] | None) -> Condition:
        index = self.evidence.index(name)
        if index is None:
            self.build.miss(name, "card or clue", trail, within)
            return AtLeast(1, (), f"missing:{name}")
        if index < len(self.build.cards.names):
            return self.build.held(index)
        self.named_clues.add(self.evidence.names[index])
        return self.clues[self.evidence.names[index]]

    def _comparison(self, comparison: Comparison, trail: Trail) -> Condition:
        build, left, right = self.build, comparison.left, comparison.right
        if fold(left.text) not in build.comparisons and fold(right.text) in build.comparisons:
            comparison = Comparison(right, MIRRORED[comparison.sign], left, comparison.shift)
        compile_it = build.comparisons.get(fold(comparison.left.text))
        if comparison.shift:
            message = "A condition cannot add or take away."
            build.report(INVALID_FIELD, trail, message, "Compare with the sum itself.", within=span_of(right))
        elif compile_it:
            return compile_it(comparison, trail)
        elif not build.source.may_hide(("tokens",)):
            help = did_you_mean(left.text, build.comparisons, "Add it under `tokens`, with the count to start with.")
            if Names("unknown", build.source.model.unknowns).index(left.text.partition(".")[0]) is not None:
                help = "A condition cannot test an unknown. Name the clues from which players would work it out."
            build.report(INVALID_FIELD, trail, f"There is no token {quoted(left.text)}.", help, within=span_of(left))
        return NEVER

    def _clues(self) -> dict[str, AtLeast]:
        spellings: dict[str, str] = {}
        revealers: dict[str, dict[int, None]] = {}
        for index, trail, card in self.build.written_cards():
            for position, clue in enumerate(card.reveals):
                if fold(clue) not in spellings and (namesake := self.build.cards.index(clue)) is not None:
                    self._report_namesake((*trail, "reveals", position), clue, namesake, namesake <= index)
                revealers.setdefault(spellings.setdefault(fold(clue), clue), {})[index] = None
        return {
            clue: AtLeast(1, tuple(map(Flag, cards)), Subject.of("clue", clue)) for clue, cards in revealers.items()
        }

    def _report_namesake(self, trail: Trail, clue: str, card: int, card_is_first: bool) -> None:
        source = self.build.source
        places = [source.locate(trail), source.locate(("cards", self.build.cards.names[card]), key=True)]
        earlier, later = reversed(places) if card_is_first else places
        message = f"`{clue}` names both a card and a clue: here, and first at {earlier}."
        help = "Rename the clue. A condition can name the card itself."
        self.build.findings.append(DUPLICATE_ID.at(later, Subject.of("clue", clue), message, help, trail))
