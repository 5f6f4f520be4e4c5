#
# An investigation: players read card 1, choose leads that cost minutes, and answer
# questions when time is up. Change anything, and run `casewright check` on this folder.

format: 1
kind: investigation
title: The Silent Bell
intro: The town bell did not ring this morning. Find out why before the wedding.

# The clock moves in spaces of `step` minutes, and play ends on the last one.
timeline:
  start: 9:00
  end: 10:30
  step: 15
  events:
    9:30: 5                 # card 5 is read when the clock reaches or passes 9:30

finale: 7                   # read only when play has ended

# Cards may have names instead of numbers. They are then numbered for you.
cards:
  1:
    title: "[[time:start=9:00|Nine o'clock]], and nothing"   # the check holds these words to `start`
    # In a | block, prose may hold colons and quotes. A blank line starts a paragraph.
    text: |
      The sexton hauls on the rope. High above you, something goes *thud*.

      "She rang sweetly last night," he says.
    draw: 2                 # take this card at once, at no cost

  2:
    title: The square
    text: The tower door is locked, and the key is off its hook. The baker is loading her van.
    leads:
      - label: Question the baker
        card: 3
        minutes: 15
        until: 9:15         # she can be chosen at 9:15, but no later
      - label: Call on the night nurse
        card: 4
        minutes: 30
      - label: Climb the tower
        card: 6
        minutes: 30
        requires: key       # closed until this clue is known

  3:
    title: The baker
    text: I was up at four. So was the night nurse, crossing the square with her knitting.
    reveals: seen           # a clue. Its name is never printed.

  4:
    title: The night nurse
    text: She answers in her dressing gown. She has not slept a whole day since the bell was mended.
    reveals: sleepless

  5:
    title: In the fountain
    text: A boy fishing for coins brings up a large iron key.
    reveals: key

  6:
    title: The belfry
    text: The clapper is wearing a thick, hand-knitted sock.
    reveals: sock

  7:
    title: The bride is at the gate
    text: The sexton wants answers.

# `check` proves that one play can gather what all of these need.
questions:
  how:
    ask: What silenced the bell?
    answer: A sock on the clapper.
    needs: sock
  who:
    ask: Who did it, and why?
    answer: The night nurse, who wanted to sleep.
    needs: [seen, sleepless]      # all of them. For one of them, write {any: [seen, sleepless]}
    points: 2

solution: The night nurse knitted the bell a sock, threw the key in the fountain and went to bed.
