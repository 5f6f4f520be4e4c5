"""The rules of line-ups. Each is exact over all deals."""

from textwrap import dedent

from casewright.findings.rule import Rule

_SUSPECTS = "{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}}"


def _lineup(more: str = "", *, props: str = "", suspects: str = _SUSPECTS, scenes: str = "{1: {shot: C}}") -> str:
    """A whole line-up on a set of four cells, with `more` at its end."""
    return (
        "format: 1\nkind: lineup\ntitle: The Stolen Reel\n"
        f"props: {{hat: , pipe: , key: , ring: {props}}}\nset: {{rows: [hat, pipe], columns: [key, ring]}}\n"
        f"deal: 2\nfilm: 1\nsuspects: {suspects}\nscenes: {scenes}\n{dedent(more).strip()}"
    ).strip() + "\n"


SHORT_DECK = Rule(
    "short-deck",
    "error",
    "There are too few suspects or scenes to play.",
    "A pack needs at least `deal` suspects (12 by default), and `film` scenes that fit on the set (5 by default).",
    _lineup(suspects="{cook: {props: hat}}"),
    invalidates=True,
)
OVERSIZED_SHOT = Rule(
    "oversized-shot",
    "error",
    "A shot fits nowhere on the set.",
    "Empty outer rows and columns do not count, and the shot is turned if the set allows `rotate`. Analysis goes on "
    "without the scene, though its marks still count in puzzles.",
    _lineup(scenes="{1: {shot: C}, 2: {shot: CAL}}"),
)
PUZZLE_MISMATCH = Rule(
    "puzzle-mismatch",
    "error",
    "The marks do not spell the puzzle's answer.",
    "The marks are read in the puzzle's `order`, decoded, and compared with `answer` on letters and digits alone. A "
    "chain that loops is also a mismatch. `casewright encode` writes marks that are right.",
    _lineup(
        "puzzles: {how: {ask: 'How?', answer: gun, code: morse}}", scenes="{1: {shot: C, marks: {how: '--. ..- --'}}}"
    ),
)
AMBIGUOUS_ORDER = Rule(
    "ambiguous-order",
    "warning",
    "Players cannot tell the order of a puzzle's marks.",
    "The puzzle is ordered by `cost` or `stars`, and two scenes with different marks tie. casewright reads them as "
    "they are written, but players have only the cards.",
    _lineup(
        "puzzles: {how: {ask: 'How?', answer: gun, order: cost}}",
        scenes="{1: {shot: C, marks: {how: G}}, 2: {shot: C, marks: {how: UN}}}",
    ),
)
LOSING_SCENES = Rule(
    "losing-scenes",
    "warning",
    "Some choice of scenes cannot win some deal.",
    "Every deal can be won, but not with every set of scenes: this set exceeds a limit, or leaves too little for the "
    "alibis that it needs. Players who cannot choose their scenes may lose through no fault of their own. If the "
    "choice is the point of your pack, `ignore` this rule.",
    _lineup("limits: {budget: 3}", scenes="{1: {shot: C, cost: 2}, 2: {shot: C, cost: 4}}"),
)
NEVER_CULPRIT = Rule(
    "never-culprit",
    "warning",
    "This suspect can never be the culprit.",
    "No winning play of any deal leaves just this suspect face up. Either the clues that players must take always "
    "clear the suspect, or sparing the suspect leaves more alibis to check than the limits allow.",
    _lineup(suspects="{cook: {props: [hat, pipe]}, maid: {props: key}, vicar: {props: ring}}"),
)
ALIBI_ONLY = Rule(
    "alibi-only",
    "warning",
    "No clue clears this suspect.",
    "No camera of any scene can stand in the row or column of one of the suspect's props, so only Check Alibi turns "
    "the card down.",
    _lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: []}}"),
)
NO_CAMERA = Rule(
    "no-camera",
    "warning",
    "A scene finds no clue.",
    "The shot has no `C`. It can be filmed, and clears nobody: a `V` does not count as a camera.",
    _lineup(scenes="{1: {shot: C}, 2: {shot: VA}}"),
)
IDLE_PROP = Rule(
    "idle-prop",
    "warning",
    "A prop never clears anyone.",
    "The prop is not on the set, so no clue finds it, or no suspect bears it.",
    _lineup(props=", cane: "),
)
TWIN_SUSPECTS = Rule(
    "twin-suspects",
    "note",
    "No clue tells two suspects apart.",
    "An earlier suspect bears the same props, of those on the set. Clues clear both or neither, so when both are "
    "dealt, only an alibi can leave one of them as the culprit.",
    _lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: [ring, pipe]}}"),
    example_flags=("--notes",),
)
