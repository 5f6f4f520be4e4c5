# A question that `finds` an unknown is answered once the facts in hand leave one option.

questions:
  who:
    ask: Who killed him?
    finds: culprit
    options: true
    points: 4
    endings: {amsel: warrant, tesk: committed}
    otherwise: adjourned
    hints:
      - An alibi is only as good as the hour it is for. Settle the hour, then ask again.
      - Who would expect such a trap to work? Whoever would not is innocent, and tells the truth.
      - Two people claim the same room. Compare card [[amsel-at-ten]] with card [[brandl-at-ten]], then read card [[resignation]].

  when:
    ask: At what hour?
    finds: hour
    options: true
    points: 2
    hints:
      - The magistrate has only one reason to say two o’clock.
      - Sid is not a person. The watchmaker in town can tell you more.
      - The watch kept star time. Take away what card [[almanac]] gives for November.

  how:
    ask: How was it done?
    answer: The killer sank the floor of the dome, let him walk into the pit, and let it rise again.
    needs: [fell, floor-sinks]
    points: 3
    hints:
      - Let the doctor have the body, and wait for her report.
      - If there is nothing above him to fall from, look below.
      - Ask Kubin about the lever on card [[telescope]].

  hidden:
    ask: What was his secret?
    answer: He was blind.
    needs: blind
    points: 2
    hints:
      - Why would a man knot a number into a cord, and not write it down?
      - Card [[last-letter]] says it in his own words, and card [[case-notes]] in his doctor’s.

  why:
    ask: Why was he killed?
    answer: He had found that he was being robbed, with papers that he signed unseen.
    needs: fraud
    points: 3
    hints:
      - Go through his study before somebody else does.
      - Keep one [[token:favour]] for the bank, which shuts at [[time:accounts.1.until=15:00|three]].

  parcel:
    ask: What did Miss Tesk hide?
    answer: The plate of a new comet, and the notebook that shows it to be her discovery.
    needs: comet-found
    bonus: true
    hints:
      - She had no way down the mountain that night. A parcel had.
      - Ask the goatherd at the Halt, and have what she gives you developed.
