# The hotel and the clinic.

cards:
  sister:
    title: '[[cast:zelenka]]'
    type: suspect
    image: {file: art/zelenka.svg, fit: cover}
    text: |
      “I have died in eleven opera houses, darling, and never so badly as this. I took his arm
      everywhere. *Everywhere!*” She is sitting on a telegram.
    leads:
      - {label: Ask her to rise, card: debts, minutes: 30, at: lake}
      - {label: Ask where she took him, card: nun, minutes: 30, at: lake}

  debts:
    title: Rather crumpled
    type: exhibit
    text: “From an admirer,” she says.
    document:
      style: telegram
      text: |
        ZELENKA HOTEL BELVEDERE

        NINE THOUSAND BY MONDAY OR WE TAKE THE PIANO STOP UNDERSTAND YOU HAVE EXPECTATIONS

        CASINO

  nun:
    title: Sister Agathe
    type: witness
    image: {file: art/agathe.svg, fit: cover}
    text: |
      At St Odile’s a rail runs along every wall. “He came on Mondays, my child. What for is
      between him, God and the filing cabinet. Of course, the Prefect *is* mending our roof.”
    leads:
      - {label: Mention the roof, card: case-notes, minutes: 30, at: lake, spends: {favour: 1}}

  case-notes:
    title: The filing cabinet
    type: exhibit
    document:
      style: report
      text: |
        # St Odile’s Eye Clinic
        **Patient:** Prof. O.
        **Sight:** none since 1928. Cannot tell lamp from dark.

        Refuses a stick. Counts his steps, and is proud of fooling his staff.

        He has told:
        - his sister
        - Miss Tesk
        - Mr Amsel
    reveals: [blind, confidants]
