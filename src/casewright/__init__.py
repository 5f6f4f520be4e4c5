"""Compile and prove mystery card games. What is exported here is the whole Python API."""

from importlib import import_module as _import_module

# `typing` is slow to import, and until the command has started, Ctrl-C gives a traceback.
TYPE_CHECKING = False

__all__ = [
    "Case",
    "Cause",
    "CheckResult",
    "Finding",
    "InvestigationSolution",
    "LineupSolution",
    "Location",
    "Repair",
    "Solution",
    "UsageError",
    "check",
    "load",
    "solve",
]

if TYPE_CHECKING:
    from casewright._api import Case, check, load, solve
    from casewright.findings.errors import UsageError
    from casewright.findings.finding import Cause, CheckResult, Finding, Location, Repair
    from casewright.games.investigation.analyses.proofs.solve import InvestigationSolution
    from casewright.games.lineup.analyses import LineupSolution
    from casewright.games.replies import Solution
else:
    # Each is imported on first use, so that a command loads only what it needs.
    _HOMES = {
        **dict.fromkeys(("Case", "check", "load", "solve"), "_api"),
        **dict.fromkeys(("Cause", "CheckResult", "Finding", "Location", "Repair"), "findings.finding"),
        "UsageError": "findings.errors",
        "InvestigationSolution": "games.investigation.analyses.proofs.solve",
        "LineupSolution": "games.lineup.analyses",
        "Solution": "games.replies",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'casewright' has no attribute {name!r}")
        return getattr(_import_module(f"casewright.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
