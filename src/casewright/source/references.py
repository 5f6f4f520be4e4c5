"""Names that point at things, and what is said when they point at nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice

from casewright.findings.catalogue.source import DANGLING_REFERENCE
from casewright.findings.finding import Finding
from casewright.findings.wording import Help, did_you_mean
from casewright.source import text
from casewright.source.case_fields import CaseFields
from casewright.source.fields import texts
from casewright.source.names import canonical, fold
from casewright.source.source import Source
from casewright.source.tree import Trail

# Each suggestion reads every known name, which adds up in a large and badly broken case. This takes about 0.1 s.
_MOST_LETTERS_COMPARED = 10_000_000
_LETTERS_PER_NAME = 10
MOST_DANGLING = 20_000


class Names:
    """The things of one sort, in source order. `noun` names the sort in messages, as in "card"."""

    def __init__(self, noun: str, names: Iterable[str]) -> None:
        self.noun, self.names = noun, tuple(names)
        self._indexes = {fold(name): index for index, name in enumerate(self.names)}
        self._letters_compared = 0

    def index(self, name: str) -> int | None:
        return self._indexes.get(fold(name))

    def defined(self, name: str) -> str | None:
        """The name as it was first defined."""
        index = self.index(name)
        return None if index is None else self.names[index]

    def dangling(
        self,
        source: Source[CaseFields],
        trail: Trail,
        name: str,
        *,
        key: bool = False,
        within: tuple[int, int] | None = None,
    ) -> Finding:
        help = self.did_you_mean(name, f"Add that {self.noun}, or correct the name.")
        message = f"There is no {self.noun} `{name}`."
        return source.finding(DANGLING_REFERENCE, trail, message, help, key=key, within=within)

    def did_you_mean(self, name: str, otherwise: str) -> Help:
        """The help for a name that is none of these. It stays quick however often it is asked."""
        if self._letters_compared > _MOST_LETTERS_COMPARED:
            return otherwise
        self._letters_compared += sum(map(len, self.names)) + _LETTERS_PER_NAME * max(len(self.names), 100)
        return did_you_mean(canonical(name), self.names, otherwise)

    def dangling_in_texts(self, source: Source[CaseFields]) -> Iterator[Finding]:
        """A finding for each `[[name]]` that is none of these."""
        missing = (
            (trail, name)
            for trail, prose in texts(source.model)
            for _, name in text.placed_references(prose)
            if self.index(name) is None
        )
        for trail, name in islice(missing, MOST_DANGLING):
            yield self.dangling(source, trail, name)
        for trail, _ in islice(missing, 1):
            message = "From here on, more `[[links]]` point at nothing than are listed."
            yield source.finding(DANGLING_REFERENCE, trail, message, "Mend the others, and check again.")
