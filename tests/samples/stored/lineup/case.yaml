format: 1
kind: lineup
title: Who Hid the Reel?
intro: The only print of the film is gone.
props:
  hat: {name: Hat}
  key: {name: Key}
  rose: {name: Rose}
  pipe: {name: Pipe}
set:
  rows: [hat, key]
  columns: [rose, pipe]
deal: 3
film: 2
limits: {budget: 6, schedule: 4}
alibi: {cost: 1, turns: 1}
suspects:
  editor: {name: The Editor, text: Never liked the ending., props: [hat, rose]}
  usher: {name: The Usher, text: Wanted an evening off., props: [key, rose]}
  critic: {name: The Critic, text: Has reviewed it already., props: [hat, pipe]}
  extra: {name: The Extra, text: Sneezes in every shot., props: [key, pipe]}
scenes:
  1: {title: The empty can, shot: ["CL"], cost: 1, marks: {where: PI}}
  2: {title: A door ajar, shot: ["C.", "SA"], cost: 2, marks: {where: AN}}
  3: {title: A wrong note, shot: ["CD"], cost: 2, marks: {where: O}}
puzzles:
  where: {ask: "Where is the reel?", answer: Piano, order: [1, 2, 3]}
