"""The fields that players read and see, and that never change play."""

from pydantic import Field

from casewright.source.fields import Fields
from casewright.source.values import BLANK, File, OptionalText, Text


class CardLook(Fields):
    title: OptionalText = Field(BLANK, description="The card's heading.")
    text: OptionalText = Field(BLANK, description="What players read. Knows *italic*, **bold** and [[card]].")
    image: File | None = Field(None, description="A picture in the case's folder.")


class QuestionLook(Fields):
    ask: Text = Field(description="The question, printed on the first finale card.")
    answer: Text = Field(description="Printed with the solution.")


class CaseLook(Fields):
    """What the cards of one case have in common."""
