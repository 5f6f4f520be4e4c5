# A two-day investigation that uses every mechanic. This file holds the frame; the cards are
# filed by place.
# Spoilers everywhere: play it before you read it.

format: 1
kind: investigation
title: Falling Star
version: "1.0"
intro: |
  The most famous astronomer in the country lies dead under his own telescope, and his
  assistant is in the cells. The magistrate will commit her for trial at [[time:end=18:00|six]] tomorrow.

  Five people could have reached him last night, and one of them did. That one may lie to you.

  The Prefect owes you two favours. More than two doors are shut.

rules: |
  Your report names **one** person, and the magistrate will act on it. Knowing is not
  proving: unless you have got something out of the killer, he or she may walk free.

include:
  - cards/*.yaml
  - questions.yaml

print: {back: art/back.svg, box: 72, as_cards: cast}

types:
  suspect: {name: Suspect, colour: "#622c50"}
  witness: {name: Witness, colour: "#2f6468"}
  scene: {name: Scene, colour: "#31496a"}
  exhibit: {name: Exhibit, colour: "#7d5a1c"}
  ending: {name: Ending, colour: "#96302b"}

timeline:
  start: 9:00
  end: 18:00
  step: 30
  days: 2
  wrong_guess: 30
  events:
    day 1 13:00: gazette
    day 1 17:00: magistrate
    day 2 10:00: ashes
    day 2 14:00: snow

tokens: {favour: 2}

places:
  summit: {name: Observatory, travel: {halt: 30}}
  halt: {name: Halfway Halt, travel: {town: 30, lake: 60}}
  town: {name: Lauben, travel: {lake: 30}}
  lake: {name: Lakeside}

start: mountain
finale: six-oclock

# The check fails if an edit loses a card, or makes the two days too tight or too easy.
expect:
  cards: 62
  slack: {min: 300, max: 420}

# The players' grid prints these names, so the one that would give the twist away is secret.
unknowns:
  culprit:
    name: The killer
    options: [tesk, brandl, zelenka, amsel, kubin]
    truth: amsel
  hour:
    name: The hour of death
    options: [ten, midnight, two]
    truth: ten
    stated: he died at {option}
    denied: he did not die at {option}
  means:
    name: The cause of death
    options: [blow, fall, poison]
    truth: fall
    stated: he was killed by {option}
    denied: he was not killed by {option}
  where:
    name: Whereabouts at his death
    options: [dome, hall, kitchen, library, workshop]
    truth: {tesk: workshop, brandl: library, zelenka: hall, amsel: dome, kubin: workshop}
    stated: "{member} was in {option} when he died"
    denied: "{member} was not in {option} when he died"
  blindness:
    name: Knowledge of his blindness
    secret: true
    options: [aware, unaware]
    truth: {tesk: aware, brandl: unaware, zelenka: aware, amsel: aware, kubin: unaware}
    stated: "{member} was {option} that he was blind"
    denied: "{member} was not {option} that he was blind"

cast:
  tesk: {name: Irena Tesk, also: [Tesk, Irena, Miss Tesk], image: art/tesk.svg}
  brandl: {name: Dr Brandl, also: [Brandl, Viktor Brandl], image: art/brandl.svg}
  zelenka: {name: Madame Zelenka, also: [Zelenka, Olga Zelenka], image: art/zelenka.svg}
  amsel: {name: Felix Amsel, also: [Amsel, Felix, Mr Amsel], image: art/amsel.svg}
  kubin: {name: Jost Kubin, also: [Kubin, Jost], image: art/kubin.svg}
  ten: {name: ten o’clock, also: [ten, "10", 10 pm, "22:00"]}
  two: {name: two o’clock, also: [two, "2", 2 am, "2:00"]}
  blow: {name: A blow}
  fall: {name: A fall}
  dome: {name: The dome}
  hall: {name: The hall}
  kitchen: {name: The kitchen}
  library: {name: The library}
  workshop: {name: The workshop}

liars:
  when: speaker = culprit
  text: The innocent may hold their tongues, but what they tell you is true. Only the killer may lie.

given: [where.culprit = dome]

# Each alibi is for one hour, and counts only if he died then.
facts:
  no-poison: means != poison
  fell: means = fall
  early-death: hour != two
  star-time: hour = ten
  pump-ran: if means = fall then hour = ten
  lit-trap: if means = fall then blindness.culprit = aware
  confidants: [blindness.tesk = aware, blindness.zelenka = aware, blindness.amsel = aware]
  brandl-slighted: blindness.brandl = unaware
  kubin-gift: blindness.kubin = unaware
  # The red herring: perfectly true, and about the wrong hour.
  seen-at-two: if hour = two then (where.tesk = dome and where.amsel = kitchen)
  overheard: if hour = ten then where.zelenka = hall
  already-cold: {by: tesk, says: hour != two}
  zelenka-alibi: {by: zelenka, says: if hour = ten then where.zelenka = hall}
  kubin-alibi: {by: kubin, says: if hour = ten then (where.kubin = workshop and where.tesk = workshop)}
  brandl-alibi: {by: brandl, says: if hour = ten then (where.brandl = library and where.amsel != library)}
  # The one lie in the case.
  amsel-alibi: {by: amsel, says: if hour = ten then where.amsel = library}

solution: |
  [[truth:culprit=amsel]] killed his oldest friend by holding down a lever.

  Casimir Orlo had been blind for two years. [[cast:tesk]] did his observing, his sister
  steered him through dinners, and Amsel read him his business papers. Among them Amsel
  slipped orders to pay for a lens that did not exist. On Monday Orlo had the bank read
  them out again. He gave Amsel until Thursday night to come to the dome and own up.

  Amsel came early. At [[truth:hour=ten|ten]] he sank the floor, and called a friendly good evening. Under
  twelve bright lamps, Orlo walked into a pit twenty feet deep. Amsel let go, and the floor
  carried the body back up.

  The broken watch said two, for it kept star time. Amsel saw his chance. He knew that Irena
  would go to the dome when the cloud lifted, so he had toothache in the kitchen from one
  until three, beside the window. She found the body, and thought only of hiding the plate
  and notebook that showed whose work the Professor’s was.

  The trap could be meant only for a blind man, and neither Brandl nor Kubin knew that he
  was one. So both tell the truth. Kubin had Irena with him at ten, and [[cast:zelenka]] was
  on the telephone. Brandl had the library to himself, and that is where Amsel says he was.

ratings:
  0: Overcast
  4: Stargazer
  8: Computer, second class
  12: Observer
  15: A comet of your own
