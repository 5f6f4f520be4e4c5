# What an investigation prints besides the designer's text. {name} stands for a fact of the case.
en:
  event: Event
  finale: Finale
  questions: Questions
  timeline: Timeline
  first-space: Start
  last-space: End
  investigator: Investigator
  marker: Cut off this strip and cut out the **investigator**. Fold it on the dashed lines into a tent, and glue one foot onto the other.
  what-happened: What happened
  ratings: Your rating
  setting-up: Setting up
  stack: Stack the cards in order, backs up. Do not shuffle them, and read none until you are told to. Put the solution aside unread.
  place-marker: Stand the investigator on **{first}**, the first space of the timeline.
  read-start: Take card **{start}** and read it aloud.
  cards: The cards
  keep: You play together. Keep every card that you take face up, and read it again as often as you like.
  arrow: "**An arrow** gives you more cards. Take and read them at once, in order. They cost nothing."
  lead: "**A lead** is a choice. The box shows the card that it gives."
  timed-lead: "**A lead** is a choice. It shows when it is open, the card that it gives, and the minutes that it costs."
  sample-lead: Knock next door
  playing: Following leads
  choose: Choose a lead on any card that you hold. Take the card that it names, unless you have it already, and read it.
  move: Move the investigator on by its minutes, **{step}** to a space. You cannot follow a lead that would carry you past the last space.
  window: A lead marked *from* or *until* is open only then, the named times included. What counts is the space on which you stand when you choose.
  requirement: A lead marked *with* is open only if you hold those cards. If it names another condition, you must meet that.
  events: Then take and read the card of every **event** that you landed on or passed, in order.
  wait: Instead of following a lead, you may **wait** and move one space.
  ending: The end
  time-up: Play ends at **{last}**. You may stop sooner, but earn nothing by it.
  no-more-leads: Play ends when you have run out of leads, or think that you know enough.
  read-finale: "Only now read the finale: **{finale}**."
  read-questions: Only now read the card of questions.
  score: Write down your answers. Then turn to the solution and count your points.
