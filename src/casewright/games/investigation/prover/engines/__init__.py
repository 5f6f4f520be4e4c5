"""The engines, cheapest first. Each is a function from a situation and a goal to an answer."""

from casewright.games.investigation.prover.engines.general import by_solver
from casewright.games.investigation.prover.engines.graph import by_graph
from casewright.games.investigation.prover.engines.monotone import by_bounds, by_witness
from casewright.games.investigation.prover.engines.search import by_search
from casewright.games.investigation.prover.engines.selecting import (
    by_flow,
    by_likely_leads,
    by_quick_schedule,
    by_schedule,
)
from casewright.games.investigation.prover.engines.trees import by_tree
from casewright.games.investigation.prover.situation import Engine

CHEAP: tuple[Engine, ...] = (by_graph, by_bounds, by_witness)
ENGINES: tuple[Engine, ...] = (
    *CHEAP,
    by_tree,
    by_likely_leads,
    by_quick_schedule,
    by_flow,
    by_schedule,
    by_search,
    by_solver,
)
WITHOUT_GRAPH = ENGINES[1:]
"""For a few goals, where building the card graph would cost more than it saves."""
