"""Spaces and the times that they stand for."""

from tests.games.investigation.oracle.conditions import SIGNS

DAY = 24 * 60


def minute_of(time):
    hour, minute = map(int, time.split()[-1].split(":"))
    return hour * 60 + minute


class Timeline:
    def __init__(self, written):
        self.first, self.step, self.days = minute_of(written["start"]), written.get("step", 15), written.get("days", 1)
        self.width = self.within_day(written["end"]) + 1
        self.last = self.days * self.width - 1

    def within_day(self, time):
        return (minute_of(time) - self.first) % DAY // self.step

    def space(self, time):
        day = int(time.split()[1]) if time.startswith("day") else 1
        return (day - 1) * self.width + self.within_day(time)

    def time_of_day(self, within):
        return "{}:{:02}".format(*divmod((self.first + within * self.step) % DAY, 60))

    def time(self, space):
        day, within = divmod(space, self.width)
        return f"day {day + 1} {self.time_of_day(within)}" if self.days > 1 else self.time_of_day(within)

    def compares(self, space, sign, time):
        return SIGNS[sign](space if time.startswith("day") else space % self.width, self.space(time))

    def fits(self, space, minutes):
        left = self.width - 1 - space % self.width
        return left > 0 and minutes // self.step <= left
