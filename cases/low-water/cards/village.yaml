# Hester, Flint, Crake and the stranger all have something to hide. Each can be cleared.

cards:
  9:
    title: Hester Rudd
    type: witness
    image: {file: art/hester.svg, fit: cover}
    text: |
      “He came off the sands yesterday morning looking as he did when we lost Davy. He
      wouldn’t say why.” She was at home all night, she says. Next door, a curtain moves.
    leads:
      - label: Look in Abel’s room
        card: 21
        minutes: 15
      - label: Ask about Davy
        card: 46
        minutes: 15
      - label: Knock next door
        card: 17
        minutes: 15

  21:
    title: Abel’s diary
    type: exhibit
    document:
      style: note
      text: |
        Friday. The sand has given up the Patience, after eleven years. The boat that drowned my Davy. Took pictures, left them with the chemist.
        Reported her in the proper quarter. He was very kind. Says pictures won’t do, I must fetch her seacock tonight before she buries again, and tell nobody, not even Hester.
        Fog coming, but there’s always the bell.
    reveals: [errand, reported, patience, film]
    leads:
      - label: Walk out to the wreck
        card: 26
        minutes: 60
        from: 8:30
        until: 10:30

  46:
    title: Her brother
    type: witness
    image: {file: art/hester.svg, fit: cover}
    text: |
      “The *Patience*. Silas Crake’s trawler. She sank in a flat calm eleven years ago,
      with only Tom Garrity aboard, we thought, and he rowed home.

      “But Davy had quarrelled with Father and crept into her forepeak to sleep. Nobody
      knew. He was seventeen.”
    reveals: patience
    leads:
      - label: Find Silas Crake
        card: 27
        minutes: 30
      - label: Find Tom Garrity
        card: 31
        minutes: 15

  17:
    title: The lady next door
    type: witness
    image: {file: art/neighbour.svg, fit: cover}
    text: |
      “I never listen, but the wall is thin. At supper she said, ‘I’ve given this island
      thirty years, and I wish the sea would take it and you with it.’

      “He went out at eight. She went ten minutes after, with something heavy, and it was
      gone midnight when I heard the latch.”
    reveals: quarrel
    leads:
      - label: Ask Hester where she went
        card: 29
        minutes: 15

  29:
    title: The suitcase
    type: witness
    image: {file: art/suitcase.svg, fit: cover}
    text: |
      She pulls it from under the stairs, still strapped. The label says *Montreal*.

      “I walked over the causeway to catch the night train. I’d been saving for six years.
      It came in, and I thought, who’ll dry his boots? So I sat there, and then I came
      home and put the kettle on for him.”
    assumes: quarrel
    leads:
      - label: Telephone the railway station
        card: 34
        minutes: 15

  34:
    title: The porter
    type: witness
    image: {file: art/porter.svg, fit: cover}
    text: |
      “Green coat, brown suitcase, label for Canada? She was in my waiting room from nine
      until past eleven. I held the 10:35 a full minute for her, door open and everything,
      and she only shook her head.

      “I gave her half my sandwich. Tell Miss Rudd the ticket’s good for three months.”
    assumes: 29
    reveals: hester-cleared

  52:
    title: The Curlew
    type: witness
    image: {file: art/pell.svg, fit: cover}
    text: |
      “Darts night. Everyone was in but Flint, Crake the oyster man, old Garrity and the
      Captain. And my two lodgers: the goose man, and Mr Smith, who *says* he sells
      brushes.”
    leads:
      - label: Catch the goose man before he leaves
        card: 35
        minutes: 30
        until: 11:30
      - label: Search Mr Smith’s room
        card: 4
        minutes: 15
      - label: Find Silas Crake
        card: 27
        minutes: 30
      - label: Find old Garrity
        card: 31
        minutes: 15

  4:
    title: Mr Smith’s samples
    type: place
    text: |
      The sample case holds one brush, night glasses, handcuffs and a chart of the sands. His
      trousers are muddy to the thigh. He is always in for lunch, says Mrs Pell. On the
      washstand is a note.
    document:
      style: note
      text: |
        Rudd knows. Try him again Friday.
    leads:
      - label: Wait on Mr Smith at lunch
        card: 51
        minutes: 30
        from: 12:30
        until: 14:00

  51:
    title: Her Majesty’s Customs
    type: witness
    image: {file: art/smith.svg, fit: cover}
    text: |
      He sighs and shows you a warrant card. “I hoped Rudd would tell me who was running
      brandy. He wouldn’t, so my colleague and I spent the night in a ditch.

      “Silas Crake and Jory Flint, at the oyster beds, from nine until one. Forty kegs.
      Neither left our sight. Kindly don’t arrest them. They’re mine.”
    assumes: 4
    reveals: brandy-run

  6:
    title: Flint’s shed
    type: place
    image: {file: art/kegs.svg, fit: cover}
    text: |
      Under the cockle riddles is a heap of oyster sacks stencilled *S. CRAKE*. Under the
      sacks are forty small kegs, still wet, with French brands burnt into their ends. The
      air alone would be worth paying duty on.

      When you turn round, Flint has taken off his cap.
    reveals: kegs
    leads:
      - label: Offer Flint a choice of charges
        card: 53
        minutes: 15

  53:
    title: The lesser charge
    type: witness
    image: {file: art/flint.svg, fit: cover}
    text: |
      “Brandy, then! Me and Mr Crake, at the oyster beds, nine till one. Abel knew, but
      he’d never have told.

      “And here’s a thing I couldn’t say before. That bell wasn’t the chapel. Chapel never
      made a sound. It came off the water, from over the Gullet. Crake said it was the
      drowned ringing, and we worked faster.”
    assumes: kegs
    reveals: [brandy-run, false-bell, chapel-silent]
