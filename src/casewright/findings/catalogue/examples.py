"""The parts that the rules' examples have in common."""

from textwrap import dedent

QUESTION = """\
questions:
  who: {ask: "Who took the cup?", answer: The coach., needs: 2}
"""
_SUSPECTS = "{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}}"


def investigation(body: str, *, timed: bool = False, question: str = QUESTION) -> str:
    """A whole investigation around `body`. Its one question needs card 2."""
    timeline = "timeline: {start: 9:00, end: 10:00}\n" if timed else ""
    return f"format: 1\nkind: investigation\ntitle: The Missing Cup\n{timeline}{dedent(body).strip()}\n{question}"


def lineup(more: str = "", *, props: str = "", suspects: str = _SUSPECTS, scenes: str = "{1: {shot: C}}") -> str:
    """A whole line-up on a set of four cells, with `more` at its end."""
    return (
        "format: 1\nkind: lineup\ntitle: The Stolen Reel\n"
        f"props: {{hat: , pipe: , key: , ring: {props}}}\nset: {{rows: [hat, pipe], columns: [key, ring]}}\n"
        f"deal: 2\nfilm: 1\nsuspects: {suspects}\nscenes: {scenes}\n{dedent(more).strip()}"
    ).strip() + "\n"
