"""What is to be called what."""

from dataclasses import dataclass

from casewright.source.editing.sites import Site
from casewright.source.names import fold


@dataclass(frozen=True)
class Renaming:
    sort: str
    old: str
    new: str

    def covers(self, site: Site) -> bool:
        return self.sort in site.sorts and self.is_old(site.name)

    def is_old(self, name: str) -> bool:
        return fold(name) == fold(self.old)

    def backwards(self) -> "Renaming":
        return Renaming(self.sort, self.new, self.old)
