"""The rules that hold for every kind of case."""

from casewright.findings.rule import Rule, investigation, timed

SYNTAX = Rule(
    "syntax",
    "error",
    "The file cannot be read.",
    "Most often a sentence holds `: ` or starts with `*` or a quotation mark, which YAML takes for structure. "
    "Put such prose in a `|` block. A file that is not UTF-8 (or UTF-16 with a byte-order mark) is never guessed "
    "at: save it as UTF-8, or name its code page with `--encoding`.",
    investigation("""
        cards:
          1:
            text: The note reads: gone fishing.
    """),
    invalidates=True,
)
INVALID_FIELD = Rule(
    "invalid-field",
    "error",
    "A field is unknown, missing or of the wrong shape.",
    "Whatever has no meaning is refused, so that a slip of the pen cannot change a verdict in silence. Only a card, "
    "a prop and optional text may be left blank. Includes, images and fonts must lie inside the case's folder.",
    investigation("""
        cards:
          1: {text: The cabinet is empty., drow: 2}
          2: {text: A whistle lies on the floor.}
    """),
    invalidates=True,
)
DUPLICATE_ID = Rule(
    "duplicate-id",
    "error",
    "One name is defined twice.",
    "A key stands twice in a map or across included files, a clue shares a card's name, or a prop is on the set "
    "twice. Letter case and leading zeros do not tell names apart. The finding stands at the later place.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
          02: {text: The window is open.}
    """),
    invalidates=True,
)
LIMIT_EXCEEDED = Rule(
    "limit-exceeded",
    "error",
    "The source is too large to analyse.",
    "A source may have 20 MB, 10,000 cards, 50,000 leads, 32 levels of nesting, and a million values once aliases "
    "are expanded. A document may have 200,000 characters, and its tables 60 columns and 5,000 cells. "
    "Split the case, or look for an alias that repeats more than you meant.",
    investigation(f"cards: {'[' * 33}{']' * 33}"),
    invalidates=True,
)
CUT_TEXT = Rule(
    "cut-text",
    "warning",
    "A `#` cuts a text short.",
    "In YAML a `#` after a space starts a comment, so the rest of the line is lost. That changes no proof, but it is "
    "an error for every command that prints, plays or exports the case. Put the text in quotes or, if it is a "
    "comment, put two spaces before the `#` and one after it.",
    investigation("""
        cards:
          1: {draw: 2}
          2:
            text: Locker #41 is open.
    """),
)
AMBIGUOUS_MARK = Rule(
    "ambiguous-mark",
    "error",
    "Stars or underscores may be emphasis, or may be meant to print.",
    "`width*height*depth` looks just like `un*believ*able`, and in a document `_ARBOU_` may be a word that has lost "
    "two letters. To print the marks, put a backslash before each. To have emphasis, `ignore` this rule on the card.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: The code is width*height*depth.}
    """),
)
DANGLING_REFERENCE = Rule(
    "dangling-reference",
    "error",
    "A name points at nothing.",
    "Analysis goes on without it: such a lead, draw or event is left out, such a name in a condition never holds, "
    "and no clue finds such a prop. A missing `start` card or an unknown prop on the set makes the case invalid.",
    investigation("""
        cards:
          1: {draw: [2, lockr]}
          2: {draw: locker}
          locker: {text: It smells of polish.}
    """),
)
STALE_TEXT = Rule(
    "stale-text",
    "error",
    "A text's own words stand for a value that the case no longer has.",
    "In `[[time:end=11:00|eleven]]` the words after the bar print, and the value after `=` says what they mean. "
    "Bring the words up to date, and then that value.",
    timed("""
        cards:
          1: {text: "The final starts at [[time:end=11:00|eleven]].", draw: 2}
          2: {text: A whistle lies on the floor.}
    """),
)
TODO = Rule(
    "todo",
    "warning",
    "Something is marked as unfinished.",
    "While any `todo` is left, the case is printed only with `--draft`, even if it ignores this rule. A thing with "
    "`todo` may lack its required fields: that makes the verdict `invalid`, and gives no further finding.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {todo: Say where the whistle lies.}
    """),
)
SAME_NAME = Rule(
    "same-name",
    "error",
    "Two options, members, places, tokens, suspects or props are printed with one name.",
    "The proof tells them apart and players cannot, on the cards, the grid or the map, or in an answer. It comes "
    "easily in a translation, where one word may do for two. Give each a name of its own.",
    investigation("""
        unknowns:
          thief: {options: [coach, caretaker], truth: coach}
        cast:
          coach: {name: Mr Lind}
          caretaker: {name: Mr Lind}
        cards:
          1: {draw: 2}
          2:
    """),
)
UNSOLVABLE = Rule(
    "unsolvable",
    "error",
    "Players cannot win.",
    "In an investigation, no one play answers every question that is not a bonus; the finding lists questions that "
    "clash, none of which can be left out, and `--repairs` lists edits that are proved to mend it. In a line-up, "
    "some deal cannot be won with any scenes; the finding names that deal.",
    timed("""
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2, minutes: 45}
              - {label: Visit the pawnshop, card: 3, minutes: 30}
          2: {text: A whistle lies on the floor.}
          3: {text: The cup is in the window.}
        questions:
          who: {ask: "Who took the cup?", answer: The coach., needs: 2}
          why: {ask: "Why?", answer: To pawn it., needs: 3}
    """),
)
EXPECTATION = Rule(
    "expectation",
    "error",
    "The case is not as its `expect` says.",
    "`expect` is your own gate, for what a box or a brief has fixed. Change the case, or the expectation.",
    investigation("""
        expect: {cards: 3}
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
    """),
)
UNDECIDED = Rule(
    "undecided",
    "error",
    "Time ran out before this was settled.",
    "casewright never guesses. What it could not prove either way is neither a pass nor a fault, and `ignore` "
    "cannot hide it. Give it longer with `--timeout`.",
    timed("""
        cards:
          1: {leads: {label: Visit the gym, card: 2, minutes: 15}}
          2: {text: A whistle lies on the floor.}
    """),
    example_flags=("--timeout", "0"),
)
BAD_TIME = Rule(
    "bad-time",
    "error",
    "A time or a duration does not fit the timeline.",
    "Times must fall on a space of the timeline, and durations must be whole spaces. `from` cannot be after "
    "`until`, and the first space cannot have an event. With several days, an "
    "event must name its day. A timeline that runs past midnight for more than 12 hours "
    "needs `am` or `pm` on its `end`, because 9:00 to 2:00 is more likely a slip.",
    timed("""
        cards:
          1: {leads: {label: Visit the gym, until: 9:10, card: 2, minutes: 15}}
          2: {text: A whistle lies on the floor.}
    """),
    invalidates=True,
)
