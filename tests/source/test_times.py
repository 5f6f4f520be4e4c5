"""Times and durations."""

import pytest

from casewright.source.times import DAY, format_time, format_with_half, parse_duration, parse_time


@pytest.mark.parametrize("text", ["7:30", "07:30", "7.30", "7h30", "7:30:00", "7:30 am", "7:30AM", "7:30\u00a0Uhr"])
def test_spellings_of_a_time(text):
    assert parse_time(text) == 450


@pytest.mark.parametrize(("text", "minute"), [("7:30 pm", 1170), ("12:00 am", 0), ("12:15 pm", 735), ("24:00", DAY)])
def test_halves_of_the_day(text, minute):
    assert parse_time(text) == minute


@pytest.mark.parametrize("text", ["7", "7.3", "730", "7:60", "24:15", "7:30:15", "13:00 am", "0:30 pm", "٧:٧٠", ""])
def test_what_is_not_a_time(text):
    assert parse_time(text) is None


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("15", 15),
        ("15 min", 15),
        ("15 Min.", 15),
        ("1h", 60),
        ("1h30", 90),
        ("1:30", 90),
        ("1.5", None),
        ("-15", None),
        ("1h5", None),
    ],
)
def test_durations(text, minutes):
    assert parse_duration(text) == minutes


@pytest.mark.parametrize("written", [format_time, format_with_half])
def test_every_printed_time_reads_back(written):
    assert [parse_time(written(minute)) for minute in range(DAY)] == list(range(DAY))
