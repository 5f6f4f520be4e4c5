# Read at the start, one after another.

cards:
  mountain:
    title: Mount Serrin
    type: scene
    image: {file: art/observatory.svg, fit: cover}
    text: |
      Friday, 21 November 1930. The first car of the funicular hauls you out of the cloud.

      Professor Casimir Orlo has found nine comets from this rock. Last night he dined with
      five people, said that he would look at the weather, and did not come back.
    draw: [dome, sergeant]

  dome:
    title: The great dome
    type: scene
    image: {file: art/dome.svg, fit: cover}
    text: He lies on a bare, level floor, a step inside the door, terribly broken. There is no ladder, no gallery and no weapon.
    leads:
      - {label: Hear the doctor, card: doctor, minutes: 30, at: summit, until: day 1 11:00}
      - {label: Go through his pockets, card: watch, minutes: 30, at: summit}
      - {label: Walk round the dome, card: telescope, minutes: 60, at: summit}

  sergeant:
    title: Sergeant Pohl
    type: witness
    image: {file: art/pohl.svg, fit: cover}
    text: “All solved, sir, I am instructed to say. I have typed it out. Only she sent my mother soup, sir, all last winter.”
    draw: occurrence
    leads:
      - {label: See the cook, card: cook, minutes: 30, at: summit}
      - {label: Search the study, card: study, minutes: 60, at: summit}

  occurrence:
    title: Five names
    type: exhibit
    document:
      style: report
      page: true
      text: |
        # [[place:town]] Gendarmerie: report of an occurrence

        **Deceased:** Professor Casimir Orlo, 69, Director of the [[place:summit]].
        **Found:** in the great dome, Friday, 6 a.m.
        **Time of death:** 2 a.m., by his watch, which broke.
        **Cause:** a heavy blow, the magistrate says.

        Supper was at eight. The last car had gone down, and the snow on the path is not marked. Whoever did it was in the dome with him. Apart from Mrs Dobra, the cook, who cannot manage the dome stairs, these persons were on the mountain:

        | Name | What | Now at |
        |---|---|---|
        | [[cast:tesk]] | Does his sums | The cells, [[place:town]] |
        | [[cast:brandl|Dr Viktor Brandl]] | His deputy. Succeeds him | The [[place:summit]] |
        | [[cast:zelenka|Madame Olga Zelenka]] | His sister. Gets his money | Her hotel, [[place:lake]] |
        | [[cast:amsel]] | His friend. Retired notary | His house, [[place:town]] |
        | [[cast:kubin]] | Mechanic | [[place:halt]] |

        Miss Tesk was seen to enter the dome at two and to run out with a parcel. The parcel is not found. She will not explain, and is ~~unfortunately~~ under arrest.

        A. Pohl, Sergeant
    leads:
      - {label: '[[cast:brandl]]', card: deputy, minutes: 30, at: summit}
      - {label: '[[cast:kubin]]', card: mechanic, minutes: 30, at: halt}
      - {label: '[[cast:tesk]]', card: cell, minutes: 30, at: town}
      - {label: '[[cast:amsel]]', card: friend, minutes: 30, at: town}
      - {label: '[[cast:zelenka]]', card: sister, minutes: 30, at: lake}
