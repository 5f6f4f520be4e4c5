"""What an editor must know of a game besides its model: a writer's words for its fields, and which come first."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from casewright.source.model.fields import Fields

_LABELS = {
    "image": "Picture",
    "file": "Picture",
    "intro": "Introduction",
    "include": "More files",
    "print": "Printing",
    "palette": "Colours",
    "back": "Picture for the back",
    "expect": "What you expect",
    "ask": "Question",
    "todo": "Still to do",
    "notes": "Your notes",
    "ignore": "Findings to ignore",
}


@dataclass(frozen=True)
class Forms:
    """A field that is not named here is offered all the same."""

    decks: tuple[str, ...]
    """The fields of the case whose things are printed as cards."""
    pages: Mapping[str, tuple[str, ...]]
    """Its other fields, under headings. The first page also offers all that is on none."""
    usual: Mapping[type[Fields], tuple[str, ...]]
    """The fields that show even while they are blank, in order. Without an entry, the first few do."""
    first_steps: Mapping[str, str]
    """By the field that it asks for, what to do next in a new case."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """By key, or by class and key as in `Lead.card`, where the key itself is no writer's word."""
    next_usual: tuple[str, ...] = ()
    """Of the other fields, by key, those that are offered first."""
    keys_of: Mapping[str, str] = field(default_factory=dict)
    """By class and key, the field of the case whose keys are the values that will do, if they are no names."""
    mended_at: Mapping[str, str] = field(default_factory=dict)
    """By rule, the missing field of the case that would mend a finding which stands elsewhere for want of it."""
    defining: tuple[str, ...] = ()
    """The fields in which a name comes into being, as it does in the keys of the case's own maps."""
    relations: Mapping[str, str] = field(default_factory=dict)
    """By a field that defines a name, the words that lead from the name to what holds it, or to its value."""
    keywords: tuple[str, ...] = ()
    """The words of expressions."""
    as_line: Callable[[object], str] = str
    """A condition of any shape as one expression."""
    in_words: Callable[[str, Callable[[str, str], str | None]], str] = lambda text, title_of: ""
    """Reads a condition back, given the title of a thing by its sort and name. Blank if it does not parse."""

    def label(self, model: type[Fields], key: str) -> str:
        labels = {**_LABELS, **self.labels}
        derived = key.replace("_", " ").replace("-", " ").capitalize()
        return labels.get(f"{model.__name__}.{key}") or labels.get(key, derived)
