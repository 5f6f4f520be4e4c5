"""The names of a line-up's things, marked so that `rename` finds them."""

from typing import Annotated

from casewright.source.mentions import names_a
from casewright.source.values import Name

PropName = Annotated[Name, names_a("prop")]
SuspectName = Annotated[Name, names_a("suspect")]
SceneName = Annotated[Name, names_a("scene")]
PuzzleName = Annotated[Name, names_a("puzzle")]
