"""An investigation as it is printed: its cards here, and its board and sheets in `deck_sheets`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from casewright.games.investigation.core.model import Lead as WrittenLead
from casewright.games.investigation.core.needs import AllOf, Need
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.deck_sheets import board, points, rules_sheet, solution_sheet
from casewright.render.deck import Deck
from casewright.render.deck.blocks import Arrow, Block, Choice, Image, Item, Passage, Picture, Text, literal, marked
from casewright.render.deck.model import Back, Card, Front
from casewright.render.deck.words import words
from casewright.source.print_settings import PrintSettings
from casewright.source.times import format_time
from casewright.source.tree import Trail

_WORDS = Path(__file__).with_name("deck_words.yaml")
_UNKNOWN = "?"


def deck(story: Story) -> Deck:
    model = story.model
    said = words(model.language, _WORDS)
    return Deck(
        title=marked(model.title, ("title",), story.printed),
        language=model.language,
        settings=model.print or PrintSettings(),
        cards=tuple(_Cards(story, said).every()),
        sheets=(rules_sheet(story, said),),
        board=board(story, said),
        solution=solution_sheet(story, said),
    )


def window_words(lead: WrittenLead, said: Mapping[str, str]) -> str:
    ends = (("from", lead.opens), ("until", lead.until))
    return " ".join(f"{said[word]} {format_time(minute)}" for word, minute in ends if minute is not None)


def condition_words(story: Story, need: Need, said: Mapping[str, str]) -> str:
    """A condition as card numbers, such as "with 16, and 10 or 23". The names of clues would spoil the case."""

    def flattened(need: Need) -> Need:
        if isinstance(need, int):
            return need
        parts: dict[Need, None] = {}
        for part in map(flattened, need.parts):
            alike = part.parts if not isinstance(part, int) and type(part) is type(need) else ()
            parts |= dict.fromkeys(alike or [part])
        # "8, and 8 or 9" is just "8".
        kept = [part for part in parts if isinstance(part, int) or parts.keys().isdisjoint(part.parts)]
        return kept[0] if len(kept) == 1 else type(need)(tuple(kept))

    def written(need: Need, depth: int) -> str:
        if isinstance(need, int):
            return str(story.numbers[story.plot.cards[need]])
        comma = "," if depth == 0 and not all(isinstance(part, int) for part in need.parts) else ""
        joint = f"{comma} {said['and' if isinstance(need, AllOf) else 'or']} "
        text = joint.join(written(part, depth + 1) for part in need.parts)
        return (f"({text})" if depth > 1 else text) if text else _UNKNOWN

    return f"{said['with']} {written(flattened(need), 0)}"


class _Cards:
    def __init__(self, story: Story, said: Mapping[str, str]) -> None:
        self.story, self.said, self.plot = story, said, story.plot
        self.needs = {(lead.origin, lead.position): lead.requires for lead in story.plot.leads}
        self.kickers = {
            **dict.fromkeys(self.plot.events.values(), said["event"]),
            **dict.fromkeys(self.plot.finale, said["finale"]),
        }

    def every(self) -> Iterator[Card]:
        yield from sorted(map(self._card, range(len(self.plot.cards))), key=lambda card: card.number or 0)
        if self.story.model.questions and not self.plot.finale:
            front = Front(literal(self.said["questions"]), body=tuple(self._questions()), tone="accent")
            back = Back(_UNKNOWN, self.said["questions"], "accent")
            yield Card("questions", front, back, ("questions",), may_continue=True)

    def _card(self, index: int) -> Card:
        written, trail = self.story.written_card(index), self.story.card_trail(index)
        number = self.story.numbers[self.plot.cards[index]]
        body: list[Block] = [Picture(Image(written.image, (*trail, "image")))] if written.image else []
        if written.text:
            body.append(Text(self._passage(written.text, (*trail, "text"))))
        foot: list[Block] = [self._choice(index, at, lead) for at, lead in enumerate(written.leads)]
        if written.draw:
            foot.insert(0, Arrow(literal(self.said["draw"]), tuple(map(self._number, written.draw))))
        questions = tuple(self._questions()) if (index,) == self.plot.finale[:1] else ()
        title = self._passage(written.title, (*trail, "title"))
        front = Front(title, literal(str(number)), body=(*body, *questions), foot=tuple(foot))
        if index in self.kickers:
            front = replace(front, kicker=literal(self.kickers[index]), tone="accent")
        return Card(str(number), front, Back(str(number)), trail, number, may_continue=bool(questions))

    def _choice(self, card: int, position: int, lead: WrittenLead) -> Choice:
        trail = (*self.story.card_trail(card), "leads", position)
        notes = [literal(window_words(lead, self.said)), self._passage(lead.requires_text, (*trail, "requires_text"))]
        if lead.requires is not None and not lead.requires_text and (card, position) in self.needs:
            notes.append(literal(condition_words(self.story, self.needs[card, position], self.said)))
        cost = "" if lead.minutes is None else f"{lead.minutes} {self.said['min']}"
        label = self._passage(lead.label, (*trail, "label"))
        return Choice(label, tuple(filter(None, notes)), self._number(lead.card), cost)

    def _questions(self) -> Iterator[Item]:
        for position, (name, question) in enumerate(self.story.model.questions.items(), 1):
            ask = self._passage(question.ask, ("questions", name, "ask"))
            yield Item(str(position), ask, aside=points(question, self.said))

    def _number(self, name: str) -> str:
        """Only a draft can point at a card that does not exist."""
        printed = self.story.printed(name)
        return printed if printed.isascii() and printed.isdigit() else _UNKNOWN

    def _passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.story.printed)
