# The sections and keys are explained in en.yaml.

common:
  until: bis
  from: ab
  min: Min.
  with: mit
  and: und
  or: oder
  draw: Zieht
  points: P.
  bonus: Bonus
  version: Version
  rules: Spielregeln
  own_rules: Sonderregeln
  setting_up: Vorbereitung
  ending: Spielende
  questions: Fragen
  solution: Auflösung
  answers: Antworten
  stop: Halt
  warning: Auf der nächsten Seite folgt „{sheet}“. Blättert erst um, wenn ihr eure Antworten gegeben habt.
  draft: ENTWURF
  scale: In Originalgröße drucken (100 %)
  fronts: Vorderseiten
  backs: Rückseiten
  duplex_long: beidseitig, an der langen Kante wenden
  duplex_short: beidseitig, an der kurzen Kante wenden
  fold: an der Strichlinie falten, kleben, schneiden
  handout: Beilage {number}
  notes: Notizen
  take_handout: Nehmt sie jetzt und lest sie.
  keep_handout: Legt dieses Blatt ungelesen beiseite, bis eine Karte es nennt.
  keep_solution: Legt die Auflösung ungelesen beiseite.
  event: Ereignis
  finale: Finale
  timeline: Zeitleiste

player:
  play: Spiel
  cards: Karten
  notebook: Notizen
  undo: Rückgängig
  begin: Los geht’s
  close: Schließen
  not_yet: Noch nicht
  deal: Auslage
  shuffle: Mischen
  search: Karten durchsuchen
  no_cards: Auf keiner Karte steht das.
  notes_prompt: Verdacht, Uhrzeiten, offene Fragen …
  your_moves: Eure Züge
  copy: Züge und Antworten kopieren
  copied: Kopiert. Fügt den Text in eure Rückmeldung ein.
  copy_by_hand: Der Text ist markiert. Kopiert ihn von dort.
  restart: Neu beginnen
  restart_warning: Das löscht eure Züge, Antworten und Notizen.
  question: Frage {number} von {total}
  your_answer: Eure Antwort
  reveal: Auflösung zeigen
  reveal_warning: Danach könnt ihr weder Antworten ändern noch weiterspielen.
  i_was_right: Das hatten wir richtig
  was_right: Hattet ihr Frage {number} richtig?
  score: "Punkte: {score} von {most}"
  saved_game: Euer Spielstand
  changed: Dies ist eine andere Fassung des Falls als die, die ihr gespielt habt.
  newer: Er stammt von einer neueren Fassung dieser Seite. Spielt dort weiter.
  damaged: Er ist beschädigt und lässt sich nicht fortsetzen.
  carry_over: Noch passende Züge wiederholen ({kept} von {total})
  kept: "Übernommene Züge: {kept} von {total}."
  not_saved: Dieser Browser kann das Spiel nicht speichern. Lasst die Seite offen.
  no_script: In dieser Vorschau läuft das Spiel nicht. Öffnet die Datei in einem Browser.
  typing: Tippt eure Wahl und drückt Enter. **help** zeigt die Regeln, **quit** beendet.
  commands: |
    **undo** nimmt einen Zug zurück, **look** zeigt die Auswahl erneut.
    **cards** nennt eure Karten, **read 7** zeigt eine davon und **read** alle.
  not_a_choice: "{typed} steht hier nicht zur Wahl. Tippt help."
  not_held: Ihr habt keine Karte {typed}.
  nothing_to_undo: Es gibt nichts zurückzunehmen.
  stopped: Das Spiel endet hier.
  redo: Wiederholen
  reload: Seite neu laden
  out_of_date: "Diese Seite ist veraltet: Das Spiel ging in einem anderen Tab mit einer anderen Fassung des Falls weiter. Hier wird nichts mehr gespeichert."
  retitled: Ihr habt diesen Fall unter dem Titel „{title}“ gespielt.
  answer_moved: Eine Frage, die ihr beantwortet habt, gibt es nicht mehr. Eure Antwort steht in den Notizen.
  saw_questions: Fragen gesehen, dann weitergespielt
  keys: U macht einen Zug rückgängig, R wiederholt ihn. P, C und N zeigen Spiel, Karten und Notizen; Esc verlässt ein Textfeld. Enter wählt die hervorgehobene Schaltfläche.
  handout_label: Beilage
  take_hint: Tipp {number} von {total} nehmen
  type_hint: "**hint** gibt Tipp {number} von {total}."
  type_card_hint: Wisst ihr hier nicht weiter, gebt **hint {number}** ein.
  no_hint: Es gibt keine weiteren Tipps.
  hints_taken: "Genommene Tipps: {count}"
  marked_right: ✓ richtig
  marked_wrong: ✗ falsch
  articles: der die das den dem ein eine
  no_such_code: Das führt mit eurem bisherigen Wissen zu nichts.
  no_cast: Es gibt noch keine Personenliste.
  change_mark: Die Nummer einer Frage ändert ihre Wertung. Enter beendet das Spiel.
  mark_it: Vergleicht und wertet selbst.
  reopened: Euer Spiel war zu Ende, ist in dieser Fassung aber wieder offen. Eure Antworten bleiben erhalten und stehen auch in den Notizen.
  ticks_lost: "Markierungen, für die diese Fassung kein Feld hat: {count}."
  ticks_moved: Sie stehen in den Notizen.
  keep_earlier: Mit dem früheren Spiel weitermachen

terms:
  day_and_time: Tag {day} {time}
  so_many: "{count} × {token}"
  delay: kommt in {count} Feldern
  delay_one: kommt in {count} Feld
  without: ohne
  ever_read: "{card} (je gelesen)"
  at_least_of: mindestens {count} von ({parts})
  at_most_of: höchstens {count} von ({parts})
  exactly_of: genau {count} von ({parts})
  at_least_hold: bei mindestens {count} von ({parts})
  at_most_hold: bei höchstens {count} von ({parts})
  exactly_hold: bei genau {count} von ({parts})
  not_exactly_hold: nicht bei genau {count} von ({parts})
  time_lt: vor {time}
  time_le: bis {time}
  time_gt: nach {time}
  time_ge: ab {time}
  time_eq: um {time}
  time_ne: nicht um {time}
  place_eq: "Ort: {name}"
  place_ne: "Ort: nicht {name}"
  count_none: ohne {token}
  count_lt: mit weniger als {tokens}
  count_le: mit höchstens {tokens}
  count_gt: mit mehr als {tokens}
  count_ge: mit mindestens {tokens}
  count_eq: mit genau {tokens}
  count_ne: nicht mit genau {tokens}
  term_elsewhere: "Ort: {place}"
  term_too_dear: zahlt {count} × {token}
  shut_already_read: schon gelesen
  shut_too_late: war nur bis {until} offen
  shut_too_long: die Zeit reicht nicht mehr
  shut_locked: "gesperrt: {condition}"
  shut_too_early: erst ab {opens}
  shut_not_held: ihre Karte ist abgelegt
  shut_nothing_to_show: euch fehlt die Karte zum Vorzeigen
  shut_elsewhere: "nur an diesem Ort: {place}"
  shut_too_dear: kostet {count} × {token}
  shut_chosen: ihr habt auf dieser Karte schon gewählt
  shut_ended: das Spiel ist zu Ende

reasoning:
  articles: der die das ein eine
  capital_nouns: "yes"
  unnamed: "{name}"
  of_member: "{unknown} ({member})"
  is: "{left} ist {right}"
  is_not: "{left} ist nicht {right}"
  same: "{left} und {right} sind gleich"
  not_same: "{left} und {right} sind verschieden"
  before: "{left} kommt früher als {right}"
  not_after: "{left} kommt nicht später als {right}"
  after: "{left} kommt später als {right}"
  not_before: "{left} kommt nicht früher als {right}"
  right_after: "{left} kommt eine Stelle später als {right}"
  right_before: "{left} kommt eine Stelle früher als {right}"
  places_after: "{right} plus {number}"
  places_before: "{right} minus {number}"
  order: "Die Reihenfolge ist: {options}."
  not: "es stimmt nicht: {part}"
  if: "wenn gilt: {premise}, dann gilt: {conclusion}"
  at_least: "von diesen Aussagen müssen mindestens {number} stimmen: {parts}"
  at_most: "von diesen Aussagen können höchstens {number} stimmen: {parts}"
  exactly: "von diesen Aussagen müssen genau {number} stimmen: {parts}"
  distinct: "{unknown} ist bei allen verschieden"
  says: "{by} sagt: {says}."
  may_lie: Das stimmt, es sei denn, {when}.
  must_lie: "Das ist gelogen, falls gilt: {when}. Sonst stimmt es."
  speaker: die sprechende Person
  held_back: "{mark} steht für einen Namen, den ihr noch nicht kennt."
  all_may_lie: Jede Aussage stimmt, es sei denn, {when}.
  all_must_lie: "Eine Aussage ist gelogen, falls gilt: {when}. Sonst stimmt sie."
  lying: "{by} lügt also."
  truthful: "{by} sagt also die Wahrheit."
  labelled: "{label}: {text}"
  card: Karte {cards}
  again: "Noch einmal {label}."
  given: Von Anfang an bekannt
  step: Aus Schritt {steps}
  steps: Aus den Schritten {steps}
  so: "Daraus folgt: {conclusion}."
  leaves: Übrig bleibt {option}.
  suppose: Angenommen, {choice}.
  then: "Dann gilt: {conclusion}."
  absurd: Das kann nicht sein.
  reasoning: So kommt man darauf
  grid: Notizen

deck:
  first_space: Start
  last_space: Ende
  investigator: Ermittler
  marker: Trennt diesen Streifen ab und schneidet den **Ermittler** aus. Faltet ihn an den Strichlinien zu einem Zelt und klebt die Füße aufeinander.
  what_happened: Was geschah
  endings: Wie es ausgeht
  find_ending: Sucht die Antwort, die ihr aufgeschrieben habt. Nehmt ihre Karte, lest sie und folgt ihren Pfeilen. Nehmt erst dann die Auflösung.
  other_answer: Jede andere Antwort, oder keine
  ratings: Eure Wertung
  stack: Stapelt die Karten der Reihe nach, mit der Rückseite nach oben. Mischt sie nicht, und lest keine ohne Aufforderung.
  place_marker: Stellt den Ermittler auf **{first}**, das erste Feld der Zeitleiste.
  read_start: Nehmt Karte **{start}** und lest sie vor.
  cards: Die Karten
  keep: Ihr spielt gemeinsam. Nehmt ihr eine Karte, tut, was sie sagt, von oben nach unten und nur einmal. Sie bleibt offen liegen, und ihr dürft sie beliebig oft lesen.
  arrow: "**Ein Pfeil** gibt euch kostenlos weitere Karten. Nehmt sie sofort und handelt jede samt ihren Pfeilen ab, bevor die nächste folgt. Übergeht Karten, die nicht mehr im Stapel sind."
  lead: "**Eine Spur** könnt ihr wählen. Das Kästchen nennt die Karte, zu der sie führt."
  timed_lead: "**Eine Spur** könnt ihr wählen. Sie zeigt, wann sie offen ist, zu welcher Karte sie führt und wie viele Minuten sie kostet."
  sample_lead: Nebenan klingeln
  playing: Spuren verfolgen
  choose: Wählt eine Spur auf einer eurer Karten, deren Zielkarte ihr noch nicht habt. Nehmt diese Karte und lest sie.
  move: Rückt dann den Ermittler um die Minuten der Spur vor, **{step}** je Feld. Kein Zug darf über das letzte Feld hinausführen.
  window: Eine Spur mit *ab* oder *bis* ist nur dann offen, die genannten Zeiten eingeschlossen. Es zählt das Feld, auf dem ihr bei der Wahl steht.
  requirement: Steht bei einer Spur *mit*, braucht ihr die genannten Karten. Nennt sie eine andere Bedingung, müsst ihr diese erfüllen.
  events: Wann immer der Ermittler vorrückt, nehmt und lest der Reihe nach die Karte jedes **Ereignisses**, das ihr erreicht oder überschreitet. Übergeht Karten, die nicht mehr im Stapel sind.
  wait: Statt einer Spur zu folgen, dürft ihr **warten** und ein Feld vorrücken.
  time_up: Das Spiel endet auf dem letzten Feld, **{last}**. Führt den Zug dorthin zu Ende, und macht keinen weiteren.
  stop_for_nothing: Ihr dürft früher aufhören, gewinnt dadurch aber nichts.
  stop_sooner: Ihr dürft früher aufhören, nach jedem Zug.
  end_counts: "Es kann darauf ankommen, wann ihr aufhört: Es zählt der Stand in diesem Augenblick."
  no_more_leads: Das Spiel endet, wenn keine Spur mehr übrig ist oder ihr genug zu wissen glaubt.
  read_finale: "Lest erst jetzt das Finale: **{finale}**."
  hold_arrows: Folgt seinen Pfeilen noch nicht.
  read_questions: Lest erst jetzt die Karte mit den Fragen.
  write_down: Schreibt eure Antworten auf.
  read_ending: Folgt erst dann den Pfeilen des Finales.
  look_up_ending: Schlagt hinter der ersten Warnung **Wie es ausgeht** auf und lest die Karte, die dort bei eurer Antwort steht.
  score: Nehmt die Auflösung und zählt eure Punkte.
  read_solution: Lest die Auflösung.
  gain: "Nehmt {count} × {token}"
  lose: "Verliert {count} × {token}"
  discard: Legt ab
  ends: Nach diesem Zug endet das Spiel
  answer_first: Beantwortet erst die Fragen
  choose_at_most: Folgt höchstens {count} dieser Spuren
  show_here: Hier dürft ihr eine Karte vorzeigen
  lay: Legt aus
  otherwise: sonst
  day: Tag {day}
  morning: Neuer Tag
  night: Ruhe
  place_on_map: Stellt die Ortsmarke auf den Ort des Plans, an dem **Start** steht.
  take_tokens: Nehmt so viele Marken, wie ihr Bogen für den Anfang nennt. Die übrigen bilden den Vorrat.
  keep_hints: Legt die Tipps beiseite, bis ihr nicht weiterwisst.
  choose_from_stack: Wählt eine Spur auf einer eurer Karten, deren Zielkarte noch im Stapel liegt. Nehmt diese Karte und lest sie.
  more_rules: In diesem Fall
  known: Was ihr von Anfang an wisst
  rule_days: "**Tage.** Es gibt {days}, jeder mit eigener Zeitleiste. Kein Zug darf über das letzte Feld eines Tages hinausführen. Dort könnt ihr nur warten und kommt so auf das erste Feld des nächsten. Eine Zeit ohne Tag gilt an jedem Tag."
  rule_places: "**Orte.** Eine Spur, die einen Ort verlangt, ist nur offen, solange eure Ortsmarke dort steht. Statt einer Spur zu folgen, dürft ihr einen Weg des Plans nehmen: Versetzt die Ortsmarke und rückt dann den Ermittler um die Minuten des Wegs vor."
  rule_tokens: "**Marken.** Ihr bekommt und verliert sie, wie die Karten es sagen, verliert aber nie mehr, als ihr habt. Eine Spur mit *zahlt* ist nur offen, wenn ihr alles zahlen könnt. Zahlt, bevor ihr ihre Karte nehmt."
  rule_conditions: "**Bedingungen.** *Ohne* heißt, dass ihr diese Karte nicht habt. Für jede andere Bedingung zählt der Stand in diesem Augenblick."
  rule_forks: "**Pfeile mit Bedingung** gelten nur, wenn sie erfüllt ist, sobald der Pfeil an der Reihe ist. Einer mit *sonst* gilt nur, wenn die Bedingung darüber nicht erfüllt war."
  rule_choices: "**Entscheidungen.** Auf manchen Karten dürft ihr nur einer bestimmten Zahl von Spuren folgen. Danach sind die übrigen für immer geschlossen."
  rule_delays: "**Wartezeiten.** Steht bei einer Spur oder einem Pfeil *kommt in*, lest die Karte noch nicht. Legt sie, bevor ihr vorrückt, verdeckt so viele Felder vor den Ermittler. Noch habt ihr sie nicht. Nehmt sie, wenn ihr dort ankommt, nach einem etwaigen Ereignis; mehrere in der Reihenfolge des Auslegens. Läge sie hinter dem allerletzten Feld, verlässt sie ungelesen das Spiel."
  rule_steps: "**Feld für Feld.** Handelt die Karte einer Spur ab, bevor ihr vorrückt. Haltet dann auf jedem Feld mit einer Karte an und lest sie, während ihr dort steht."
  rule_discards: "**Abgelegte Karten** verlassen samt ihren Spuren das Spiel, wo immer sie liegen, und nichts bringt sie zurück. Legt sie beiseite: gelesene offen, andere verdeckt. Eine Karte, die sich selbst ablegt, wird noch zu Ende gelesen. Ihr habt sie nicht mehr, doch eine offene erfüllt eine Bedingung mit *je gelesen*."
  rule_codes: "**Codes.** Nicht jede Spur steht auf ihrer Karte. Habt ihr einen Code oder eine Adresse herausgefunden, schlagt im Verzeichnis nach."
  rule_showing: "**Vorzeigen.** Wo eine Karte es erlaubt, dürft ihr ihr eine andere eurer Karten vorzeigen. Entscheidet euch erst und schlagt sie dann im Verzeichnis nach."
  rule_guesses: "**Ein Fehlversuch** kostet **{guess}**. Führt das Verzeichnis ins Leere, zieht so weit vor, als hättet ihr so lange gewartet."
  rule_endings: "**Vorzeitiges Ende.** Eine Karte kann das Spiel beenden. Führt diesen Zug mit allen Karten, die er bringt, zu Ende, und macht keinen weiteren."
  tokens: Spielmarken
  start_with: Ihr beginnt mit {count}.
  cut_tokens: Schneidet die Marken an den geraden Linien aus. Vielleicht braucht ihr nicht alle.
  map: Plan
  map_marker: Ortsmarke
  cut_map_marker: Die **Ortsmarke** zeigt, wo ihr auf dem Plan seid. Schneidet sie aus, faltet sie an den Strichlinien zu einem Zelt und klebt die Füße aufeinander.
  directory: Verzeichnis
  look_up: "Die meisten Einträge führen ins Leere. Legt euch also fest, bevor ihr nachschlagt. Sucht die Karte des Eintrags und **seht nur ihre Rückseite an**. Stehen dort dieselben Buchstaben, habt ihr recht: Folgt dem Eintrag wie einer Spur, zu den Bedingungen über seiner Liste. Wenn nicht, oder wenn er hier fehlt, war es ein Fehlversuch."
  look_up_marks: Großbuchstaben in den Bedingungen meinen die Karte, die vorn dieses Kennzeichen trägt.
  mark: "Kennzeichen: {mark}"
  codes: Codes
  shown_to: Vorgezeigt bei Karte {card}
  letter_key: Codes stehen hier in Ziffern. Ersetzt jeden Buchstaben nach diesem Schlüssel; Ziffern bleiben.
  is_a_choice: zählt als Wahl auf {card}
  cast: Wer ist wer
  cast_group: "{name}?"
  tick_grid: Streicht, was nicht sein kann, und notiert die Karte, die es euch verriet. Kreist ein, was übrig bleibt.
  fill_in_names: Tragt fehlende Namen ein, sobald ihr sie erfahrt.
  fill_in_table: Eine leere Tabelle ist für etwas, von dem ihr noch nichts wisst.
  answer_sheet: Eure Antworten
  write_answers: Die Fragen lest ihr nach dem Spielende. Schreibt alle Antworten auf, bevor ihr in die Auflösung seht.
  write_points: Tragt dann eure Punkte in die Kästchen ein.
  players: Namen
  total: Summe
  hints: Tipps
  hint_of: Tipp {number} von {count}
  hint_card: Karte {number}
  cut_hints: "**Lest nicht, was auf dem Kopf steht.** Schneidet an den durchgezogenen Linien und faltet jeden Zettel an der Strichlinie nach hinten. Stapelt die Zettel jeder Frage oder Karte mit der Aufschrift nach oben, den ersten obenauf. Wisst ihr nicht weiter, dreht einen um: Jeder ist deutlicher als der vorige."
  too_long_to_tell: Der Rest der Herleitung ist für diese Seite zu lang.
  proofreading: Korrekturbogen
  proofread: "**Für den Autor: Dieser Bogen verrät alles.** Neben jeder Karte steht, was der Beweis ihr entnimmt. Ein Haken bedeutet: Spieler erfahren aus der Karte genau das, nicht weniger und nicht mehr."
  reveals: "Verrät: {clue}"
  assumes: Soll gelesen werden
  hides_code: Der Code {code} gibt Karte {card}
  hides_showing: Karte {shown} vorzuzeigen bringt Karte {card}
  decoy_keeps: der die das am an im zum zur nr dr herr frau zimmer gleis straße strasse str weg gasse platz allee ring
  helps_to_answer: Hilft bei der Frage
  question: Frage {number}

screen:
  time_left: noch {span}
  hours: "{hours} Std."
  cards_read: "Gelesene Karten: {count}"
  open_leads: Spuren auf euren anderen Karten
  closed_leads: Verschlossene Spuren
  no_leads: Keine Spur ist offen.
  nothing_new: Die Zeit vergeht.
  wait: Warten
  solve: Fall lösen
  solve_warning: Die Ermittlung beenden und zu den Fragen gehen?
  time_up: Die Zeit ist um.
  already_read: schon gelesen
  had_evidence: Eure Karten enthielten die Beweise.
  lacked_evidence: Eure Karten enthielten nicht alle Beweise.
  own_keys: "Tasten: Jede offene Spur und jeder Weg zeigt die eigene. W wartet, Umschalt+W länger, wo es angeboten wird; S löst."
  ended: Die Ermittlung ist zu Ende.
  day_number: Tag {day} von {days}
  wait_until: Warten bis {time}
  journeys: Wege
  arrived: "Ihr kommt an: {place}."
  leads_there: "offene Spuren dort: {count}"
  on_its_way: Unterwegs
  sent_for: Karte {number} ist unterwegs.
  card_due: "Karte {number}: {time}"
  effect_gain: "{token} +{count}"
  effect_lose: "{token} -{count}"
  effect_discard: "Aus dem Spiel: {cards}"
  effect_choose_at_most: "Wählbare Spuren: nur {count}"
  effect_show_here: Hier dürft ihr eine Karte vorzeigen
  code_prompt: Ein Code oder eine Adresse
  try_code: Probieren
  type_code: "Code oder Adresse probieren, etwa: code 1234"
  code_is_shut: Das stimmt, nützt jetzt aber nichts ({reason}).
  type_showing: "Eine Karte bei einer anderen vorzeigen, etwa: show 12 to 7"
  showing: Karte {number} vorzeigen
  cannot_show: ihr braucht beide Karten, und die zweite muss das Vorzeigen erlauben
  show_to: Vorzeigen bei {card}
  pick_card: Welche Karte?
  show_it: Vorzeigen
  guess: Ein Fehlversuch
  guess_costs: Ein Fehlversuch kostet {guess}.
  cast_list: Wer ist wer
  cast_again: "**cast** zeigt dies erneut, samt allen, die ihr inzwischen kennt."
  known_at_first: Von Anfang an bekannt
  notebook_grid: Was kommt infrage?
  grid_help: Einmal drücken schließt ein Feld aus, zweimal hakt es ab.
  name_in_order: "Nennt alles in dieser Reihenfolge: {terms}."
  arrives_in: kommt nach {span}
  card_named: Karte {number}
  opens_only: "verschlossen: nur {condition}"
  on_to: "weiter zum Ziel {place}: insgesamt {span}"
  guide_leads: Lest eure Karten und verfolgt dann eine Spur auf einer davon. Sie bringt euch eine neue Karte.
  guide_locks: Eine verschlossene Spur sagt, was sie öffnet. Oft ist das eine andere Karte, die ihr erst finden müsst.
  guide_clock: Spuren kosten Minuten und stehen manchmal nur eine Weile offen. Vielleicht reicht die Zeit nicht für alle. Ist sie um, endet das Spiel.
  guide_events: Ereignisse treten ein, wenn die Uhr ihre Marke erreicht; ihr dürft auf sie warten.
  guide_days: Ihr habt {days} Tage. Was ihr beginnt, muss in seinen Tag passen. Wartet am Ende eines Tages auf den nächsten Morgen.
  guide_places: Euer Ort steht bei der Uhr. Nennt eine Spur einen Ort, könnt ihr sie nur dort verfolgen. Wege kosten Minuten, und jeder sagt, wohin er weiterführt.
  guide_tokens: "Das wird für euch gezählt: {tokens}. Eine Karte kann einen Stand ändern. Eine Spur mit Preis steht nur offen, wenn ihr zahlen könnt."
  guide_choices: Auf manchen Karten dürft ihr nur einen Teil der Spuren verfolgen. Die übrigen schließen sich dann.
  guide_delays: Manche Karten kommen erst später. Ihre Zeit steht bei der Uhr; bis dahin könnt ihr anderes tun.
  guide_discards: Eine Karte kann aus dem Spiel gehen. Dann könnt ihr sie weder lesen noch ihre Spuren verfolgen.
  guide_codes: Manche Spuren stehen auf keiner Karte. Verraten eure Karten einen Code oder eine Adresse, probiert es.
  guide_showing: Bei manchen Karten dürft ihr eine andere vorzeigen. Wählt eine eurer Karten und seht, was geschieht.
  guide_guesses: Ein Fehlversuch kostet {guess}, als hättet ihr gewartet.
  guide_endings: Eine Karte kann die Ermittlung sofort beenden.
  guide_questions: Ist das Spiel zu Ende oder wisst ihr genug, beantwortet die Fragen. Erst dann seht ihr die Auflösung.
  guide_accusations: Wie die Geschichte ausgeht, hängt von euren Antworten ab.

lineup:
  suspect: Verdächtig
  scene: Szene
  next: Schnitt zu
  alibi: Alibi prüfen
  cost: Geld
  turns: Züge
  stars: Qualität
  puzzle_who: Wer
  puzzle_how: Wie
  puzzle_why: Warum

lineup_deck:
  idea: Idee
  problem: Problem
  equipment: Ausrüstung
  script_top: Drehbuch, oben
  script_bottom: Drehbuch, unten
  die_space: Platz für einen Würfel
  alibi_token: Dreht jederzeit eine verdächtige Person eurer Wahl um.
  die_c: Kamera
  die_l: Licht
  die_s: Ton
  die_a: Schauspiel
  die_d: Ausstattung
  die_v: Effekte
  symbols: Symbole
  lay_rows: "Legt diese Requisiten von oben nach unten an den **rechten Rand** des Sets: {rows}."
  lay_columns: "Legt diese von links nach rechts an den **unteren Rand**: {columns}."
  set_size: "Zum Set gehören nur die Felder, die zu beiden Rändern ein Plättchen haben: **{height} × {width}**."
  lay_suspects: Mischt die Verdächtigen und legt **{deal}** offen aus. Der Rest bleibt in der Schachtel.
  lay_scenes: Haltet die Szenen und das Plättchen „Alibi prüfen“ bereit.
  lay_extras: Die übrigen Karten kommen in ihre Stapel des Grundspiels.
  example: Hier findet die Kamera *{row}* und *{column}*. Wer eines davon trägt, ist entlastet.
  playing: Der Dreh
  film: Wählt eine noch nicht gedrehte Szene, zahlt Geld und Züge und legt ihre Einstellung irgendwo aufs Set, wo sie passt.
  rotate: Ihr dürft sie drehen.
  no_rotate: Ihr dürft sie nicht drehen.
  mirror: Spiegeln ist erlaubt.
  no_mirror: Spiegeln ist verboten.
  clue: Wählt ein **Kamerafeld** der Einstellung. Es findet die Requisiten seiner Zeile und seiner Spalte. Ein Joker auf diesem Feld zählt, ein Effektfeld nicht.
  no_camera: Eine Einstellung ohne Kamera findet nichts.
  clear: Dreht alle Verdächtigen um, die **eine der beiden** Requisiten tragen. Das ist Pflicht.
  check_alibi: Jederzeit dürft ihr ein **Alibi prüfen**. Zahlt den Preis auf dem Plättchen und dreht eine beliebige Person um.
  budget: "Verfügbares Geld: **{budget}**."
  schedule: "Verfügbare Züge: **{schedule}**."
  lose: Verbraucht ihr mehr, verliert ihr sofort.
  win: "Zu drehende Szenen: **{film}**. Ihr gewinnt, wenn danach höchstens eine Person offen liegt. Sie war es. Bleibt niemand übrig, sind alle schuldig."
  solve: Breitet danach alle Szenen aus und löst die Rätsel auf der Tafel.
  puzzles: Rätseltafel
  read_marks: Lest auf den Szenen die Zeichen unter **{name}**.
  by_chain: Beginnt bei Szene {scene} und folgt den Pfeilen.
  by_cost: Geht von der billigsten zur teuersten.
  by_stars: Geht von den wenigsten Sternen zu den meisten.
  by_list: "Reihenfolge: {scenes}."
  key: Jedes Zeichen der oberen Reihe steht für den Buchstaben darunter, jedes andere für sich selbst.

lineup_screen:
  guide: |
    Dreht eure Szenen. Wählt jedes Mal ein Feld, auf dem die Kamera stehen kann. Wer das Requisit seiner Zeile oder Spalte trägt, ist entlastet.
    „Alibi prüfen“ entlastet eine beliebige Person und hat seinen Preis.
    Ihr gewinnt, wenn der Film fertig und höchstens eine Person übrig ist. Überschreitet ihr Budget oder Drehplan, verliert ihr sofort.
    Nach einem Sieg ergeben die Zeichen auf den Szenen die Antworten auf die Rätsel.
  not_modelled: Würfel, Kulissenbau, Filmqualität und Ausrüstung entfallen hier.
  first_step: Das sind eure Verdächtigen. Dreht eine Szene oder wählt jemanden, um das Alibi zu prüfen.
  scenes: Szenen
  face_up: Verdächtige
  price: Geld {cost} · Züge {turns}
  film: Drehen
  choose_scene: Eine Szene drehen
  choose_cell: Wo steht die Kamera?
  cell_counts: Jedes Feld zeigt, wie viele es entlastet.
  choose_suspect: Wessen Alibi?
  alibis_only: Der Film ist fertig. Prüft Alibis, bis nur eine Person übrig ist.
  no_camera: Diese Einstellung hat keine Kamera und findet nichts.
  clears: entlastet {count}
  would_clear: "Entlastet: {names}"
  cleared: "Entlastet: {names}"
  is_cleared: entlastet
  nobody: niemand
  would_lose: Damit überschreitet ihr eine Grenze und verliert.
  won: Gewonnen
  culprit: "Schuldig: {name}"
  all_guilty: Niemand ist übrig. Sie waren es alle!
  lost: Verloren
  over_limits: Ihr habt das Budget oder den Drehplan überschritten.
  own_keys: "Tasten: Jede Szene zeigt ihre eigene, die Pfeile wählen ein Feld. Tab führt zu den Verdächtigen."
  deal_changed: "Die Auslage hat sich geändert: Einige eurer Verdächtigen sind jetzt andere."
  deal_unsure: Die Auslage kann sich geändert haben, und damit eure Verdächtigen.
