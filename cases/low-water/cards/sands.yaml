# The body and the place where he died. The tide closes most of these leads.

cards:
  40:
    title: Dr Imrie
    type: witness
    image: {file: art/imrie.svg, fit: cover}
    text: |
      “Drowned. No blow, no drink, and a heart like a pony’s. His watch stopped at twenty
      to eleven.” She turns his hand over. The nails are packed with blue clay.

      “He tried to climb out. There’s only one bank of that stuff, and it’s along the
      Gullet, half a mile off his path. I’m back at [[time:55.1.from=12:00|noon]] if you need me.”
    leads:
      - label: Search the clay bank
        card: 49
        minutes: 45
        from: 8:30
        until: 10:45

  11:
    title: Twenty pounds of bronze
    type: exhibit
    image: {file: art/valve.svg, fit: cover}
    text: |
      The bag holds a lamp, a spanner and a bronze valve as big as a loaf, crusted with
      barnacles. Its bolts were undone only hours ago. Nobody could have swum with it.

      Dry inside his tobacco tin is a chemist’s ticket: *One film, handed in Friday. Ready
      Saturday [[time:11.2.from=12:00|noon]].*
    reveals: [valve, film]
    leads:
      - label: Show the valve at the boatyard
        card: 37
        minutes: 30
        from: 8:00
      - label: Take the ticket to the chemist
        card: 39
        minutes: 30
        from: 12:00

  25:
    title: Jory Flint
    type: witness
    image: {file: art/flint.svg, fit: cover}
    text: |
      “All right, I said I’d see him drowned. He was forever noticing where people went at
      night. It’s a thing you say.”

      He was in bed by nine, he tells you. His eyes are red, yesterday’s mud is still wet
      on his coat, and he has moved to stand between you and his shed.
    leads:
      - label: Ask how the body reached the nets
        card: 42
        minutes: 15
      - label: Look inside the shed
        card: 6
        minutes: 30

  42:
    title: What the flood brings
    type: witness
    image: {file: art/flint.svg, fit: cover}
    text: |
      Flint draws it in the sand, glad of the change of subject. “Here’s Abel’s path,
      straight at the chapel. Drown there and you’d fetch up on the mainland. What comes
      to my nets went into the Gullet, opposite the old iron beacon. The Perch, we call
      it.”

      He frowns at his map. “Why would he walk *there*?”
    leads:
      - label: Go to the place on Flint’s map
        card: 49
        minutes: 30
        from: 8:30
        until: 11:00

  49:
    title: The pilot’s staff
    type: place
    image: {file: art/sands.svg, fit: cover}
    text: |
      Abel’s staff stands jammed in the blue clay, where the bank drops into twelve feet
      of water. A long slab has broken away beside it.

      You sight back along his marker twigs. He left the path in one clean turn and walked
      dead straight, like a man sure of his way. The line points across the channel, at an
      iron beacon called the Perch.
    leads:
      - label: Borrow a punt and cross to the Perch
        card: 36
        minutes: 30
        until: 11:30

  36:
    title: The Perch
    type: place
    image: {file: art/perch.svg, fit: cover}
    text: |
      At the level of low water the mussels have been crushed and the iron is streaked
      with fresh grey paint. A boat lay here for a good while.

      At shoulder height a crossbar has been rubbed bright. Something heavy hung from it,
      and swung. The lashing is still there, finished with a very tidy hitch.
    reveals: perch
    leads:
      - label: Look for a grey boat
        card: 14
        minutes: 30

  14:
    title: The grey skiff
    type: exhibit
    image: {file: art/skiff.svg, fit: cover}
    text: |
      The harbour’s own grey skiff is chained at the quay steps, one side freshly scraped
      to the wood. The rowlocks have been wrapped in flannel. On the bottom boards is a
      green ring, a foot across, where something brass stood in the wet.

      The padlock has not been forced. “Key’s kept in the harbour office,” says Bree.
