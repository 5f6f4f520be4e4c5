format: 1
kind: investigation
title: The Drained Pond
intro: The mill pond was full at dusk. It is empty now.
timeline:
  start: 7:00
  end: 8:30
  step: 15
  events: {7:30: boy}
finale: verdict
cards:
  1: {title: Mud, text: "Carp flap in the *mud*. Go to [[yard]].", draw: yard}
  yard:
    title: The mill yard
    text: The sluice house is locked. A cart is about to leave.
    leads:
      - {label: Stop the carter, card: carter, minutes: 15, until: 7:15}
      - {label: Call on the widow, card: widow, minutes: 30}
      - {label: Open the sluice house, card: sluice, minutes: 30, requires: key}
      - {label: Search the loft, card: loft, minutes: 15, requires: key, until: 7:15}
  loft: {title: The loft, text: "Sacks, and 50% more mice than last year.", notes: A red herring.}
  carter: {title: The carter, text: He saw a lantern on the dam at two., reveals: lantern}
  widow: {title: The widow, text: She dropped her ring in that pond forty years ago., reveals: ring}
  boy: {title: A boy with a bucket, text: He has found a key among the carp., reveals: key}
  sluice: {title: The sluice house, text: A black shawl is caught in the wheel., reveals: shawl}
  cellar: {text: Nobody comes here.}
  verdict: {title: The miller wants a name, text: Tell him.}
questions:
  who: {ask: "Who opened the sluice?", answer: The widow., needs: [lantern, shawl], points: 2}
  why: {ask: "Why?", answer: To find her ring., needs: ring}
solution: The widow drained the pond to look for her ring.
