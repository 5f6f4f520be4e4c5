format: 1
kind: investigation
title: The Lock-Keeper's Lamp
timeline: {start: 9:00, end: 12:00, days: 2, wrong_guess: 15, events: {day 2 10:00: 8}}
print: {clock: 12, quotes: curly, back: art/back.svg, fonts: {text: [a.ttf, "b, bold.ttf"]}}
rules: [Keep off the weir., "No boats.\nNo lamps."]
tokens: {favour: 2, stress: 0}
token_names: {favour: "A favour, owed"}
places:
  lock: {name: The lock, travel: {weir: 30, boat-shed: 45}}
  weir: {travel: {boat-shed: 15}}
  boat-shed:
types:
  witness: {name: Witness, colour: "#2d5a3d", back: art/witness.svg, shown: true}
unknowns:
  thief: {name: the thief, options: [bargee, miller], truth: bargee}
  hour: {options: ["9:00", "10:00"], truth: "9:00"}
  oil: {options: [whale, colza], truth: colza, secret: true}
  spot:
    options: [tow-path, mill]
    truth: {bargee: tow-path, miller: mill}
    distinct: true
    stated: "{member} was at {option}"
cast:
  bargee: {name: The bargee, also: [Old Tam, "Tam, the bargee"], image: art/tam.svg, introduced: 1 or boots}
  miller:
liars: {when: speaker = thief, always: true, text: The thief always lies.}
given: [spot.thief = tow-path, hour < 10:00]
facts:
  boots: [spot.miller = mill, if hour = 9:00 then thief != miller]
  tale: {by: bargee, says: [spot.bargee = mill, hour = 10:00]}
finale: 9
cards:
  1:
    text: The lamp is gone.
    choose: 2
    draw: [2, {card: 3, delay: 1h}]
    leads:
      - {label: Ask the bargee, at: weir, from: day 1 9:30, card: 4, minutes: 15, spends: {favour: 1}}
      - {label: Send for the plan, card: 5, minutes: 15, delay: 30, requires: "at least 1 of (boots, tale)"}
      - {code: "0451", card: 6, minutes: 15, requires: {any: [boots, stress >= 1]}}
  2:
    image: {file: art/lock.svg, fit: cover, caption: The lock at dawn}
    document:
      style: ledger
      page: true
      text: |
        # Tolls

        | Boat | Paid |
        |---|--:|
        | Heron | 4d |
        - See [[3]]
          - ~~Twice~~
  3: {text: Wet boots., reveals: boots, image: art/boots.svg}
  4:
    type: witness
    text: I was at the mill.
    at: weir
    hints: ["Wet, or dry?", "Show him [[3]]."]
    leads: {show: 3, card: 7, minutes: 15}
    reveals: tale
    gains: {stress: 1, favour: -1}
    discards: 5
    draw: [{if: stress >= 1 and not boots, card: 7, else: 3}, {if: [tale, boots], card: 6, delay: 15}]
  5: {text: A plan of the lock.}
  6: {text: The box opens., assumes: place != lock or time >= day 2 9:00}
  7: {text: You are sent home., ends: true}
  8: {text: The river rises.}
  9: {text: Time to answer.}
  10: {text: The lamp is found.}
  11: {text: The lock stays dark.}
questions:
  who: {ask: "Who took it?", finds: thief, options: [The miller, The bargee], endings: {bargee: 10}, otherwise: 11, hints: ["Whose boots?\nLook twice.", "Read [[3]]."]}
  where: {ask: "Where was he?", finds: spot.thief, options: true, needs: boots, endings: {mill: 11}}
  why: {ask: "Why?", options: ["For light, at night", For money], answer: For money., needs: boots, bonus: true, endings: {"For light, at night": 11, for money: 10}}
