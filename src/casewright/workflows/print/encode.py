"""Turns the answers of a line-up's puzzles into marks."""

from collections.abc import Sequence

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.games.lineup.case import LineupCase
from casewright.games.lineup.views.text import encode_reply
from casewright.games.replies import Reply


def encode_puzzles(case: Case, original: Case, puzzles: Sequence[str]) -> Reply[object]:
    """The marks for these puzzles, or for all. `case` is `original` or a translation of it."""
    if not isinstance(case, LineupCase):
        raise UsageError(f"Only a line-up has puzzles to encode, and the `kind` of this case is {case.kind}.")
    is_translation = case.source.model.language != original.source.model.language
    return encode_reply(case.pack, puzzles, is_translation=is_translation)
