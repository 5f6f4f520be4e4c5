# The alibi takes two cards to break: the log, and either record of the real tide.

cards:
  22:
    title: Captain Ashby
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
    text: |
      Ashby’s figures march down the page in beautiful copperplate, one for each half
      hour, all initialled as *observed*. Last night’s lowest is 1 foot 2 inches.

      “The drainage people run a machine across the causeway, and the coastguard has
      another,” he says. “I have never felt the need.”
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
    text: |
      A whist drive. A lost oar. Friday morning’s forecast: *dense fog after dark.* And,
      in a varnished frame:

      *Any person finding a wreck, or goods from a wreck, must report it at once and in
      person to the Receiver of Wreck for this district, Capt. L. Ashby. Penalty £100.*
    reveals: receiver

  50:
    title: The inked drum
    text: |
      A float in a pipe moves a pen, and the pen has drawn last night’s tide. The engineer
      unrolls it with pride.

      “The almanac promised 1 foot 2 at low water. But a high glass presses the sea down,
      see? She went to 2 inches. A whole foot under, all evening, at every pole in the
      bay. You couldn’t have missed it.”
    reveals: real-tide

  24:
    title: The coastguard
    text: |
      The line crackles while he fetches the chart from the recorder.

      “Last night? One for the grandchildren. The almanac gave 1 foot 2, and we got 2
      inches. Same at your harbour, bound to be. It was the high pressure. Anyone who so
      much as looked at a tide pole would have run to tell his wife.”
    reveals: real-tide

  15:
    title: Out of the almanac
    text: |
      You lay the true figure beside the one in the log. Ashby looks at them for a long
      time, then squares the book with the edge of the desk.

      “I may have dozed, and filled it in afterwards. It is a small dishonesty.” He caps
      his pen. “One does a small thing, Inspector, and has no idea who is asleep below.”
    assumes: [log, real-tide]

  44:
    title: The old tide well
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
    text: |
      The stove is in the harbour office, and Captain Ashby has just stepped out. You save
      half a printed form.

      *Report of wreck. Friday, 11 a.m. Trawler Patience. Finder will return tonight to
      fetch her seacock, as the Receiver directs.*

      It is signed by Abel Rudd, and below, as Receiver of Wreck, by L. Ashby.
    reveals: [errand, reported, receiver, patience]
