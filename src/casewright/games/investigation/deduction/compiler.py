"""From the fields as written to a `Deduction`: resolves names, and reports every fault that needs no solver."""

import re
from collections.abc import Iterable, Sequence

from casewright.findings.finding import Finding, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE, INVALID_FIELD
from casewright.findings.wording import Help, Suggestion, listed, nearest, quoted
from casewright.games.investigation.deduction.declarations import FALSE_FACT, declare, false_fact, too_large
from casewright.games.investigation.deduction.mystery import LiarRule, Mystery
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.statements import (
    Compare,
    SameName,
    Statement,
    Term,
    Testimony,
    Unknown,
    World,
    holds,
)
from casewright.games.investigation.model import Investigation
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
from casewright.games.investigation.syntax.unknowns import TestimonyFields
from casewright.source.model.source import Names, Source
from casewright.source.names import fold
from casewright.source.tree import Trail, match_key

_LIKE_AN_OPTION = 75


def compile_deduction(
    source: Source[Investigation], revealed_clues: Iterable[str]
) -> tuple[Deduction | None, list[Finding]]:
    """There is no `Deduction` if a finding makes the case invalid. That of a case with only a cast has no unknowns."""
    if excess := too_large(source):
        return None, [excess]
    if not source.model.unknowns and (findings := _without_unknowns(source)):
        return None, findings
    unknowns, truth, findings = declare(source)
    # Each statement about a faulty unknown would only repeat that fault.
    if findings or source.may_hide(("unknowns",)):
        return None, findings
    compiler = _Compiler(source, unknowns, truth)
    givens, facts, finds = compiler.givens(), compiler.facts(Names("clue", revealed_clues)), compiler.finds()
    compiler.check_cast()
    liars = compiler.liars()
    findings = list(dict.fromkeys(compiler.findings))
    if any(finding.invalidates for finding in findings):
        return None, findings
    has_twelve_hours = bool(source.model.print and source.model.print.clock == "12")
    mystery = Mystery(unknowns, truth, givens, facts, finds, source.model.cast, liars, has_twelve_hours)
    return Deduction(mystery), findings


def _without_unknowns(source: Source[Investigation]) -> list[Finding]:
    if source.may_hide(("unknowns",)):
        return []
    model = source.model
    trails: list[Trail] = [(key,) for key in ("liars", "given", "facts") if getattr(model, key)]
    trails += [("questions", name, "finds") for name, question in model.questions.items() if question.finds]
    help = source.how_to_add("unknowns", "unknowns: {culprit: {options: [cook, mate], truth: cook}}")
    return [
        source.finding(INVALID_FIELD, trail, f"`{trail[-1]}` needs an unknown, and the case has none.", help, key=True)
        for trail in trails
    ]


class _Compiler:
    def __init__(self, source: Source[Investigation], unknowns: tuple[Unknown, ...], truth: World) -> None:
        self._source, self._model, self._truth = source, source.model, truth
        self._resolver = Resolver(unknowns)
        self.findings: list[Finding] = []

    def givens(self) -> tuple[Statement, ...]:
        kept = []
        for index, text in enumerate(self._model.given):
            trail, subject = ("given", index), Subject.of("given", index + 1)
            statement = self._statement(text, trail, subject)
            if statement and holds(statement, self._truth):
                kept.append(statement)
            elif statement:
                self.findings.append(false_fact(statement, self._truth, self._source.locate(trail), subject))
        return tuple(kept)

    def facts(self, clues: Names) -> dict[str, tuple[Statement, ...]]:
        kept = {}
        for name, parts in self._model.facts.items():
            clue = clues.defined(name)
            subject = Subject.of("clue", clue or name)
            read = [self._part(part, ("facts", name, index), subject) for index, part in enumerate(parts)]
            if clue is None:
                self._unrevealed(name, clues)
                continue
            false = [(index, part) for index, part in enumerate(read) if part and not holds(part, self._truth)]
            for index, statement in false:
                written = parts[index]
                if isinstance(written, str) or FALSE_FACT.name not in written.ignore:
                    location = self._source.locate(("facts", name, index))
                    self.findings.append(false_fact(statement, self._truth, location, subject))
            if not false:
                kept[clue] = tuple(filter(None, read))
        return kept

    def finds(self) -> dict[str, tuple[Term, ...]]:
        finds = {}
        for name, question in self._model.questions.items():
            terms: list[Term] = []
            for index, text in enumerate(question.finds):
                try:
                    terms += self._resolver.finds(text)
                except Unparsable as slip:
                    self._refuse(slip, ("questions", name, "finds", index), Subject.of("question", name))
            if terms:
                finds[name] = tuple(dict.fromkeys(terms))
        return finds

    def check_cast(self) -> None:
        """It may hold anyone, but a slip in an option's name would leave that option without its printed name."""
        cast = self._model.cast
        written = set(map(match_key, cast))
        unnamed = [option for option in self._resolver.options.names if match_key(option) not in written]
        for name, member in cast.items():
            is_outsider = self._resolver.option(name) is None and not member.role
            if is_outsider and (meant := nearest(name, unnamed, _LIKE_AN_OPTION)):
                help = Suggestion(f"Did you mean `{meant}`? If this is someone else, give them a `role`.", name, meant)
                self._invalid(("cast", name), "case", f"No unknown has an option or a member `{name}`.", help, key=True)

    def liars(self) -> tuple[LiarRule, ...]:
        if self._model.liars is None:
            return ()
        text, always = self._model.liars.when, self._model.liars.always
        named = {match_key(word) for word in re.split(r"[\s.,()=!<>≠≤≥+]+", text)}
        rules = []
        for speaker in self._resolver.options.names:
            try:
                when = self._resolver.statement(text, speaker)
            except WrongSpeaker:
                continue
            except Unparsable as slip:
                self._refuse(slip, ("liars", "when"), "case")
                break
            if match_key(speaker) not in named:
                return (LiarRule(speaker, when, always, is_general=True),)
            rules.append(LiarRule(speaker, when, always, is_general=False))
        return tuple(rules)

    def _part(self, part: str | TestimonyFields, trail: Trail, subject: str) -> Statement | None:
        if isinstance(part, str):
            return self._statement(part, trail, subject)
        read = [self._statement(text, (*trail, "says", index), subject) for index, text in enumerate(part.says)]
        if not read and not self._source.may_hide((*trail, "says")):
            self._invalid((*trail, "says"), subject, f"`{part.by}` says nothing.", "Write a statement after `says`.")
        speaker = self._resolver.option(part.by)
        if speaker is None:
            help = self._resolver.options.did_you_mean(part.by, "Add it to an unknown, or correct the name.")
            self._invalid((*trail, "by"), subject, f"No unknown has an option or a member `{part.by}`.", help)
            return None
        may_lie = self._may_lie(speaker, trail, subject)
        says = tuple(filter(None, read))
        if not (self._model.liars and may_lie and says and all(read)):
            return None
        return Testimony(speaker, says[0] if len(says) == 1 else Series("and", says), may_lie, self._model.liars.always)

    def _may_lie(self, speaker: str, trail: Trail, subject: str) -> Statement | None:
        if self._model.liars is None:
            if not self._source.may_hide(("liars",)):
                help = "Add one, such as `liars: {when: speaker = culprit}`, or write this as a plain statement."
                self._invalid((*trail, "by"), subject, "Testimony needs a rule for `liars`.", help)
            return None
        try:
            return self._resolver.statement(self._model.liars.when, speaker)
        except WrongSpeaker as slip:
            help = f"{slip.help} For a witness who cannot lie, write a plain statement in place of testimony."
            self._invalid((*trail, "by"), subject, f"The rule for `liars` does not fit: {slip.message}", help)
        except Unparsable as slip:
            self._refuse(slip, ("liars", "when"), "case")
        return None

    def _statement(self, text: str, trail: Trail, subject: str) -> Statement | None:
        try:
            return self._resolver.statement(text)
        except Unparsable as slip:
            self._refuse(slip, trail, subject)
            return None

    def _unrevealed(self, name: str, clues: Names) -> None:
        if not self._source.may_hide(("cards",)):
            help = clues.did_you_mean(name, f"Add `reveals: {name}` to a card, or remove the fact.")
            if Names("card", self._model.cards).index(name) is not None:
                help = f"`{name}` is a card, and a fact belongs to a clue. Name one that this card `reveals`."
            message = f"No card reveals `{name}`, so its fact is left out."
            subject, trail = Subject.of("clue", name), ("facts", name)
            finding = self._source.finding(DANGLING_REFERENCE, trail, message, help, key=True, subject=subject)
            self.findings.append(finding)

    def _invalid(self, trail: Trail, subject: str, message: str, help: Help, *, key: bool = False) -> None:
        self.findings.append(self._source.finding(INVALID_FIELD, trail, message, help, key=key, subject=subject))

    def _refuse(self, slip: Unparsable, trail: Trail, subject: str) -> None:
        finding = self._source.finding(slip.rule, trail, slip.message, slip.help, within=slip.within, subject=subject)
        self.findings.append(finding)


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
