# Read when the marker lands on or passes their space. Nobody can miss them, so they offer
# a second way in.

cards:
  5:
    title: The sea goes out
    image: {file: art/sands.svg, fit: cover}
    text: |
      The fog lifts on miles of shining sand. Far to the south stands something black and
      ribbed that is on no chart. To the west winds the Gullet, the one channel that never
      dries.

      “Be off there by half past eleven,” says Bree. “The flood outruns a horse.”
    leads:
      - label: Walk out to the black ribs
        card: 26
        minutes: 60
        until: 10:30
      - label: Search the edge of the Gullet
        card: 49
        minutes: 45
        until: 10:45

  47:
    title: A complaint
    text: |
      “She once reported the kettle at the Curlew for being flat,” says Bree, and hands you
      a scented sheet of notepaper.
    document:
      style: letter
      text: |
        Miss Orme, teacher of pianoforte, presents her compliments and wishes to know **who has been tampering** with the chapel bell.

        She has written to the Bishop.
    leads:
      - label: Call on Miss Orme
        card: 16
        minutes: 15

  12:
    title: The [[time:12=12:00|noon]] van
    image: {file: art/holm.svg, fit: cover}
    text: |
      The post van splashes in with the mailbag and a yellow packet for the chemist, and
      turns straight round. Dr Imrie’s Morris follows it home. Within the hour the
      causeway will be under water.

      “That’s us an island again,” says Bree. “Whoever you want had better be on it.”
    leads:
      - label: Ask the chemist for Abel’s order
        card: 39
        minutes: 30
        requires: film
        requires_text: if you know what he left there

  10:
    title: A voice under the quay
    image: {file: art/harbour.svg, fit: cover}
    text: |
      The flood is lifting the boats off the mud. Some children have stopped their game
      and are lying with their ears to the quay. They say that a mermaid is knocking.

      You feel a fool, but you kneel. Deep in the stone, with every swell, something hums.
    leads:
      - label: Trace the sound
        card: 44
        minutes: 30
        requires: {any: [wrong-note, false-bell, bell-gone]}

  38:
    title: Smoke
    image: {file: art/launch.svg, fit: cover}
    text: |
      A speck on the horizon is the Superintendent’s launch. The afternoon has turned so
      mild that Bree has taken off his cape, and doors stand open all along the harbour.

      Only one chimney on the quay is smoking. Flakes of burnt paper settle on the water.
    leads:
      - label: Find that stove and rake it out
        card: 33
        minutes: 30
