"""Turns an investigation as it is written into a machine. Each mechanic adds its own part."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from casewright.findings.finding import Finding, Gap, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE, INVALID_FIELD
from casewright.games.bits import as_bits
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.clock import Clock
from casewright.games.investigation.machine.conditions import NEVER, Condition, Flag, Settles, all_of
from casewright.games.investigation.machine.model import Action, Card, Lead, Machine, Question, Raise
from casewright.games.investigation.mechanics.accusations import compile_endings
from casewright.games.investigation.mechanics.leads import compile_draws, compile_lead, finale_names, finished_guard
from casewright.games.investigation.mechanics.mechanic import Build, CardDraft
from casewright.games.investigation.mechanics.naming import Naming
from casewright.games.investigation.model import MECHANICS, Investigation
from casewright.games.investigation.syntax.looks import look_faults
from casewright.source.model.fields import with_values
from casewright.source.model.source import Names, Source, unwritten
from casewright.source.names import number_of
from casewright.source.tree import Trail

if TYPE_CHECKING:
    from casewright.games.investigation.deduction.settling import Deduction


def compile_case(source: Source[Investigation]) -> tuple[Compiled | None, list[Finding]]:
    """There is no compiled case if a finding makes it invalid."""
    model, compiler = source.model, _Compiler(source)
    deduction, findings = _deduction(source, compiler.naming)
    introduced = {
        name: compiler.naming.condition(member.introduced, ("cast", name, "introduced"))
        for name, member in model.cast.items()
        if member.introduced is not None
    }
    machine = compiler.machine(deduction)
    case = Compiled(source, machine, deduction, introduced, frozenset(compiler.naming.named_clues), compiler.build.used)
    findings += compiler.build.findings
    findings += [*_dangling_references(case, compiler.naming), *look_faults(source, _truths(model, deduction))]
    is_invalid = any(finding.invalidates for finding in findings)
    return None if is_invalid else case, _without_lost_names(source, findings)


def edited_machine(case: Compiled, values: Mapping[Trail, object]) -> Machine:
    """The machine of a copy of the case that has other times or counts at the ends of these trails."""
    return edited_with_findings(case, values)[0]


def edited_with_findings(case: Compiled, values: Mapping[Trail, object]) -> tuple[Machine, list[Finding]]:
    """For values that may not fit the rest of the case. If a finding invalidates it, the machine means nothing."""
    compiler = _Compiler(replace(case.source, model=with_values(case.model, values)), case.machine.clock)
    return compiler.machine(case.deduction), compiler.build.findings


class _Compiler:
    def __init__(self, source: Source[Investigation], written_clock: Clock | None = None) -> None:
        self.source, self.model = source, source.model
        self.build = Build(source, Names("card", self.model.cards), written_clock)
        self.naming = Naming(self.build)
        self.finale = self._finale()
        self.mechanics = [mechanic(self.build) for mechanic in MECHANICS]
        for mechanic in self.mechanics:
            mechanic.declare(self.model)

    def machine(self, deduction: Deduction | None) -> Machine:
        build = self.build
        if self.model.expect and self.model.expect.slack:
            build.has_timeline_for(("expect", "slack"))
        cards, start = tuple(self._cards()), self._start()
        actions = (*self._leads(), *self._other_moves())
        questions, assumes = tuple(self._questions(deduction)), dict(self._assumes())
        return Machine(
            clock=build.clock,
            cards=cards,
            flags=tuple(build.flags),
            counters=tuple(build.counters),
            start=start,
            actions=actions,
            events=dict(sorted(build.events.items())),
            finale=self.finale,
            questions=questions,
            clues=self.naming.clues,
            ended=build.ended,
            assumes=assumes,
            missing=tuple(build.missing),
            wrong_guess=build.wrong_guess,
        )

    def _finale(self) -> tuple[int, ...]:
        build = self.build
        named = (build.card(name, ("finale", position)) for position, name in enumerate(self.model.finale))
        firsts = tuple(card for card in named if card is not None)
        in_finale = finale_names(self.model)
        build.finale.update(card for card, name in enumerate(self.model.cards) if name in in_finale)
        return firsts

    def _start(self) -> int:
        build, name, is_written = self.build, self.model.start, "start" in self.model.model_fields_set
        start = build.cards.index(name)
        if start is None:
            missing = _no_card(self.source, self.naming, name, ("start",))
            if not is_written:
                help = "Add a card 1, or name the first card with `start:`."
                place = self.source.locate(("cards",), key=True)
                missing = replace(missing, message="There is no card 1 to start with.", help=help, location=place)
                missing = replace(missing, corrections=(), gap=Gap(Subject("case"), "start"))
            build.findings.append(replace(missing, invalidates=True))
        elif start in build.finale:
            message = f"The start card, {name}, belongs to the finale."
            help = "The finale is the `finale` cards, the questions' endings and all that they draw. Keep them apart."
            build.report(INVALID_FIELD, ("start",) if is_written else ("finale",), message, help, key=True)
        return start or 0

    def _cards(self) -> Iterator[Card]:
        build = self.build
        for index, trail, card in build.written_cards():
            for key in ("leads", "assumes"):
                if getattr(card, key):
                    build.refuse_in_finale(index, (*trail, key))
            draft = CardDraft(index, trail, [Raise(index)])
            for mechanic in self.mechanics:
                mechanic.card(card, draft)
            effects = (*draft.effects, *compile_draws(card.draw, draft, self.naming, self.mechanics))
            yield Card(build.cards.names[index], effects, build.laid.get(index), build.gone.get(index))

    def _leads(self) -> Iterator[Lead]:
        for origin, _, card in self.build.written_cards():
            for position, written in enumerate(card.leads):
                if lead := compile_lead(written, origin, position, self.naming, self.mechanics):
                    yield lead

    def _other_moves(self) -> Iterator[Action]:
        for draft in self.build.moves:
            yield Action(draft.name, finished_guard(draft, self.mechanics), (*draft.effects,), draft.cost, draft.trail)

    def _assumes(self) -> Iterator[tuple[int, Condition]]:
        for index, trail, card in self.build.written_cards():
            if card.assumes is not None:
                yield index, self.naming.condition(card.assumes, (*trail, "assumes"))

    def _questions(self, deduction: Deduction | None) -> Iterator[Question]:
        for name, asked in self.model.questions.items():
            trail, needs = ("questions", name), list[Condition]()
            for key in ("answer", "needs"):
                is_hidden = self.source.may_hide((*trail, key)) or self.source.may_hide((*trail, "finds"))
                if not (getattr(asked, key) or asked.finds or is_hidden):
                    otherwise = ", or name the unknown that the question `finds`" if self.model.unknowns else ""
                    help = f"Give `{key}` a value{otherwise}."
                    self.build.findings.append(self.source.missing((*trail, key), help))
            if asked.needs is not None:
                needs.append(self.naming.condition(asked.needs, (*trail, "needs")))
            if deduction and name in deduction.mystery.finds:
                clues = tuple((clue, self._revealers(clue)) for clue in deduction.clues)
                needs.append(Settles(name, clues, partial(deduction.settles, name), deduction.breakers))
            endings = compile_endings(
                asked, trail, self.build, deduction.mystery.found_names(name) if deduction else {}
            )
            yield Question(name, all_of(needs) if needs else NEVER, asked.points, asked.bonus, endings)

    def _revealers(self, clue: str) -> int:
        return as_bits(part.index for part in self.naming.clues[clue].parts if isinstance(part, Flag))


def _deduction(source: Source[Investigation], naming: Naming) -> tuple[Deduction | None, list[Finding]]:
    model = source.model
    finds = any(question.finds for question in model.questions.values())
    if not (finds or model.unknowns or model.cast or model.given or model.facts or model.liars):
        return None, []
    from casewright.games.investigation.deduction.compiler import compile_deduction

    return compile_deduction(source, naming.clues)


def _truths(model: Investigation, deduction: Deduction | None) -> dict[str, list[str]]:
    """By question, the printed name of each thing that it finds. Where the unknowns are faulty, a blank stands in."""
    if deduction is None:
        return {name: [""] for name, question in model.questions.items() if question.finds}
    return {name: deduction.mystery.true_names(name) for name in deduction.mystery.finds}


def _dangling_references(case: Compiled, naming: Naming) -> Iterator[Finding]:
    """They are the edges of the card graph that touch a missing node."""
    if not case.machine.missing:
        return
    missing_nodes = [node for node in case.graph if case.graph.nodes[node]["type"] == "missing"]
    for _, _, edge in case.graph.in_edges(missing_nodes, data=True):
        for missing in (case.machine.missing[index] for index in edge["mentions"]):
            if missing.sort == "card":
                yield _no_card(case.source, naming, missing.name, missing.trail)
                continue
            finding = naming.evidence.dangling(case.source, missing.trail, missing.name, within=missing.within)
            if Names("token", case.model.tokens).index(missing.name) is not None:
                finding = replace(finding, help=f"A token is compared, as in `{missing.name} >= 1`.")
            elif Names("place", case.model.places).index(missing.name) is not None:
                finding = replace(finding, help=f"A place is compared, as in `place = {missing.name}`.")
            else:
                finding = unwritten(finding, "card" if number_of(missing.name) else "clue", missing.name)
            yield finding


def _no_card(source: Source[Investigation], naming: Naming, name: str, trail: Trail) -> Finding:
    finding = naming.build.cards.dangling(source, trail, name)
    if naming.evidence.index(name) is None:
        return finding
    return replace(finding, message=f"`{name}` is a clue, and only a card can stand here.", gap=None)


def _without_lost_names(source: Source[Investigation], findings: list[Finding]) -> list[Finding]:
    """A fault may hide a card or a clue, so that a reference to it would only seem to dangle."""
    may_hide_any = not source.document.is_whole or source.may_hide(("start",)) or source.may_hide(("include",))
    may_hide_clues = ("cards",) in source.dropped.keys or any(
        source.may_hide(("cards", name, "reveals")) for name in source.model.cards
    )

    def is_lost(finding: Finding) -> bool:
        stub = source.model.stub_trail(finding)
        return may_hide_any or (source.may_hide(stub) if stub else may_hide_clues)

    return [each for each in findings if each.rule != DANGLING_REFERENCE.name or not is_lost(each)]
