# What an investigation's player says. {name} stands for a value.
en:
  guide: |
    Read your cards, then follow a lead on any of them. It gives you a new card.
    If there is a clock, leads cost minutes, and some are open only for a while. You cannot follow them all. Events come as the clock passes their marks, and you may wait for them.
    When the time is up, or you think that you know enough, answer the questions. Only then will you see the solution.
  keys: "Keys: 1 to 9 follow a lead, W waits, S solves, U undoes, and P, C and N turn to the play, the cards and the notebook."
  event: Event
  finale: Finale
  timeline: Timeline
  time_left: "{span} left"
  span: "{hours} h {minutes} min"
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
  too_late: closed after {until}
  too_long: not enough time is left
  locked: "locked: {condition}"
  too_early: opens at {opens}
  had_evidence: The cards that you read held the evidence.
  lacked_evidence: The cards that you read did not hold all the evidence.
