# The words that casewright puts before players. {name} stands for a value.
# A key that ends in a plural category of CLDR, as `delay_one` does, is that form of the key without it.

# What every game says, in print and on screen.
common:
  until: until
  from: from
  min: min
  with: with
  and: and
  or: or
  draw: Draw
  points: pt
  bonus: bonus
  version: version
  rules: How to play
  own_rules: Special rules
  setting_up: Setting up
  ending: The end
  questions: Questions
  solution: Solution
  answers: Answers
  stop: Stop
  warning: On the next page is “{sheet}”. Do not look until you have given your answers.
  draft: DRAFT
  scale: Print at actual size (100%)
  fronts: fronts
  backs: backs
  duplex_long: two-sided, flip on the long edge
  duplex_short: two-sided, flip on the short edge
  fold: fold on the dashed line, glue, then cut
  handout: Handout {number}
  notes: Notes
  take_handout: Take it now, and read it.
  keep_handout: Lay this aside unread, until a card names it.
  keep_solution: Put the solution aside unread.
  event: Event
  finale: Finale
  timeline: Timeline

# Both players of every game.
player:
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
  redo: Redo
  reload: Load the page again
  out_of_date: "This page is out of date: the game has gone on in another version of the case, in another tab. Nothing that you do here is saved."
  retitled: You were playing this case under the title “{title}”.
  answer_moved: A question that you answered is gone. Your answer is kept in the notebook.
  saw_questions: Saw the questions, then played on
  keys: U undoes a move and R redoes it. P, C and N turn to the play, the cards and the notebook, and Esc leaves a text field. Enter takes the highlighted button.
  handout_label: Handout
  take_hint: Take hint {number} of {total}
  type_hint: Type **hint** for hint {number} of {total}.
  type_card_hint: If you are stuck here, type **hint {number}**.
  no_hint: There are no more hints.
  hints_taken: "Hints taken: {count}"
  marked_right: ✓ right
  marked_wrong: ✗ wrong
  articles: the a an
  no_such_code: Nothing comes of that, with what you know so far.
  no_cast: There is no cast list yet.
  change_mark: To change a mark, type its question’s number. Enter ends the game.
  mark_it: Compare, and mark it yourself.
  reopened: Your game had ended, but in this version it is open again. Your answers are kept, and copied into the notebook.
  ticks_lost: "Ticks that have no box in this version: {count}."
  ticks_moved: They are written into the notebook.
  keep_earlier: Go on with the earlier game

# An investigation's conditions and the terms of its leads, in print and on screen.
# A mechanic's `Reason` needs `shut_` and its key, and `term_` and its key if cards are to print it on each lead.
# Both may name the facts of its clause.
terms:
  day_and_time: day {day} {time}
  so_many: "{count} × {token}"
  delay: arrives in {count} spaces
  delay_one: arrives in {count} space
  without: without
  ever_read: "{card} (ever read)"
  at_least_of: at least {count} of ({parts})
  at_most_of: at most {count} of ({parts})
  exactly_of: exactly {count} of ({parts})
  at_least_hold: meeting at least {count} of ({parts})
  at_most_hold: meeting at most {count} of ({parts})
  exactly_hold: meeting exactly {count} of ({parts})
  not_exactly_hold: not meeting exactly {count} of ({parts})
  time_lt: before {time}
  time_le: until {time}
  time_gt: after {time}
  time_ge: from {time}
  time_eq: at {time}
  time_ne: not at {time}
  place_eq: at {name}
  place_ne: not at {name}
  count_none: with no {token}
  count_lt: with fewer than {tokens}
  count_le: with at most {tokens}
  count_gt: with more than {tokens}
  count_ge: with at least {tokens}
  count_eq: with exactly {tokens}
  count_ne: not with exactly {tokens}
  term_elsewhere: at {place}
  term_too_dear: pay {count} × {token}
  shut_already_read: already read
  shut_too_late: closed after {until}
  shut_too_long: not enough time is left
  shut_locked: "locked: {condition}"
  shut_too_early: opens at {opens}
  shut_not_held: its card has been discarded
  shut_nothing_to_show: you do not hold the card to show
  shut_elsewhere: only at {place}
  shut_too_dear: costs {count} × {token}
  shut_chosen: you have made your choice on this card
  shut_ended: play has ended

# The reasoning. A designer's names are never inflected, so each pattern must fit any name.
reasoning:
  articles: a an the
  capital_nouns: ""
  unnamed: the {name}
  of_member: "{member}’s {unknown}"
  is: "{left} is {right}"
  is_not: "{left} is not {right}"
  same: "{left} is the same as {right}"
  not_same: "{left} is not the same as {right}"
  before: "{left} comes before {right}"
  not_after: "{left} does not come after {right}"
  after: "{left} comes after {right}"
  not_before: "{left} does not come before {right}"
  right_after: "{left} comes right after {right}"
  right_before: "{left} comes right before {right}"
  places_after: "{number} on from {right}"
  places_before: "{number} back from {right}"
  order: "The order is: {options}."
  not: it is not so that {part}
  if: if {premise}, then {conclusion}
  at_least: "at least {number} of these must hold: {parts}"
  at_most: "at most {number} of these can hold: {parts}"
  exactly: "exactly {number} of these must hold: {parts}"
  distinct: no two have the same {unknown}
  says: "{by} says that {says}."
  may_lie: That is true unless {when}.
  must_lie: That is a lie if {when}, and true otherwise.
  speaker: the speaker
  held_back: "{mark} stands for a name that you have yet to learn."
  all_may_lie: What anyone says is true unless {when}.
  all_must_lie: What anyone says is a lie if {when}, and true otherwise.
  lying: "{by} must be lying."
  truthful: "{by} must be telling the truth."
  labelled: "{label}: {text}"
  card: Card {cards}
  again: "{label} again."
  given: Known from the start
  step: From step {steps}
  steps: From steps {steps}
  so: So {conclusion}.
  leaves: That leaves {option}.
  suppose: Suppose that {choice}.
  then: Then {conclusion}.
  absurd: That cannot be.
  reasoning: How to work it out
  grid: Notes

# An investigation's cards and sheets.
deck:
  first_space: Start
  last_space: End
  investigator: Investigator
  marker: Cut off this strip and cut out the **investigator**. Fold it on the dashed lines into a tent, and glue one foot onto the other.
  what_happened: What happened
  endings: How it ends
  find_ending: Find the answer that you wrote down. Take its card, read it and follow its arrows. Only then turn to the solution.
  other_answer: Any other answer, or none
  ratings: Your rating
  stack: Stack the cards in order, backs up. Do not shuffle them, and read none until you are told to.
  place_marker: Stand the investigator on **{first}**, the first space of the timeline.
  read_start: Take card **{start}** and read it aloud.
  cards: The cards
  keep: You play together. When you take a card, do what it says, from top to bottom and only once. Keep it face up, and read it again as often as you like.
  arrow: "**An arrow** gives you more cards, at no cost. Take them at once, and finish each, with its own arrows, before the next. Skip any that has already left the stack."
  lead: "**A lead** is a choice. The box shows the card that it gives."
  timed_lead: "**A lead** is a choice. It shows when it is open, the card that it gives, and the minutes that it costs."
  sample_lead: Knock next door
  playing: Following leads
  choose: On any card that you hold, choose a lead to a card that you do not have yet. Take that card and read it.
  move: Then move the investigator on by the lead’s minutes, **{step}** to a space. No move may carry you past the last space.
  window: A lead marked *from* or *until* is open only then, the named times included. What counts is the space on which you stand when you choose.
  requirement: A lead marked *with* is open only if you hold those cards. If it names another condition, you must meet that.
  events: Whenever the investigator moves, take and read the card of every **event** that you land on or pass, in order. Skip any that has already left the stack.
  wait: Instead of following a lead, you may **wait** and move one space.
  time_up: Play ends on the last space, **{last}**. Finish the move that takes you there, and make no other.
  stop_for_nothing: You may stop sooner, but earn nothing by it.
  stop_sooner: You may stop sooner, after any move.
  end_counts: "It can matter when you stop: what counts is how things stand then."
  no_more_leads: Play ends when you have run out of leads, or think that you know enough.
  read_finale: "Only now read the finale: **{finale}**."
  hold_arrows: Do not follow its arrows yet.
  read_questions: Only now read the card of questions.
  write_down: Write down your answers.
  read_ending: Only then follow the arrows of the finale.
  look_up_ending: Turn to **How it ends**, behind the first warning, and read the card that it names for your answer.
  score: Turn to the solution and count your points.
  read_solution: Turn to the solution.
  gain: "Gain {count} × {token}"
  lose: "Lose {count} × {token}"
  discard: Discard
  ends: Play ends after this move
  answer_first: Answer the questions first
  choose_at_most: Follow at most {count} of these leads
  show_here: You may show a card here
  lay: Lay
  otherwise: otherwise
  day: Day {day}
  morning: New day
  night: Rest
  place_on_map: Stand the pin on the place marked **Start** on the map.
  take_tokens: Take the tokens that you start with, as their sheet says. The rest are the supply.
  keep_hints: Put the hints aside until you are stuck.
  choose_from_stack: On any card that you hold, choose a lead to a card that is still in the stack. Take that card and read it.
  more_rules: In this case
  known: What you know from the start
  rule_days: "**Days.** There are {days}, each with its own timeline. No move may carry you past a day’s last space. There you can only wait, which takes you to the next day’s first. A time that names no day holds on each day."
  rule_places: "**Places.** A lead that asks for a place is open only while your pin stands there. Instead of following a lead you may travel along one road of the map: move the pin, then move the investigator on by the road’s minutes."
  rule_tokens: "**Tokens.** Gain and lose them as cards say, but never lose more than you have. A lead marked *pay* is open only if you can pay in full, which you do before you take its card."
  rule_conditions: "**Conditions.** *Without* means that you do not hold that card. Any other condition is tested on things as they stand at that moment."
  rule_forks: "**Arrows with a condition** count only if it holds when their turn comes. One marked *otherwise* counts only if the condition above it did not hold."
  rule_choices: "**Choices.** Some cards let you follow only so many of their leads. Once you have, the rest are closed for good."
  rule_delays: "**Delays.** Where a lead or an arrow says *arrives in*, do not read its card. Before you move on, lay it face down that many spaces ahead of the investigator. You do not hold it yet. Take it when you get there, after any event; several, in the order laid. One that would lie past the very last space leaves the game unread."
  rule_steps: "**One space at a time.** Finish a lead’s card before you move. Then stop on each space that holds a card, and read it while you stand there."
  rule_discards: "**Discards** leave the game with their leads, wherever they lie, and nothing brings them back. Put them aside: face up if you have read them, face down if not. A card that discards itself is still read to its end. You no longer hold a discard, but a face-up one meets a condition marked *ever read*."
  rule_codes: "**Codes.** Not every lead is printed on its card. When you have worked out a code or an address, look it up in the directory."
  rule_showing: "**Showing.** Where a card says so, you may show it any other card that you hold. Decide which, and then look that up in the directory."
  rule_guesses: "**A wrong guess** costs **{guess}**. Whenever the directory leads you nowhere, move the investigator on as if you had waited that long."
  rule_endings: "**An early end.** A card may end play. Finish that move, with every card that it brings, and make no other."
  tokens: Pieces
  start_with: You start with {count}.
  cut_tokens: Cut out the tokens along the straight lines. You may not need them all.
  map: Map
  map_marker: Pin
  cut_map_marker: The **pin** shows where you are on the map. Cut it out, fold it on the dashed lines into a tent, and glue one foot onto the other.
  directory: Directory
  look_up: "Most of these lead nowhere, so make your guess before you look. Find the entry’s card, and **look only at its back**. If that has the same letters, you are right: follow the entry as you would a lead, on the terms above its list. If not, or if your guess is not here, it was wrong."
  look_up_marks: Capitals in the terms stand for the card that has that mark on its front.
  mark: "Directory mark: {mark}"
  codes: Codes
  shown_to: Cards shown to card {card}
  letter_key: Codes are listed in figures. Change each letter of yours by this key, and keep its digits.
  is_a_choice: counts as a choice on {card}
  cast: Who is who
  cast_group: "{name}?"
  tick_grid: Cross out what cannot be so, and note the card that told you. Ring what is left.
  fill_in_names: Fill in the missing names as you learn them.
  fill_in_table: A blank table is for something that you have yet to learn of.
  answer_sheet: Your answers
  write_answers: You will read the questions when play has ended. Write down every answer before you look at the solution.
  write_points: Then put your points in the boxes.
  players: Players
  total: Total
  hints: Hints
  hint_of: Hint {number} of {count}
  hint_card: Card {number}
  cut_hints: "**Do not read what stands on its head.** Cut along the solid lines, and fold each slip back on its dashed line. Pile the slips of each question or card with their labels up and the first on top. When you are stuck, turn over one: each is blunter than the last."
  too_long_to_tell: The rest of the reasoning is too long to tell here.
  proofreading: Proofreading
  proofread: "**For the designer: this gives everything away.** Beside each card stands what the proof takes it to say. Tick a box if a player would learn just that from the card, no less and no more."
  reveals: "Reveals: {clue}"
  assumes: Is written to be read
  hides_code: The code {code} gives card {card}
  hides_showing: Showing it card {shown} gives card {card}
  decoy_keeps: the of and a an st mr mrs miss dr no room flat platform street road lane avenue square way place row close court drive terrace
  helps_to_answer: Helps to answer
  question: Question {number}

# An investigation's players.
screen:
  time_left: "{span} left"
  hours: "{hours} h"
  cards_read: "Cards read: {count}"
  open_leads: Leads on your other cards
  closed_leads: Closed leads
  no_leads: No lead is open.
  nothing_new: Time passes.
  wait: Wait
  solve: Solve the case
  solve_warning: Stop investigating, and go to the questions?
  time_up: Time is up.
  already_read: already read
  had_evidence: The cards that you read held the evidence.
  lacked_evidence: The cards that you read did not hold all the evidence.
  own_keys: "Keys: each open lead and journey shows its own. W waits, Shift+W waits longer where that is offered, and S solves."
  ended: The investigation is over.
  day_number: Day {day} of {days}
  wait_until: Wait until {time}
  journeys: Go to
  arrived: "You arrive: {place}."
  leads_there: "leads open there: {count}"
  on_its_way: On its way
  sent_for: Card {number} is on its way.
  card_due: "Card {number}: {time}"
  effect_gain: "{token} +{count}"
  effect_lose: "{token} -{count}"
  effect_discard: "Out of the game: {cards}"
  effect_choose_at_most: "Leads to choose: only {count}"
  effect_show_here: You may show a card here
  code_prompt: A code or an address
  try_code: Try it
  type_code: "Try a code or an address, as in: code 1234"
  code_is_shut: That is right, but it is of no use now ({reason}).
  type_showing: "Show one card to another, as in: show 12 to 7"
  showing: Show card {number}
  cannot_show: you must hold both cards, and the second must say that it may be shown one
  show_to: Show a card to {card}
  pick_card: Which card?
  show_it: Show
  guess: A wrong guess
  guess_costs: A wrong guess costs {guess}.
  cast_list: Who is who
  cast_again: "**cast** shows this again, with those whom you have met since."
  known_at_first: Known from the start
  notebook_grid: What can it be?
  grid_help: Press a box once to rule it out, and again to tick it.
  name_in_order: "Name each, in this order: {terms}."
  arrives_in: arrives after {span}
  card_named: card {number}
  opens_only: "locked: opens only {condition}"
  on_to: "on to {place}: {span} in all"
  guide_leads: Read your cards, then follow a lead on any of them. It gives you a new card.
  guide_locks: A locked lead says what opens it. That is often another card, which you must find first.
  guide_clock: Leads cost minutes, and may be open only for a while. There may not be time for them all. Play ends when the time is up.
  guide_events: Events come as the clock passes their marks, and you may wait for them.
  guide_days: You have {days} days. Whatever you begin must fit into its day. At the end of a day, wait for the next morning.
  guide_places: Your place stands beside the clock. A lead that names a place can be followed only there. Journeys cost minutes, and each says where it leads on to.
  guide_tokens: "These are counted for you: {tokens}. A card may change a count. A lead with a price is open only if you can pay it."
  guide_choices: Some cards let you follow only so many of their leads. The rest then close.
  guide_delays: Some cards take a while to come. Their time stands beside the clock, and you may do other things meanwhile.
  guide_discards: A card may be put out of the game. You can then neither read it nor follow its leads.
  guide_codes: Some leads are on no card. When your cards tell you a code or an address, try it.
  guide_showing: Some cards say that you may show them another. Pick one that you hold, and see what comes of it.
  guide_guesses: A wrong guess costs {guess}, as if you had waited.
  guide_endings: A card may end the investigation at once.
  guide_questions: When play ends, or you think that you know enough, answer the questions. Only then will you see the solution.
  guide_accusations: How the story ends depends on your answers.

# A line-up, in print and on screen.
lineup:
  suspect: Suspect
  scene: Scene
  next: Cut to
  alibi: Check Alibi
  cost: Money
  turns: Turns
  stars: Quality
  puzzle_who: Who
  puzzle_how: How
  puzzle_why: Why

# A line-up's cards and sheets.
lineup_deck:
  idea: Idea
  problem: Problem
  equipment: Equipment
  script_top: Script, top
  script_bottom: Script, bottom
  die_space: Place a die here
  alibi_token: At any time, turn any one suspect face down.
  die_c: Camera
  die_l: Light
  die_s: Sound
  die_a: Actor
  die_d: Art dept.
  die_v: Effects
  symbols: Symbols
  lay_rows: "Lay these prop tiles down the **right edge** of the set, from the top: {rows}."
  lay_columns: "Lay these along the **bottom edge**, from the left: {columns}."
  set_size: "The set is just the cells in line with both: **{height} × {width}**."
  lay_suspects: Shuffle the suspects and lay **{deal}** face up. The rest stay in the box.
  lay_scenes: Keep the scenes and the Check Alibi token at hand.
  lay_extras: Add the other cards to their decks in the base game.
  example: Here the camera finds *{row}* and *{column}*. Everyone who bears either is cleared.
  playing: Filming
  film: Choose a scene that you have not filmed, pay its money and turns, and lay out its shot anywhere on the set where it fits.
  rotate: You may turn the shot.
  no_rotate: You may not turn the shot.
  mirror: You may mirror it.
  no_mirror: You may not mirror it.
  clue: Pick one **Camera** cell of the shot. It finds two props, those of its row and its column. A wild die on that cell counts; an Effects cell does not.
  no_camera: A shot with no Camera finds nothing.
  clear: Turn face down every suspect who bears **either** prop. You must, even if you would rather not.
  check_alibi: At any time you may **check an alibi**. Pay the price on the token, and turn down any one suspect.
  budget: "Money to spend: **{budget}**."
  schedule: "Turns to spend: **{schedule}**."
  lose: You lose at once if you spend more.
  win: "Scenes to film: **{film}**. You win if at most one suspect is then face up. That one is the culprit. If none is left, all are guilty."
  solve: Afterwards, spread out all the scenes and solve the puzzles on the panel.
  puzzles: Puzzle panel
  read_marks: Read the marks under **{name}** on the scenes.
  by_chain: Start at scene {scene} and follow the arrows.
  by_cost: Go from the cheapest to the dearest.
  by_stars: Go from the fewest stars to the most.
  by_list: "Their order: {scenes}."
  key: Each mark in the upper row means the letter below it. Any other means itself.

# A line-up's players.
lineup_screen:
  guide: |
    Film your scenes. Each time, choose a cell on which the camera can stand. Every suspect who bears the prop of its row or its column is cleared.
    Check Alibi clears any one suspect, at a price.
    You win when the film is finished and at most one suspect is left. You lose at once if you go over the budget or the schedule.
    After a win, the marks on the scenes spell the answers to any puzzles.
  not_modelled: Dice, set building, film quality and Equipment are left out here.
  first_step: These are your suspects. Film a scene, or pick a suspect to check an alibi.
  scenes: Scenes
  face_up: Suspects
  price: money {cost} · turns {turns}
  film: Film
  choose_scene: Film a scene
  choose_cell: Where does the camera stand?
  cell_counts: Each cell shows how many it clears.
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
  own_keys: "Keys: each scene shows its own, and the arrows choose a cell. Tab reaches the suspects."
  deal_changed: "The deal has changed: some of your suspects are other people now."
  deal_unsure: The deal may have changed, and with it your suspects.
