"""What clues settle, found by listing every world. Facts are plain statements or testimony, and all are true."""

from itertools import product

from tests.games.investigation.oracle.conditions import SIGNS, is_true, tree_of


class Worlds:
    def __init__(self, case):
        self.case, self.options, self.truth = case, {}, {}
        for name, unknown in case.get("unknowns", {}).items():
            truth = unknown["truth"]
            terms = {f"{name}.{each}": truth[each] for each in truth} if isinstance(truth, dict) else {name: truth}
            self.truth |= terms
            self.options |= dict.fromkeys(terms, unknown["options"])
        every = (dict(zip(self.options, values, strict=True)) for values in product(*self.options.values()))
        self.worlds = [world for world in every if self._is_distinct(world) and self.fits(world, case.get("given", []))]
        self._fitting = {}

    def terms(self, finds):
        names = finds if isinstance(finds, list) else [finds]
        return [each for name in names for each in [t for t in self.options if t.startswith(f"{name}.")] or [name]]

    def fits(self, world, fact):
        if not isinstance(fact, dict):
            return is_true(tree_of(fact), None, lambda *comparison: self._compares(world, *comparison))
        liars, is_so = self.case["liars"], self.fits(world, fact["says"])
        if self.fits(world, liars["when"].replace("speaker", fact["by"])):
            return not (is_so and liars.get("always"))
        return is_so

    def settle(self, clues, finds):
        facts = self.case.get("facts", {})
        known = frozenset(clues).intersection(facts)
        if known not in self._fitting:
            self._fitting[known] = [w for w in self.worlds if all(self.fits(w, facts[clue]) for clue in known)]
        return all(
            self._value(world, term) == self._value(self.truth, term)
            for term in self.terms(finds)
            for world in self._fitting[known]
        )

    def _is_distinct(self, world):
        names = [name for name, unknown in self.case.get("unknowns", {}).items() if unknown.get("distinct")]
        return all(len({world[term] for term in self.terms(name)}) == len(self.terms(name)) for name in names)

    def _value(self, world, word):
        unknown, _, member = word.partition(".")
        return world[f"{unknown}.{self._value(world, member)}"] if member else world.get(word, word)

    def _compares(self, world, left, sign, right):
        values = [self._value(world, left), self._value(world, right)]
        if sign not in ("=", "!="):
            values = map(self.case["unknowns"][left.partition(".")[0]]["options"].index, values)
        return SIGNS[sign](*values)
