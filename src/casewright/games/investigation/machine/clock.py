"""The spaces of the timeline, and the times that they stand for."""

from dataclasses import dataclass

from casewright.source.times import DAY, Moment


@dataclass(frozen=True)
class Clock:
    """Spaces are counted from 0, through all days. A set of spaces is an int, one bit a space."""

    first_minute: int | None = None
    """The time of each day's first space, or None if the case is untimed."""
    step: int = 0
    width: int = 2
    """The spaces of one day. An untimed case is played on the first of two."""
    days: int = 1

    @property
    def is_timed(self) -> bool:
        return self.first_minute is not None

    @property
    def last(self) -> int:
        return self.days * self.width - 1

    def moment(self, space: int) -> Moment:
        day, within = divmod(space, self.width) if self.days > 1 else (None, space)
        minute = ((self.first_minute or 0) + within * self.step) % DAY
        return Moment(minute, None if day is None else day + 1)

    def time(self, space: int) -> str:
        """As findings and JSON give it: `9:30`, or `day 2 9:30`."""
        return str(self.moment(space))

    def space(self, moment: Moment) -> int:
        """A time without a day is taken on the first, and one after hours on its day's last space."""
        return ((moment.day or 1) - 1) * self.width + min(self._within_day(moment), self.width - 1)

    def is_after_hours(self, moment: Moment) -> bool:
        """Only a case whose day has been cut short for a trial names such a time."""
        return self._within_day(moment) >= self.width

    def _within_day(self, moment: Moment) -> int:
        return (moment.minute - (self.first_minute or 0)) % DAY // self.step

    def between(self, first: int, last: int) -> int:
        """The spaces from one to another, both included."""
        return (1 << last + 1) - (1 << first) if 0 <= first <= last else 0

    def each_day(self, first: int, last: int) -> int:
        """The same spaces of every day."""
        return sum(self.between(first, last) << day * self.width for day in range(self.days))

    def fitting(self, cost: int) -> int:
        """The spaces from which a move of this cost ends on the same day. Nothing begins on a day's last space."""
        return self.each_day(0, self.width - 1 - max(cost, 1))

    def compared(self, sign: str, moment: Moment) -> int:
        """The spaces whose time compares so. Without a day, their time of day does."""
        spaces, last = (self.between, self.last) if moment.day else (self.each_day, self.width - 1)
        at = self.space(moment)
        first = at + 1 if self.is_after_hours(moment) else at
        by_sign = {"<": spaces(0, first - 1), "=": spaces(first, at), ">": spaces(at + 1, last)}
        wanted = "<>" if sign == "!=" else sign
        return sum(by_sign[each] for each in wanted)
