# `needs` names clues, not cards, so every route to a clue counts.
# All ten questions print on the finale card: keep them short.

questions:
  errand:
    ask: What did Abel go out to fetch?
    answer: The seacock of the wrecked trawler *Patience*, as proof that she was scuttled.
    needs:
      any:
        - errand
        - [valve, scuttled]

  how:
    ask: How was he killed?
    answer: He was lured into the Gullet by a false bell, which he took for the chapel’s.
    points: 3
    needs:
      any:
        - false-bell
        - [chapel-silent, wrong-note, perch]

  sexton:
    ask: Why did the sexton fail him?
    answer: He had been drugged with chloral in a gift of rum, and never rang the bell.
    needs: [chapel-silent, drugged]

  who:
    ask: Who killed him?
    answer: Captain Ashby, the harbourmaster.
    points: 4
    needs: [payee, reported, receiver]

  why:
    ask: What was the motive?
    answer: To hide that he had once had the *Patience* sunk for her insurance.
    points: 3
    needs: [scuttled, payee, reported]

  knew:
    ask: How did the killer know his plans?
    answer: Abel reported the wreck to him as Receiver of Wreck, and he sent Abel back.
    points: 2
    needs: [reported, receiver]

  alibi:
    ask: What breaks the killer’s alibi?
    answer: His tide log copies the almanac, but the real tide fell a foot lower.
    points: 2
    needs: [log, real-tide]

  weapon:
    ask: Where was the weapon hidden?
    answer: The bell of the *Patience* hung in the old tide well under the harbour store.
    points: 2
    needs:
      all:
        - bell-found
        - any: [false-bell, wrong-note]

  hester:
    ask: Who can vouch for Hester?
    answer: The railway porter. She sat in his waiting room and let her train go.
    bonus: true
    needs: hester-cleared

  flint:
    ask: What was Flint doing last night?
    answer: Landing smuggled brandy at the oyster beds with Silas Crake.
    bonus: true
    needs: brandy-run
