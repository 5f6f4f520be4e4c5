format: 1
kind: lineup
title: Final Cut
author: The casewright project
version: "1.0"
intro: |
  Lucius Vane, head of Paragon Pictures, always insisted on the final cut. This morning he was found in
  Screening Room B, having got it.

  The insurers pay only for a finished film, so nobody goes home. Keep shooting, and keep your eyes on the edge of
  the frame: whatever the camera catches was on set all night, and so was its owner.

  When the film is in the can, spread out all ten scenes. The night projectionist saw everything, and has been
  scratching notes on the rushes.
credits: Story, puzzles, pictures and symbols were made for casewright, and are under its MIT licence.

print: {back: art/back.svg}

props:
  hat: {name: Top hat}
  glove: {name: Glove}
  rose: {name: Rose}
  watch: {name: Pocket watch}
  bottle: {name: Champagne}
  glasses: {name: Spectacles}
  key: {name: Stage key}
  letter: {name: Love letter}
  megaphone: {name: Megaphone}
  umbrella: {name: Umbrella}
set:
  rows: [hat, umbrella, key, glasses, watch]
  columns: [bottle, glove, megaphone, letter, rose]
  rotate: false  # Each shot then has its own part of the set, so the choice of scenes matters.
deal: 12
film: 5
limits: {budget: 13, schedule: 8}
alibi: {cost: 0, turns: 1}
expect: {suspects: 16, scenes: 10, alibis: 0}

# The commonest props lie at the ends of the edges, where a camera seldom stands. That evens the
# suspects' odds, and keeps "all are guilty" rare. After any change, run `casewright balance`.
suspects:
  director:
    name: The Visionary Director
    image: art/director.svg
    props: [megaphone, hat]
    text: Asked the body to try it again, with less.
  star:
    name: The Fading Star
    image: art/star.svg
    props: [bottle, glove]
    text: Has been twenty-nine since before the talkies.
  lead:
    name: The Leading Man
    image: art/lead.svg
    props: [bottle, hat]
    text: Does all his own stunts. Someone else does the acting.
  writer:
    name: The Ninth Screenwriter
    image: art/writer.svg
    props: [glasses, bottle]
    text: Killed Vane in four drafts, and was told to make it funnier.
  stuntwoman:
    name: The Stunt Double
    image: art/stuntwoman.svg
    props: [glove, key]
    text: Was seen in two places that night. That is the job.
  accountant:
    name: The Creative Accountant
    image: art/accountant.svg
    props: [watch, glasses]
    text: On paper, Mr Vane has been dead since March.
  columnist:
    name: The Gossip Columnist
    image: art/columnist.svg
    props: [letter, hat]
    text: Her report of the tragedy went to press at teatime.
  child:
    name: The Child Prodigy
    image: art/child.svg
    props: [rose, watch]
    text: Eight years old. Two agents, three lawyers, no witnesses.
  widow:
    name: The Fourth Mrs Vane
    image: art/widow.svg
    props: [umbrella, rose]
    text: Inconsolable, in a black dress that took six fittings.
  extra:
    name: The Eternal Extra
    image: art/extra.svg
    props: [hat, watch]
    text: Appears in three hundred films. Nobody can describe him.
  foley:
    name: The Foley Artist
    image: art/foley.svg
    props: [glove, umbrella]
    text: Heard a thud, and thought that she could do it better.
  continuity:
    name: The Continuity Clerk
    image: art/continuity.svg
    props: [watch, megaphone]
    text: Points out that the body was facing left before lunch.
  method:
    name: The Method Actor
    image: art/method.svg
    props: [rose, bottle]
    text: Is playing a murderer, and prepares *very* thoroughly.
  composer:
    name: The Brooding Composer
    image: art/composer.svg
    props: [hat, rose]
    text: Had the ominous chord ready a full second early.
  caterer:
    name: The Unpaid Caterer
    image: art/caterer.svg
    props: [bottle, key]
    text: Has a motive, a cleaver and eleven unanswered invoices.
  censor:
    name: The Studio Censor
    image: art/censor.svg
    props: [watch, letter]
    text: Has no objection, provided one foot stayed on the floor.

scenes:
  1:
    title: A Stranger Steps Off the Train
    shot: [CA., L.V]
    cost: 1
    stars: 2
    marks: {who: I, how: "...", why: KL}
    next: 7
    text: We could afford the steam, or the train.
  2:
    title: The Kiss, Take Forty
    shot: [.L., ACA]
    cost: 2
    stars: 5
    marks: {who: W, how: "--.", why: J}
    next: 9
    text: The leads speak only through their dentists.
  3:
    title: Ballroom, With Chandelier
    shot: [L.D, .C., A.A]
    cost: 3
    stars: 8
    marks: {who: W, how: "-.", why: L}
    next: 10
    text: It is meant to fall in the *next* scene.
  4:
    title: The Long Goodbye Speech
    shot: [S.., .A., L.C]
    cost: 1
    stars: 1
    marks: {who: H, how: ".-", why: OB}
    next: 2
    text: He is shot on page 60, and stops talking on page 71.
  5:
    title: Chariots at Dawn
    shot: [DAVC, ..L.]
    cost: 3
    turns: 2
    stars: 9
    marks: {who: I, how: ".", why: P}
    next: 8
    text: One chariot, driven past nine times.
  6:
    title: The Monster Revealed
    shot: [V.L, .A., C.S]
    cost: 2
    stars: 6
    marks: {who: N, how: "-...", why: B}
    next: 4
    text: Keep the zip away from the lens.
  7:
    title: Rain on Cue
    shot: [V.C, A.., .L.]
    cost: 2
    turns: 2
    stars: 3
    marks: {who: S, how: ".-", why: N}
    next: 3
    text: Delayed for three days by rain.
  8:
    title: The Dream Ballet
    shot: [.C., ADA, .S.]
    cost: 2
    stars: 7
    marks: {who: T, how: "-..", why: R}
    text: Nobody will admit to having written it.
  9:
    title: Duel on the Staircase
    shot: [..A, CD., A..]
    cost: 2
    stars: 4
    marks: {who: O, how: "--.", why: B}
    next: 5
    text: The staircase goes nowhere, like the subplot.
  10:
    title: Into the Painted Sunset
    shot: [D.L, A.C, S..]
    cost: 3
    stars: 10
    marks: {who: N, how: "-..", why: IP}
    next: 6
    text: Stop the horse *before* the horizon this time.

puzzles:
  who:
    ask: Who put the culprit up to it?
    answer: His own twin
    order: stars
    hint: Read the worst reviews first. Who was that at the studio gate, an hour *after* the body was found?
  how:
    ask: How did Lucius Vane die?
    answer: Sandbagged
    order: {chain: 1}
    code: morse
    hint: The projectionist used to be a wireless operator. Look up, and mind your head.
  why:
    ask: Why? What did his last memo say?
    answer: No more sequels
    code: {shift: 3}
    hint: The sound runs three frames late. Three words, which would have ruined everyone on the lot.

extras:
  idea:
    - title: Fix It in Post
      image: art/scissors.svg
      text: Turn one die on the set to any face. Promise everyone that it will not show.
    - title: Dramatic Pause
      image: art/pause.svg
      text: Reroll any of your dice, after staring at another player for five seconds.
    - title: Free Publicity
      image: art/headline.svg
      text: The papers love a corpse. Gain 1 money.
      copies: 2
  problem:
    - title: Police Tape
      image: art/tape.svg
      text: No die may be placed in the top row of the set until this is resolved.
    - title: The Inspector Wants a Part
      image: art/inspector.svg
      text: Until this is resolved, each scene needs one more Actor die, anywhere on the set.
    - title: Everyone Has a Lawyer
      image: art/lawyer.svg
      text: Until this is resolved, Check Alibi costs 1 more money.
  equipment:
    - title: Very Long Lens
      image: art/lens.svg
      text: Place a Camera die here. Take your next clue from a cell beside the camera.
    - title: Forgotten Microphone
      image: art/microphone.svg
      text: Place a Sound die here. Your next Check Alibi takes no turn.
  script-top:
    - {title: "The Butler Who", text: Gain 1 quality if the first scene of your film has a Sound die.}
    - {title: "Nobody Ever", text: Gain 2 quality if you never checked an alibi.}
  script-bottom:
    - {title: Knew Too Little, text: Gain 1 quality if the last scene of your film is its cheapest.}
    - {title: Died on Schedule, text: Gain 2 quality if you finish on the last turn.}
