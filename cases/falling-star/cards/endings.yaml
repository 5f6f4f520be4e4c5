# Players answer the questions on the first of these. Whom they accuse decides which of the rest they read.

cards:
  six-oclock:
    title: Your report
    draw: last-car

  last-car:
    title: The last car down
    type: ending
    image: {file: art/funicular.svg, fit: cover}
    text: Your report is signed and sealed. Down at the platform, the bell rings.

  committed:
    title: Great minds
    type: ending
    image: {file: art/bars.svg, fit: cover}
    text: |
      “Just what I said on Friday!” cries Kroll, and gives you a cigar.

      She offers no defence. On the day that she is sentenced, an old friend of the family sends
      her a box of sugared almonds. The dome stays shut for good.

  adjourned:
    title: Adjourned
    type: ending
    image: {file: art/snow.svg, fit: cover}
    text: |
      The magistrate reads your report standing up, and by Tuesday he has found the hole in it.
      He goes back to the prisoner that he had.

      Snow closes the line. Down in the town, somebody has a second cup of coffee, and sleeps well.

  warrant:
    title: A name
    type: ending
    image: {file: art/kroll.svg, fit: cover}
    text: Kroll sits down. “[[cast:amsel]]? He drew up my *will*. Tell me that you have something from his own mouth.”
    draw: {if: gathering or (three-places and not signed), card: freed, else: want-of-proof}

  want-of-proof:
    title: For want of proof
    type: ending
    image: {file: art/chess.svg, fit: cover}
    text: |
      You are right, and it is no use. It is one gentleman’s word against another’s, and the
      papers in her case are already drawn up.

      He sees you to the station himself. “Such a clever theory. Casimir would have loved it.”

  freed:
    title: Clear by midnight
    type: ending
    image: {file: art/night.svg, fit: cover}
    text: |
      You have. One prisoner goes into the cells, and the other takes the car up the mountain. Miss Tesk thanks you, exactly
      once, and looks past you at the sky.

      As you leave, the lamps go out and the great shutter rolls open.
    draw: {if: bureau, card: comet-tesk}

  comet-tesk:
    title: The following spring
    type: ending
    image: {file: art/comet.svg, fit: cover}
    document:
      style: newspaper
      text: |
        # Comet Tesk
        ## Visible to all tonight

        Its discoverer first saw the tail through an eyepiece made by Mr J. Kubin. She says that it is the best glass she ever used.
