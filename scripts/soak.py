"""Holds both provers against their walks of all plays, on many more seeds than the tests have time for."""

import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

import click

from casewright.games.investigation.prover.engines import ENGINES, by_solver
from tests.games.investigation.exact import agreement, goals
from tests.games.investigation.oracle.cases import at_the_table, mixed, network_case, random_case
from tests.games.investigation.oracle.walk import TooLarge, Walk
from tests.games.investigation.support import compiled
from tests.games.lineup.oracle import agrees

# Every case is checked and solved. Out of this many, one each gets a dearer test too. It is prime, so that each
# of those tests meets every mix of mechanics.
_ROUND = 101


def investigation(seed: int, mechanics: tuple[str, ...]) -> None:
    turn = seed % _ROUND
    size = 6 if turn == 0 else 12 if turn % 10 == 9 else 8
    written = random_case(seed, mechanics, size, step=120 if turn == 0 else None)
    if turn and not mechanics and seed % 12 == 0:
        written = network_case(seed, size=7)
    try:
        _hold(Walk(written), seed, turn)
    except TooLarge:
        _hold(Walk(random_case(seed, mechanics, size=4, step=120)), seed, turn)


def _hold(walk: Walk, seed: int, turn: int) -> None:
    case = compiled(walk.case)
    # The cheap engines settle nearly all small cases, so some go without them.
    engines = [by_solver] if turn in range(10, 14) else [goals.by_abstraction] if turn in range(14, 18) else ENGINES
    agreement.check_agrees(walk, case, engines)
    agreement.solve_agrees(walk, case, engines)
    agreement.last_steps_agree(walk, case)
    if turn == 0:
        agreement.repairs_agree(walk, case)
    elif turn == 1:
        agreement.explain_agrees(walk, case)
    elif turn in (2, 3):
        agreement.balance_agrees(walk, case)
    elif turn in (4, 5):
        goals.prover_agrees(walk, case, seed)
    elif turn in (6, 7, 8) and "unknowns" not in walk.case:
        goals.engines_agree(walk, case, seed)


def lineup(seed: int) -> None:
    assert agrees(seed)


KINDS = {
    "investigation": lambda seed: investigation(seed, ()),
    "mechanics": lambda seed: investigation(seed, mixed(seed)),
    "deduction": lambda seed: investigation(seed, ("deduction", *(mixed(seed // 2) if seed % 2 else ()))),
    "table": lambda seed: investigation(seed, at_the_table(seed)),
    "lineup": lineup,
}


def disagrees(kind: str, seed: int) -> bool:
    try:
        KINDS[kind](seed)
    except Exception:
        print(f"{kind}, seed {seed}: {traceback.format_exc(limit=-2)}", flush=True)
        return True
    return False


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(KINDS)))
@click.option("--seeds", default=20_000, show_default=True, help="The cases of each kind.")
@click.option("--first", default=0, show_default=True, help="The seed to begin with.")
@click.option("--jobs", type=int, help="The processes to use; one for each core by default.")
def soak(kinds: tuple[str, ...], seeds: int, first: int, jobs: int | None) -> None:
    failures = 0
    with ProcessPoolExecutor(jobs) as pool:
        for kind in kinds or KINDS:
            wrong = sum(pool.map(disagrees, [kind] * seeds, range(first, first + seeds), chunksize=50))
            print(f"{kind}: {seeds - wrong:,} of {seeds:,} cases agree", flush=True)
            failures += wrong
    sys.exit(bool(failures))


if __name__ == "__main__":
    soak()
