"""What both players show besides cards: the cast, and the questions with all that marks an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.games.investigation.deduction.mystery import Mystery, spelt_out
from casewright.games.investigation.deduction.statements import Term
from casewright.games.investigation.machine.conditions import ALWAYS, Condition
from casewright.games.investigation.views.player.screen_text import ScreenText
from casewright.render.player import Question, unstyled
from casewright.render.player.marking import Blank, Marking, Option, minutes_of, with_bare_nouns
from casewright.source.names import caseless
from casewright.source.prose.text import Run
from casewright.source.times import format_with_half
from casewright.source.tree import match_key


@dataclass(frozen=True)
class Member:
    option: str
    group: str
    """The title of the unknown that they are an option of, if the cast has several groups."""
    image: Path | None
    introduced: Condition
    """Players see nothing of them until this has held."""


def cast(screen: ScreenText) -> list[Member]:
    """`cast` also names hours and rooms. Where there are portraits, it is their fellow options who are listed."""
    if screen.case.deduction is None:
        return []
    mystery = screen.case.deduction.mystery
    written = mystery.written_cast
    fellows = mystery.fellows(option for option, member in written.items() if member.image)
    groups = mystery.cast_groups(
        option for option, each in written.items() if not fellows or each.introduced or match_key(option) in fellows
    )
    members = []
    for unknown, options in groups:
        title = screen.phrases.title(unknown) if unknown and len(groups) > 1 else ""
        members += [
            Member(each, title, written[each].image, screen.case.introduced.get(each, ALWAYS)) for each in options
        ]
    return members


def question(screen: ScreenText, name: str) -> Question:
    written, deduction = screen.model.questions[name], screen.case.deduction
    mystery = deduction.mystery if deduction and name in deduction.mystery.finds else None
    truth = written.answer or (mystery.answer(name) if mystery else "")
    hints = [screen.prose(hint) for hint in written.hints]
    options = [screen.line(option) for option in screen.options(name)]
    ask, answer = screen.prose(written.ask), screen.prose(screen.answer(name))
    asked = Question(ask, answer, written.points, options=options, hints=hints)
    if isinstance(written.options, tuple) and (right := written.place_among_options(truth)) is not None:
        spellings = list(zip(options, map(screen.line, written.options), strict=True))
        return replace(asked, marking=_marking(screen, asked, [Blank(_options(screen, spellings), right)]))
    return _finding(screen, asked, mystery, _in_an_order_that_tells_nothing(mystery.finds[name])) if mystery else asked


def _finding(screen: ScreenText, asked: Question, mystery: Mystery, terms: Sequence[Term]) -> Question:
    phrases = screen.phrases

    def blank(term: Term) -> Blank:
        unknown = term.unknown
        labels = [phrases.term(term)]
        if term.member is not None:
            labels += _spellings(screen, mystery, unknown.members)[term.member]
        elif not unknown.members:
            labels.append(phrases.title(unknown))
        options = _options(screen, _spellings(screen, mystery, term.options))
        return Blank(options, term.value(mystery.truth), labels)

    blanks = list(map(blank, terms))
    labels = with_bare_nouns([each.labels for each in blanks], _articles(screen))
    blanks = [replace(each, labels=names) for each, names in zip(blanks, labels, strict=True)]
    keys = [match_key(option) for term in terms for option in term.options]
    timed = [each for each in blanks if any(option.minutes for option in each.options)]
    if is_ordered := len(set(keys)) < len(keys) or len(timed) > 1:
        order = screen.say("name_in_order", terms=", ".join(map(phrases.term, terms)))
        asked = replace(asked, aid=[[Run(order, italic=True)]])
    return replace(asked, marking=replace(_marking(screen, asked, blanks), is_ordered=is_ordered))


def _spellings(screen: ScreenText, mystery: Mystery, ids: Sequence[str]) -> list[list[str]]:
    """Players never see an id, so it gives way to anyone's name."""
    written = [list(map(screen.line, (screen.option(each), *mystery.spellings(each)))) for each in ids]
    taken = {caseless(text) for texts in written for text in texts}
    return [
        texts if caseless(spelt_out(each)) in taken else [*texts, spelt_out(each)]
        for each, texts in zip(ids, written, strict=True)
    ]


def _options(screen: ScreenText, spellings: Sequence[Sequence[str]]) -> list[Option]:
    options = []
    for texts in with_bare_nouns(spellings, _articles(screen)):
        minutes = minutes_of(texts)
        if screen.typography.settings.clock == "12":
            # On such a clock “9:00” is the morning as much as the evening.
            texts += [format_with_half(minute).split()[0] for minute in minutes]
        options.append(Option(texts, minutes))
    return options


def _marking(screen: ScreenText, asked: Question, blanks: Sequence[Blank]) -> Marking:
    return Marking(blanks, unstyled(asked.answer), _articles(screen), screen.say("and"))


def _articles(screen: ScreenText) -> list[str]:
    return screen.say("articles").split()


def _in_an_order_that_tells_nothing(terms: Sequence[Term]) -> list[Term]:
    """A designer may well have listed the members of an unknown in the order of their true options."""
    unknowns = [term.unknown for term in terms]
    return sorted(terms, key=lambda term: (unknowns.index(term.unknown), str(term).casefold()))
