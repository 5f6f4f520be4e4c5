"""Holds both provers against their brute-force walks on many more seeds than the tests have time for."""

import random
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

import click

from casewright.games.investigation.core.prover import Step
from tests.games.investigation.core import agreement, oracle
from tests.games.lineup.oracle import agrees

# The cheap steps settle nearly all small cases, so some seeds go without them.
_STEPS = [*[Step.ALL] * 15, *[Step.BOUND | Step.FLOW | Step.EXACT] * 3, Step.FLOW | Step.EXACT, Step.EXACT]
_DEARER = {1: agreement.repairs_agree, 2: agreement.balance_agrees, 3: agreement.explain_agrees}


def investigation(seed: int) -> None:
    case = oracle.random_case(random.Random(seed), size=14 if seed % 3 == 0 else 9)
    agreement.check_agrees(case, _STEPS[seed % len(_STEPS)])
    agreement.solve_agrees(case, _STEPS[seed % len(_STEPS)])
    if seed % 30 in _DEARER:
        _DEARER[seed % 30](case)


def lineup(seed: int) -> None:
    assert agrees(seed)


GAMES = {"investigation": investigation, "lineup": lineup}


def disagrees(game: str, seed: int) -> bool:
    try:
        GAMES[game](seed)
    except Exception:
        print(f"{game}, seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
        return True
    return False


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--seeds", default=20_000, show_default=True)
def soak(games: tuple[str, ...], seeds: int) -> None:
    failures = 0
    with ProcessPoolExecutor() as pool:
        for game in games or GAMES:
            wrong = sum(pool.map(disagrees, [game] * seeds, range(seeds), chunksize=50))
            print(f"{game}: {seeds - wrong:,} of {seeds:,} cases agree", flush=True)
            failures += wrong
    sys.exit(bool(failures))


if __name__ == "__main__":
    soak()
