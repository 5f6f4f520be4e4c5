"""The `print` key: how a case looks on paper."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, WithJsonSchema

from casewright.findings.wording import quoted
from casewright.source import shapes
from casewright.source.fields import Fields
from casewright.source.values import File, ListOf, Refused, one_of, scalar

Size = Literal["poker", "bridge", "tarot", "mini"]
Paper = Literal["a4", "letter"]
Layout = Literal["duplex-long", "duplex-short", "fold", "fronts"]
Theme = Literal["classic", "ink-saving"]
Clock = Literal["24", "12"]
Quotes = Literal["typed", "curly"]

_COLOUR_HELP = 'Write six hex digits in quotes, as in `"#1d2b3f"`. Without quotes, `#` starts a comment.'


def _colour(value: object) -> str:
    if value in (None, ""):
        raise Refused("This is blank, but should be a colour.", _COLOUR_HELP)
    written = scalar(value, "a colour")
    digits = written.removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise Refused(f"{quoted(written)} is not a colour.", _COLOUR_HELP)
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


Colour = Annotated[str, BeforeValidator(_colour), WithJsonSchema(shapes.COLOUR)]


class Colours(Fields):
    """Your own colours, in place of the theme's."""

    main: Colour | None = Field(None, description="Card frames, backs and headings.")
    accent: Colour | None = Field(None, description="Events, time frames and warnings.")
    trim: Colour | None = Field(None, description="Fine lines and ornaments.")
    paper: Colour | None = Field(None, description="What lies behind a card's text.")
    text: Colour | None = Field(None, description="The text.")


class Fonts(Fields):
    """Your own fonts: TrueType or OpenType files in the case's folder."""

    text: ListOf[File] = Field((), description="For running text: the regular, italic and bold files.")
    title: ListOf[File] = Field((), description="For titles and numbers.")


class PrintSettings(Fields):
    """How the deck is printed. The flags of `casewright deck` outrank these."""

    size: Annotated[Size, one_of(*get_args(Size))] = Field("poker", description="The size of a card.")
    paper: Annotated[Paper, one_of(*get_args(Paper))] = Field("a4", description="The size of a sheet.")
    layout: Annotated[Layout, one_of(*get_args(Layout))] = Field("duplex-long", description="How backs meet fronts.")
    theme: Annotated[Theme, one_of(*get_args(Theme))] = Field("classic", description="`ink-saving` fills no areas.")
    palette: Colours | None = Field(None, description="Your own colours.")
    fonts: Fonts | None = Field(None, description="Your own fonts.")
    clock: Annotated[Clock, one_of(*get_args(Clock))] = Field("24", description="The hours of players' clock.")
    quotes: Annotated[Quotes, one_of(*get_args(Quotes))] = Field(
        "typed", description="`curly` sets quotation marks by the custom of the case's language."
    )
    back: File | None = Field(None, description="A picture for the backs of the cards, behind the number.")
