"""Turns of phrase for deals, scenes and prices."""

from collections.abc import Iterable

from casewright.findings.wording import counted, listed
from casewright.games.lineup.machine.pack import Pack, Price, Scene

_MOST_NAMED = 30


def names_words(names: Iterable[str]) -> str:
    return listed(list(names), most=_MOST_NAMED) or "none"


def group_words(pack: Pack, group: int) -> str:
    return names_words(f"`{name}`" for name in pack.named(group))


def scenes_words(scenes: Iterable[Scene]) -> str:
    names = [scene.name for scene in scenes]
    noun = "scene" if len(names) == 1 else "scenes"
    return f"{noun} {names_words(names)}"


def price_words(price: Price) -> str:
    return f"{price.cost:,} money and {counted(price.turns, 'turn')}"


def limits_words(pack: Pack) -> str:
    limits = {"budget": pack.model.limits.budget, "schedule": pack.model.limits.schedule}
    return listed([f"a {key} of {limit:,}" for key, limit in limits.items() if limit is not None]) or "no limits"


def percent(chance: float) -> str:
    """Never rounds what is possible to impossible, or what is doubtful to certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"
