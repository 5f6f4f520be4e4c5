"""What players are told of a story, in print and on screen. Cards go by their numbers, and no clue is ever named."""

from dataclasses import dataclass
from functools import cached_property

from casewright.games.investigation.core.needs import ALWAYS, AllOf, Need
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.model import Question
from casewright.render.player.model import Text, one_line, prose
from casewright.render.typography import Typography
from casewright.render.words import Words

UNKNOWN = "?"


@dataclass(frozen=True)
class Telling:
    story: Story
    words: Words

    def prose(self, text: str) -> Text:
        return prose(text, self.story.printed)

    def line(self, text: str) -> str:
        return one_line(self.prose(text))

    def number(self, card: int) -> str:
        return str(self.story.numbers[self.story.plot.cards[card]])

    def kicker(self, card: int) -> str:
        return self._kickers.get(card, "")

    def move(self, lead: Lead) -> str:
        return f"{self.number(lead.origin)}.{lead.position + 1}"

    def time(self, minute: int) -> str:
        return Typography.of(self.story.model).time(minute)

    def clock(self, space: int) -> str:
        plot = self.story.plot
        return plot.clock(space) if plot.first_minute is None else self.time(plot.first_minute + space * plot.step)

    def minutes(self, minutes: int) -> str:
        return f"{minutes} {self.words('min')}"

    def price(self, spaces: int) -> str:
        plot = self.story.plot
        return self.minutes(spaces * plot.step) if plot.is_timed else ""

    def points(self, question: Question) -> str:
        return f"{question.points} {self.words('points')}" + f"\n{self.words('bonus')}" * question.bonus

    def window(self, lead: WrittenLead) -> str:
        ends = (("from", lead.opens), ("until", lead.until))
        return " ".join(f"{self.words(word)} {self.time(at.minute)}" for word, at in ends if at)

    def condition(self, lead: Lead) -> str:
        """In the designer's words or else as card numbers, such as "with 16, and 10 or 23"."""
        if written := self.story.written_lead(lead).requires_text:
            return self.line(written)
        return "" if lead.requires == ALWAYS else f"{self.words('with')} {self._numbers(_flattened(lead.requires))}"

    def terms(self, lead: Lead) -> str:
        return " · ".join(filter(None, (self.window(self.story.written_lead(lead)), self.condition(lead))))

    def facts(self, lead: Lead) -> dict[str, str]:
        """What the words for an obstacle may name."""
        clock = self.clock
        return {"opens": clock(lead.opens), "until": clock(lead.until or 0), "condition": self.condition(lead)}

    @cached_property
    def _kickers(self) -> dict[int, str]:
        plot, words = self.story.plot, self.words
        return dict.fromkeys(plot.events.values(), words("event")) | dict.fromkeys(plot.finale, words("finale"))

    def _numbers(self, need: Need, depth: int = 0) -> str:
        if isinstance(need, int):
            return self.number(need)
        comma = "," if depth == 0 and not all(isinstance(part, int) for part in need.parts) else ""
        joint = f"{comma} {self.words('and' if isinstance(need, AllOf) else 'or')} "
        text = joint.join(self._numbers(part, depth + 1) for part in need.parts)
        return (f"({text})" if depth > 1 else text) if text else UNKNOWN


def _flattened(need: Need) -> Need:
    if isinstance(need, int):
        return need
    parts: dict[Need, None] = {}
    for part in map(_flattened, need.parts):
        alike = part.parts if not isinstance(part, int) and type(part) is type(need) else ()
        parts |= dict.fromkeys(alike or [part])
    # "8, and 8 or 9" is just "8".
    kept = [part for part in parts if isinstance(part, int) or parts.keys().isdisjoint(part.parts)]
    return kept[0] if len(kept) == 1 else type(need)(tuple(kept))
