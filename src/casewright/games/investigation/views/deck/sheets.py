"""The sheets besides the rules: for answers and hints, the cast and the grids, the board and the tokens."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.statements import Unknown
from casewright.games.investigation.views.deck.cards import TEMPLATES, PrintText
from casewright.render.deck import Board, Leaf, Pawn, Piece, Slips, Space, Stock
from casewright.render.deck.blocks import NOTHING, Image, Passage, literal, marked
from casewright.source.names import fold
from casewright.source.tree import Trail, match_key

_IN_A_ROW = 9
_MOST_SINGLES = 2 * _IN_A_ROW


@dataclass(frozen=True)
class _Answers:
    """The questions themselves are kept for the finale."""

    legend: Passage
    players: str
    points: tuple[str, ...]
    total: str
    best: str


@dataclass(frozen=True)
class _Hint:
    """The question is as secret as the hint, so only its number stands on the outside."""

    question: str
    ask: Passage
    label: str
    text: Passage


@dataclass(frozen=True)
class _Hints:
    legend: Passage
    hints: tuple[_Hint, ...]


def answer_sheet(wording: PrintText) -> Leaf | None:
    questions, words = wording.model.questions.values(), wording.words
    if not questions:
        return None
    best = f"{sum(question.points for question in questions)} {words('points')}"
    points = tuple(map(wording.points, questions))
    content = _Answers(marked(words("write_answers")), words("players"), points, words("total"), best)
    return Leaf(words("answer_sheet"), TEMPLATES / "answers.typ", content)


def hint_sheet(wording: PrintText) -> Leaf | None:
    hints = tuple(hint for ladder in _ladders(wording) for hint in ladder)
    content = _Hints(marked(wording.words("cut_hints")), hints)
    return Leaf(wording.words("hints"), TEMPLATES / "hints.typ", content, is_cut_up=True) if hints else None


def hint_slips(wording: PrintText) -> Iterator[Slips]:
    quoted = wording.typography.quoted
    for ladder in _ladders(wording):
        notes = tuple((hint.label, quoted(f"{hint.ask.plain}\n\n{hint.text.plain}")) for hint in ladder)
        yield Slips(f"{wording.words('hints')}: {ladder[0].question}", notes)


def _ladders(wording: PrintText) -> Iterator[list[_Hint]]:
    """The hints of each question that has any."""
    case = wording.case
    for position, (name, question) in enumerate(case.model.questions.items(), 1):
        ask = marked(question.ask, ("questions", name, "ask"), case.printed)
        ladder = [
            _Hint(
                wording.words("question", number=position),
                ask,
                wording.words("hint_of", number=at + 1, count=len(question.hints)),
                marked(text, ("questions", name, "hints", at), case.printed),
            )
            for at, text in enumerate(question.hints)
        ]
        if ladder:
            yield ladder


@dataclass(frozen=True)
class _Portrait:
    name: Passage
    image: Image | None


@dataclass(frozen=True)
class _Group:
    """Nothing but portraits tells people from motives or rooms, so each sort has a heading."""

    title: Passage
    portraits: tuple[_Portrait, ...]


@dataclass(frozen=True)
class _Grid:
    title: Passage
    columns: tuple[Passage, ...]
    rows: tuple[Passage, ...]
    """An unknown without members has none."""


@dataclass(frozen=True)
class _Grids:
    legend: Passage
    grids: tuple[_Grid, ...]


def cast_list(wording: PrintText) -> Leaf | None:
    if wording.case.deduction is None:
        return None
    mystery = wording.case.deduction.mystery
    cast = {option: member for option, member in mystery.written_cast.items() if not mystery.is_held_back(option)}
    # `cast` also names hours and rooms. Where some have portraits, the list is of them and of their like.
    fellows = mystery.fellows(option for option, member in cast.items() if member.image)
    groups = mystery.cast_groups(option for option in cast if not fellows or match_key(option) in fellows)

    def portrait(option: str) -> _Portrait:
        image = cast[option].image if option in cast else None
        return _Portrait(_name(wording, mystery, option), Image(image, ("cast", option, "image")) if image else None)

    def heading(unknown: Unknown | None) -> Passage:
        """As a question, or “The thief” would seem to accuse whoever stands first."""
        if unknown is None or (fellows and len(groups) == 1):
            return NOTHING
        name = wording.phrases.title(unknown).strip("¿?？ \u00a0")
        return literal(wording.words("cast_group", name=name), ("unknowns", unknown.id))

    content = tuple(
        _Group(heading(unknown), tuple(portrait(each) for each in options if not mystery.is_held_back(each)))
        for unknown, options in groups
    )
    return Leaf(wording.words("cast"), TEMPLATES / "cast.typ", content) if content else None


def grid_sheet(wording: PrintText) -> Leaf | None:
    if wording.case.deduction is None:
        return None
    mystery = wording.case.deduction.mystery

    def grid(unknown: Unknown) -> _Grid:
        title = literal(wording.phrases.title(unknown), ("unknowns", unknown.id))
        columns = tuple(_name(wording, mystery, option) for option in unknown.options)
        # By the alphabet, since the designer's order may follow the truth.
        members = (_name(wording, mystery, member) for member in unknown.members)
        return _Grid(title, columns, tuple(sorted(members, key=lambda name: (not name, name.plain))))

    grids = tuple(map(grid, mystery.unknowns))
    has_blanks = not all(name for each in grids for name in (*each.columns, *each.rows))
    legend = " ".join(wording.words.each("tick_grid", has_blanks and "fill_in_names"))
    return Leaf(wording.phrases.words("grid"), TEMPLATES / "grids.typ", _Grids(marked(legend), grids))


def _name(wording: PrintText, mystery: Mystery, option: str) -> Passage:
    member = mystery.cast_member(option)
    if mystery.is_held_back(option):
        return NOTHING
    trail: Trail = ("cast", option, "name") if member and member.name else ("unknowns",)
    return wording.passage(capitalised(wording.option(option)), trail)


@dataclass(frozen=True)
class _Kind:
    name: Passage
    start: str
    rows: tuple[tuple[int, ...], ...]
    """What each token is worth."""


@dataclass(frozen=True)
class _Pieces:
    legend: Passage
    kinds: tuple[_Kind, ...]
    marker: str
    marker_legend: Passage


def board(wording: PrintText) -> Board | None:
    machine, words = wording.machine, wording.words
    clock = machine.clock
    if not clock.is_timed:
        return None
    events = {space: wording.number(card) for space, card in machine.events.items()}
    captions = dict.fromkeys(range(0, clock.last, clock.width), words("morning"))
    captions |= dict.fromkeys(range(clock.width - 1, clock.last, clock.width), words("night"))
    captions |= {0: words("first_space"), clock.last: words("last_space")}
    minutes = (clock.moment(at).minute for at in range(clock.last + 1))
    spaces = tuple(
        Space(wording.typography.time(minute), minute, captions.get(at, ""), events.get(at, ""))
        for at, minute in enumerate(minutes)
    )
    days = tuple(words("day", day=day) for day in range(1, clock.days + 1)) if clock.days > 1 else ()
    return Board(words("timeline"), spaces, words("investigator"), marked(words("marker")), days)


def token_sheet(wording: PrintText) -> Leaf | None:
    """With the marker for the map, which would leave a hole in the map itself."""
    model, words = wording.model, wording.words
    if not model.tokens and not model.places:
        return None
    marker = words("map_marker") if model.places else ""
    content = _Pieces(marked(words("cut_tokens")), tuple(_kinds(wording)), marker, marked(words("cut_map_marker")))
    return Leaf(words("tokens"), TEMPLATES / "tokens.typ", content, is_cut_up=True)


def pieces(wording: PrintText) -> Iterator[Piece]:
    model = wording.model
    if model.places:
        yield Pawn(wording.words("map_marker"))
    yield from (Stock(wording.name(Subject.of("token", name)), start) for name, start in model.tokens.items())


def _kinds(wording: PrintText) -> Iterator[_Kind]:
    model = wording.model
    gains = [(fold(name), change) for card in model.cards.values() for name, change in card.gains.items()]
    named = {fold(name): ("token_names", name) for name in model.token_names}
    for name, start in model.tokens.items():
        most = start + sum(change for token, change in gains if token == fold(name) and change > 0)
        printed = literal(wording.name(Subject.of("token", name)), named.get(fold(name), ("tokens", name)))
        yield _Kind(printed, wording.words("start_with", count=start), _rows(most, can_grow=most > start))


def _rows(most: int, *, can_grow: bool) -> tuple[tuple[int, ...], ...]:
    """Enough to make every count up to `most`. Rows are filled up, so that they do not tell how many can be won."""
    if not can_grow and 0 < most <= _IN_A_ROW:
        return ((1,) * most,)
    if most <= _MOST_SINGLES:
        return ((1,) * _IN_A_ROW,) * max(1, math.ceil(most / _IN_A_ROW))
    return tuple((10**power,) * _IN_A_ROW for power in range(len(str(most))))
