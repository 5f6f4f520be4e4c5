"""What players know besides their cards: the cast, the givens, and the unknowns to tick off."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.findings.wording import capitalised
from casewright.games.investigation.deduction.mystery import Mystery, spelt_out
from casewright.games.investigation.deduction.statements import Term, Unknown
from casewright.games.investigation.machine.conditions import ALWAYS, Condition
from casewright.games.investigation.syntax.unknowns import CastMember
from casewright.games.investigation.views.player.screen_text import ScreenText
from casewright.render.player.marking import Blank, Marking, Option, minutes_of, with_bare_nouns
from casewright.render.player.model import Question, token, unstyled
from casewright.source.names import caseless
from casewright.source.prose.text import Run
from casewright.source.times import format_with_half
from casewright.source.tree import match_key


@dataclass(frozen=True)
class Name:
    id: str
    name: str


@dataclass(frozen=True)
class Member(Name):
    group: str
    """The title of the unknown that they are an option of, if the cast has several groups."""
    image: Path | None
    introduced: Condition
    """Players see nothing of them until this has held."""


@dataclass(frozen=True)
class Grid:
    id: str
    title: str
    columns: list[Name]
    rows: list[Name]
    """By the alphabet, since the designer's order may follow the truth. An unknown without members has none."""


@dataclass(frozen=True)
class Briefing:
    cast: list[Member]
    givens: list[str]
    grids: list[Grid]


def briefing(screen: ScreenText) -> Briefing:
    case = screen.case
    if case.deduction is None:
        return Briefing([], [], [])
    mystery, phrases = case.deduction.mystery, screen.phrases

    def named(option: str) -> Name:
        return Name(token(match_key(option)), capitalised(screen.line(screen.option(option))))

    def grid(unknown: Unknown) -> Grid:
        rows = sorted(map(named, unknown.members), key=lambda row: row.name)
        return Grid(token(unknown.id), phrases.title(unknown), list(map(named, unknown.options)), rows)

    people = _people(mystery)
    groups = mystery.cast_groups(people)
    cast = [
        Member(
            **vars(named(option)),
            group=phrases.title(unknown) if unknown and len(groups) > 1 else "",
            image=people[option].image,
            introduced=case.introduced.get(option, ALWAYS),
        )
        for unknown, options in groups
        for option in options
    ]
    givens = list(filter(None, [*phrases.rules(), phrases.liars()]))
    return Briefing(cast, givens, list(map(grid, mystery.unknowns)))


def _people(mystery: Mystery) -> dict[str, CastMember]:
    """`cast` also names hours and rooms. Where there are portraits, it is their fellow options who are listed."""
    cast = mystery.written_cast
    fellows = mystery.fellows(option for option, member in cast.items() if member.image)
    return {
        option: each for option, each in cast.items() if not fellows or each.introduced or match_key(option) in fellows
    }


def question(screen: ScreenText, name: str) -> Question:
    written, deduction = screen.case.model.questions[name], screen.case.deduction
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
