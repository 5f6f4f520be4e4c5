"""Small cases whose endings and conditions have very many paths."""

from typing import Any


def _case(houses: int, cards: dict[Any, Any], needs: object = 2, **fields: object) -> dict[str, Any]:
    """Card 1 leads to so many houses, which are the cards from 2 on."""
    leads = [{"label": f"Visit house {house}", "card": house + 2} for house in range(houses)]
    deck = {1: {"leads": leads}, **{house + 2: {"text": "A witness."} for house in range(houses)}}
    deck |= {name: deck.get(name, {}) | card for name, card in cards.items()}
    questions = {"who": {"ask": "Who?", "answer": "The mate.", "needs": needs}}
    return {"format": 1, "kind": "investigation", "title": "Paths", "cards": deck, "questions": questions, **fields}


def epilogue(steps: int) -> dict[str, Any]:
    """Each step of the finale draws one of two cards, by whether a house was visited, and both go on to the next."""
    cards: dict[str, Any] = {f"step{steps}": {"text": "The end."}}
    for step in range(steps):
        cards[f"step{step}"] = {"draw": {"if": step + 2, "card": f"met{step}", "else": f"missed{step}"}}
        cards[f"met{step}"] = cards[f"missed{step}"] = {"draw": f"step{step + 1}"}
    return _case(steps, cards, finale="step0")


def tally(steps: int, most: int) -> dict[str, Any]:
    """The finale counts the houses that were visited, with a card for each count at each step. `most` can be."""
    cards: dict[Any, Any] = {f"step{steps}-{count}": {"text": "The end."} for count in range(steps + 1)}
    for step in range(steps):
        for count in range(step + 1):
            draw = {"if": step + 2, "card": f"step{step + 1}-{count + 1}", "else": f"step{step + 1}-{count}"}
            cards[f"step{step}-{count}"] = {"draw": draw}
    return _case(steps, cards | {1: {"choose": most}}, finale="step0-0")


def nested(form: str, depth: int, inmost: str) -> str:
    """`form` within itself, where it has `{}`."""
    for _ in range(depth):
        inmost = form.format(inmost)
    return inmost


def nested_conditions(depth: int, form: str = "exactly 1 of ({}, 3)") -> dict[str, Any]:
    """One nested condition, which a lead, a draw, an ending and a question all test."""
    test = nested(form, depth, "key")
    cards = {
        2: {"reveals": "key"},
        4: {
            "leads": {"label": "Pull the lever", "card": "door", "requires": test},
            "draw": {"if": test, "card": "bell"},
        },
        "end": {"draw": {"if": test, "card": "won"}},
        **{name: {"text": "It opens."} for name in ("door", "bell", "won")},
    }
    return _case(3, cards, test, finale="end")


def nested_statements(depth: int) -> dict[str, Any]:
    """A nested fact. At an even depth, it clears the cook."""
    fact = nested("exactly 1 of ({}, culprit = maid)", depth, "culprit != cook")
    return _case(2, {2: {"reveals": "alibi"}, 3: {"reveals": "apron"}}) | {
        "unknowns": {"culprit": {"options": ["cook", "maid", "mate"], "truth": "mate"}},
        "facts": {"alibi": fact, "apron": "culprit != maid"},
        "questions": {"who": {"ask": "Who?", "finds": "culprit"}},
    }
