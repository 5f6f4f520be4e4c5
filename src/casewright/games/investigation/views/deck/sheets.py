"""The printed parts of an investigation that are not cards: the rules, the board and the solution."""

from casewright.games.investigation.core.story import Story
from casewright.games.investigation.views.telling import Telling
from casewright.render.deck.blocks import Arrow, Block, Choice, Columns, Heading, Item, Panel, Text, literal, marked
from casewright.render.deck.model import Board, Sheet, Space
from casewright.render.deck.rules_sheet import rules_sheet, section, steps


def rules(telling: Telling) -> Sheet:
    story, words = telling.story, telling.words
    plot, model = story.plot, story.model
    finale = ", ".join(dict.fromkeys(map(story.printed, model.finale)))
    facts = {
        "start": story.printed(model.start),
        "finale": finale,
        "first": telling.clock(0),
        "last": telling.clock(plot.last),
        "step": plot.step,
    }
    timed, asks = plot.is_timed, bool(model.questions)
    setting_up = words.each("stack", timed and "place-marker", "read-start", **facts)
    playing = words.each(
        "choose",
        timed and "move",
        timed and "window",
        "requirement",
        bool(plot.events) and "events",
        timed and "wait",
        **facts,
    )
    ending = words.each(
        "time-up" if timed else "no-more-leads",
        "read-finale" if finale else asks and "read-questions",
        asks and "score",
        **facts,
    )
    left = (*section(words("setting-up"), steps(setting_up)), *section(words("cards"), _key(telling)))
    right = (*section(words("playing"), steps(playing)), *section(words("ending"), steps(ending)))
    return rules_sheet(model, [Columns((left, right))], story.printed)


def _key(telling: Telling) -> list[Block]:
    """A made-up arrow and lead, each with what it means."""
    plot, words = telling.story.plot, telling.words
    window = (literal(f"{words('until')} {telling.clock(plot.last // 2)}"),) if plot.is_timed else ()
    return [
        Text(marked(words("keep"))),
        Panel((Text(marked(words("arrow"))), Arrow(literal(words("draw")), ("7",)))),
        Panel(
            (
                Text(marked(words("timed-lead" if plot.is_timed else "lead"))),
                Choice(literal(words("sample-lead")), window, "12", telling.price(1)),
            )
        ),
    ]


def board(telling: Telling) -> Board | None:
    plot, words = telling.story.plot, telling.words
    if plot.first_minute is None:
        return None
    events = {space: telling.number(card) for space, card in plot.events.items()}
    captions = {0: words("first-space"), plot.last: words("last-space")}
    spaces = tuple(
        Space(telling.clock(at), plot.first_minute + at * plot.step, captions.get(at, ""), events.get(at, ""))
        for at in range(plot.last + 1)
    )
    return Board(words("timeline"), spaces, words("investigator"), marked(words("marker")))


def solution(telling: Telling) -> Sheet | None:
    story, model, words = telling.story, telling.story.model, telling.words
    answers = [
        Item(
            str(position),
            marked(question.ask, ("questions", name, "ask"), story.printed),
            marked(question.answer, ("questions", name, "answer"), story.printed),
            telling.points(question),
        )
        for position, (name, question) in enumerate(model.questions.items(), 1)
    ]
    told = [Text(marked(model.solution, ("solution",), story.printed))] if model.solution else []
    left = section(words("answers"), answers)
    right = section(words("what-happened"), told)
    if ratings := _ratings(story):
        left += (Panel((Heading(literal(words("ratings"))), *ratings)),)
    columns = tuple(filter(None, (left, right)))
    return Sheet(words("solution"), (Columns(columns),)) if columns else None


def _ratings(story: Story) -> list[Item]:
    ranks = sorted(story.model.ratings.items())
    best = sum(question.points for question in story.model.questions.values())
    highest = [*(score - 1 for score, _ in ranks[1:]), best]
    return [
        Item("", marked(rank, ("ratings", str(low)), story.printed), aside=f"{low}–{high}" if high > low else str(low))
        for (low, rank), high in zip(ranks, highest, strict=False)
    ]
