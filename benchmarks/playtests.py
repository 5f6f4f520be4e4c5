"""Times 100 logs and sweeps of ten values against one `check`, by CPU time: `python -m benchmarks.playtests`."""

import json
import random
import resource
import tempfile
from pathlib import Path

from benchmarks import measure
from casewright.games.investigation.analyses.tuning.recall import QuickPlay, picked
from casewright.games.investigation.analyses.tuning.skill import SkilledPlayer
from casewright.games.investigation.case import InvestigationCase
from casewright.workspace.loading import load

CASE = Path(__file__).parent.parent / "cases/falling-star"
LOGS = 100
SWEEPS = ("end=17:00..21:30", "lead:last-letter.1.until=11:00..15:30", "lead:watch.1.minutes=30..300", "favour=0..9")


def write_logs(folder: Path) -> None:
    """Players of every skill. Unlike the model's, their guesses include idle journeys and waiting."""
    case = load(CASE).case
    assert isinstance(case, InvestigationCase)
    quick, chance = QuickPlay(case.compiled.machine), random.Random(0)
    player = SkilledPlayer(quick)
    for number in range(LOGS):
        state, names = quick.opening, []
        while not quick.is_solved(state) and (legal := quick.legal(state)):
            move = picked(player.useful_moves(state) if chance.random() < number / LOGS else legal, chance.random())
            names.append(quick.machine.actions[move].name)
            state = quick.after(state, move)
        (folder / f"{number}.txt").write_text(" ".join(names), encoding="utf-8")


def timed(*arguments: object) -> tuple[float, dict]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    run = measure.casewright(*arguments, "--format", "json", "--timeout", 600)
    return spent() - before, json.loads(run.output)


def main() -> None:
    check = sorted(timed("check", CASE)[0] for _ in range(3))[1]
    print(f"check: {check:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        write_logs(Path(folder))
        seconds, found = timed("playtests", CASE, folder)
    lost = sum(1 for game in found["games"] if game["lost_at"])
    print(f"{LOGS} logs, {lost} of them lost: {seconds:.1f} s, {seconds / check:.1f} checks", flush=True)
    for request in SWEEPS:
        seconds, found = timed("balance", CASE, "--sweep", request)
        verdicts = sorted({trial["verdict"] for trial in found["values"]})
        print(f"{request}, {' and '.join(verdicts)}: {seconds:.1f} s, {seconds / check:.1f} checks", flush=True)


if __name__ == "__main__":
    main()
