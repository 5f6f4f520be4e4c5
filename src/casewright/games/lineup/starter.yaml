#
# A line-up: each scene that players film puts a camera on a cell of the set, and that cell's
# two props clear the suspects who bear them. Change anything, and run `casewright check` on this folder.

format: 1
kind: lineup
title: Who Cut the Lights?
intro: The studio went dark in the middle of the last take. Somebody pulled the fuse.

props:
  torch: {name: Torch}            # a prop may also have an `icon: icons/torch.svg`
  gloves: {name: Gloves}
  ladder: {name: Ladder}
  flask: {name: Flask}

# The prop tiles along two edges of the set. A cell has its row's prop and its column's.
set:
  rows: [torch, gloves]
  columns: [ladder, flask]

deal: 3                           # suspects laid face up
film: 2                           # scenes to film

# `check` proves that every deal can be won within these, alibis included.
limits: {budget: 6, schedule: 4}
alibi: {cost: 1, turns: 1}        # the price of turning down any one suspect

suspects:
  gaffer:
    name: The Gaffer
    text: Has warned everyone about that fuse for years.
    props: [torch, ladder]
  double:
    name: The Stunt Double
    text: Was not looking forward to the next shot.
    props: [gloves, ladder]
  watchman:
    name: The Night Watchman
    text: Finds the studio far too bright.
    props: [torch, flask]
  star:
    name: The Fading Star
    text: Had forgotten the line again.
    props: [gloves, flask]

# A shot is drawn row by row: C camera, L light, S sound, A actor, D art department,
# V visual effects and . for an empty cell. Only a C finds clues.
scenes:
  1:
    title: The blackout
    shot: ["CL"]
    cost: 1
    marks: {why: ST}              # this scene's part of the puzzle below
  2:
    title: Footsteps overhead
    shot: ["C.", "SA"]
    cost: 2
    marks: {why: AGE}
  3:
    title: The empty fuse box
    shot: ["CD"]
    cost: 2
    marks: {why: FRIGHT}

# `check` also proves that the marks spell the answer.
puzzles:
  why:
    ask: Why were the lights cut?
    answer: Stage fright
    order: [1, 2, 3]
