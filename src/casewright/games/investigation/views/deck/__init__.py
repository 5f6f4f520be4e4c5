"""An investigation as it is printed: the whole deck, with its board, its pieces and its small sheets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse, groupby
from typing import Any

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised
from casewright.games.deadline import Deadline
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.statements import Unknown
from casewright.games.investigation.views.deck.cards import TEMPLATES, PrintText, by_number, cards, proof_sheet
from casewright.games.investigation.views.deck.directory import directory
from casewright.games.investigation.views.deck.places import map_sheet
from casewright.games.investigation.views.deck.rules import endings, rules, solution
from casewright.render.deck import Board, Card, Deck, Leaf, Pawn, Piece, Slips, Space, Stock, with_quotes
from casewright.render.deck.blocks import NOTHING, Block, Heading, Image, Passage, Portrait, Text, literal, marked
from casewright.render.deck.box import aid, with_rules
from casewright.source.model.case_fields import PrintSettings
from casewright.source.names import fold
from casewright.source.tree import Trail

_BLANKS = 5
_IN_A_ROW = 9
_MOST_SINGLES = 2 * _IN_A_ROW


def deck(case: Compiled, deadline: Deadline) -> Deck:
    wording, blank = PrintText(case), _blank(case)
    cast, hints = _cast_list(wording), _hint_sheet(wording)
    own, slips = list(cards(wording)), tuple(_hint_slips(wording))
    if cast and "cast" in blank.settings.as_cards:
        own.append(_cast_card(cast))
        cast = None
    if hints and "hints" in blank.settings.as_cards:
        own += _hint_cards(wording)
        hints, slips = None, ()
    in_play = (_grid_sheet, directory, _token_sheet, map_sheet)
    whole = replace(
        blank,
        cards=tuple(own),
        sheets=tuple(filter(None, (cast, *(sheet(wording) for sheet in in_play)))),
        board=_board(wording),
        sealed=tuple(filter(None, (_answer_sheet(wording), hints, endings(wording)))),
        needs_backs=case.has_hidden_leads,
        solution=solution(wording, deadline),
        pieces=(*_pieces(wording), *slips),
    )
    return with_quotes(with_rules(whole, rules(wording)))


def proofreading(case: Compiled) -> Deck:
    return with_quotes(replace(_blank(case), sheets=(proof_sheet(PrintText(case)),)))


def _blank(case: Compiled) -> Deck:
    model = case.model
    return Deck(marked(model.title, ("title",), case.printed), model.language, model.print or PrintSettings(), ())


@dataclass(frozen=True)
class _Hint:
    """Its question or card is as secret as the hint, so only the number of that stands on the outside."""

    question: str
    ask: Passage
    label: str
    text: Passage


def _answer_sheet(wording: PrintText) -> Leaf | None:
    """The questions themselves are kept for the finale."""
    questions, words = wording.model.questions.values(), wording.words
    steps = words.each("write_answers", "accusations" in wording.case.mechanics and "look_up_ending", "write_points")
    content = {
        "legend": marked(" ".join(steps)),
        "players": words("players"),
        "points": tuple(map(wording.points, questions)),
        "total": words("total"),
        "best": f"{sum(question.points for question in questions)} {words('points')}",
    }
    return Leaf(words("answer_sheet"), TEMPLATES / "answers.typ", content) if questions else None


def _hint_sheet(wording: PrintText) -> Leaf | None:
    hints = tuple(_hints(wording))
    content = {"legend": marked(wording.words("cut_hints")), "hints": hints}
    return Leaf(wording.words("hints"), TEMPLATES / "hints.typ", content, is_cut_up=True) if hints else None


def _hint_cards(wording: PrintText) -> Iterator[Card]:
    """One for each hint, so that turning it over shows no other. Its back says what the outside of a slip does."""
    for position, hint in enumerate(_hints(wording), 1):
        heading = " · ".join(part.replace(" ", "\u00a0") for part in (hint.question, hint.label))
        card = aid("hints", f"hint-{position}", heading, [Text(hint.text)])
        back = replace(card.back, caption=heading.replace(" · ", "\n"))
        yield replace(card, front=replace(card.front, kicker=hint.ask), back=back)


def _hint_slips(wording: PrintText) -> Iterator[Slips]:
    quoted = wording.typography.quoted
    for question, hints in groupby(_hints(wording), lambda hint: hint.question):
        notes = tuple((hint.label, quoted(f"{hint.ask.plain}\n\n{hint.text.plain}".strip())) for hint in hints)
        yield Slips(f"{wording.words('hints')}: {question}", notes)


def _hints(wording: PrintText) -> Iterator[_Hint]:
    case, words = wording.case, wording.words

    def series(owner: str, heading: Passage, texts: Sequence[str], trail: Trail) -> Iterator[_Hint]:
        for at, text in enumerate(texts):
            label = words("hint_of", number=at + 1, count=len(texts))
            yield _Hint(owner, heading, label, wording.passage(text, (*trail, "hints", at)))

    for card in by_number(wording):
        owner = words("hint_card", number=case.number(card))
        yield from series(owner, wording.title(card), case.written_card(card).hints, case.card_trail(card))
    for position, (name, question) in enumerate(case.model.questions.items(), 1):
        yield from series(words("question", number=position), wording.ask(name), question.hints, ("questions", name))


def _cast_list(wording: PrintText) -> Leaf | None:
    """Nothing but portraits tells people from motives or rooms, so each sort has a heading."""
    if wording.case.deduction is None:
        return None
    mystery = wording.case.deduction.mystery
    cast = {option: member for option, member in mystery.written_cast.items() if not mystery.is_held_back(option)}
    groups, has_portraits = mystery.cast_groups(mystery.people(cast)), any(each.image for each in cast.values())

    def portrait(option: str) -> dict[str, object]:
        image = cast[option].image if option in cast else None
        picture = Image(image, ("cast", option, "image")) if image else None
        role = wording.passage(cast[option].role, ("cast", option, "role")) if option in cast else NOTHING
        return {"name": _name(wording, mystery, option), "role": role, "image": picture}

    def heading(unknown: Unknown | None) -> Passage:
        """As a question, or “The thief” would seem to accuse whoever stands first."""
        if unknown is None or (has_portraits and len(groups) == 1):
            return NOTHING
        name = wording.phrases.title(unknown).strip("¿?？ \u00a0")
        return literal(wording.words("cast_group", name=name), ("unknowns", unknown.id))

    shown = ((unknown, filterfalse(mystery.is_held_back, options)) for unknown, options in groups)
    content = tuple({"title": heading(unknown), "portraits": tuple(map(portrait, each))} for unknown, each in shown)
    return Leaf(wording.words("cast"), TEMPLATES / "cast.typ", content) if content else None


def _cast_card(sheet: Leaf) -> Card:
    """It is made from the sheet, so that it holds back just what that does."""
    blocks: list[Block] = []
    groups: Any = sheet.content
    for group in groups:
        blocks += [Heading(group["title"])] if group["title"] else []
        blocks += (Portrait(**each) for each in group["portraits"])
    return aid("cast", "cast", sheet.heading, blocks)


def _grid_sheet(wording: PrintText) -> Leaf | None:
    if wording.case.deduction is None or not wording.model.unknowns:
        return None
    mystery, grids, has_blanks = wording.case.deduction.mystery, [], False
    for unknown in mystery.open_unknowns:
        title = literal(wording.phrases.title(unknown), ("unknowns", unknown.id))
        columns, rows = ([_name(wording, mystery, each) for each in ids] for ids in (unknown.options, unknown.members))
        # By the alphabet, since the designer's order may follow the truth.
        rows.sort(key=lambda name: (not name, name.plain))
        grids.append({"title": title, "columns": tuple(columns), "rows": tuple(rows)})
        has_blanks |= not all(columns + rows)
    secrets = sorted(_blank_size(unknown) for unknown in mystery.unknowns if unknown.is_secret)
    grids += (
        {"title": NOTHING, "columns": (NOTHING,) * width, "rows": (NOTHING,) * height} for height, width in secrets
    )
    notes = wording.words.each("tick_grid", has_blanks and "fill_in_names", bool(secrets) and "fill_in_table")
    legend = marked(" ".join(notes))
    return Leaf(wording.phrases.words("grid"), TEMPLATES / "grids.typ", {"legend": legend, "grids": tuple(grids)})


def _blank_size(unknown: Unknown) -> tuple[int, int]:
    """Its rows and columns, rounded up so as not to tell how many options and members a secret has."""
    rows, columns = (_BLANKS * math.ceil(len(each) / _BLANKS) for each in (unknown.members, unknown.options))
    return rows, columns


def _name(wording: PrintText, mystery: Mystery, option: str) -> Passage:
    member = mystery.cast_member(option)
    if mystery.is_held_back(option):
        return NOTHING
    trail: Trail = ("cast", option, "name") if member and member.name else ("unknowns",)
    return wording.passage(capitalised(wording.phrases.printed(option)), trail)


def _board(wording: PrintText) -> Board | None:
    machine, words = wording.machine, wording.words
    clock = machine.clock
    if not clock.is_timed or wording.is_hole("timeline", "start") or wording.is_hole("timeline", "end"):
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


def _token_sheet(wording: PrintText) -> Leaf | None:
    """With the marker for the map, which would leave a hole in the map itself."""
    model, words = wording.model, wording.words
    if not model.tokens and not model.places:
        return None
    content = {
        "legend": marked(words("cut_tokens")),
        "kinds": tuple(_kinds(wording)),
        "marker": words("map_marker") if model.places else "",
        "marker_legend": marked(words("cut_map_marker")),
    }
    return Leaf(words("tokens"), TEMPLATES / "tokens.typ", content, is_cut_up=True)


def _pieces(wording: PrintText) -> Iterator[Piece]:
    model = wording.model
    if model.places:
        yield Pawn(wording.words("map_marker"))
    yield from (Stock(wording.name(Subject.of("token", name)), start) for name, start in model.tokens.items())


def _kinds(wording: PrintText) -> Iterator[dict[str, object]]:
    model = wording.model
    gains = [(fold(name), change) for card in model.cards.values() for name, change in card.gains.items()]
    for (name, trail, _), start in zip(model.named_tokens(), model.tokens.values(), strict=True):
        most = start + sum(change for token, change in gains if token == fold(name) and change > 0)
        printed = literal(wording.name(Subject.of("token", name)), trail)
        rows = _rows(most, can_grow=most > start)
        yield {"name": printed, "start": wording.words("start_with", count=start), "rows": rows}


def _rows(most: int, *, can_grow: bool) -> tuple[tuple[int, ...], ...]:
    """Worths that make every count up to `most`. Rows are filled up, so as not to tell how many can be won."""
    if not can_grow and 0 < most <= _IN_A_ROW:
        return ((1,) * most,)
    if most <= _MOST_SINGLES:
        return ((1,) * _IN_A_ROW,) * max(1, math.ceil(most / _IN_A_ROW))
    return tuple((10**power,) * _IN_A_ROW for power in range(len(str(most))))
