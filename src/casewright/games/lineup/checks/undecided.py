"""What a check reports when it could not finish."""

from casewright.findings.finding import Finding
from casewright.findings.source_rules import UNDECIDED
from casewright.games.deadline import OutOfTime
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.prover.outcomes import TooLarge
from casewright.source.tree import Trail


def undecided(pack: Pack, trail: Trail, whether: str, error: OutOfTime) -> Finding:
    lack, help = "Time", "Allow more time with `--timeout`."
    if isinstance(error, TooLarge):
        lack, help = "Memory", "Use a smaller set, or fewer scenes or suspects."
    return pack.source.finding(
        UNDECIDED, trail, f"{lack} ran out before it was settled whether {whether}.", help, key=True
    )
