# The old crime. Four cards show that she was scuttled, and two show who was paid.

cards:
  26:
    title: The Patience
    type: place
    image: {file: art/wreck.svg, fit: cover}
    text: |
      She is a trawler, sunk to her waist in sand: *PATIENCE*. Her planks are sound. In
      the engine room the sea pipe has been sawn clean through, and its valve newly
      unbolted.

      Her bell is gone, taken before she sank: the nuts were put back and have rusted
      solid. On the forepeak hatch, someone has tied sea lavender.
    reveals: [patience, scuttled, bell-gone]
    leads:
      - label: Ask at the boatyard about her bell
        card: 7
        minutes: 30

  39:
    title: Abel’s photographs
    type: exhibit
    image: {file: art/wreck.svg, fit: cover}
    text: |
      Eight prints of a wreck on the sands. The name board reads *PATIENCE*. Her hull has
      no hole in it. One picture, taken with great care, shows a valve wired open and its
      pipe sawn through.

      The last is of an empty bell bracket, its nuts put back and rusted solid. Someone
      saved the bell before she sank.
    assumes: film
    reveals: [patience, scuttled, bell-gone]
    leads:
      - label: Ask at the boatyard about her bell
        card: 7
        minutes: 30

  37:
    title: The boatyard
    type: witness
    image: {file: art/sallow.svg, fit: cover}
    text: |
      Ned Sallow scrapes the valve and finds his own stamp. “Seacock off the *Patience*.
      Crake’s trawler, lost eleven years back with Abel’s boy asleep aboard. Sprang a
      plank, they said.”

      He goes quiet. “It’s wired open. And the pipe’s been sawn. She was sunk on purpose.”
    assumes: valve
    reveals: [patience, scuttled]
    leads:
      - label: Ask what else he remembers of her
        card: 7
        minutes: 15
      - label: Find Silas Crake
        card: 27
        minutes: 30

  7:
    title: A sweet little bell
    type: witness
    image: {file: art/sallow.svg, fit: cover}
    text: |
      “The *Patience*? Best thing about her was the bell,” says Ned Sallow. “B flat, and
      carried two miles. She was built for old Josiah Ashby, and his wife threw her silver
      thimble in the melt. She died that winter. Their lad used to row out of an evening
      just to polish it.

      “Silas Crake bought the boat when the old man failed.”
    assumes: patience

  27:
    title: Silas Crake
    type: witness
    image: {file: art/crake.svg, fit: cover}
    text: |
      He spent last night at his accounts, he says, though he yawns and smells of seaweed.
      Then he gets in first. “You’ll be told I did well when my *Patience* sank. Six
      thousand, and I never saw a penny. She was mortgaged to the masthead, through the
      bank. I wasn’t even told who to.”
    reveals: patience
    leads:
      - label: Drive to the bank on the mainland
        card: 18
        minutes: 60
        from: 9:00
        until: 11:30
      - label: Put in a trunk call to the insurers
        card: 45
        minutes: 30
        from: 9:00
        until: 12:30

  13:
    title: The register of boats
    type: exhibit
    text: |
      *Mortgages* has been cut out with a razor. “Before my time,” says Ashby. Insurance
      offices shut at [[time:13.1.until]], Bree murmurs.
    document:
      style: ledger
      text: |
        | Trawler | PATIENCE |
        |---|---|
        | Owner | S. Crake |
        | Skipper | T. Garrity |
        | Insurer | Northern Marine |
        | Sank | 1947, one life lost |
    assumes: patience
    leads:
      - label: Put in a trunk call to the insurers
        card: 45
        minutes: 30
        from: 9:00
        until: 12:30
      - label: Find Tom Garrity
        card: 31
        minutes: 15

  45:
    title: The Northern Marine
    type: witness
    image: {file: art/clerk.svg, fit: cover}
    text: |
      A clerk goes down to the basement and comes back sneezing.

      “*Patience*, total loss, six thousand pounds. Rather more than she was worth. The
      cover had been doubled that spring, by the holder of the mortgage, and it was all
      paid to him. A Mr Leonard Ashby. Is anything wrong? We’d have looked harder, but he
      was the harbourmaster.”
    assumes: patience
    reveals: payee

  18:
    title: A private arrangement
    type: witness
    image: {file: art/manager.svg, fit: cover}
    text: |
      The manager shuts the door before he opens the ledger.

      “The loan on the *Patience* was a client’s own money. Crake fell behind, and the
      client faced ruin. He doubled the insurance, and then, providentially, she sank. He
      received the whole six thousand.” He turns the book towards you. The name is Captain
      Leonard Ashby.
    assumes: patience
    reveals: payee

  31:
    title: Garrity’s hut
    type: place
    image: {file: art/hut.svg, fit: cover}
    text: |
      The stove has been cold for days. On the table is a card from the County Infirmary, and
      over the bed a cutting, handled until it is as soft as cloth.
    document:
      style: newspaper
      text: |
        # Boy lost with trawler Patience
        Skipper Garrity did not know that Davy Rudd was aboard.
    reveals: patience
    leads:
      - label: Telephone the infirmary
        card: 19
        minutes: 15

  19:
    title: The ward sister
    type: witness
    image: {file: art/ward-sister.svg, fit: cover}
    text: |
      “Mr Garrity has been with us since Sunday, and he could not cross the ward, let
      alone the sands. He won’t be going home.

      “He keeps asking for a policeman. Come this morning, or ring after [[time:19.2.from=14:00|two]] and I’ll
      wheel him to the telephone.”
    leads:
      - label: Drive to his bedside
        card: 32
        minutes: 60
        until: 11:45
      - label: Ring back after [[time:19.2.from=14:00|two]]
        card: 32
        minutes: 30
        from: 14:00

  32:
    title: The skipper
    type: witness
    image: {file: art/garrity.svg, fit: cover}
    text: |
      “I sank the *Patience*. Sawed the pipe and wired the seacock open. Two hundred
      pounds came under my door with a note, no name. Lovely handwriting, like a banknote.
      I never looked in the forepeak.

      “Whoever it was had been aboard before me. He’d taken off her bell. Saved the
      *bell*, Inspector.”
    assumes: 19
    reveals: [scuttled, bell-gone]
