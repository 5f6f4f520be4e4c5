# Lauben, at the foot of the mountain.

cards:
  cell:
    title: '[[cast:tesk]]'
    type: suspect
    image: {file: art/tesk.svg, fit: cover}
    text: She has been chalking figures on the wall. The magistrate allows you one question.
    choose: 1
    at: town
    leads:
      - {label: “What did you find?”, card: statement, minutes: 0}
      - {label: “What did you take?”, card: milk-wire, minutes: 0}
      - {label: “Why say nothing?”, card: promise, minutes: 0}

  statement:
    title: Taken down
    type: suspect
    document:
      style: transcript
      text: |
        **Q.** What did you find?
        **A.** The cloud lifted at 1.52. I went up. He was on the floor.
        **Q.** Dying?
        **A.** Cold. There was frost on his sleeve. That takes three hours, perhaps more. I worked it out afterwards. I could not stop working it out.
        **Q.** The magistrate says two.
        **A.** Then he has not shown his working.
    reveals: already-cold

  milk-wire:
    title: Wednesday’s plate
    type: suspect
    image: {file: art/night.svg, fit: cover}
    text: |
      “Wednesday’s plate, and the notebook. People would have seen whose writing it is in.

      “I sent them down the milk wire to the Halt. There is something on that plate, Inspector,
      four millimetres from the edge. If nobody reports it by tomorrow, someone in Argentina
      will. I know that I ought not to care.”
    leads:
      - {label: Find the end of the wire, card: goatherd, minutes: 30, at: halt}

  promise:
    title: A promise
    type: suspect
    image: {file: art/tesk.svg, fit: cover}
    text: |
      “Because I gave my word, and his being dead does not alter the terms.”

      She rubs out a figure with her cuff. “It is forty-one steps from his chair to the dome.
      He knew that. You might ask yourself why a man would. Or you might ask at St Odile’s.
      I did not promise anything about nuns.”
    leads:
      - {label: Call at St Odile’s, card: nun, minutes: 30, at: lake}

  friend:
    title: '[[cast:amsel]]'
    type: suspect
    image: {file: art/amsel.svg, fit: cover}
    text: |
      “My dear Inspector, you’re frozen. Take the good chair. Fifty years I knew him! And to
      think that but for my wretched tooth, nobody would have seen that poor child.”
    leads:
      - {label: Stay for coffee, card: chess, minutes: 30, at: town}

  chess:
    title: An unfinished game
    type: suspect
    image: art/chess.svg
    text: |
      The coffee is superb, and so is the new carpet. He cracks a sugared almond.

      “We played every Thursday. Lately we just called out the moves; it was his whim. Then
      I’d help with any tiresome papers. Do go gently with his sister. Such debts, poor soul.”

  watchmaker:
    title: Old Haas
    type: witness
    image: {file: art/haas.svg, fit: cover}
    text: |
      “Sid! Hee! *Sidereal*, my good sir. Star time! She gains four minutes a day, and she is
      meant to. Never wrong in her life, and no use at all for catching a train. Where did I
      put the table?”
    assumes: watch
    draw: almanac

  almanac:
    title: Star time
    type: exhibit
    text: His watch broke at two by the stars. By every other clock, it was ten in the evening.
    document:
      style: ledger
      text: |
        | The 20th of | Stars lead |
        |---|--:|
        | September | 0 hours |
        | October | 2 hours |
        | November | 4 hours |
        | December | 6 hours |
    assumes: watch
    reveals: star-time
    draw: wrong-hour

  banker:
    title: Director Stoll
    type: witness
    image: {file: art/stoll.svg, fit: cover}
    text: |
      “Since the Prefect insists. One fears that there is no lens maker; merely a post box.
      Someone has had 22,500 crowns by it.

      “On Monday the Professor desired one to read him his own orders aloud. He said, *That is
      not what I was told. I shall give my reader until Thursday.*”
    reveals: fraud

  plate:
    title: Wednesday’s sky
    type: exhibit
    image: {file: art/comet.svg, fit: cover, caption: Four millimetres from the edge}
    text: A new comet. The notebook that came with it records two years of nights, all in Miss Tesk’s writing.
    reveals: comet-found
    leads:
      - {label: Claim it by state wire, card: bureau, minutes: 30, at: town, spends: {favour: 1}}

  bureau:
    title: Reply paid
    type: exhibit
    text: The answer comes while you are still at the counter.
    document:
      style: telegram
      text: |
        OBSERVATORY LAUBEN

        COMET CONFIRMED STOP YOUR CLAIM FIRST BY ELEVEN MINUTES STOP ARGENTINA FURIOUS STOP WHO IS TESK

        CENTRAL BUREAU

  operator:
    title: Miss Fink
    type: witness
    image: {file: art/fink.svg, fit: cover}
    text: |
      “We never listen, it’s against regulations, hold the line please. The *Prefect* says?
      Well, I do keep up my shorthand, and one has to practise on something, trying to connect
      you.”
    draw: call

  call:
    title: Thursday’s call
    type: exhibit
    document:
      style: transcript
      text: |
        *[[place:summit]] hall to the Casino, 9.35 to 10.30 p.m.*

        **Mme Z.** One more month.
        **Casino.** Ask your brother.
        **Mme Z.** I would sooner sell my teeth. He has troubles enough.
        **Casino.** Madame, it is striking ten.
        **Mme Z.** Then I shall sing until you agree.

        *She did. I would know that voice anywhere.*
    reveals: overheard
