# A full-size investigation. This file holds the opening; the rest is filed by thread.
# Spoilers everywhere: play it before you read it.

format: 1
kind: investigation
title: Low Water
version: "1.0"
intro: |
  Ketter Holm is an island for half of every day. This morning the one man who could
  never lose his way on its sands has been found drowned, and you are the inspector who
  got across before the tide.

  You have until [[time:end=16:00|four o’clock]]. You cannot follow every lead, and the sea will close some
  of them for you: the sands are safe only in the morning, and the causeway floods at
  one. Everybody has something to hide. Not all of it is murder.

include:
  - cards/*.yaml
  - questions.yaml

print: {back: art/back.svg}

types:
  witness: {name: Witness, colour: "#2f6468"}
  place: {name: Place, colour: "#31496a"}
  exhibit: {name: Exhibit, colour: "#7d5a1c"}

timeline:
  start: 7:30
  end: 16:00
  step: 15
  events:
    8:30: 5
    10:00: 47
    12:00: 12
    13:30: 10
    15:00: 38

finale: 56

# The check fails if an edit loses a card, or makes the day too tight or too easy.
expect:
  cards: 56
  slack: {min: 60, max: 120}

solution: |
  Captain Leonard Ashby, the harbourmaster, killed Abel Rudd without touching him.

  Eleven years ago Ashby secretly held the mortgage on the trawler *Patience*, once his
  father’s boat. Facing ruin, he doubled her insurance and paid her skipper, Garrity, to
  sink her. First he took off her bell, which had his mother’s thimble in its metal.
  Nobody knew that Abel’s son Davy was asleep aboard.

  On Friday morning the sands uncovered the wreck. Abel saw the sawn pipe and reported
  it, as the law requires, to the Receiver of Wreck: Ashby. With fog forecast, Ashby told
  him to fetch the seacock that night and tell no one. He left drugged rum for the sexton,
  so that the chapel bell would be silent. Then he rowed out to the Perch, on the far side
  of the Gullet, hung up the bell of the *Patience* and rang it. Abel, who could not
  tell one note from another, turned towards the sound as he had for forty years, and
  walked into the channel with twenty pounds of bronze on his chest.

  The weight should have kept him there, but the flood rolled him into the nets. Ashby
  filled the gap in his tide log from the almanac, on the one night when the sea fell a
  foot below it. And for the second time he could not bear to sink the bell. He hung it in
  the old tide well, where the next day’s tide rang it for you.

  Hester spent the evening at the railway station, failing to leave for Canada. Crake and
  Flint were landing brandy, watched by Mr Smith of the Customs. Garrity was in hospital.

ratings:
  0: Lost in the fog
  6: Paddler
  11: Mudlark
  16: Sand pilot
  20: Master of the tides

cards:
  1:
    title: Ketter Holm
    type: place
    image: {file: art/holm.svg, fit: cover}
    text: |
      Saturday, 18 October 1958. You drive over the causeway with the sea still draining
      off it.

      For forty years Abel Rudd guided travellers across these sands. He carried no
      compass. In fog he simply walked towards the chapel bell, and it always brought him
      home.

      Last night there was fog. This morning he is lying in the stake nets.
    draw: 2

  2:
    title: The man in the nets
    type: place
    image: {file: art/nets.svg, fit: cover}
    text: |
      He lies on his side, a canvas bag strapped across his chest. Dr Imrie kneels by him,
      already late for her rounds. Jory Flint, the cockler who found him, stands well back
      and watches your boots.
    draw: 3
    leads:
      - label: Hear the doctor before she leaves
        card: 40
        minutes: 30
        until: 9:00
      - label: Open the canvas bag
        card: 11
        minutes: 15
      - label: Question Jory Flint
        card: 25
        minutes: 15

  3:
    title: Until [[time:end=16:00|four o’clock]]
    type: witness
    image: {file: art/bree.svg, fit: cover}
    text: |
      “The Superintendent’s launch comes at [[time:end=16:00|four]],” says Constable Bree. “He’ll call it
      misadventure. But Abel, lost? I’d sooner believe it of the moon.”
    leads:
      - label: Call on Abel’s daughter, Hester
        card: 9
        minutes: 30
      - label: Walk out to the chapel on the point
        card: 54
        minutes: 30
      - label: See Captain Ashby, harbourmaster
        card: 22
        minutes: 30
      - label: Try Mrs Pell at the Curlew inn
        card: 52
        minutes: 15

  56:
    title: High water
    text: |
      The launch is at the quay.
