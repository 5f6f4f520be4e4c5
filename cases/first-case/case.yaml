# A ten-card case to learn from. Copy the folder and change things.

format: 1
kind: investigation
title: The Missing Marrow
# The words after the bar print. If the timeline's `end` moves, the check points here.
intro: |
  The village show is judged at [[time:end=11:00|eleven]], and the favourite has vanished. Find it.

print: {back: art/back.svg}

# The clock moves in spaces of 15 minutes. Leads cost time, and there is never enough.
timeline:
  start: 9:00
  end: 11:00
  step: 15
  events:
    9:45: announcement    # read when the clock reaches or passes 9:45

# Cards may have names instead of numbers. They are numbered when the deck is printed.
start: tent
finale: judging           # read only when play has ended

cards:
  tent:
    title: An empty cushion
    image: art/cushion.svg   # a picture, from the case’s own folder
    # In a | block, prose may hold quotes and colons. A blank line starts a paragraph.
    text: |
      At eight o’clock Mr Tibbald laid his marrow, *Duchess*, on a velvet cushion in the
      show tent. She weighs forty pounds and he has read to her every night since June.

      At [[time:start=9:00|nine o’clock]] there is only a dent.
    draw: cushion         # take this card at once, at no cost

  cushion:
    title: Where to begin
    text: |
      “It’s that Mrs Quince,” says Mr Tibbald. “Second, six years running!”

      A single wheel has left a track in the grass. Outside, the milkman is loading his
      empties.
    leads:
      - label: Follow the wheel track
        card: barrow
        minutes: 30
      - label: Catch the milkman
        card: milkman
        minutes: 15
        until: 9:30       # a window: he can be chosen at 9:30, but no later
      - label: Question Mrs Quince
        card: rival
        minutes: 30

  milkman:
    title: The milkman
    image: art/milkman.svg
    text: |
      “Half past eight, I saw the vicar come out of that tent with a wheelbarrow. He’d a
      blanket over it. I said, whose is the baby? He said, *it is a burden I must bear
      alone*, and broke into a trot.”
    reveals: vicar-seen   # a clue: any name you like

  rival:                  # a red herring: it costs time and gives no clue
    title: Mrs Quince
    image: art/quince.svg
    text: |
      “Steal it? I couldn’t lift it. Besides, I’ve gone over to leeks.”

      She has been buttering scones since seven, in front of eleven witnesses. She tells
      you about the leeks for some time.

  barrow:
    title: The end of the track
    image: art/pavilion.svg
    text: |
      The track wobbles across the green and stops at the cricket pavilion. A wheelbarrow
      lies in the nettles. The door is locked, and from under it comes a strong smell of
      glue.
    reveals: glue
    leads:
      - label: Unlock the pavilion
        card: pavilion
        minutes: 15
        requires: key     # closed until some card has revealed this clue
        requires_text: if you have a key

  announcement:
    title: Lost property
    text: |
      The loudspeaker coughs. “A key marked *Pavilion* has been found in the show tent,
      with a bicycle clip. And the cricket captain will be at the tea urn from [[time:announcement.1.from=10:00|ten]].”

      You claim the key.
    reveals: key
    leads:
      - label: Meet the cricket captain
        card: captain
        minutes: 15
        from: 10:00       # too early? Follow another lead, or wait

  captain:
    title: The captain
    image: art/captain.svg
    text: |
      “That’s the vicar’s key. His clip, too. He asked for it at eight, to get a bat and
      ball and practise behind the show tent. Hits very hard, for a man of peace. Never
      knows where it’s going.”
    reveals: vicar-batting

  pavilion:
    title: The Duchess
    image: art/duchess.svg
    # [[barrow]] prints as that card's number.
    text: |
      So that is the glue you smelled on card [[barrow]]. The Duchess lies on the tea
      table in two halves, tied together with a bandage. Lodged deep in her heart is a
      cricket ball.

      Someone has climbed in at the window and is hiding behind the roller.
    # The text takes this for granted. The check warns if any play could get here without it.
    assumes: glue
    reveals: [found, ball]
    leads:
      - label: Coax him out
        card: vicar
        minutes: 30

  vicar:
    title: A confession
    image: art/vicar.svg
    text: |
      It is the vicar, stuck to a paintbrush. “The finest six of my life,” he whispers.
      “Straight in at the tent flap. I wheeled her here and thought that with prayer, and
      a good adhesive, nobody need know.”
    assumes: ball
    reveals: [vicar-seen, vicar-batting]   # a second way to the same clues

  judging:
    title: '[[time:end=11:00|Eleven o’clock]]'
    text: The judges are waiting, and so is Mr Tibbald.

# The questions print on the finale card. `needs` says what a player must have learnt.
questions:
  where:
    ask: Where is the marrow?
    answer: In the cricket pavilion.
    needs: found
  who:
    ask: Who took it?
    answer: The vicar.
    needs: vicar-seen
  why:
    ask: Why?
    answer: He had split it with a cricket ball, and hoped to glue it together.
    points: 2
    needs: [ball, glue, vicar-batting]     # a list means all of them

solution: |
  The vicar, practising behind the tent, hit a ball through the flap and split the Duchess
  in two. He wheeled her to the pavilion, locked her in, and went back to tidy the
  cushion, where he dropped his key. So he had to climb in at the window with his glue.

  The Duchess took first and second prize.

ratings:
  0: Seedling
  2: Highly commended
  4: Best in show
