# The bell that should have brought him home.

cards:
  54:
    title: The sexton
    type: witness
    image: {file: art/coy.svg, fit: cover}
    text: |
      The chapel stands alone, half a mile from any house. Wilfred Coy, grey and sweating,
      winces at the daylight.

      “I rang from ten o’clock, like every foggy night. Ask in the village. They all
      heard.”
    leads:
      - label: Climb to the bell
        card: 43
        minutes: 15
      - label: Look round the vestry
        card: 8
        minutes: 15
      - label: Ask in the village who heard it
        card: 16
        minutes: 30

  43:
    title: Old Margaret
    type: place
    image: {file: art/margaret.svg, fit: cover}
    text: |
      The bell is called Old Margaret and is older than the chapel. You tap her with a
      knuckle and feel the note in your ribs.

      A spider’s web runs from her clapper to her lip. It is thick with dust and holds a
      week’s worth of flies. Not one thread is broken.
    reveals: chapel-silent
    leads:
      - label: Tell Coy about the spider
        card: 55
        minutes: 15

  55:
    title: A grateful mariner
    type: witness
    image: {file: art/chapel.svg, fit: cover}
    text: |
      Coy sits down on the stairs. “There was rum on the step at dusk, with a card. *From
      a grateful mariner.* I had one glass, against the cold, and woke at five. When folk
      said they’d heard the bell, I thought an angel had rung it for me.”

      He fetches you the bottle.
    assumes: chapel-silent
    reveals: bottle
    leads:
      - label: Have Dr Imrie test the rum
        card: 28
        minutes: 30
        from: 12:00
      - label: Ask Mrs Pell who sells this rum
        card: 30
        minutes: 15

  8:
    title: Behind the hymn books
    type: exhibit
    image: {file: art/rum.svg, fit: cover}
    text: |
      A blanket, an overturned glass and, behind the hymn books, a bottle of black rum with a
      card round its neck. Only one measure has gone: very little to make a man so ill.
    document:
      style: note
      text: |
        For the sexton, this Friday night, from a grateful mariner.
    reveals: bottle
    leads:
      - label: Have Dr Imrie test the rum
        card: 28
        minutes: 30
        from: 12:00
      - label: Ask Mrs Pell who sells this rum
        card: 30
        minutes: 15

  28:
    title: Pear drops
    type: witness
    image: {file: art/imrie.svg, fit: cover}
    text: |
      Dr Imrie warms a spoonful of the sexton’s rum in a test tube, adds something, and
      sniffs.

      “Chloral. Sleeping draught, and plenty of it. One glass would put him on the floor
      until morning. If he’d been the drinker people say he is, you would have two bodies.
      It has to be signed for, you know.”
    assumes: bottle
    reveals: drugged
    leads:
      - label: Read the chemist’s poisons book
        card: 23
        minutes: 15

  23:
    title: The poisons book
    type: exhibit
    text: |
      “It’s the geese that keep them up,” says the chemist. “Though the Captain has had
      his every month for eleven years, and the geese go home in March.”
    document:
      style: ledger
      text: |
        | 1958 | Chloral, sold to |
        |---|---|
        | 1 Sept. | Capt. Ashby |
        | 19 Sept. | Miss H. Rudd |
        | 1 Oct. | Capt. Ashby |
        | 9 Oct. | Mr S. Crake |
    assumes: drugged

  30:
    title: Not from the Curlew
    type: witness
    image: {file: art/pell.svg, fit: cover}
    text: |
      Mrs Pell holds the sexton’s bottle to the light and shows you the salt stain on its
      label.

      “That’s off the Danish coaster that broke up last winter. Six cases came ashore, and
      we none of us got a drop. The Receiver of Wreck had the lot under lock and key by
      breakfast.”
    assumes: bottle
    leads:
      - label: Find out who the Receiver is
        card: 48
        minutes: 15

  16:
    title: Miss Orme
    type: witness
    image: {file: art/orme.svg, fit: cover}
    text: |
      “Everyone heard a bell. I *listened* to it.” The piano teacher strikes a low key.
      “The chapel is G. Last night I was subjected to forty minutes of B flat. Abel
      wouldn’t have noticed. He could point to a sound in the dark, but he never knew one
      note from another.

      “Ask Mr Lindqvist, who records the geese. He leaves at [[time:35.1.until=12:00|noon]].”
    reveals: wrong-note
    leads:
      - label: Catch Mr Lindqvist
        card: 35
        minutes: 30
        until: 11:30

  35:
    title: The goose recorder
    type: witness
    image: {file: art/lindqvist.svg, fit: cover}
    text: |
      Mr Lindqvist stops loading his car and threads a tape. Geese mutter. Then a bell
      begins, quick and clear.

      “It spoiled my whole night. And it is curious. In my hide I have the chapel on my
      left hand, and from there came nothing. This was on my right, out on the deep
      channel, the Gullet. Who has a church there?”
    reveals: [false-bell, chapel-silent]
    leads:
      - label: Hear the tape to the end
        card: 20
        minutes: 15
        until: 12:00

  20:
    title: The end of the reel
    type: exhibit
    document:
      style: transcript
      text: |
        *Geese. The bell.*
        **Old man, far off:** Keep her going, Wilf! Nearly home!
        *The bell keeps going. A slither and a splash. The geese go up in a roar. When they settle, the bell has stopped.*
        *Four minutes of nothing.*
        *Oars, one pair, in perfect time, drawing away towards the harbour.*
    assumes: false-bell
    leads:
      - label: Look over the harbour’s rowing boats
        card: 14
        minutes: 30
