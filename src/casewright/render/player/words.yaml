# What the player of every game says. {name} stands for a value. The printed words of render/deck are known here too.
en:
  play: Play
  cards: Cards
  notebook: Notebook
  undo: Undo
  begin: Begin
  close: Close
  not_yet: Not yet
  deal: Deal
  shuffle: Shuffle
  search: Search your cards
  no_cards: No card has these words.
  notes_prompt: Suspicions, times, loose ends…
  your_moves: Your moves
  copy: Copy moves and answers
  copied: Copied. Paste it into a message to the designer.
  copy_by_hand: The text is selected. Copy it from there.
  restart: Start again
  restart_warning: This erases your moves, answers and notes.
  questions: Questions
  question: Question {number} of {total}
  your_answer: Your answer
  reveal: Show the solution
  reveal_warning: After this you cannot change your answers or play on.
  i_was_right: I had this right
  was_right: Did you have question {number} right?
  score: "Points: {score} of {most}"
  saved_game: Your saved game
  changed: This is another version of the case than the one that you were playing.
  newer: It was saved by a newer version of this page. Open that one to play on.
  damaged: It is damaged, and cannot be continued.
  carry_over: Replay the moves that still fit ({kept} of {total})
  kept: "Moves kept: {kept} of {total}."
  not_saved: This browser does not let the game be saved. Keep the page open.
  no_script: This preview cannot run the game. Open the file in a web browser.
  typing: Type a choice and press Enter. **help** shows the rules, and **quit** stops.
  commands: |
    **undo** takes back a move, and **look** shows your choices again.
    **cards** lists your cards, **read 7** shows one again, and **read** shows them all.
  not_a_choice: "{typed} is not a choice here. Type help to see what is."
  not_held: You have no card {typed}.
  nothing_to_undo: There is nothing to undo.
  stopped: The game ends here.
