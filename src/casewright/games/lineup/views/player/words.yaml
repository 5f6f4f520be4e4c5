# What a line-up's player says. {name} stands for a value.
en:
  guide: |
    Film your scenes. Each time, choose a cell on which the camera can stand. Every suspect who bears the prop of its row or its column is cleared.
    Check Alibi clears any one suspect, at a price.
    You win when the film is finished and at most one suspect is left. You lose at once if you go over the budget or the schedule.
    After a win, the marks on the scenes spell the answers to any puzzles.
  keys: "Keys: 1 to 9 choose a scene, the arrows a cell, U undoes, and P, C and N turn to the play, the cards and the notebook."
  not_modelled: Dice, set building, film quality and Equipment are left out here. A scene costs only money and turns.
  first_step: These are your suspects. Film a scene, or pick a suspect to check an alibi.
  scenes: Scenes
  money: Money
  turns: Turns
  face_up: Suspects
  price: money {cost} · turns {turns}
  next: next {scene}
  film: Film
  alibi: Check Alibi
  choose_scene: Film a scene
  choose_cell: Where does the camera stand?
  choose_suspect: Whose alibi?
  alibis_only: The film is finished. Pick suspects and check their alibis until one is left.
  no_camera: This shot has no camera, and finds nothing.
  clears: clears {count}
  would_clear: "Clears: {names}"
  cleared: "Cleared: {names}"
  is_cleared: cleared
  nobody: nobody
  would_lose: This goes over a limit, and loses the game.
  won: You win
  culprit: "The culprit: {name}"
  all_guilty: Nobody is left. They are all guilty!
  lost: You lose
  over_limits: You went over the budget or the schedule.
