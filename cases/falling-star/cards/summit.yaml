# The body, the dome and the house.

cards:
  doctor:
    title: Dr Lenz
    type: witness
    image: art/lenz.svg
    text: |
      “Dead. Not poison. Some time between nine and three; that dome’s an icebox. A blow?
      With what, a tram? Give me six hours and a table.”
    reveals: no-poison
    leads:
      - {label: Order a post-mortem, card: post-mortem, minutes: 0, delay: 6h}

  post-mortem:
    title: Post-mortem
    type: exhibit
    document:
      style: report
      text: |
        # Orlo, C., male, 69
        1. Heels, hips and spine broken, in that order.
        2. No blow. He **fell**, feet first, about twenty feet.
        3. Not dragged or carried. He bled where he lay.
        4. Supper half digested. Dead by midnight at the latest.

        I know there is nothing to fall from. That is your department.
        *H. Lenz*
    reveals: [fell, early-death]

  watch:
    title: His watch
    type: exhibit
    image: {file: art/watch.svg, fit: cover}
    text: |
      It was smashed at two exactly. The lid is engraved *Haas,
      [[place:town]]* and *SID.*

      “Who’s Sid?” says Pohl.
    draw: cord
    leads:
      - {label: Show it to Haas, card: watchmaker, minutes: 60, at: town}

  cord:
    title: A knotted cord
    type: exhibit
    image: {file: art/cord.svg, caption: From his waistcoat pocket}
    text: |
      A bootlace, worn shiny with handling. At one end hangs a tin moon. Then come [[code:strongbox.1=4152|two knots,
      a gap, five knots, a gap, one knot, a gap, four knots]], and a brass sun.

  telescope:
    title: Twelve lamps
    type: scene
    image: {file: art/lever.svg, fit: cover}
    text: |
      Twelve lamps glare down. The cook saw them burn from dusk to dawn, as they do in cloudy
      weather.

      A fine crack runs all round the floor. By the door is a lever, the only thing here that
      has been wiped.
    leads:
      - {label: Ask Kubin what it does, card: rising-floor, minutes: 30, at: halt, requires: mechanic}

  experiment:
    title: One step
    type: scene
    image: art/pit.svg
    text: |
      Pohl holds the lever. You open the door on a pit as bright as a stage. Nobody with eyes
      could miss it. You shut yours, and there is not so much as a draught.

      If this is how he fell, the trap was set by someone who *knew* that he was blind.
    assumes: [blind, floor-sinks]
    reveals: lit-trap

  cook:
    title: Mrs Dobra
    type: witness
    image: {file: art/dobra.svg, fit: cover}
    text: |
      “Two o’clock, and I wish I’d been struck blind! Into the dome she went, the lamb. Poor
      Mr Amsel saw it too. He was in my kitchen from one till three with his tooth, and me
      boiling cloves.”
    reveals: seen-at-two
    leads:
      - {label: Ask about the Professor, card: habits, minutes: 30, at: summit}

  habits:
    title: Just so
    type: witness
    image: {file: art/dobra.svg, fit: cover}
    text: |
      “Particular? These two years, if I shifted a chair an inch he’d walk into it on purpose
      to shame me. And his plate laid like a clock, meat at six, dumpling at twelve. And he
      never once noticed my new hat.

      “Mondays he went down to the nuns at St Odile’s. For his chest, he said. He had a chest
      like a cheese press.”
    leads:
      - {label: Call at St Odile’s, card: nun, minutes: 30, at: lake}

  study:
    title: The study
    type: scene
    image: {file: art/study.svg, fit: cover}
    text: Two years of journals lie in their wrappers. You try the reading lamp, but it has no bulb. Under the desk is a strongbox.
    draw: strongbox
    leads:
      - {label: Read the account book, card: accounts, minutes: 30, at: summit}

  strongbox:
    title: The strongbox
    type: exhibit
    image: {file: art/strongbox.svg, fit: cover}
    text: It wants a code of four figures. The wheels click as they turn, and a label is gummed to the lid.
    document:
      style: note
      text: |
        When he forgets, remind the old fool to tell his beads from dawn to dark.
    hints:
      - He had no prayer beads, but he did carry something to run through his fingers.
      - Count the knots on card [[cord]], from the sun to the moon.
      - The code is [[code:strongbox.1]].
    leads:
      - {code: 4152, label: Open the strongbox, card: last-letter, minutes: 30, at: summit, requires: cord}

  last-letter:
    title: Not yet posted
    type: exhibit
    document:
      style: letter
      text: |
        To the Academy. Thursday.

        Gentlemen, I have been blind for two years. The last three of my comets are Miss Tesk’s. Kindly correct your medals.

        Vanity has a price. I signed what was read to me, and the bank has told me what it was. I shall settle that tonight.

        *Orlo*
    reveals: blind
    leads:
      - {label: Lean on the bank, card: banker, minutes: 60, at: town, until: 15:00, spends: {favour: 1}}

  accounts:
    title: The account book
    type: exhibit
    text: His signature wanders off the line.
    document:
      style: ledger
      text: |
        | 1930 | Paid for | Crowns |
        |---|---|--:|
        | Feb. | Coal | 210 |
        | Mar. | New lens | 6,000 |
        | June | Miss Tesk | 90 |
        | July | New lens | 7,500 |
        | Oct. | New lens | 9,000 |

        *What new lens? V. B.*
    leads:
      - {label: Lean on the bank, card: banker, minutes: 60, at: town, until: 15:00, spends: {favour: 1}}

  deputy:
    title: '[[cast:brandl]]'
    type: suspect
    image: {file: art/brandl.svg, fit: cover}
    text: |
      “Firstly, I disliked him. Secondly, I succeed him. Thirdly, at two I was asleep, which I
      cannot prove, having been asleep.” His foot pushes the waste basket out of sight.
    leads:
      - {label: Empty the basket, card: resignation, minutes: 30, at: summit}

  resignation:
    title: The fourth draft
    type: exhibit
    text: He plainly means every word.
    document:
      style: letter
      text: |
        Thursday

        Sir, you pass me in the corridor without a nod. I showed you my finest spectrum and you looked at the wall. Today you admired my graph **upside down**.

        I have racked my brains for a reason, and there is only one: ~~envy~~ ~~malice~~ envy. I resign.

        *V. Brandl*
    reveals: brandl-slighted
