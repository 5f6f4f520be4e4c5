# Read when the marker reaches their space, wherever you are.

cards:
  gazette:
    title: The noon edition
    document:
      style: newspaper
      text: |
        # Star-gazer slain
        ## Girl computer held

        Prof. Orlo, who found three comets in the last two years alone, was struck down at 2 a.m. Of late he had shunned all lectures. The body lies with Dr Lenz, who is not required to open it.
    leads:
      - {label: Call on Dr Lenz, card: doctor, minutes: 30, at: town}

  magistrate:
    title: Magistrate Kroll
    type: witness
    image: {file: art/kroll.svg, fit: cover}
    text: |
      He has had you brought to the telephone. “A watch, two witnesses and a woman who won’t
      talk. What more do you want, a photograph? Sign, and we can both go home.”
    leads:
      - {label: Sign the charge and end the case, card: signed, minutes: 0}

  signed:
    title: Twenty years
    type: ending
    image: {file: art/bars.svg, fit: cover}
    text: |
      Pohl blots your signature in silence. The trial takes a morning, and you are promoted.

      Every November a postcard comes from the women’s prison. It gives the positions of such
      stars as can be seen through one small window. There is never any message.
    ends: true

  ashes:
    title: Ashes
    image: {file: art/stove.svg, fit: cover}
    text: |
      Pohl has bad news. Everyone but Miss Tesk went up at dawn to see about the funeral, and
      now the account book is in the study stove. “The bank would have its own copy, sir.”
    discards: accounts
    leads:
      - {label: Lean on the bank, card: banker, minutes: 60, at: town, until: 15:00, spends: {favour: 1}}

  snow:
    title: Snow coming
    image: {file: art/snow.svg, fit: cover}
    text: “[[time:snow=14:00|Four hours]], sir. I could fetch them all up to the dome, if you had a trick to play on them. It would be our last throw.”
    leads:
      - label: Gather them, and end the case
        card: gathering
        minutes: 60
        at: summit
        requires: [experiment, amsel-at-ten, brandl-at-ten]

  gathering:
    title: Forty-one steps
    type: scene
    image: {file: art/pit.svg, fit: cover}
    text: |
      You leave the four of them in the dome, with the lamps out. Then you start from his
      chair, in his boots, counting aloud as he did. Pohl, in the dark, leans on the lever.

      Thirty-nine. Forty. You open the door.

      “Casimir, *don’t!*” The voice is cracked past knowing. “Not again. I only meant to pay
      it back.”

      You have no need of the lamps.
    ends: true
