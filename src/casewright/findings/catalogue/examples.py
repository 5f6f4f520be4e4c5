"""The parts that the rules' examples have in common."""

from textwrap import dedent

QUESTION = """\
questions:
  who: {ask: "Who took the cup?", answer: The coach., needs: 2}
"""


def investigation(body: str, *, timed: bool = False, question: str = QUESTION) -> str:
    """A whole investigation around `body`. Its one question needs card 2."""
    timeline = "timeline: {start: 9:00, end: 10:00}\n" if timed else ""
    return f"format: 1\nkind: investigation\ntitle: The Missing Cup\n{timeline}{dedent(body).strip()}\n{question}"
