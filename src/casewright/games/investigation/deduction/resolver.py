"""Resolves the names in terms and statements. Every slip is an `Unparsable`, which marks its place in the text."""

from collections.abc import Sequence

from casewright.findings.wording import Help, listed, quoted
from casewright.games.investigation.deduction.statements import Compare, SameName, Statement, Term, Unknown
from casewright.games.investigation.syntax.expressions import (
    MIRRORED,
    Comparison,
    Expression,
    Implication,
    Negation,
    Series,
    Sign,
    Tally,
    Unparsable,
    Word,
)
from casewright.games.investigation.syntax.grammar import MOST_DEPTH, SIGNS, parse
from casewright.source.model.source import Names
from casewright.source.names import fold
from casewright.source.tree import match_key

SPEAKER = "speaker"


class WrongSpeaker(Unparsable):
    """The rule for liars makes no sense for this one speaker."""


class Resolver:
    def __init__(self, unknowns: Sequence[Unknown]) -> None:
        self._unknowns = unknowns
        self._ids = Names("unknown", (unknown.id for unknown in unknowns))
        every = (name for unknown in unknowns for name in (*unknown.options, *unknown.members))
        self._options = {match_key(name): name for name in every}
        self.options = Names("option or member", self._options.values())
        self._near: dict[tuple[str, ...], Names] = {}
        self._speaker: str | None = None

    def option(self, name: str) -> str | None:
        """An option or a member of any unknown, as it is defined."""
        return self._options.get(match_key(name))

    def statement(self, text: str, speaker: str | None = None) -> Statement:
        self._speaker = speaker
        try:
            expression = parse(text)
        except Unparsable as slip:
            is_prose = len(text.split()) > 2 and not any(sign in text for sign in SIGNS)
            if is_prose:
                slip.help = f"A statement is no sentence: the words for players go on a card. {self._how_to_state()}"
            raise
        return self._resolved(expression)

    def _how_to_state(self) -> str:
        example = self._unknowns[0].slots[0]
        return f"Compare a term with an option or another term, as in `{example} != {example.options[0]}`."

    def finds(self, text: str) -> tuple[Term, ...]:
        """An unknown with members stands for them all."""
        self._speaker = None
        if unknown := self._unknown(text):
            return unknown.slots
        if any(character.isspace() or character == "," for character in text):
            help = "Write one term, such as `culprit` or `room.cook`, or a list of them in `[ ]`."
            raise _slip(Word(text), f"{quoted(text)} is not a term.", help)
        return (self._term(Word(text)),)

    def _resolved(self, expression: Expression) -> Statement:
        match expression:
            case Negation(part):
                return Negation(self._resolved(part))
            case Implication(premise, conclusion):
                return Implication(self._resolved(premise), self._resolved(conclusion))
            case Series(joint, parts):
                return Series(joint, tuple(map(self._resolved, parts)))
            case Tally(limit, number, parts):
                return Tally(limit, number, tuple(map(self._resolved, parts)))
            case Comparison(left, sign, right, shift):
                if self._is_term(left):
                    return self._comparison(left, sign, right, shift)
                if self._is_term(right):
                    return self._comparison(right, MIRRORED[sign], left, -shift)
                return self._of_two_names(expression)
        raise _slip(expression, f"{quoted(expression.text)} alone states nothing.", self._how_to_state())

    def _comparison(self, term: Word, sign: Sign, other: Word, shift: int) -> Compare:
        left = self._term(term)
        if not self._is_term(other):
            position = left.unknown.option(self._meant(other))
            if position is None:
                message = f"`{left}` cannot be {quoted(self._meant(other))}."
                raise self._not_among(other, left.options, message, "Its options are")
            return Compare(left, sign, position, shift)
        right = self._term(other)
        comparison = Compare(left, sign, right, shift)
        if comparison.goes_by_order and left.unknown.keys != right.unknown.keys:
            message = f"`{left}` and `{right}` have different options, so they have no order in common."
            raise _slip(other, message, "Give both the same `options` in the same order, or compare with `=` or `!=`.")
        return comparison

    def _of_two_names(self, comparison: Comparison) -> Statement:
        sides = (comparison.left, comparison.right)
        strange = [side for side in sides if self.option(self._meant(side)) is None]
        if strange:
            raise self._no_unknown(strange[0])
        if not any(map(self._is_speaker, sides)):
            help = f"Put an unknown on one side: {listed([f'`{name}`' for name in self._ids.names], 'or')}."
            raise _slip(comparison.left, "This compares two options, so it says nothing about the story.", help)
        if comparison.shift or comparison.sign not in ("=", "!="):
            raise _slip(comparison.left, "Speakers have no order of their own.", "Compare with `=` or `!=`.")
        left, right = map(self._meant, sides)
        same = SameName(left, right, match_key(left) == match_key(right))
        return same if comparison.sign == "=" else Negation(same)

    def _term(self, word: Word) -> Term:
        if word.text.count(".") > MOST_DEPTH:
            raise _slip(word, f"This term has over {MOST_DEPTH} parts.", "Say it more simply.")
        head, dot, tail = word.text.partition(".")
        unknown = self._unknown(head)
        if unknown is None:
            raise self._no_unknown(Word(head, word.start))
        if not dot and unknown.members:
            help = f"Say which, as in `{unknown.slots[0]}`."
            raise _slip(word, f"There is one `{unknown.id}` for each of its members.", help)
        if not dot:
            return unknown.slots[0]
        rest = Word(tail, word.start + len(head) + 1)
        if not unknown.members:
            raise _slip(rest, f"`{unknown.id}` has no members.", f"Write just `{unknown.id}`.")
        if self._is_term(rest):
            return self._picked(unknown, rest)
        member = unknown.member(self._meant(rest))
        if member is None:
            message = f"`{unknown.id}` has no member {quoted(self._meant(rest))}."
            raise self._not_among(rest, unknown.members, message, "Its members are")
        return unknown.slots[member]

    def _picked(self, unknown: Unknown, word: Word) -> Term:
        picker = self._term(word)
        picks = []
        for option in picker.options:
            member = unknown.member(option)
            if member is None:
                message = f"`{picker}` could be `{option}`, and `{unknown.id}` has no such member."
                raise _slip(word, message, f"Add `{option}` to the `truth` of `{unknown.id}`.")
            picks.append(member)
        return Term(unknown, picker=picker, picks=tuple(picks))

    def _unknown(self, name: str) -> Unknown | None:
        index = self._ids.index(name)
        return None if index is None else self._unknowns[index]

    def _is_term(self, word: Word) -> bool:
        if self._is_speaker(word) or self.option(word.text):
            return False
        return "." in word.text or self._unknown(word.text) is not None

    def _is_speaker(self, word: Word) -> bool:
        return self._speaker is not None and fold(word.text) == SPEAKER

    def _meant(self, word: Word) -> str:
        return self._speaker if self._speaker and self._is_speaker(word) else word.text

    def _no_unknown(self, word: Word) -> Unparsable:
        otherwise = f"The unknowns are {listed([f'`{name}`' for name in self._ids.names])}."
        return _slip(word, f"There is no unknown {quoted(word.text)}.", self._help(word, (), otherwise))

    def _not_among(self, word: Word, names: tuple[str, ...], message: str, lead_in: str) -> Unparsable:
        choices = f"{lead_in} {listed([f'`{name}`' for name in names])}."
        if self._is_speaker(word):
            return WrongSpeaker(message, choices, word.start, len(word.text))
        return _slip(word, message, self._help(word, names, choices))

    def _help(self, word: Word, names: tuple[str, ...], otherwise: str) -> Help:
        if fold(word.text) == SPEAKER:
            return "`speaker` has a meaning only in the `when` of `liars`."
        start, dash, steps = word.text.rpartition("-")
        if dash and steps.isdigit() and any(fold(start) == fold(name) for name in (*names, *self._ids.names)):
            return f"To count back, put spaces around the sign: `{start} - {steps}`."
        known = (*names, *self._ids.names, *([SPEAKER] if self._speaker else []))
        if known not in self._near:
            self._near[known] = Names("name", known)
        return self._near[known].did_you_mean(word.text, otherwise)


def _slip(word: Word, message: str, help: Help) -> Unparsable:
    return Unparsable(message, help, word.start, len(word.text))
