"""The three-way merge: from a base, my version and theirs to the edits that bring their changes into mine."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from casewright.findings.edits import Delete, Edit, Insert, Move, Replace, Set, Trail
from casewright.findings.finding import Location
from casewright.source.yaml.writer import write_flow
from casewright.workflows.merging.matching import is_same_item, match
from casewright.workflows.merging.sheets import Sheets
from casewright.workflows.merging.style import Style, written_key
from casewright.workflows.merging.values import Fact, Step, Value

Side = Literal["theirs", "mine"]


@dataclass(frozen=True)
class Difference:
    """One change of theirs. Values are plain data, as they were typed, and None where there is none."""

    trail: Trail
    """In the case as it was before the merge."""
    aspect: Literal["value", "name", "order"]
    base: object
    mine: object
    theirs: object
    line: Location
    """In the case: of the value or, if it is not there, of what would hold it."""
    cell: Location
    is_taken_back: bool = False
    """Whether it only undoes an edit that was merged earlier."""


@dataclass
class Outcome:
    choose: Callable[[Difference], Side | None]
    applied: list[Difference] = field(default_factory=list)
    declined: list[Difference] = field(default_factory=list)
    """The clashes that were settled for mine."""
    clashes: list[Difference] = field(default_factory=list)
    """Those that were not settled."""
    remarks: list[str] = field(default_factory=list)

    def takes(self, difference: Difference, *, is_clash: bool) -> bool:
        side = self.choose(difference) if is_clash else "theirs"
        {"theirs": self.applied, "mine": self.declined, None: self.clashes}[side].append(difference)
        return side == "theirs"


class Versions(NamedTuple):
    base: Value
    mine: Value
    theirs: Value

    def part(self, base: Step | None, mine: Step | None, theirs: Step | None) -> "Versions":
        return Versions(self.base.part(base), self.mine.part(mine), self.theirs.part(theirs))


class _Row(NamedTuple):
    """The steps of one part of a list or a map, in the versions that have it."""

    base: Step | None
    mine: Step | None
    theirs: Step | None


@dataclass
class Merger:
    outcome: Outcome
    style: Style
    sheets: Sheets
    merged_earlier: Collection[Fact]
    """Where the base differs from the export, if it is an earlier state of their workbook."""
    edits: list[Edit] = field(default_factory=list)

    def merge(self, versions: Versions) -> list[Edit]:
        self._fields((), versions)
        return self.edits

    def _value(self, trail: Trail, versions: Versions, *, is_field: bool = False) -> bool:
        """Merges its parts where it can. True if their value is to take the place of mine as a whole."""
        base, mine, theirs = versions
        if theirs.meaning in (base.meaning, mine.meaning):
            return False
        if theirs.meaning is None and not self.sheets.holds(trail):
            return False
        forms = {each.form for each in versions if each.meaning is not None}
        is_untouched = mine.meaning == base.meaning
        if is_field and len(forms) == 1 and all(each.is_loose for each in versions if each.meaning is not None):
            # A section may lie in several files, and a map in several columns, of which some may be missing.
            is_section = len(trail) == 1 and forms == {"map"}
            is_cleared = theirs.meaning is None and all(self.sheets.holds((*trail, step)) for step in base.parts)
            is_whole = is_untouched and (not mine.parts or (is_cleared and not is_section))
        else:
            is_whole = len(forms) > 1 or "single" in forms or None in (mine.meaning, theirs.meaning)
            is_whole |= base.meaning is None and not is_field
        if is_whole:
            return self._takes(trail, versions, is_clash=not is_untouched)
        if forms == {"fields"}:
            self._fields(trail, versions)
        else:
            self._collection(trail, versions, is_list=forms == {"list"})
        return False

    def _fields(self, trail: Trail, versions: Versions) -> None:
        base, mine, theirs = versions
        first = len(self.edits)
        keys = [key for key in theirs.parts | base.parts if (*trail, key) != ("include",)]
        taken = [key for key in keys if self._value((*trail, key), versions.part(key, key, key), is_field=True)]
        gone = [key for key in taken if theirs.part(key).typed is None]
        for key in (key for key in taken if key not in gone):
            value = self.style.spelt(theirs.parts[key], mine.part(key), mine)
            if key in mine.parts:
                self.edits.append(Set((*trail, key), value))
            else:
                after = self.style.key_after(mine, key, (each for each in mine.parts if each not in gone))
                own = mine.part(after).node.origin is mine.node.origin
                self.edits.append(
                    Insert((*trail, written_key(theirs, key)), value, str(after) if after and own else None)
                )
        self.edits += [Delete((*trail, key)) for key in gone]
        if mine.is_shorthand and len(self.edits) > first:
            if taken == list(mine.parts) and len(self.edits) == first + 1 and isinstance(only := self.edits[-1], Set):
                self.edits[-1] = Set(trail, only.value)
            else:
                self.edits.insert(first, Set(trail, dict.fromkeys(mine.parts, mine.typed)))

    def _collection(self, trail: Trail, versions: Versions, *, is_list: bool) -> None:
        rows, kept = _rows(versions, is_list=is_list), list(versions.mine.parts)
        added, renames = set(), []
        for old, my, their in rows:
            part, step = versions.part(old, my, their), next(each for each in (my, their, old) if each is not None)
            at, is_renamed = (*trail, step), not is_list and old is not None and bool({my, their} - {None, old})
            if is_renamed and None in (my, their):
                is_taken = self._takes(at, part, is_clash=True)
            else:
                is_taken = self._value(at, part)
            if is_taken and my is None:
                added.add(step)
            elif is_taken and their is None:
                self.edits.append(Delete(at))
                kept.remove(step)
            elif is_taken:
                self.edits.append(Set(at, self.style.spelt(part.theirs, part.mine, versions.mine)))
            if is_renamed and my is not None and their not in (None, old, my):
                renames += self._key(at, part, is_clash=my != old)
        self._order(trail, versions, [row for row in rows if None not in row], kept)
        self._add(trail, versions, {row.theirs: row.mine for row in rows if row.mine in kept}, added, kept)
        self.edits += renames

    def _key(self, trail: Trail, versions: Versions, *, is_clash: bool) -> list[Edit]:
        base, mine, theirs = (each.key or each for each in versions)
        names = Difference(
            trail, "name", base.typed, mine.typed, theirs.typed, mine.node.location, theirs.node.location
        )
        if not self.outcome.takes(names, is_clash=is_clash):
            return []
        if write_flow(new := str(theirs.typed)) != new and theirs.parsed is None:
            return [Move(trail, (*trail[:-1], new))]  # A faulty name may need quotes.
        return [Replace(trail, 0, str(mine.typed), new, is_key=True)]

    def _order(self, trail: Trail, versions: Versions, rows: list[_Row], kept: list[Step]) -> None:
        """Of the parts that all three have. The others keep their places."""
        by_side = [{row[side]: row.mine for row in rows} for side in range(len(versions))]
        base, mine, theirs = (
            [my_step[step] for step in version.parts if step in my_step]
            for version, my_step in zip(versions, by_side, strict=True)
        )
        if theirs in (base, mine) or not versions.mine.is_ordered or not self.sheets.holds_order(trail):
            return
        old, my, their = ([_name(versions.mine.part(step)) for step in order] for order in (base, mine, theirs))
        order = Difference(trail, "order", old, my, their, versions.mine.node.location, versions.theirs.node.location)
        wanted = dict(zip(mine, theirs, strict=True)) if self.outcome.takes(order, is_clash=mine != base) else {}
        for index, step in enumerate([wanted.get(step, step) for step in kept]):
            if step is not None and (now := kept.index(step)) != index:
                if isinstance(step, int):
                    self.edits.append(Move((*trail, now), (*trail, index)))
                else:
                    self.edits.append(Move((*trail, step), (*trail, step), str(kept[index])))
                kept.insert(index, kept.pop(now))

    def _add(
        self,
        trail: Trail,
        versions: Versions,
        in_mine: dict[Step | None, Step | None],
        added: Collection[Step | None],
        kept: list[Step],
    ) -> None:
        """Each new part follows the one that it follows in theirs."""
        _, mine, theirs = versions
        is_deck = len(trail) == 1 and trail[0] in self.sheets.layout.decks
        index, origins = 0, _origins(theirs) if is_deck and added else {}
        for step, part in theirs.parts.items():
            if (my := in_mine.get(step)) is not None:
                index = kept.index(my) + 1
            if step not in added:
                continue
            value = self.style.spelt(part, mine.part(None), mine)
            if isinstance(step, int):
                self.edits.append(Insert((*trail, index), value))
                kept.insert(index, -1)
                index += 1
                continue
            places = [mine.parts[each].node.location for each in kept[max(index - 1, 0) : index + 1]]
            files = [None if place.cell else place.file for place in places]
            file = _file_for(step, origins, mine) or next(iter(files), None)
            before = str(kept[index]) if file and index < len(kept) and set(files) == {file} else None
            self.edits.append(Insert((*trail, written_key(theirs, step)), value, before, file=file))

    def _takes(self, trail: Trail, versions: Versions, *, is_clash: bool) -> bool:
        base, mine, theirs = versions
        line = (mine.key or mine).node.location
        change = Difference(trail, "value", base.typed, mine.typed, theirs.typed, line, self.sheets.cell(trail, theirs))
        # Another writer's copy of the same export lacks an earlier edit too, and must not undo it unasked.
        facts = base.facts(trail) ^ theirs.facts(trail) if self.merged_earlier else None
        if facts and all(fact in self.merged_earlier for fact in facts):
            change, is_clash = replace(change, is_taken_back=True), True
        return self.outcome.takes(change, is_clash=is_clash)


def _rows(versions: Versions, *, is_list: bool) -> list[_Row]:
    """Of each part that the base or theirs has. Mine come from the end, since a deletion shifts the later items."""
    base, mine, theirs = versions
    in_mine, in_theirs = match(base, mine, theirs), match(base, theirs, mine)
    rows = [_Row(old, in_mine.get(old), in_theirs.get(old)) for old in base.parts]
    my_old, their_old = set(in_mine.values()), set(in_theirs.values())
    my_new = [step for step in mine.parts if step not in my_old]
    for their in (step for step in theirs.parts if step not in their_old):
        twins = (my for my in my_new if (is_same_item(mine.parts[my], theirs.parts[their]) if is_list else my == their))
        if (my := next(twins, None)) is not None:
            my_new.remove(my)
        rows.append(_Row(None, my, their))
    return sorted(rows, key=lambda row: -row.mine if isinstance(row.mine, int) else 1)


def _name(part: Value) -> object:
    """What it is known by, to show an order."""
    return (part.key or next((each for each in part.parts.values() if each.is_prose), part)).typed


def _origins(cards: Value) -> dict[Hashable, list[Step]]:
    """By the name of a card, the cards that name it."""
    origins: dict[Hashable, list[Step]] = {}
    sorts = cards.key_sorts
    for trail, value in cards.walk():
        if value.form == "single" and sorts and value.sorts == sorts:
            origins.setdefault(value.meaning, []).append(trail[0])
    return origins


def _file_for(card: Step, origins: dict[Hashable, list[Step]], mine: Value) -> str | None:
    """That of the card that leads to it, perhaps by way of other new cards."""
    waiting = [card]
    for each in waiting:
        if each in mine.parts and not (place := mine.parts[each].node.location).cell:
            return place.file
        waiting += [origin for origin in origins.get(each, ()) if origin not in waiting]
    return None
