"""From the fields as written to a `Deduction`, with every fault that needs no solver."""

import re
from collections.abc import Iterable

from casewright.findings.finding import Finding, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE, INVALID_FIELD
from casewright.findings.wording import Help, Suggestion, nearest
from casewright.games.investigation.deduction.declarations import FALSE_FACT, declare, false_fact, too_large
from casewright.games.investigation.deduction.mystery import LiarRule, Mystery
from casewright.games.investigation.deduction.resolver import Resolver, WrongSpeaker
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.statements import Statement, Term, Testimony, Unknown, World, holds
from casewright.games.investigation.model import Investigation
from casewright.games.investigation.syntax.expressions import Series, Unparsable
from casewright.games.investigation.syntax.unknowns import TestimonyFields
from casewright.source.model.source import Names, Source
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
            self._no_such_option(part.by, (*trail, "by"), subject)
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

    def _no_such_option(self, name: str, trail: Trail, subject: str) -> None:
        help = self._resolver.options.did_you_mean(name, "Add it to an unknown, or correct the name.")
        self._invalid(trail, subject, f"No unknown has an option or a member `{name}`.", help)

    def _invalid(self, trail: Trail, subject: str, message: str, help: Help, *, key: bool = False) -> None:
        self.findings.append(self._source.finding(INVALID_FIELD, trail, message, help, key=key, subject=subject))

    def _refuse(self, slip: Unparsable, trail: Trail, subject: str) -> None:
        finding = self._source.finding(slip.rule, trail, slip.message, slip.help, within=slip.within, subject=subject)
        self.findings.append(finding)
