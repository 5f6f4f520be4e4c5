"""Times 100 logs against one `check`, by CPU time: `python -m benchmarks.playtests`."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.analyses import one_check, processor_time
from casewright.games.bits import members
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import SkilledPlayer
from casewright.games.investigation.case import InvestigationCase
from casewright.workspace.loading import load

CASE = Path(__file__).parent.parent / "cases/falling-star"
LOGS = 100


def write_logs(folder: Path) -> None:
    """Players of every skill. Unlike the model's, their guesses include idle journeys and waiting."""
    case = load(CASE).case
    assert isinstance(case, InvestigationCase)
    quick, chance = QuickPlay(case.compiled.machine), random.Random(0)
    player = SkilledPlayer(quick)
    for number in range(LOGS):
        state, names = quick.opening, []
        while not quick.is_solved(state) and (legal := quick.legal(state)):
            moves = members(player.useful_moves(state) if chance.random() < number / LOGS else legal)
            move = moves[int(chance.random() * len(moves))]
            names.append(quick.machine.actions[move].name)
            state = quick.after(state, move)
        (folder / f"{number}.txt").write_text(" ".join(names), encoding="utf-8")


def main() -> None:
    check = one_check(CASE)
    print(f"check: {check:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        write_logs(Path(folder))
        seconds, output = processor_time("playtests", CASE, folder, "--format", "json")
    lost = sum(1 for game in json.loads(output)["games"] if game["lost_at"])
    print(f"{LOGS} logs, {lost} of them lost: {seconds:.1f} s, {seconds / check:.1f} checks", flush=True)


if __name__ == "__main__":
    main()
