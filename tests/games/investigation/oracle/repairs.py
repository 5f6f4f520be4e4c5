"""The smallest edits that end a finding, found by trying every value of every field."""

import copy

from tests.games.investigation.oracle.game import draws_of
from tests.games.investigation.oracle.timeline import DAY, Timeline
from tests.games.investigation.oracle.walk import Walk


def ending_later(case, spaces):
    timeline = Timeline(case["timeline"])
    return _edited(case, ("timeline", "end"), timeline.time_of_day(timeline.width - 1 + spaces))


def smallest_edits(walk, findings):
    """By finding: the subject, the field and the value of each repair."""
    edits = {finding: set() for finding in findings}
    for subject, field, trail, values in (*_counts(walk), *(_times(walk) if walk.timeline else ())):
        left = set(findings)
        for value in values:
            if not left:
                break
            after = Walk(_edited(walk.case, trail, value))
            errors = after.errors()
            # A lead whose card can no longer be read is not called dead, but neither is it mended.
            errors |= {("dead-lead", f"lead:{name}") for name in after.leads.keys() - after.opened}
            for finding in left - errors:
                edits[finding].add((subject, field, str(value)))
            left &= errors
    return edits


def _edited(case, trail, value):
    fields = edited = copy.deepcopy(case)
    for key in trail[:-1]:
        fields = fields[key]
    fields[trail[-1]] = value
    return edited


def _counts(walk):
    for token, start in walk.case.get("tokens", {}).items():
        losses = [lead.get("spends", {}).get(token, 0) for lead in walk.leads.values()]
        losses += (max(0, -card.get("gains", {}).get(token, 0)) for card in walk.cards.values())
        # No random condition compares a count with more than 3.
        yield "case", f"tokens.{token}", ("tokens", token), range(start + 1, sum(losses) + 5)
    for name, card in walk.cards.items():
        if "choose" in card:
            more = range(card["choose"] + 1, len(card.get("leads", ())) + 2)
            yield f"card:{name}", "choose", ("cards", name, "choose"), more


def _times(walk):
    timeline = walk.timeline

    def shorter(minutes):
        return range(minutes - timeline.step, 0, -timeline.step)

    yield "case", "end", ("timeline", "end"), map(timeline.time_of_day, range(timeline.width, DAY // timeline.step))
    for name, lead in walk.leads.items():
        subject, trail = f"lead:{name}", ("cards", lead["origin"], "leads", int(name.partition(".")[2]) - 1)
        for field in {"minutes", "delay"} & lead.keys():
            yield subject, field, (*trail, field), shorter(lead[field])
        for field in {"from", "until"} & lead.keys():
            has_day, space = lead[field].startswith("day"), timeline.space(lead[field])
            end = timeline.last + 1 if has_day else timeline.width
            spaces = range(space + 1, end) if field == "until" else reversed(range(space))
            yield subject, field, (*trail, field), map(timeline.time if has_day else timeline.time_of_day, spaces)
    for name, card in walk.cards.items():
        for at, entry in enumerate(draws_of(card)):
            if "delay" in entry:
                trail = ("cards", name, "draw", at, "delay")
                yield f"card:{name}", f"draw.{at + 1}.delay", trail, shorter(entry["delay"])
    for here, place in walk.case.get("places", {}).items():
        for there, minutes in place["travel"].items():
            trail = ("places", here, "travel", there)
            yield "case", ".".join(trail), trail, shorter(minutes)
