# Nobody can be asked about ten o'clock until the watch or the pump has pointed to it.

cards:
  wrong-hour:
    title: The wrong hour
    type: witness
    text: Pohl turns back through his notebook, and then turns pale. “*Ten*, sir? But I only asked them about two.”
    leads:
      - {label: 'Ask [[cast:brandl]]', card: brandl-at-ten, minutes: 30, at: summit}
      - {label: Ask Kubin, card: kubin-at-ten, minutes: 30, at: halt}
      - {label: Ask Mr Amsel, card: amsel-at-ten, minutes: 30, at: town}
      - {label: 'Ask [[cast:zelenka]]', card: zelenka-at-ten, minutes: 30, at: lake}

  brandl-at-ten:
    title: Brandl at ten
    type: suspect
    image: {file: art/library.svg, fit: cover}
    text: |
      “In the library, from nine until eleven, composing a letter. I had announced that I was
      going to bed, in order to be left alone, and it worked. Nobody came in. I anticipate your
      objection: no, the room has no corners. It is round.”
    reveals: brandl-alibi
    leads:
      - {show: amsel-at-ten, label: Read him the other alibi, card: thirdly, minutes: 30, at: summit}

  thirdly:
    title: Thirdly
    type: suspect
    image: {file: art/brandl.svg, fit: cover}
    text: |
      “Firstly, that is false. Secondly, you have only my word against his. Thirdly, he is
      charming and I am not, so I had better pack.”

      The monocle drops, and he lets it hang. “Read him mine, Inspector. Read it to
      his face. I should like to know what he says.”

  kubin-at-ten:
    title: Kubin at ten
    type: suspect
    image: {file: art/funicular.svg, fit: cover}
    text: |
      “Workshop, up top. Half nine to eleven. Miss Tesk with me, whole time. Checking my
      figures for his birthday present.”

      He wipes a clean spanner.

      “Told her what it was for. She cried. Don’t know why.”
    reveals: kubin-alibi

  amsel-at-ten:
    title: Amsel at ten
    type: suspect
    image: {file: art/lauben.svg, fit: cover}
    text: |
      “Ten? How thorough you are. Let me see: I was in the library, from supper until nearly
      eleven, dozing over Plutarch. Such a peaceful room.

      “Does this help that poor child? I should be so glad.”
    reveals: amsel-alibi
    leads:
      - {show: brandl-at-ten, label: Read him the other alibi, card: three-places, minutes: 30, at: town}

  three-places:
    title: Three places
    type: suspect
    image: {file: art/amsel.svg, fit: cover}
    text: |
      “Was he? All evening? Then I must have been in the hall.” You wait. “Or on the stairs.
      One wanders, at my age.”

      He goes on pouring until the coffee reaches the carpet. Pohl writes down all three places.

  zelenka-at-ten:
    title: Madame at ten
    type: suspect
    image: art/lake.svg
    text: “At ten I was in the hall, on the telephone, being magnificent. To whom? Darling, you may tear out my tongue.”
    reveals: zelenka-alibi
    leads:
      - {label: Ask at the exchange, card: operator, minutes: 30, at: town, spends: {favour: 1}}
