"""The two files that Twine and its tools write: Twee 3, and Twine 2 HTML."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from casewright.findings.finding import Location
from casewright.findings.source_rules import SYNTAX
from casewright.source import limits
from casewright.source.limits import Unreadable

# Some passages are no cards, so the exact limit is left to the case. This one only keeps reading short.
_MOST_PASSAGES = 2 * limits.MOST_CARDS
_HEADER_LINE = re.compile(r"^::(.*)\n?", re.MULTILINE)
_HEADER = re.compile(r"(?P<name>(?:[^\\\[{]++|\\.?)*+)(?:\[(?P<tags>(?:[^\\\]]++|\\.?)*+))?")
_OLD_POSITION = re.compile(r"<-?[\d.]++, *+-?[\d.]++>\s*+$")


@dataclass(frozen=True)
class Passage:
    name: str
    tags: tuple[str, ...]
    text: str
    location: Location


@dataclass
class TwineStory:
    passages: list[Passage] = field(default_factory=list)
    title: str = ""
    start: str = ""
    format: str = ""
    remarks: list[str] = field(default_factory=list)

    def add(self, passage: Passage) -> None:
        if not passage.name.strip():
            raise _broken(passage.location, "This passage has no name.", "Give it one.")
        if len(self.passages) == _MOST_PASSAGES:
            raise limits.exceeded(passage.location, f"{limits.MOST_CARDS:,} cards")
        self.passages.append(passage)


def read_twee(file: str, text: str) -> TwineStory:
    story = TwineStory()
    before, *parts = _HEADER_LINE.split(text, _MOST_PASSAGES + 1)
    if not parts:
        raise _broken(Location(file), "This file has no passage.", "A passage starts with a line such as `:: Start`.")
    if before.strip():
        story.remarks.append("The text before the first passage was left out.")
    line = before.count("\n") + 1
    headers, bodies = parts[::2], parts[1::2]
    is_twee_3 = any(_name_and_tags(header)[0] == "StoryData" for header in headers)
    for header, body in zip(headers, bodies, strict=True):
        name, tags = _name_and_tags(header)
        if not is_twee_3:
            name = _OLD_POSITION.sub("", name).strip()
        location = Location(file, line, 1, len(header) + 2, f"::{header}")
        story.add(Passage(name, tags, re.sub(r"(?m)^\\::", "::", body).rstrip(), location))
        line += body.count("\n") + 1
    for passage in story.passages:
        if passage.name == "StoryTitle":
            story.title = passage.text.strip()
        elif passage.name == "StoryData":
            _read_story_data(passage, story)
    return story


def _name_and_tags(header: str) -> tuple[str, tuple[str, ...]]:
    match = _HEADER.match(header)
    assert match
    name, tags = (re.sub(r"\\(.)", r"\1", part) for part in (match["name"], match["tags"] or ""))
    return name.strip(), tuple(tags.split())


def _read_story_data(passage: Passage, story: TwineStory) -> None:
    if passage.text.count(",") > limits.MOST_VALUES:
        raise limits.too_many_values(passage.location)
    try:
        data = json.loads(passage.text)
    except RecursionError:
        raise limits.too_deep(passage.location) from None
    except ValueError:
        data = None
    if isinstance(data, dict):
        story.start, story.format = str(data.get("start") or ""), str(data.get("format") or "")
    else:
        story.remarks.append(
            f"{passage.location}: StoryData is not a JSON object, so its start and format are unknown."
        )


def read_html(file: str, text: str) -> TwineStory:
    """Reads a published story, or the first story of an archive."""
    if text.count("<") + text.count("=") + text.count("&") > limits.MOST_VALUES:
        raise limits.too_many_values(Location(file))
    parser = _StoryParser(file)
    try:
        # `close` is not called: it takes quadratic time over unfinished tags, and a story cannot end in one.
        parser.feed(text)
    except (AssertionError, ValueError):
        raise _broken(parser.location, "This is not valid HTML.", "Publish the story from Twine again.") from None
    if not parser.stories:
        help = "In Twine 2, choose Build, then Publish to File. From Twine 1, export the story as Twee source."
        raise _broken(Location(file), "This page holds no Twine 2 story.", help)
    if not parser.is_whole:
        raise _broken(parser.location, "The story breaks off here.", "Publish the story from Twine again.")
    if not parser.story.passages:
        raise _broken(Location(file), "This story has no passage.", "Publish the story from Twine again.")
    if parser.stories > 1:
        parser.story.remarks.append(f"This archive holds {parser.stories:,} stories. Only the first was read.")
    return parser.story


class _StoryParser(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.file, self.story = file, TwineStory()
        self.stories, self.is_whole = 0, False
        self._start = ""
        self._open: tuple[dict[str, str], Location] | None = None
        self._text: list[str] = []

    @property
    def location(self) -> Location:
        line, offset = self.getpos()
        return Location(self.file, line, offset + 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "tw-storydata":
            self.stories += 1
            if self.stories == 1:
                self.story.title, self.story.format = values.get("name", ""), values.get("format", "")
                self._start = values.get("startnode", "")
        elif tag == "tw-passagedata" and self.stories and not self.is_whole:
            self._end_passage()
            self._open = values, self.location
        elif self._open:
            self._text.append(self.get_starttag_text() or "")

    def handle_data(self, data: str) -> None:
        if self._open:
            self._text.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tw-passagedata", "tw-storydata"):
            self._end_passage()
            if tag == "tw-storydata" and self.stories:
                self.is_whole = True
        else:
            self.handle_data(f"</{tag}>")

    def _end_passage(self) -> None:
        if self._open:
            values, location = self._open
            name = values.get("name", "")
            self.story.add(Passage(name, tuple(values.get("tags", "").split()), "".join(self._text), location))
            if values.get("pid") == self._start:
                self.story.start = name
        self._open, self._text = None, []


def _broken(location: Location, message: str, help: str) -> Unreadable:
    return Unreadable(SYNTAX.at(location, "case", message, help))
