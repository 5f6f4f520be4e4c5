"""A change to the source, in one line."""

from casewright.workflows.prove.diff.changes import Change

_LONGEST_VALUE = 70
_LEAD_IN = 20


def change_words(change: Change) -> str:
    place = " › ".join(str(step + 1) if isinstance(step, int) else step for step in change.trail)
    old, new = _written(change.old), _written(change.new)
    if change.old is None:
        return f"{place}: added {_excerpt(new)}"
    if change.new is None:
        return f"{place}: removed {_excerpt(old)}"
    is_long = max(len(old), len(new)) > _LONGEST_VALUE
    alike = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = max(0, alike - _LEAD_IN) if is_long else 0
    return f"{place}: {_excerpt(old, start)} → {_excerpt(new, start)}"


def _written(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value).replace("\n", " ¶ ")


def _excerpt(text: str, start: int = 0) -> str:
    """Long texts are shown from just before their first difference."""
    end = start + _LONGEST_VALUE
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
