"""The checks of questions that find something: whether the facts leave one answer, and the written one is that."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, investigation
from casewright.findings.wording import listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.routes import revealers
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover.survey import Survey
from casewright.games.memory import recalled
from casewright.source.names import fold
from casewright.source.prose.text import plain, spelt_out
from casewright.source.prose.whole_words import comparable, named_in
from casewright.source.times import format_with_half, parse_time
from casewright.source.tree import Trail, match_key

if TYPE_CHECKING:
    from casewright.games.investigation.deduction.mystery import Mystery
    from casewright.games.investigation.deduction.statements import Term

_CLAUSE_END = re.compile(r"[;,\n；，、。]|\.\s|\sand\s")
_WORD = re.compile(r"[^\W_]+")


def _example(more_options: str = "", more_fields: str = "") -> str:
    return investigation(f"""
        unknowns:
          thief: {{options: [coach, caretaker{more_options}], truth: coach}}
        facts:
          rota: thief != caretaker
        cards:
          1: {{draw: 2}}
          2: {{text: The caretaker was off that day., reveals: rota}}
        questions:
          who: {{ask: "Who took the cup?", finds: thief{more_fields}}}
    """)


AMBIGUOUS_ANSWER = Rule(
    "ambiguous-answer",
    "error",
    "All the facts together leave more than one answer.",
    "A rival story fits every clue and every given, and answers the question otherwise. The finding tells that "
    "story, and `remaining` in its JSON has the options that are still possible. Add a fact that is false in it.",
    _example(more_options=", captain"),
)

LONE_CLUE = Rule(
    "lone-clue",
    "note",
    "A question cannot be settled without one certain card.",
    "Players who miss or misread that card have no other way to the answer. Reveal its clue on a second card, or "
    "add a fact that rules out the same story.",
    _example(),
)


@check(AMBIGUOUS_ANSWER)
def ambiguous_answers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    for question in case.deduction.mystery.finds if case.deduction else ():
        try:
            if finding := ambiguity(case, question):
                yield finding
        except OutOfTime:
            yield undecided(case, _finds(question), f"the facts leave `{question}` one answer")


def ambiguity(case: Compiled, question: str) -> Finding | None:
    """For a question that finds something."""
    from casewright.games.investigation.deduction.mystery import refutations, rival_story

    deduction = case.deduction
    if deduction is None or deduction.settles(question, deduction.clues):
        return None
    remaining, rival = recalled(
        case.machine.known,
        ("ambiguity", question),
        lambda: (deduction.remaining(question, deduction.clues), deduction.rival(question, deduction.clues)),
    )
    assert rival is not None
    doubts = [f"`{term}` could be {_names(options, 'or')}" for term, options in remaining.items()]
    message = (
        f"All the facts together do not settle `{question}`: {listed(doubts, most=5)}. "
        f"This story fits every clue too: {rival_story(deduction.mystery, question, rival)}."
    )
    facts = _names(refutations(deduction.mystery, question, rival)[:3], "or")
    mend = f"a clue that rules it out, with a fact such as {facts}"
    help = f"Add {mend}."
    if left_out := _left_out(case):
        help = f"First mend what is left out: {listed(left_out, most=4)}. If this story still fits, add {mend}."
    return case.source.finding(AMBIGUOUS_ANSWER, _finds(question), message, help, remaining=remaining)


def _left_out(case: Compiled) -> list[str]:
    """What is false or on no card. With a wrong `truth`, the rival may be the very story that the writer meant."""
    assert case.deduction
    mystery = case.deduction.mystery
    kept = set(map(fold, mystery.facts))
    facts = [f"the fact of `{clue}`" for clue in case.model.facts if fold(clue) not in kept]
    return [*facts, "a false `given`"] if len(mystery.givens) < len(case.model.given) else facts


@check(LONE_CLUE)
def lone_clues(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    deduction = case.deduction
    cards_of = {clue: revealers(case, clue) for clue in deduction.clues}
    playable = {clue for clue, cards in cards_of.items() if cards}
    only_on: dict[int, list[str]] = {}
    for clue, cards in cards_of.items():
        if len(cards) == 1:
            only_on.setdefault(min(cards), []).append(clue)
    for question in deduction.mystery.finds:
        try:
            reasons = deduction.reasons(question, playable) or ()
            used = {card: clues for card, clues in sorted(only_on.items()) if set(clues).intersection(reasons)}
            lone = [card for card, clues in used.items() if not deduction.settles(question, playable - set(clues))]
        except OutOfTime:
            yield undecided(case, _finds(question), f"`{question}` hangs on one card")
            continue
        if lone:
            message = (
                f"Players cannot settle `{question}` if they miss {listed(list(map(case.card_words, lone)), 'or')}."
            )
            clues = [clue for card in lone for clue in only_on[card] if clue in reasons]
            help = f"Reveal {_names(clues, 'and')} on a second card too, or add facts that lead to the same answer."
            yield case.source.finding(LONE_CLUE, _finds(question), message, help)


def _names(names: list[str], joint: str) -> str:
    return listed([f"`{name}`" for name in names], joint)


def _finds(question: str) -> Trail:
    return "questions", question, "finds"


OTHER_ANSWER = Rule(
    "other-answer",
    "error",
    "A question's `answer` names a wrong option, and not the true one.",
    "The proof goes by `truth`, while the solution sheet prints `answer`, so players would be told what the clues "
    "rule out. Correct one of them, or leave `answer` out. An answer that gives two members or unknowns each "
    "other's options counts too, and so does a bare list in another order than `finds`, if one option could be taken "
    "for another.",
    _example(more_fields=", answer: The caretaker."),
)

OTHER_SOLUTION = Rule(
    "other-solution",
    "warning",
    "The `solution` names a wrong option, and not the true one.",
    "It prints beside the answers, and may still tell the story as it was before the `truth` changed. If it is "
    "right and only says so in other words, add those to the true option's `also` in `cast`.",
    _example() + "solution: The caretaker took it home to polish.\n",
)


@check(OTHER_ANSWER)
def other_answers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    mystery = case.deduction.mystery
    for question, terms in mystery.finds.items():
        answer = case.model.questions[question].answer
        slip = answer and (_wrong_name(mystery, terms, answer) or _wrong_pair(mystery, terms, answer))
        if slip := slip or (answer and _wrong_order(mystery, terms, answer, case.model.language)):
            help = "Correct the answer or the `truth`, or name the true one too. With no `answer`, the truth prints."
            message = f"The answer to `{question}` {slip}."
            yield case.source.finding(OTHER_ANSWER, ("questions", question, "answer"), message, help)


@check(OTHER_SOLUTION)
def other_solutions(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None or not case.model.solution:
        return
    mystery = case.deduction.mystery
    terms = list(dict.fromkeys(term for terms in mystery.finds.values() for term in terms))
    if slip := _wrong_name(mystery, terms, case.model.solution):
        help = "Bring the story in step with the `truth`, or name the true one in it too."
        yield case.source.finding(OTHER_SOLUTION, ("solution",), f"The solution {slip}.", help, key=True)


def _wrong_name(mystery: Mystery, terms: Sequence[Term], text: str) -> str:
    """Says so if the text names an option of a term and not its true one. Another term's truth does not count."""
    named = _named(mystery, text)
    truths = {match_key(term.option_in(mystery.truth)) for term in terms}
    for term in terms:
        truth, own = term.option_in(mystery.truth), _member_key(term)
        wrong = [key for key in named if key in term.unknown.keys and key != own and key not in truths]
        if wrong and match_key(truth) not in named:
            return f"names `{term.options[term.unknown.keys.index(wrong[0])]}`, but in truth `{term}` is `{truth}`"
    return ""


def _wrong_pair(mystery: Mystery, terms: Sequence[Term], text: str) -> str:
    """Says so if two members or unknowns each stand in a clause with one wrong option, and in none with the truth."""
    titles = {each.id: (each.name, spelt_out(each.id)) for each in mystery.unknowns if not each.members}
    clauses = [(_named(mystery, clause), named_in(clause, titles)) for clause in _CLAUSE_END.split(text)]
    slips = []
    for term in terms:
        truth, own = term.option_in(mystery.truth), _member_key(term)
        beside = [set(named) - {own} for named, unknowns in clauses if own in named or unknowns == [term.unknown.id]]
        wrong = [option for option in term.options if {match_key(option)} in beside]
        if wrong and not any(match_key(truth) in others for others in beside):
            slips.append(f"gives `{term}` as `{wrong[0]}`, but in truth it is `{truth}`")
    return slips[0] if len(slips) > 1 else ""


def _wrong_order(mystery: Mystery, terms: Sequence[Term], text: str, language: str) -> str:
    """Says so if the text is a bare list with an option for each term, and one stands in the place of another."""
    if len(terms) < 2:
        return ""
    from casewright.render.words import Words

    words, keys = Words(language, "reasoning"), []
    for clause in re.split(rf"{_CLAUSE_END.pattern}|\s(?:{words('and')}|&|/)\s", text):
        if said := set(_WORD.findall(comparable(clause))) - set(_WORD.findall(words("articles"))):
            named = _named(mystery, clause)
            if len(named) != 1 or said.difference(_WORD.findall(comparable(" ".join(_spellings(mystery, named[0]))))):
                return ""
            keys += named
    for term, key in zip(terms, keys, strict=True) if len(keys) == len(terms) else ():
        if term.unknown.option(key) not in (None, term.value(mystery.truth)):
            return f"has `{key}` in the place of `{term}`, which in truth is `{term.option_in(mystery.truth)}`"
    return ""


def _member_key(term: Term) -> str | None:
    return None if term.member is None else match_key(term.unknown.members[term.member])


def _named(mystery: Mystery, text: str) -> list[str]:
    """The keys of the options and members in it."""
    names = dict.fromkeys(name for unknown in mystery.unknowns for name in (*unknown.options, *unknown.members))
    spellings = {match_key(name): list(_spellings(mystery, name)) for name in names}
    owners = Counter(word for texts in spellings.values() for word in set(comparable(" ".join(texts)).split()))
    for name in names:
        spellings[match_key(name)] += [
            word for word in _short_names(mystery.printed(name), text) if owners[comparable(word)] == 1
        ]
    return named_in(text, spellings)


def _short_names(name: str, text: str) -> Iterator[str]:
    """The words of a name that the text uses alone, capital and all: the last, or another at the end or a comma."""
    words = plain(name).split()
    for word in words:
        end = r"\b" if word == words[-1] else r"(?=[,;]|[.!]?$)"
        if word[0].isupper() and re.search(rf"\b{re.escape(word)}{end}", plain(text)):
            yield word


def _spellings(mystery: Mystery, option: str) -> Iterator[str]:
    yield from (option, spelt_out(option), *mystery.spellings(option))
    yield from filter(None, (unknown.inflected.get(match_key(option)) for unknown in mystery.unknowns))
    if ":" in option and (minute := parse_time(option)) is not None:
        with_half = format_with_half(minute)
        for time in (match_key(option), with_half, with_half.replace(":00", "")):
            for spaced in (time, time.replace(" ", ""), time.replace("m", ".m")):
                yield from (spaced.replace(":", mark) for mark in ":.h")
