"""The questions as both players put them, with what it takes to mark an answer."""

from collections.abc import Sequence
from dataclasses import replace

from casewright.findings.wording import capitalised
from casewright.games.investigation.deduction.mystery import Mystery, spelt_out
from casewright.games.investigation.deduction.terms import Term
from casewright.games.investigation.views.player.showing import Showing
from casewright.games.investigation.views.reasoning.phrases import Phrases
from casewright.render.player.marking import marking
from casewright.render.player.model import Question, unstyled
from casewright.source.text import Run
from casewright.source.tree import match_key


def question(showing: Showing, name: str) -> Question:
    written, deduction = showing.case.model.questions[name], showing.case.deduction
    mystery = deduction.mystery if deduction and name in deduction.mystery.finds else None
    answer = written.answer or (mystery.answer(name) if mystery else "")
    hints = [showing.prose(hint) for hint in written.hints]
    asked = Question(showing.prose(written.ask), showing.prose(answer), written.points, hints=hints)
    if isinstance(written.options, tuple) and (right := written.place_among_options(answer)) is not None:
        return _with_listed_options(showing, asked, [showing.line(option) for option in written.options], right)
    if mystery:
        terms = _in_an_order_that_tells_nothing(mystery.finds[name])
        return _finding(showing, asked, mystery, terms, offers_options=written.options is True)
    return asked


def _with_listed_options(showing: Showing, asked: Question, options: list[str], right: int) -> Question:
    verbatim = {option: at == right for at, option in enumerate(options)}
    spellings = [[option] for option in options]
    return replace(asked, options=options, marking=marking(spellings, [right], showing.say, verbatim))


def _finding(
    showing: Showing, asked: Question, mystery: Mystery, terms: Sequence[Term], *, offers_options: bool
) -> Question:
    by_key = {match_key(option): option for term in terms for option in term.options}
    spellings = [[*map(showing.line, mystery.spellings(option)), spelt_out(option)] for option in by_key.values()]
    truths = [list(by_key).index(match_key(term.option_in(mystery.truth))) for term in terms]
    share_options = len(by_key) < sum(len(term.options) for term in terms)
    verbatim = {unstyled(asked.answer): True}
    if offers_options:
        asked = replace(asked, options=[capitalised(names[0]) for names in spellings])
        verbatim |= {option: at in truths for at, option in enumerate(asked.options)}
    if share_options:
        phrases = Phrases(mystery, showing.case.model.language)
        order = showing.say("name_in_order", terms=", ".join(map(phrases.term, terms)))
        asked = replace(asked, aid=[[Run(order, italic=True)]])
    return replace(asked, marking=marking(spellings, truths, showing.say, verbatim, is_ordered=share_options))


def _in_an_order_that_tells_nothing(terms: Sequence[Term]) -> list[Term]:
    """A designer may well have listed the members of an unknown in the order of their true options."""
    unknowns = [term.unknown for term in terms]
    return sorted(terms, key=lambda term: (unknowns.index(term.unknown), str(term).casefold()))
