"""A small case with every mechanic, a document and a deduction."""

HARBOUR = """\
format: 1
kind: investigation
title: The Harbour
timeline: {start: 9:00, end: 12:00, step: 30, days: 2, events: {day 2 10:00: 8}}
tokens: {favour: 1}
places:
  yard: {name: Police yard, travel: {quay: 30}}
  quay: {travel: {yard: 60}}
  isle:
types: {witness: {name: Witness, colour: "#2f6468"}}
finale: 20
unknowns:
  culprit: {options: [cook, purser, mate], truth: cook}
  weapon: {options: [knife, rope], truth: rope}
facts:
  soot: culprit != purser
  burns: if weapon = rope then culprit != mate
  fibres: weapon = rope
cards:
  1:
    text: A body.
    leads:
      - {label: Board the ship, card: 2, minutes: 30, at: quay, from: 10:00, until: 10:30}
      - {label: Send the cord away, card: 5, minutes: 30, delay: 2h, spends: {favour: 1}}
      - {code: 1942, card: 6, minutes: 30, requires: not soot}
  2:
    title: The mate
    type: witness
    reveals: soot
    choose: 1
    leads: [{label: Ask about his hands, card: 3, minutes: 0}, {label: Insult him, card: 4, minutes: 0}]
  3:
    title: His note
    reveals: burns
    document: {style: note, text: "No ~~rope~~ <b>burns</b>\\n\\n| Hand | Mark |\\n|--|--:|\\n| Left | none |"}
  4: {title: Overboard, ends: true}
  5: {title: The lab, reveals: fibres}
  6: {title: The safe, gains: {favour: 2}, draw: {if: favour >= 3, card: 7}}
  7: {title: Riches}
  8: {title: The tide, discards: 2}
  20: {title: The end, draw: {if: 4, card: 21, else: 22}}
  21: {title: Wet}
  22: {title: Dry}
questions:
  who: {ask: "Who did it?", finds: culprit}
  quick: {ask: "Quick and dry?", answer: Yes., bonus: true, needs: time <= day 1 12:00 and not 4}
"""
