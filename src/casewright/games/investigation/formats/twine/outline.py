"""Turns a story into the source of an untimed investigation."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from casewright.findings.finding import Location
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import counted, listed, quoted
from casewright.games.investigation.formats.twine.content import Content, Link, Loss, as_label
from casewright.games.investigation.formats.twine.files import Passage, TwineStory
from casewright.games.investigation.formats.twine.harlowe import Harlowe
from casewright.games.investigation.formats.twine.markdown import Chapbook, Snowman
from casewright.games.investigation.formats.twine.markup import StoryFormat
from casewright.games.investigation.formats.twine.sugarcube import SugarCube, widgets
from casewright.source import limits
from casewright.source.limits import Unreadable
from casewright.source.model.case_fields import FORMAT
from casewright.source.names import canonical, is_name
from casewright.source.tree import match_key

_LONGEST = 40
_LONGEST_NAME = 400
# Twine's default comes first, for a story that gives nothing away.
_FORMATS: tuple[type[StoryFormat], ...] = (Harlowe, SugarCube, Chapbook, Snowman)
_DATA_TAGS = re.compile(r"script|stylesheet|widget|annotation|Twine\.\w+")
_DATA_NAMES = ("StoryTitle", "StoryData", "StorySettings", "StoryIncludes")
_FRAME_NAMES = re.compile(
    "Story(Init|Author|DisplayTitle|Subtitle|Banner|Menu|Caption|Interface|Share)|Passage(Header|Footer|Ready|Done)"
)
_LINK_START = re.compile(r'\[\[|go-?to(?::| ")|link to:|data-passage=|<<(?:link|button) "[^"\n]*+" "')
_MARK = re.compile(r"""''|//|--|==|[\n$&(*,<@\[\\\]^_`{}~]|/%|"{3}""")
_MOST_TARGETS_LISTED = 20


class CardIds:
    def __init__(self, names: Sequence[str]) -> None:
        self._taken: set[str] = set()
        self._tries = Counter[str]()
        self.cards = [self._new(name) for name in names]
        """The id of each passage, in order."""
        # As in Twine, the last passage of a name gets its links. Spaces at the ends count only where they must.
        pairs = list(zip(names, self.cards, strict=True))
        self._known = {_composed(name).strip(): card for name, card in pairs} | dict(pairs)
        self._missing: dict[str, str] = {}

    def is_card(self, target: str) -> bool:
        return _composed(target).strip() in self._known

    def of_target(self, target: str) -> str:
        """A missing passage gets an id that no card has, so that its links stay broken."""
        name = _composed(target).strip()
        if card := self._known.get(target) or self._known.get(name):
            return card
        if name not in self._missing:
            self._missing[name] = self._new(name)
        return self._missing[name]

    def _new(self, name: str) -> str:
        letters = _composed(name[:_LONGEST_NAME].lower()).replace("'", "").replace("’", "")
        words = "".join(letter if letter != "-" and is_name(letter) else " " for letter in letters).split()
        slug = "-".join(words)
        if len(slug) > _LONGEST:
            slug = slug[: _LONGEST + 1].rsplit("-", 1)[0][:_LONGEST]
        candidate = slug = canonical(slug) if any(map(str.isalnum, slug)) else "passage"
        while match_key(candidate) in self._taken:
            self._tries[slug] += 1
            candidate = f"{slug}-{self._tries[slug] + 1}"
        self._taken.add(match_key(candidate))
        return candidate


def _composed(name: str) -> str:
    """Composing a long run of accents takes quadratic time, and no real name is that long."""
    return unicodedata.normalize("NFC", name) if len(name) <= _LONGEST_NAME else name


@dataclass(frozen=True)
class _Parsed:
    passage: Passage
    page: Content
    text: str


def outline(story: TwineStory) -> tuple[dict[str, Any], list[str]]:
    """The source, and what could not be carried over. Raises `Unreadable` for a story beyond the limits."""
    importer = _Importer(story)
    return importer.source(), importer.remarks


class _Importer:
    def __init__(self, story: TwineStory) -> None:
        self.story, self.remarks = story, list(story.remarks)
        self.names = {passage.name.strip() for passage in story.passages}
        self.leads = self.values = 0
        shown = [each for each in story.passages if each.name == story.start or not _is_data(each)]
        defined = [widget for each in story.passages if "widget" in each.tags for widget in widgets(each)]
        _check_size([*shown, *defined])
        self.reader = self._format(shown)
        first = story.start or "Start"
        cards = sorted((each for each in shown if not self._is_frame(each)), key=lambda each: each.name != first)
        if len(cards) > limits.MOST_CARDS:
            raise limits.exceeded(cards[limits.MOST_CARDS].location, f"{limits.MOST_CARDS:,} cards")
        if not cards:
            message, help = "This story has no passage that could be a card.", "Write one, such as `Start`."
            raise Unreadable(INVALID_FIELD.at(Location(story.passages[0].location.file), "case", message, help))
        self.widgets = {widget.name: self._read(widget) for widget in defined}
        self.cards = [self._read(each) for each in cards]
        self.frames = [self._read(each) for each in shown if self._is_frame(each)]
        self.ids = CardIds([card.passage.name for card in self.cards])

    def source(self) -> dict[str, Any]:
        start = self.ids.of_target(self._start())
        cards = {
            name: self._card(card, self._frame_links() if name == start else [])
            for name, card in zip(self.ids.cards, self.cards, strict=True)
        }
        self.remarks += [*self._repeats(), *self._near_misses(), *self._losses()]
        title = as_label(self.story.title) or as_label(PurePosixPath(self.story.passages[0].location.file).stem)
        source = {"format": FORMAT, "kind": "investigation", "title": title}
        if author := next((frame.text for frame in self.frames if frame.passage.name == "StoryAuthor"), ""):
            source["author"] = author
        return source | {"start": start, "cards": cards}

    def _format(self, passages: list[Passage]) -> type[StoryFormat]:
        if named := next((each for each in _FORMATS if each.__name__.lower() in self.story.format.lower()), None):
            return named
        text = "\n".join(passage.text for passage in passages)
        likeliest = max(_FORMATS, key=lambda reader: len(re.findall(reader.signature, text)))
        cause = f"{quoted(self.story.format)} is not a known format" if self.story.format else "No format is named"
        self.remarks.append(f"{cause}, so the story was read as {likeliest.__name__}.")
        return likeliest

    def _is_frame(self, passage: Passage) -> bool:
        """Whether the format shows the passage by itself, around every other."""
        is_own = _FRAME_NAMES.fullmatch(passage.name) or self.reader.own_tags.intersection(passage.tags)
        return bool(is_own) and passage.name != self.story.start

    def _read(self, passage: Passage) -> _Parsed:
        page = self.reader(passage, self.names).read()
        return _Parsed(passage, page, page.finish())

    def _start(self) -> str:
        if self.story.start or "Start" in self.names:
            return self.story.start or "Start"
        names = [card.passage.name for card in self.cards]
        first = next((name for name in names if name.lower() == "start"), names[0])
        self.remarks.append(f"No start is named and no passage is called Start, so the case starts at {quoted(first)}.")
        return first

    def _card(self, card: _Parsed, more: list[Link]) -> dict[str, Any]:
        links, draws = self._ways_out(card)
        leads = dict.fromkeys(
            (link.label or as_label(target), self.ids.of_target(target))
            for link in (*links, *more)
            for target in link.targets
            if self._may_be_a_card(target)
        )
        self.leads += len(leads)
        if self.leads > limits.MOST_LEADS:
            raise limits.exceeded(card.passage.location, f"{limits.MOST_LEADS:,} leads")
        fields = {
            "title": as_label(card.passage.name),
            "text": card.text,
            "draw": list(dict.fromkeys(self.ids.of_target(name) for name in draws if self._may_be_a_card(name))),
            "leads": [{"label": label or name, "card": name} for label, name in leads],
            "notes": [code for _, code in card.page.losses],
        }
        return {key: value for key, value in fields.items() if value}

    def _may_be_a_card(self, target: str) -> bool:
        return self.ids.is_card(target) or target.strip() not in self.names

    def _ways_out(self, read: _Parsed) -> tuple[list[Link], list[str]]:
        """The links and draws of a passage, with those of the widgets that it calls."""
        links, draws, calls = list(read.page.links), list(read.page.draws), list(read.page.calls)
        called = set()
        for name, words in calls:
            widget = self.widgets[name].page if name in self.widgets else None
            if widget and widget.has_computed_target:
                links.append(Link([word for word in words if self.ids.is_card(word)]))
            if widget and name not in called:
                called.add(name)
                links += widget.links
                draws += widget.draws
                calls += widget.calls
        # Like aliases, widgets can multiply a small file.
        self.values += len(draws) + sum(len(link.targets) + 1 for link in links)
        self.values += sum(len(words) + 1 for _, words in calls)
        if self.values > limits.MOST_VALUES:
            raise limits.too_many_values(read.passage.location)
        return links, draws

    def _frame_links(self) -> list[Link]:
        """A menu or a header is on show from the start, so what it leads to is offered on the first card."""
        found: list[Link] = []
        for frame in self.frames:
            links, draws = self._ways_out(frame)
            found += (ways := [*links, Link(draws)])
            if any(self._may_be_a_card(target) for link in ways for target in link.targets):
                self.remarks.append(f"The links of {quoted(frame.passage.name)} became leads of the start card.")
        return found

    def _repeats(self) -> Iterator[str]:
        for card, card_id in zip(self.cards, self.ids.cards, strict=True):
            if self.ids.of_target(card.passage.name) != card_id:
                place, name = card.passage.location, quoted(card.passage.name)
                yield f"{place}: A later passage is also called {name}, and the links lead to that one."

    def _near_misses(self) -> Iterator[str]:
        """The story formats match a name exactly, so such a link is broken for the story's readers."""
        names = {passage.name for passage in self.story.passages}
        misses = {
            (read.passage, target): None
            for read in (*self.cards, *self.frames)
            for target in (*read.page.draws, *(each for link in read.page.links for each in link.targets))
            if target not in names and self.ids.is_card(target)
        }
        for passage, target in list(misses)[:_MOST_TARGETS_LISTED]:
            yield (
                f"{passage.location}: In {quoted(passage.name)}, the link to {quoted(target.strip())} differs from "
                "that passage's name by a space at one end, or by how an accent is stored. It is broken in "
                f"{self.reader.__name__}, and leads to the card here."
            )
        if len(misses) > _MOST_TARGETS_LISTED:
            yield f"The same holds for {counted(len(misses) - _MOST_TARGETS_LISTED, 'more link')}."

    def _losses(self) -> Iterator[str]:
        every = [*self.cards, *self.frames]
        read = [*every, *self.widgets.values()]
        for loss in Loss:
            places = [(each.passage, code) for each in read for kind, code in each.page.losses if kind is loss]
            if loss is Loss.TARGET:
                for passage, code in places[:_MOST_TARGETS_LISTED]:
                    yield f"{passage.location}: In {quoted(passage.name)}, the target {quoted(code)} {loss.value}."
                if len(places) > _MOST_TARGETS_LISTED:
                    yield f"The same holds for {counted(len(places) - _MOST_TARGETS_LISTED, 'more target')}."
            elif names := list(dict.fromkeys(quoted(passage.name, 30) for passage, _ in places)):
                yield f"{loss.value}: in {listed(names, most=5)}."
        if any(card.page.losses for card in self.cards):
            yield "Each card's `notes` hold the code that it lost."
        carried = {each.passage.name for each in every} | set(_DATA_NAMES)
        others = [each.passage for each in self.frames if each.passage.name != "StoryAuthor"]
        others += [passage for passage in self.story.passages if passage.name not in carried]
        if others:
            yield f"Not made into cards: {listed([quoted(passage.name, 30) for passage in others])}."


def _is_data(passage: Passage) -> bool:
    return passage.name in _DATA_NAMES or any(map(_DATA_TAGS.fullmatch, passage.tags))


def _check_size(passages: list[Passage]) -> None:
    """Refuses a story that is too large before the slow work starts."""
    links = marks = 0
    for passage in passages:
        links += _LINK_START.subn("", passage.text, limits.MOST_LEADS + 1)[1]
        marks += _MARK.subn("", passage.text, limits.MOST_VALUES + 1)[1]
        if links > limits.MOST_LEADS:
            raise limits.exceeded(passage.location, f"{limits.MOST_LEADS:,} leads")
        if marks > limits.MOST_VALUES:
            raise limits.exceeded(passage.location, f"{limits.MOST_VALUES:,} lines, brackets and other marks")
