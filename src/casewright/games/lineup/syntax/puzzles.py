"""A puzzle as it is written: its order and its code."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, WithJsonSchema, model_validator

from casewright.findings.wording import quoted
from casewright.games.lineup.syntax.names import SceneName
from casewright.source import shapes
from casewright.source.fields import Fields
from casewright.source.names import canonical, fold
from casewright.source.schema_marks import AnyShape
from casewright.source.values import AS_MAP, BLANK, File, Integer, ListOf, OptionalText, Refused, Text, one_of, scalar


def _one_character(value: str) -> str:
    if len(value) != 1:
        raise Refused(f"{quoted(value)} is not a single letter.", "A key pairs letters, as in `{A: B, B: C}`.")
    return value


_A_LETTER = WithJsonSchema(shapes.LETTER)
_KeyMark = Annotated[str, BeforeValidator(lambda mark: _one_character(canonical(scalar(mark, "a letter")))), _A_LETTER]
_KeyLetter = Annotated[Text, AfterValidator(_one_character), _A_LETTER]


class Chain(Fields):
    """Follows `next` from scene to scene."""

    chain: SceneName = Field(description="The first scene.")


class Cipher(Fields):
    """A code that replaces letter by letter."""

    schema_rules: ClassVar[dict[str, Any]] = shapes.not_both("shift", "key")

    shift: Integer | None = Field(None, description="The answer's letter is the mark's, moved this many places on.")
    key: Annotated[dict[_KeyMark, _KeyLetter], *AS_MAP] | None = Field(
        None, description="By mark, the letter that it means. Other letters mean themselves."
    )

    @model_validator(mode="after")
    def _one_way(self) -> "Cipher":
        if self.shift is not None and self.key is not None:
            raise Refused("A code takes either `shift` or `key`.", "Remove one of them.")
        return self


def _order_shape(value: object) -> str:
    if isinstance(value, Chain) or (isinstance(value, dict) and value):
        return "<chain>"
    return "<word>" if isinstance(value, str) and fold(value) in ("cost", "stars") else "<list>"


def _code_shape(value: object) -> str:
    return "<cipher>" if isinstance(value, dict | Cipher) or value == [] else "<word>"


def _not_bare(value: object) -> object:
    if isinstance(value, str) and fold(value) in ("shift", "key"):
        raise Refused(f"`{fold(value)}` needs more.", "Write it as in `{shift: 3}` or `{key: {A: B}}`.")
    return value


Order = Annotated[
    Annotated[Literal["cost", "stars"], one_of("cost", "stars"), Tag("<word>")]
    | Annotated[ListOf[SceneName], Tag("<list>")]
    | Annotated[Chain, Tag("<chain>")],
    Discriminator(_order_shape),
    AnyShape(),
]
Code = Annotated[
    Annotated[Literal["plain", "morse"], one_of("plain", "morse"), Tag("<word>")] | Annotated[Cipher, Tag("<cipher>")],
    Discriminator(_code_shape),
    AnyShape(),
    BeforeValidator(_not_bare),
]


class Puzzle(Fields):
    """A question whose answer the scenes' marks spell."""

    ask: Text = Field(description="The question, printed on the puzzle panel.")
    answer: Text = Field(description="What the marks must spell. Only letters and digits count.")
    order: Order | None = Field(None, description="A list of scenes, `{chain: ID}`, `cost` or `stars`.")
    code: Code = Field("plain", description="`plain`, `morse`, `{shift: N}` or `{key: {A: B}}`.")
    hint: OptionalText = Field(BLANK, description="Printed on the puzzle panel.")
    image: File | None = Field(None, description="A picture for the puzzle panel.")
