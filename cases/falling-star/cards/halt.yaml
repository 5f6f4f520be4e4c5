# The winding house, halfway down the funicular.

cards:
  mechanic:
    title: '[[cast:kubin]]'
    type: suspect
    image: {file: art/kubin.svg, fit: cover}
    text: |
      “Thirty years I oiled for him.” He goes on oiling. “Two o’clock? Bed.” A small, beribboned
      box sits among his spanners.
    at: halt
    leads:
      - {label: Open the box, card: present, minutes: 30}
      - {label: Hail the child outside, card: goatherd, minutes: 30}
      - {show: case-notes, label: Tell him the truth, card: two-years, minutes: 30}
      - {show: last-letter, label: Tell him the truth, card: two-years, minutes: 30}

  two-years:
    title: Two years
    type: suspect
    image: {file: art/kubin.svg, fit: cover}
    text: |
      It is plainly news to him. The oil can drips on his boot.

      “Blind. And me polishing his lenses, every Friday. Said they’d never been clearer.” He
      pushes the ribboned box out of sight. “Never knew. Would have put up a rail.”
    reveals: kubin-gift

  present:
    title: For Sunday
    type: exhibit
    image: {file: art/eyepiece.svg, fit: cover}
    text: An eyepiece, ground by hand. It has taken all year, and he finished it last night.
    document:
      style: note
      text: |
        For your 70th. Best glass I ever made. With eyes like yours you will see to the back of the sky. J. K.
    reveals: kubin-gift

  rising-floor:
    title: The rising floor
    type: witness
    image: {file: art/section.svg, fit: cover}
    text: |
      “Hold it, floor sinks. Twenty feet. Let go, she comes back up. No noise. Anyone can.” He
      thinks. “Couldn’t fall in. Not with lamps lit.”
    assumes: telescope
    reveals: floor-sinks
    leads:
      - {label: Read the pump’s chart, card: pump-chart, minutes: 30, at: halt, requires: fell}
      - {label: Try it yourself, card: experiment, minutes: 60, at: summit, requires: blind}

  pump-chart:
    title: The pump’s chart
    type: exhibit
    text: A pen marks every draught of water.
    document:
      style: ledger
      text: |
        | Thursday | Water to |
        |---|---|
        | 6 p.m. | Last car |
        | 7 p.m. | Kitchen |
        | 10 p.m. | **Dome floor** |
        | 1 a.m. | Kitchen |
        | 6 a.m. | Kitchen |

        *Floor moved once only.*
    assumes: [fell, floor-sinks]
    reveals: pump-ran
    draw: wrong-hour

  goatherd:
    title: Pia
    type: witness
    image: {file: art/pia.svg, fit: cover}
    text: |
      “It came down the milk wire in the night, and it says *Keep dark*, so I put it under
      Bishop. He’s the goat. It’s only a glass thing and a book of sums. Is it a crime? Can I
      watch?”
    leads:
      - {label: Develop the plate, card: plate, minutes: 30, at: town, delay: 2h}
