"""A time on the timeline as it is written: `9:30`, or `day 2 9:30`."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from casewright.findings.catalogue.source import BAD_TIME
from casewright.findings.wording import quoted
from casewright.source import shapes
from casewright.source.times import Moment, parse_moment
from casewright.source.values import Refused, scalar

TIME_HELP = "Write hours and minutes, as in `7:30`, `4:00 pm` or `day 2 9:30`."
_DAY_HELP = "Write the day's number in digits, and then hours and minutes, as in `day 2 9:30`."


def _moment(value: object) -> Moment:
    text = scalar(value, "a time")
    if (moment := parse_moment(text)) is None:
        help = _DAY_HELP if text.lower().startswith("day") else TIME_HELP
        raise Refused(f"{quoted(text)} is not a time.", help, BAD_TIME)
    return moment


WrittenMoment = Annotated[
    Moment,
    PlainValidator(_moment),
    PlainSerializer(str, return_type=str),
    WithJsonSchema(shapes.MOMENT),
]
