"""The rules that `faults` reports."""

from casewright.findings.rule import Rule, investigation

_FLAGS = ("--print",)
# The smallest picture that is also a text file: a portable bitmap of two by two dots.
_TINY_PICTURE = "P1\n2 2\n0 1\n1 0\n"
_LABELLED_PLAN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">
  <foreignObject width="90" height="60"><p xmlns="http://www.w3.org/1999/xhtml">Pavilion</p></foreignObject>
</svg>
"""


def _with_first_card(card: str, settings: str = "") -> str:
    return investigation(f"{settings}\ncards:\n  1: {card}\n  2: {{text: A whistle lies on the floor.}}")


TEXT_OVERFLOW = Rule(
    "text-overflow",
    "error",
    "A card's text does not fit at a readable size.",
    "Text shrinks to 7 pt, or to 6 pt on mini cards. Shorten it, move some of it to a card that this one draws, or "
    "print on larger cards. Nothing is ever clipped: in a draft, or if you ignore this rule, the card continues on "
    "further cards. The questions of a finale do so without a finding, and a long document becomes a handout.",
    investigation("""
        print: {size: mini}
        cards:
          1:
            draw: 2
            text: "Everyone who has held the cup:\\nAda\\nBen\\nCy\\nDot\\nEd\\nFay\\nGus\\nHal\\nIda\\nJo\\nKit
              \\nLen\\nMay\\nNed\\nOla\\nPip\\nRay\\nSue\\nTom\\nUna\\nVic\\nWin"
          2: {text: A whistle lies on the floor.}
    """),
    example_flags=_FLAGS,
)
BOX_OVERFLOW = Rule(
    "box-overflow",
    "error",
    "The deck has more cards than its box holds.",
    "`print.box` is the number of cards that the printer sells. Every card of the full size counts: also those on "
    "which a long text continues, and those of `print.as_cards`.",
    _with_first_card("{text: The cabinet is empty., draw: 2}", "print: {box: 2}"),
    example_flags=_FLAGS,
)
LOST_ON_CARD = Rule(
    "lost-on-card",
    "error",
    "A template leaves out a part of a card, or sets it where it cannot be read.",
    "The proof counts on players seeing each card's text, document, leads, draws and effects. So each card is set, and "
    "every one of these is looked for on the result. It is lost if it is not placed, is hidden, lies beyond the edge "
    "or under a shape or a picture, is clipped or mirrored, is too small to read, or has the colour of its ground. "
    "Of a lead, the label, the terms, the number and the cost must all be there. So must a title that has no text "
    "beside it, and the card's number if no printed back has it.",
    _with_first_card("{text: The cabinet is empty., draw: 2}", "print: {template: card.typ}"),
    example_flags=_FLAGS,
    example_files={"card.typ": "#let front(card) = [#card.number #card.text]\n"},
)
BAD_TEMPLATE = Rule(
    "bad-template",
    "error",
    "The template of the cards cannot be used.",
    "It is missing, has a mistake, loads a package, reads beyond the case's folder, does not finish, or needs too much "
    "memory. A draft prints in the built-in design instead.",
    _with_first_card("{text: The cabinet is empty., draw: 2}", "print: {template: card.typ}"),
    example_flags=_FLAGS,
    example_files={"card.typ": "#let front(card) = [#card.heading #card.inside]\n"},
)
MISSING_GLYPH = Rule(
    "missing-glyph",
    "error",
    "No font has a character of the text.",
    "It would print as an empty box or, in a script such as Devanagari, as letters that do not join. The labels of "
    "an SVG picture count too. The built-in fonts cover Latin, Cyrillic, Greek and Hebrew. For other scripts, put a "
    "font in the case's folder and name it under `print.fonts`.",
    _with_first_card("{text: The cup is engraved 優勝., draw: 2}"),
    example_flags=_FLAGS,
)
MISSING_IMAGE = Rule(
    "missing-image",
    "error",
    "A picture is missing or cannot be read.",
    "Pictures are PNG, JPEG, GIF, WebP or SVG files in the case's folder. A draft shows a crossed box instead.",
    _with_first_card("{image: cabinet.png, draw: 2}"),
    example_flags=_FLAGS,
)
MISSING_FONT = Rule(
    "missing-font",
    "error",
    "A font is missing or cannot be read.",
    "Fonts are TrueType or OpenType files in the case's folder. Those installed on the computer are never used, so "
    "that a deck is the same wherever it is made. A draft uses the built-in font instead.",
    _with_first_card("{text: The cabinet is empty., draw: 2}", "print:\n  fonts: {title: fonts/Trophy.ttf}"),
    example_flags=_FLAGS,
)
LOW_RESOLUTION = Rule(
    "low-resolution",
    "warning",
    "A picture has too few pixels for the size at which it prints.",
    "Below 150 dots per inch a picture looks blurred on paper. Card printers ask for 300.",
    _with_first_card("{image: cabinet.pbm, draw: 2}"),
    example_flags=_FLAGS,
    example_files={"cabinet.pbm": _TINY_PICTURE},
)
LOST_IN_PICTURE = Rule(
    "lost-in-picture",
    "error",
    "A part of an SVG picture would not print.",
    "A browser shows more than a typesetter can: HTML labels, as diagram editors save them, Inkscape's flowed text and "
    "mesh gradients, colours from CSS variables, and whatever a script draws or another file holds. Export the picture "
    "as plain SVG with its text as outlines, or as PNG. If the part does not matter, ignore this rule on the card.",
    _with_first_card("{image: plan.svg, draw: 2}"),
    example_flags=_FLAGS,
    example_files={"plan.svg": _LABELLED_PLAN},
)
BLANK_CARD = Rule(
    "blank-card",
    "note",
    "A card reveals a clue, but prints nothing.",
    "The names of clues never print, so players learn nothing from it, while the proof counts on their knowing the "
    "clue. Give the card a title, a text, a document or a picture.",
    investigation("""
        cards:
          1: {text: The cabinet is empty., draw: 2}
          2: {reveals: whistle}
    """),
    example_flags=(*_FLAGS, "--notes"),
)
