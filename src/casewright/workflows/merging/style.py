"""Spells a value from a spreadsheet as the case's own files would."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from statistics import mean

from casewright.source.model.documents import Markdown
from casewright.source.model.fields import ASIDES
from casewright.source.model.shapes import Shape
from casewright.source.model.values import Context
from casewright.source.prose.blocks import as_block, width_of
from casewright.source.tree import Block, Items, Scalar, Table
from casewright.workflows.merging.values import Step, Value, read

_LONG_TEXT = 88


class Style:
    def __init__(self, case: Value, context: Context) -> None:
        self.case, self.context = case, context

    def spelt(self, new: Value, old: Value, holder: Value) -> object:
        """What to write in `holder`, in place of `old`, which may be absent."""
        is_json = holder.node.location.file.lower().endswith(".json")
        is_flow = is_json or (isinstance(holder.node, Table | Items) and holder.node.is_flow)
        return self._spelt(new, old, is_flow=is_flow)

    def key_after(self, holder: Value, new: Step, others: Iterable[Step]) -> Step | None:
        """The field that a new one goes in front of: as elsewhere in the case, or else as in the model."""
        if (holder.as_fields.model, new) in self._places:
            return next((key for key in others if self._place(holder, key) > self._place(holder, new)), None)
        order = [key for key in holder.as_fields.fields if key not in ASIDES]
        present = set(others)
        return next((key for key in order[order.index(new) :] if key in present), None) if new in order else None

    def _spelt(self, new: Value, old: Value, *, is_flow: bool) -> object:
        def inner(step: Step) -> object:
            return self._spelt(new.parts[step], new.part(None), is_flow=is_flow)

        if new.form == "list":
            items = list(map(inner, new.parts))
            return items[0] if len(items) == 1 and isinstance(items[0], str) and new.shape in self._bare else items
        if new.form == "map":
            return {part.key.typed: inner(step) for step, part in new.parts.items() if part.key}
        if new.form == "fields" and isinstance(new.node, Table):
            filled = (key for key, part in new.parts.items() if part.typed is not None)
            return {written_key(new, key): inner(key) for key in sorted(filled, key=lambda key: self._place(new, key))}
        typed = new.typed
        if isinstance(new.parsed, bool) or (type(new.parsed) is int and str(new.parsed) == typed):
            return new.parsed
        if isinstance(typed, str) and not new.is_prose:
            return Block(typed) if "\n" in typed and not is_flow else typed
        if isinstance(typed, str):
            return typed if is_flow else self._text(new, old)
        # The reader makes a map of `key or map`, which reads better as it was typed.
        cell = Scalar(new.node.location.excerpt, new.node.origin, 1, 1)
        is_sound = "\n" not in (cell.text or "\n") and read(new.shape, cell, self.context).meaning == new.meaning
        return cell.text if is_sound else typed

    def _text(self, new: Value, old: Value) -> str:
        """A `|` block keeps its lines up to the first word that has changed in each paragraph."""
        text = str(new.parsed)
        if isinstance(new.parsed, Markdown):
            return Block(f"{text}\n") if "\n" in text or isinstance(old.typed, Block) else text
        block = old.typed if isinstance(old.typed, Block) else ""
        if not block and not (self._width and ("\n" in text or len(text) > max(_LONG_TEXT, len(str(old.typed)) + 10))):
            return text
        return as_block(text, block, self._width)

    @cached_property
    def _width(self) -> int:
        """That of the case's `|` blocks, or 0 if it has none."""
        texts = (each.typed for _, each in self.case.walk() if each.is_prose and not isinstance(each.parsed, Markdown))
        return width_of(text for text in texts if isinstance(text, Block))

    @cached_property
    def _bare(self) -> set[Shape]:
        """The fields in which the case writes a list of one as just its item."""
        return {each.shape for _, each in self.case.walk() if each.form == "list" and isinstance(each.node, Scalar)}

    def _place(self, holder: Value, key: Step) -> float:
        return self._places.get((holder.as_fields.model, key), 1)

    @cached_property
    def _places(self) -> dict[object, float]:
        """How far down each field usually stands, from 0 to 1."""
        seen: defaultdict[object, list[float]] = defaultdict(list)
        for _, value in self.case.walk():
            for index, key in enumerate(value.parts if value.form == "fields" else ()):
                seen[value.as_fields.model, key].append(index / len(value.parts))
        return {field: mean(places) for field, places in seen.items()}


def written_key(holder: Value, step: Step) -> str:
    if key := holder.parts[step].key:
        return str(key.typed)
    return holder.node.entries[str(step)][0].text or "" if isinstance(holder.node, Table) else str(step)
