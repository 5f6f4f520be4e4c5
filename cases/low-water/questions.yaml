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
    hints:
      - What was he carrying, and where had it come from?
      - "Abel kept a diary: read card [[21]]."

  how:
    ask: How was he killed?
    answer: He was lured into the Gullet by a false bell, which he took for the chapel’s.
    points: 3
    needs:
      any:
        - false-bell
        - [chapel-silent, wrong-note, perch]
    hints:
      - What did Abel steer by, and what could he not tell apart?
      - The chapel bell never rang, yet everybody heard one. Ask someone who listens.
      - "Read card [[35]]."

  sexton:
    ask: Why did the sexton fail him?
    answer: He had been drugged with chloral in a gift of rum, and never rang the bell.
    needs: [chapel-silent, drugged]
    hints:
      - One glass should not floor a man.
      - Find the bottle, and take it to Dr Imrie after [[time:55.1.from=12:00|noon]].

  who:
    ask: Who killed him?
    answer: Captain Ashby, the harbourmaster.
    points: 4
    needs: [payee, reported, receiver]
    hints:
      - Abel told just one person what he had found.
      - To whom must a wreck be reported, and who was paid for this one?
      - "Read cards [[21]], [[48]] and [[45]] together."

  why:
    ask: What was the motive?
    answer: To hide that he had once had the *Patience* sunk for her insurance.
    points: 3
    needs: [scuttled, payee, reported]
    hints:
      - Why did the *Patience* sink in a flat calm?
      - Her owner never saw the money. Ask the insurers who did.

  knew:
    ask: How did the killer know his plans?
    answer: Abel reported the wreck to him as Receiver of Wreck, and he sent Abel back.
    points: 2
    needs: [reported, receiver]
    hints:
      - What is “the proper quarter” for a wreck?
      - Read the notices in the harbour porch.

  alibi:
    ask: What breaks the killer’s alibi?
    answer: His tide log copies the almanac, but the real tide fell a foot lower.
    points: 2
    needs: [log, real-tide]
    hints:
      - More than one record was kept of last night’s tide.
      - "Compare card [[41]] with card [[50]] or [[24]]."

  weapon:
    ask: Where was the weapon hidden?
    answer: The bell of the *Patience* hung in the old tide well under the harbour store.
    points: 2
    needs:
      all:
        - bell-found
        - any: [false-bell, wrong-note]
    hints:
      - Someone who saved it once would not sink it now.
      - When the flood comes in, listen to the quay.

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
