"""Card ids for passage names, which may hold anything and differ by letter case alone."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from casewright.source.names import canonical, is_name
from casewright.source.tree import match_key

_LONGEST = 40
_LONGEST_NAME = 400


class CardIds:
    def __init__(self, names: Sequence[str]) -> None:
        self._taken: set[str] = set()
        self._tries = Counter[str]()
        self.cards = [self._new(name) for name in names]
        """The id of each passage, in order."""
        # As in Twine, the last passage of a name gets its links. Spaces at the ends count only where they must.
        pairs = list(zip(names, self.cards, strict=True))
        self._known = {_composed(name).strip(): card for name, card in pairs} | dict(pairs)
        self._missing: dict[str, str] = {}

    def is_card(self, target: str) -> bool:
        return _composed(target).strip() in self._known

    def of_target(self, target: str) -> str:
        """A missing passage gets an id that no card has, so that its links stay broken."""
        name = _composed(target).strip()
        if card := self._known.get(target) or self._known.get(name):
            return card
        if name not in self._missing:
            self._missing[name] = self._new(name)
        return self._missing[name]

    def _new(self, name: str) -> str:
        letters = _composed(name[:_LONGEST_NAME].lower()).replace("'", "").replace("’", "")
        words = "".join(letter if letter != "-" and is_name(letter) else " " for letter in letters).split()
        slug = "-".join(words)
        if len(slug) > _LONGEST:
            slug = slug[: _LONGEST + 1].rsplit("-", 1)[0][:_LONGEST]
        candidate = slug = canonical(slug) if any(map(str.isalnum, slug)) else "passage"
        while match_key(candidate) in self._taken:
            self._tries[slug] += 1
            candidate = f"{slug}-{self._tries[slug] + 1}"
        self._taken.add(match_key(candidate))
        return candidate


def _composed(name: str) -> str:
    """Composing a long run of accents takes quadratic time, and no real name is that long."""
    return unicodedata.normalize("NFC", name) if len(name) <= _LONGEST_NAME else name
