"""Refuses a file with too many values in half the time that building them would take, and with no memory."""

import yaml

from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.text_files import TextFile

_BEFORE_A_VALUE = ",:-"


class Forecast:
    """Watches a file being read, and counts ahead once it seems to be heading past its allowance."""

    def __init__(self, file: TextFile, most: int) -> None:
        self.file, self.most = file, most
        self.marks_in_all = self._marks(0, len(file.text))
        self.position = self.marks_read = 0
        self.has_counted = False

    def note(self, position: int, values: int) -> None:
        """So many values lay before this position. Raises `Unreadable` only if there truly are too many."""
        self.marks_read += self._marks(self.position, position)
        self.position = position
        if not self.has_counted and values * self.marks_in_all > self.most * self.marks_read:
            self.has_counted = True
            if _has_more_values(self.file.text, self.most):
                raise limits.too_many_values(Location(self.file.name))

    def _marks(self, start: int, end: int) -> int:
        return sum(self.file.text.count(mark, start, end) for mark in _BEFORE_A_VALUE)


def _has_more_values(text: str, most: int) -> bool:
    # A key is no value, so in a map two nodes make one, and in a list each does.
    halves_left, halves_per_node = 2 * most, [2]
    opens = {yaml.MappingStartEvent: 1, yaml.SequenceStartEvent: 2}
    for event in map(type, iter(yaml.CBaseLoader(text).get_event, None)):
        if event is yaml.ScalarEvent or event is yaml.AliasEvent:
            halves_left -= halves_per_node[-1]
        elif event in opens:
            halves_left -= halves_per_node[-1]
            halves_per_node.append(opens[event])
            if len(halves_per_node) > limits.MOST_DEPTH + 1:
                return False
        elif event is yaml.MappingEndEvent or event is yaml.SequenceEndEvent:
            halves_per_node.pop()
        if halves_left < 0:
            return True
    return False
