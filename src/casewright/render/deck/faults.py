"""What would spoil a printed deck, as findings in its source."""

import math
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from casewright.findings.finding import Finding, Location
from casewright.findings.rule import Rule
from casewright.findings.source_rules import EXPECTATION, UNDECIDED
from casewright.findings.wording import capitalised, counted, did_you_mean, listed, quoted
from casewright.render.deck import fault_rules, parts_of
from casewright.render.deck.blocks import Arrow, Block, Choice, Image, Order, Passage, Picture
from casewright.render.deck.box import in_the_box
from casewright.render.deck.design import TemplateFault, own_words, places
from casewright.render.deck.fitting import Overflow
from casewright.render.deck.imposition import INCH
from casewright.render.deck.printer import DeckPrinter
from casewright.render.deck.visibility import CORNER, TITLE, Hindrance
from casewright.render.fonts import joins
from casewright.render.svg import SvgContents
from casewright.render.typesetting import TookTooLong
from casewright.source.files import relative
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.source import Source
from casewright.source.tree import Trail

_LEAST_DPI = 150
_GOOD_DPI = 300
_DEEDS: dict[Hindrance | None, str] = {
    None: "leaves out {}",
    "edge": "sets {} beyond the edge",
    "clip": "clips {}",
    "cover": "covers {}",
    "size": "sets {} too small to read",
    "mirror": "mirrors {}",
    "ground": "lets {} vanish into what lies around it",
}
_HEADING = {TITLE: "the title", CORNER: "the number"}
_BLOCK_NAMES = {"Paper": "the document", "Slip": "the document", "Symbols": "the symbols", "Pairs": "the marks"}


def printing_faults(printer: DeckPrinter, source: Source[CaseFields], *, notes: bool = False) -> list[Finding]:
    found: list[Finding] = []
    try:
        found += (*_missing_glyphs(printer, source), *_missing_files(printer, source), *_lost_parts(printer, source))
        found += _blank_cards(printer, source) if notes else ()
        overflows = [_overflow(printer, source, overflow) for overflow in printer.fitting.overflows]
        found += _template_faults(printer, source)
    except TookTooLong:
        if printer.template_fault:
            return [*found, *_template_faults(printer, source)]
        message = "Time ran out before it was settled whether every card holds its text."
        return [*found, source.finding(UNDECIDED, ("title",), message, "Give it longer with `--timeout`.", key=True)]
    counts = (*_unexpected_cards(printer, source), *_box_overflow(printer, source))
    found += _lost_on_cards(printer, source)
    return [*overflows, *found, *_low_resolutions(printer, source), *counts]


def _template_faults(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    if (template := printer.deck.template) is None:
        return

    def at(rule: Rule, place: Location | None, message: str, help: str) -> Finding:
        if place is None and not template.files[template.name].is_file():
            return source.finding(rule, ("print", "template"), message, help)
        place, home = place or Location(template.name), source.document.path.parent
        file = os.path.normpath(home / relative(template.files[place.file], source.document.files.base / home))
        return rule.at(replace(place, file=Path(file).as_posix()), "case", message, help)

    if fault := printer.template_fault:
        yield at(fault_rules.BAD_TEMPLATE, fault.place, f"The template {fault.cause}.", fault.help)
        return
    lines = list(own_words(printer.typesetter.template_files))
    missing = printer.typesetter.missing("".join(line.excerpt or "" for line in lines))
    for line in lines:
        if complaint := _about_glyphs(line.excerpt or "", missing):
            yield at(fault_rules.MISSING_GLYPH, line, *complaint)
    for warning in printer.typesetter.warnings:
        font = re.match("warning: unknown font family: (.*)", warning)
        if font and (place := next(places(warning, printer.typesetter.template_files), None)):
            help = "Put its .ttf or .otf file beside the template. The fonts of this computer are never used."
            yield at(fault_rules.MISSING_FONT, place, f"There is no font {quoted(font[1])}.", help)


def _lost_on_cards(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    """One for each card, with the cards on which it continues."""
    losses: dict[tuple[Trail, str], dict[Hindrance | None, list[str]]] = {}
    for each in printer.fitted:
        blocks = (*each.card.front.body, *each.card.front.foot)
        pieces = Counter((part.block, why) for part, why in each.fit.lost if part not in _HEADING)
        for part, why in each.fit.lost:
            piece = "whole" if why and pieces[part.block, why] > 1 else part.piece
            card = f"the cards for the {each.card.pile}" if each.card.is_aid else "this card"
            lost = losses.setdefault((each.card.trail, card), {})
            lost.setdefault(why, []).append(_HEADING.get(part) or _told(blocks[part.block], piece))
    for (trail, card), lost in losses.items():
        deeds = [_DEEDS[why].format(listed(list(dict.fromkeys(parts)), most=4)) for why, parts in lost.items()]
        help = "Give it a place within the card where it can be read."
        if _HEADING[CORNER] in lost.get(None, ()):
            help = "Place `card.number`, since no printed back has it."
        elif _HEADING[TITLE] in lost.get(None, ()):
            help = "Place `card.title`, since this card has no other words."
        elif None in lost:
            help = "On every card, place `card.text`, `card.document` and `card.foot`, or else `card.inside`."
        message = f"On {card}, the template {'; it '.join(deeds)}."
        yield source.finding(fault_rules.LOST_ON_CARD, trail, message, help, key=True)


def _told(block: Block, piece: str) -> str:
    if isinstance(block, Choice):
        lead = f"the lead {quoted(block.label.plain)}"
        return lead if piece == "whole" else f"the {piece} of {lead}"
    if isinstance(block, Arrow):
        return f"the {'number of the ' * (piece == 'number')}arrow to {listed(list(block.numbers))}"
    if isinstance(block, Order):
        return f"the effect {quoted(block.text.plain)}"
    if isinstance(block, Picture):
        return "the picture" if piece == "whole" else "the picture's caption"
    return _BLOCK_NAMES.get(type(block).__name__, "the text")


def _box_overflow(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    box, cards = printer.deck.settings.box, in_the_box(each.card for each in printer.fitted)
    if box is None or len(cards) <= box:
        return
    own, aids = [card for card in in_the_box(printer.deck.cards) if not card.is_aid], Counter[str]()
    aids.update(card.pile for card in cards if card.is_aid)
    parts = [f"{len(own):,} of the game", *(f"{count:,} for the {pile}" for pile, count in aids.items())]
    cures = [f"take out {counted(len(cards) - box, 'card')}", "choose a larger box"]
    if continued := len(cards) - len(own) - aids.total():
        parts.insert(1, counted(continued, "continuation"))
        cures.append("shorten the cards that continue")
    if aids:
        cures.append("take something out of `as_cards`")
    detail = f": {listed(parts, most=5)}" if len(parts) > 1 else ""
    message = f"The deck prints as {len(cards):,} cards, and the box holds {box:,}{detail}."
    yield source.finding(fault_rules.BOX_OVERFLOW, ("print", "box"), message, f"{capitalised(listed(cures, 'or'))}.")


def _unexpected_cards(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    """`expect.cards` holds for the printed deck too. The proof reports a case that has another number of its own."""
    expected = getattr(getattr(source.model, "expect", None), "cards", None)
    numbered = [card for card in printer.deck.cards if card.number]
    parts = Counter(each.card.number for each in printer.fitted if not each.card.is_aid)
    if expected != len(numbered) or expected == parts.total():
        return
    continued = [card for card in numbered if parts[card.number] > 1]
    causes = [f"card {card.number} continues on {counted(parts[card.number] - 1, 'more card')}" for card in continued]
    cures = [f"shorten {listed([f'card {card.number}' for card in continued], most=5)}"] if continued else []
    if any(card.may_continue for card in continued):
        cures = [f"{cures[0]}, or the questions and options that print there"]
    if parts[None]:
        causes.append(f"the questions take {counted(parts[None], 'card')} of their own")
        cures.append("name a `finale` card to hold the questions")
    message = f"The deck prints as {parts.total()} cards, not the {expected} that you expect: "
    message += f"{listed(causes, most=5)}."
    yield source.finding(EXPECTATION, ("expect", "cards"), message, f"To print {expected}, {listed(cures)}.")


def _overflow(printer: DeckPrinter, source: Source[CaseFields], overflow: Overflow) -> Finding:
    card, size = overflow.card, printer.deck.settings.size
    floor = printer.typesetter.formats[card.shape].smallest
    excess = math.ceil((overflow.share - 1) * 100)
    place = "its tile" if card.shape == "tile" else f"a {size} card"
    message = f"This does not fit on {place}: even at {floor:g} pt it needs {excess:,}% more room."
    has_larger = size in ("poker", "bridge", "mini") and card.shape != "tile"
    help = "Shorten the text, or print larger cards with `print: {size: tarot}`." if has_larger else "Shorten the text."
    if printer.typesetter.template and card.shape == "card":
        help = "Shorten the text, or give it more room in the template, where nothing else lies."
    if card.pile == "rules":
        help = "Print larger cards, or take `rules` out of `as_cards`."
    written = [passage for passage in parts_of(card.front, Passage) if passage.trail]
    longest = max(written, key=lambda passage: len(passage.plain), default=None)
    # The finding belongs to the card, so a part with a subject of its own is not pointed at.
    subject = source.model.subject_of(card.trail)
    if longest and longest.trail and source.model.subject_of(longest.trail) == subject:
        return source.finding(fault_rules.TEXT_OVERFLOW, longest.trail, message, help)
    return source.finding(fault_rules.TEXT_OVERFLOW, card.trail, message, help, key=True)


def _missing_glyphs(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    setter, texts = printer.typesetter, dict[Trail, str]()
    for passage in dict.fromkeys(parts_of(printer.deck, Passage)):
        if passage.trail:
            texts[passage.trail] = texts.get(passage.trail, "") + passage.plain
    places = [(trail, text, "") for trail, text in texts.items()]
    for image, drawing in _drawings(printer):
        places.append((image.trail, drawing.text, f" in the picture {_written(image, source)}"))
    with suppress(TemplateFault):  # It is reported when the cards are set.
        code = b"".join(text for name, text in setter.template_files.items() if name.lower().endswith(".typ"))
        extras = ((card.trail, *extra) for card in printer.deck.cards for extra in card.extras.items())
        places += (((*trail, key), str(value), "") for trail, key, value in extras if key.encode() in code)
    missing = setter.missing("".join(text for _, text, _ in places))
    for trail, text, where in places:
        if complaint := _about_glyphs(text, missing, where):
            yield source.finding(fault_rules.MISSING_GLYPH, trail, *complaint)


def _about_glyphs(text: str, missing: set[str], where: str = "") -> tuple[str, str] | None:
    """A message and its help."""
    if not (absent := [character for character in dict.fromkeys(text) if character in missing]):
        return None
    outcome = "as empty boxes or unjoined letters" if any(map(joins, absent)) else "as an empty box"
    message = f"No font has {listed(list(map(_named, absent)), 'or', most=5)}{where}, which would print {outcome}."
    return message, "Leave it out, or name a font that has it: `print: {fonts: {text: FILE.ttf}}`."


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return code if unicodedata.category(character)[0] in "CZ" else f"“{character}” ({code})"


def _missing_files(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    assets = printer.typesetter.assets
    for image in printer.typesetter.images:
        if isinstance(image.source, Path) and (reason := assets.bad_pictures.get(image.source)):
            help = _help(image.source, "Name a PNG, JPEG, GIF, WebP or SVG file in the case's folder.")
            yield source.finding(
                fault_rules.MISSING_IMAGE, image.trail, f"The picture {_written(image, source)} {reason}.", help
            )
    for trail, path, reason in assets.fonts.faults:
        name = quoted(relative(path, source.document.folder.root))
        help = _help(path, "Name a .ttf or .otf file in the case's folder.")
        yield source.finding(fault_rules.MISSING_FONT, trail, f"The font {name} {reason}.", help)


def _written(image: Image, source: Source[CaseFields]) -> str:
    return quoted(relative(Path(image.source), source.document.folder.root))


def _help(path: Path, otherwise: str) -> str:
    try:
        names = [] if path.exists() else sorted(each.name for each in path.parent.iterdir() if each.is_file())
    except OSError:
        return otherwise
    return str(did_you_mean(path.name, names, otherwise))


def _lost_parts(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    for image, drawing in _drawings(printer):
        for loss in drawing.losses:
            message = f"The picture {_written(image, source)} would print without {loss.part}."
            yield source.finding(fault_rules.LOST_IN_PICTURE, image.trail, message, loss.help)


def _drawings(printer: DeckPrinter) -> Iterator[tuple[Image, SvgContents]]:
    for image in printer.typesetter.images:
        if (asset := printer.typesetter.assets.pictures.get(image.source)) and asset.contents:
            yield image, asset.contents


def _low_resolutions(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    for image, side in printer.picture_sides.items():
        asset = printer.typesetter.assets.pictures.get(image.source)
        if asset and asset.pixels and (dpi := max(asset.pixels) * INCH / side.least) < _LEAST_DPI:
            width, height = asset.pixels
            message = f"This picture of {width} × {height} pixels prints at {int(dpi)} dots per inch, and will blur."
            wanted = [math.ceil(pixels * _GOOD_DPI / dpi) for pixels in asset.pixels]
            help = f"Use one of {wanted[0]} × {wanted[1]} pixels or more, or an SVG drawing."
            yield source.finding(fault_rules.LOW_RESOLUTION, image.trail, message, help)


def _blank_cards(printer: DeckPrinter, source: Source[CaseFields]) -> Iterator[Finding]:
    for card in printer.deck.cards:
        if card.must_tell and not card.front.title and not card.front.body:
            message = "This card reveals a clue, but prints nothing from which players could learn it."
            help = "Give it a `text`, a `document` or an `image`. The names of clues never print."
            yield source.finding(fault_rules.BLANK_CARD, card.trail, message, help, key=True)
