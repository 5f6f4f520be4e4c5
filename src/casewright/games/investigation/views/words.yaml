# What players are told of the rules, in print and on screen.
# A mechanic's `Reason` needs `shut-` and its key, and `term-` and its key if cards are to print it on each lead.
# Both may name the facts of its clause.
en:
  day-and-time: day {day} {time}
  so-many: "{count} × {token}"
  delay: arrives in {count} spaces
  delay-one: arrives in 1 space
  without: without
  ever-read: "{card} (ever read)"
  at-least-of: at least {count} of ({parts})
  at-most-of: at most {count} of ({parts})
  exactly-of: exactly {count} of ({parts})
  at-least-hold: meeting at least {count} of ({parts})
  at-most-hold: meeting at most {count} of ({parts})
  exactly-hold: meeting exactly {count} of ({parts})
  not-exactly-hold: not meeting exactly {count} of ({parts})
  time <: before {time}
  time <=: until {time}
  time >: after {time}
  time >=: from {time}
  time =: at {time}
  time !=: not at {time}
  place =: at {name}
  place !=: not at {name}
  count none: with no {token}
  count <: with fewer than {tokens}
  count <=: with at most {tokens}
  count >: with more than {tokens}
  count >=: with at least {tokens}
  count =: with exactly {tokens}
  count !=: not with exactly {tokens}
  term-elsewhere: at {place}
  term-too_dear: pay {count} × {token}
  shut-already_read: already read
  shut-too_late: closed after {until}
  shut-too_long: not enough time is left
  shut-locked: "locked: {condition}"
  shut-too_early: opens at {opens}
  shut-not_held: its card has been discarded
  shut-elsewhere: only at {place}
  shut-too_dear: costs {count} × {token}
  shut-chosen: you have made your choice on this card
  shut-ended: play has ended
de:
  day-and-time: Tag {day} {time}
  so-many: "{count} × {token}"
  delay: kommt in {count} Feldern
  delay-one: kommt in 1 Feld
  without: ohne
  ever-read: "{card} (je gelesen)"
  at-least-of: mindestens {count} von ({parts})
  at-most-of: höchstens {count} von ({parts})
  exactly-of: genau {count} von ({parts})
  at-least-hold: bei mindestens {count} von ({parts})
  at-most-hold: bei höchstens {count} von ({parts})
  exactly-hold: bei genau {count} von ({parts})
  not-exactly-hold: nicht bei genau {count} von ({parts})
  time <: vor {time}
  time <=: bis {time}
  time >: nach {time}
  time >=: ab {time}
  time =: um {time}
  time !=: nicht um {time}
  place =: "Ort: {name}"
  place !=: "Ort: nicht {name}"
  count none: ohne {token}
  count <: mit weniger als {tokens}
  count <=: mit höchstens {tokens}
  count >: mit mehr als {tokens}
  count >=: mit mindestens {tokens}
  count =: mit genau {tokens}
  count !=: nicht mit genau {tokens}
  term-elsewhere: "Ort: {place}"
  term-too_dear: zahlt {count} × {token}
  shut-already_read: schon gelesen
  shut-too_late: war nur bis {until} offen
  shut-too_long: die Zeit reicht nicht mehr
  shut-locked: "gesperrt: {condition}"
  shut-too_early: erst ab {opens}
  shut-not_held: ihre Karte ist abgelegt
  shut-elsewhere: "nur an diesem Ort: {place}"
  shut-too_dear: kostet {count} × {token}
  shut-chosen: ihr habt auf dieser Karte schon gewählt
  shut-ended: das Spiel ist zu Ende
ru:
  day-and-time: день {day} {time}
  so-many: "{count} × {token}"
  delay: придёт через {count} дел.
  delay-one: придёт через 1 дел.
  without: если нет
  ever-read: "{card} (среди прочитанных)"
  at-least-of: не меньше {count} из ({parts})
  at-most-of: не больше {count} из ({parts})
  exactly-of: ровно {count} из ({parts})
  at-least-hold: если верно не меньше {count} из ({parts})
  at-most-hold: если верно не больше {count} из ({parts})
  exactly-hold: если верно ровно {count} из ({parts})
  not-exactly-hold: если верно не ровно {count} из ({parts})
  time <: раньше {time}
  time <=: до {time}
  time >: позже {time}
  time >=: с {time}
  time =: ровно в {time}
  time !=: не в {time}
  place =: "место: {name}"
  place !=: "место: не {name}"
  count none: если есть 0 × {token}
  count <: если есть меньше {tokens}
  count <=: если есть не больше {tokens}
  count >: если есть больше {tokens}
  count >=: если есть не меньше {tokens}
  count =: если есть ровно {tokens}
  count !=: если не ровно {tokens}
  term-elsewhere: "место: {place}"
  term-too_dear: отдайте {count} × {token}
  shut-already_read: уже прочитано
  shut-too_late: закрыто после {until}
  shut-too_long: не хватит времени
  shut-locked: "закрыто: {condition}"
  shut-too_early: откроется в {opens}
  shut-not_held: её карта сброшена
  shut-elsewhere: "только в этом месте: {place}"
  shut-too_dear: нужно отдать {count} × {token}
  shut-chosen: выбор на этой карте уже сделан
  shut-ended: игра окончена
sv:
  day-and-time: dag {day} {time}
  so-many: "{count} × {token}"
  delay: kommer om {count} rutor
  delay-one: kommer om 1 ruta
  without: utan
  ever-read: "{card} (någon gång läst)"
  at-least-of: minst {count} av ({parts})
  at-most-of: högst {count} av ({parts})
  exactly-of: exakt {count} av ({parts})
  at-least-hold: vid minst {count} av ({parts})
  at-most-hold: vid högst {count} av ({parts})
  exactly-hold: vid exakt {count} av ({parts})
  not-exactly-hold: inte vid exakt {count} av ({parts})
  time <: före {time}
  time <=: till {time}
  time >: efter {time}
  time >=: från {time}
  time =: exakt {time}
  time !=: inte {time}
  place =: "plats: {name}"
  place !=: "plats: inte {name}"
  count none: utan {token}
  count <: med färre än {tokens}
  count <=: med högst {tokens}
  count >: med fler än {tokens}
  count >=: med minst {tokens}
  count =: med exakt {tokens}
  count !=: inte med exakt {tokens}
  term-elsewhere: "plats: {place}"
  term-too_dear: betala {count} × {token}
  shut-already_read: redan läst
  shut-too_late: stängt efter {until}
  shut-too_long: tiden räcker inte
  shut-locked: "låst: {condition}"
  shut-too_early: öppnar {opens}
  shut-not_held: kortet är kastat
  shut-elsewhere: "bara på denna plats: {place}"
  shut-too_dear: kostar {count} × {token}
  shut-chosen: ni har redan valt på det här kortet
  shut-ended: spelet är slut
fr:
  day-and-time: jour {day} {time}
  so-many: "{count} × {token}"
  delay: arrive dans {count} cases
  delay-one: arrive dans 1 case
  without: sans
  ever-read: "{card} (déjà lue)"
  at-least-of: au moins {count} parmi ({parts})
  at-most-of: au plus {count} parmi ({parts})
  exactly-of: exactement {count} parmi ({parts})
  at-least-hold: en remplissant au moins {count} parmi ({parts})
  at-most-hold: en remplissant au plus {count} parmi ({parts})
  exactly-hold: en remplissant exactement {count} parmi ({parts})
  not-exactly-hold: sans remplir exactement {count} parmi ({parts})
  time <: avant {time}
  time <=: jusqu’à {time}
  time >: après {time}
  time >=: dès {time}
  time =: à {time}
  time !=: pas à {time}
  place =: "lieu\u00a0: {name}"
  place !=: "lieu\u00a0: sauf {name}"
  count none: sans {token}
  count <: avec moins de {tokens}
  count <=: avec au plus {tokens}
  count >: avec plus de {tokens}
  count >=: avec au moins {tokens}
  count =: avec exactement {tokens}
  count !=: pas avec exactement {tokens}
  term-elsewhere: "lieu\u00a0: {place}"
  term-too_dear: payez {count} × {token}
  shut-already_read: déjà lue
  shut-too_late: fermée après {until}
  shut-too_long: il ne reste pas assez de temps
  shut-locked: "bloquée\u00a0: {condition}"
  shut-too_early: s’ouvre à {opens}
  shut-not_held: sa carte est défaussée
  shut-elsewhere: "seulement en ce lieu\u00a0: {place}"
  shut-too_dear: coûte {count} × {token}
  shut-chosen: vous avez déjà choisi sur cette carte
  shut-ended: la partie est finie
es:
  day-and-time: día {day} {time}
  so-many: "{count} × {token}"
  delay: llega en {count} casillas
  delay-one: llega en 1 casilla
  without: sin
  ever-read: "{card} (ya leída)"
  at-least-of: al menos {count} de ({parts})
  at-most-of: como mucho {count} de ({parts})
  exactly-of: exactamente {count} de ({parts})
  at-least-hold: cumpliendo al menos {count} de ({parts})
  at-most-hold: cumpliendo como mucho {count} de ({parts})
  exactly-hold: cumpliendo exactamente {count} de ({parts})
  not-exactly-hold: sin cumplir exactamente {count} de ({parts})
  time <: antes de {time}
  time <=: hasta {time}
  time >: después de {time}
  time >=: desde {time}
  time =: justo a {time}
  time !=: salvo a {time}
  place =: "lugar: {name}"
  place !=: "lugar: salvo {name}"
  count none: sin {token}
  count <: con menos de {tokens}
  count <=: con un máximo de {tokens}
  count >: con más de {tokens}
  count >=: con al menos {tokens}
  count =: con exactamente {tokens}
  count !=: no con exactamente {tokens}
  term-elsewhere: "lugar: {place}"
  term-too_dear: pagad {count} × {token}
  shut-already_read: ya leída
  shut-too_late: cerrada tras las {until}
  shut-too_long: no queda tiempo suficiente
  shut-locked: "bloqueada: {condition}"
  shut-too_early: se abre a las {opens}
  shut-not_held: su carta está descartada
  shut-elsewhere: "solo en este lugar: {place}"
  shut-too_dear: cuesta {count} × {token}
  shut-chosen: ya habéis elegido en esta carta
  shut-ended: la partida ha terminado
