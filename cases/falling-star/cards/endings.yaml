# Players answer the questions on the first of these before they draw the rest.

cards:
  six-oclock:
    title: Your report
    draw: last-car

  last-car:
    title: The last car down
    type: ending
    image: {file: art/funicular.svg, fit: cover}
    text: Your report is signed and sealed. Down at the platform, the bell rings.
    draw:
      - {if: gathering, card: freed}
      - {if: not (signed or gathering), card: adjourned}

  adjourned:
    title: Adjourned
    type: ending
    image: {file: art/snow.svg, fit: cover}
    text: |
      Nobody has confessed. The magistrate reads your report standing up, then sits down and
      reads it again.

      If it names the killer, she is free by Christmas. If not, the snow closes the line, and
      the dome stays shut for good.

  freed:
    title: Clear by midnight
    type: ending
    image: {file: art/night.svg, fit: cover}
    text: |
      One prisoner goes down in the car, and another comes up. Miss Tesk thanks you, exactly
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
