"""The list of games. A new one is a folder under `games/` and a line here."""

from pkgutil import resolve_name

from casewright.games.interface import Case

_GAMES = {
    "investigation": "casewright.games.investigation.case:InvestigationCase",
    "lineup": "casewright.games.lineup.case:LineupCase",
}
KINDS = tuple(_GAMES)


def game(kind: str) -> type[Case]:
    found: type[Case] = resolve_name(_GAMES[kind])
    return found
