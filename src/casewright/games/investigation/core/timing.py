from casewright.games.investigation.mechanics.days import span
from casewright.games.investigation.model import Timeline
from casewright.source.times import Moment


def space_of(timeline: Timeline, moment: int | Moment) -> int:
    return span(timeline.start, moment if isinstance(moment, int) else moment.minute) // timeline.step
