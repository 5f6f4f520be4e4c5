# The alibi takes two cards to break: the log, and either record of the real tide.

cards:
  22:
    title: Captain Ashby
    type: witness
    image: {file: art/ashby.svg, fit: cover}
    text: |
      He gives you tea and his own chair. “Poor Rudd. I hadn’t seen him all week. I was
      here until midnight, reading the tide pole every half hour for the Admiralty. You
      know that Flint threatened him?”
    leads:
      - label: Glance through the tide log
        card: 41
        minutes: 15
      - label: Read the notices in the porch
        card: 48
        minutes: 15
      - label: Consult the register of boats
        card: 13
        minutes: 15
        requires: patience
        requires_text: if you know the name of a lost boat

  41:
    title: The tide log
    type: exhibit
    text: |
      It is in lovely copperplate. “The drainage people and the coastguard use machines,”
      says Ashby. “I have never felt the need.”
    document:
      style: ledger
      text: |
        | Friday | Tide | Observed |
        |---|---|---|
        | 10.00 | 1 ft 5 | *L. A.* |
        | 10.30 | 1 ft 2 | *L. A.* |
        | 11.00 | 1 ft 4 | *L. A.* |
    reveals: log
    leads:
      - label: Drive over to the drainage station
        card: 50
        minutes: 45
        until: 12:00
      - label: Ring the coastguard’s afternoon watch
        card: 24
        minutes: 30
        from: 13:00

  48:
    title: The harbour porch
    type: place
    text: |
      A whist drive. A lost oar. Friday morning’s forecast: *dense fog after dark.* And,
      in a varnished frame:
    document:
      style: report
      text: |
        # Notice
        Any person finding a wreck, or goods from a wreck, must report it at once and in person to the Receiver of Wreck for this district, **Capt. L. Ashby**.

        Penalty £100.
    reveals: receiver

  50:
    title: The inked drum
    type: witness
    image: {file: art/engineer.svg, fit: cover}
    text: |
      A float in a pipe moves a pen, and the pen has drawn last night’s tide. The engineer
      unrolls it with pride.

      “The almanac promised 1 foot 2 at low water. But a high glass presses the sea down,
      see? She went to 2 inches. A whole foot under, all evening, at every pole in the
      bay. You couldn’t have missed it.”
    reveals: real-tide

  24:
    title: The coastguard
    type: witness
    image: {file: art/coastguard.svg, fit: cover}
    text: |
      The line crackles while he fetches the chart from the recorder.

      “Last night? One for the grandchildren. The almanac gave 1 foot 2, and we got 2
      inches. Same at your harbour, bound to be. It was the high pressure. Anyone who so
      much as looked at a tide pole would have run to tell his wife.”
    reveals: real-tide

  15:
    title: Out of the almanac
    type: witness
    image: {file: art/ashby.svg, fit: cover}
    text: |
      You lay the true figure beside the one in the log. Ashby looks at them for a long
      time, then squares the book with the edge of the desk.

      “I may have dozed, and filled it in afterwards. It is a small dishonesty.” He caps
      his pen. “One does a small thing, Inspector, and has no idea who is asleep below.”
    assumes: [log, real-tide]

  44:
    title: The old tide well
    type: place
    image: {file: art/bell.svg, fit: cover}
    text: |
      The sound leads you to a hatch in the harbourmaster’s locked store. Bree forces
      both. Below is a disused tide well, where the rising float is nudging something hung
      on a new rope.

      You haul up a ship’s bell: *PATIENCE 1921*. It has no weed on it and not one
      barnacle. Someone has polished it for years.
    assumes: 10
    reveals: bell-found
    leads:
      - label: Have a word with Captain Ashby
        card: 15
        minutes: 15
        requires: [log, real-tide]

  33:
    title: Form 5
    type: exhibit
    text: |
      The stove is in the harbour office, and Captain Ashby has just stepped out. You save
      half a printed form.
    document:
      style: report
      text: |
        # Report of wreck
        **Date:** Friday, 11 a.m.
        **Vessel:** trawler Patience
        Finder will return tonight to fetch her seacock, as the Receiver directs.

        **Finder:** *Abel Rudd*
        **Receiver of Wreck:**
        *L. Ashby*
    reveals: [errand, reported, receiver, patience]
