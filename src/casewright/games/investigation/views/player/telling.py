"""What both players tell of a story. Cards go by their printed numbers, and no clue is ever named."""

from dataclasses import dataclass

from casewright.games.investigation.core.needs import ALWAYS
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.deck import condition_words, window_words
from casewright.render.player.model import Text, one_line, prose
from casewright.render.player.words import Words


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
        plot = self.story.plot
        return self.words("finale") if card in plot.finale else self.words("event") * (card in plot.events.values())

    def move(self, lead: Lead) -> str:
        return f"{self.number(lead.origin)}.{lead.position + 1}"

    def price(self, spaces: int) -> str:
        plot = self.story.plot
        return f"{spaces * plot.step} {self.words('min')}" if plot.is_timed else ""

    def terms(self, lead: Lead) -> str:
        """Its window and its condition, as they are printed."""
        window = window_words(self.story.written_lead(lead), self.words.all)
        return " · ".join(filter(None, (window, self._condition(lead))))

    def facts(self, lead: Lead) -> dict[str, str]:
        """What the words for an obstacle may name."""
        clock = self.story.plot.clock
        return {"opens": clock(lead.opens), "until": clock(lead.until or 0), "condition": self._condition(lead)}

    def _condition(self, lead: Lead) -> str:
        if written := self.story.written_lead(lead).requires_text:
            return self.line(written)
        return "" if lead.requires == ALWAYS else condition_words(self.story, lead.requires, self.words.all)
