# What an investigation prints besides the designer's text. {name} stands for a fact of the case.
en:
  event: Event
  finale: Finale
  timeline: Timeline
  first-space: Start
  last-space: End
  investigator: Investigator
  marker: Cut off this strip and cut out the **investigator**. Fold it on the dashed lines into a tent, and glue one foot onto the other.
  what-happened: What happened
  ratings: Your rating
  stack: Stack the cards in order, backs up. Do not shuffle them, and read none until you are told to.
  place-marker: Stand the investigator on **{first}**, the first space of the timeline.
  read-start: Take card **{start}** and read it aloud.
  cards: The cards
  keep: You play together. When you take a card, do what it says, from top to bottom and only once. Keep it face up, and read it again as often as you like.
  arrow: "**An arrow** gives you more cards, at no cost. Take them at once, and finish each, with its own arrows, before the next. Skip any that has already left the stack."
  lead: "**A lead** is a choice. The box shows the card that it gives."
  timed-lead: "**A lead** is a choice. It shows when it is open, the card that it gives, and the minutes that it costs."
  sample-lead: Knock next door
  playing: Following leads
  choose: On any card that you hold, choose a lead to a card that you do not have yet. Take that card and read it.
  move: Then move the investigator on by the lead’s minutes, **{step}** to a space. No move may carry you past the last space.
  window: A lead marked *from* or *until* is open only then, the named times included. What counts is the space on which you stand when you choose.
  requirement: A lead marked *with* is open only if you hold those cards. If it names another condition, you must meet that.
  events: Whenever the investigator moves, take and read the card of every **event** that you land on or pass, in order. Skip any that has already left the stack.
  wait: Instead of following a lead, you may **wait** and move one space.
  time-up: Play ends on the last space, **{last}**. Finish the move that takes you there, and make no other.
  stop-for-nothing: You may stop sooner, but earn nothing by it.
  stop-sooner: You may stop sooner, after any move.
  end-counts: "It can matter when you stop: what counts is how things stand then."
  no-more-leads: Play ends when you have run out of leads, or think that you know enough.
  read-finale: "Only now read the finale: **{finale}**."
  hold-arrows: Do not follow its arrows yet.
  read-questions: Only now read the card of questions.
  write-down: Write down your answers.
  read-ending: Only then follow the arrows of the finale.
  score: Turn to the solution and count your points.
  read-solution: Turn to the solution.
  gain: Gain {tokens}
  lose: Lose {tokens}
  discard: Discard
  ends: Play ends after this move
  answer-first: Answer the questions first
  choose-at-most: Follow at most {count} of these leads
  lay: Lay
  otherwise: otherwise
  day: Day {day}
  morning: New day
  night: Rest
  place-on-map: Stand the pin on the place marked **Start** on the map.
  take-tokens: Take the tokens that you start with, as their sheet says. The rest are the supply.
  keep-hints: Put the hints aside until you are stuck.
  choose-from-stack: On any card that you hold, choose a lead to a card that is still in the stack. Take that card and read it.
  more-rules: In this case
  known: What you know from the start
  rule-days: "**Days.** There are {days}, each with its own timeline. No move may carry you past a day’s last space. There you can only wait, which takes you to the next day’s first. A time that names no day holds on each day."
  rule-places: "**Places.** A lead that asks for a place is open only while your pin stands there. Instead of following a lead you may travel along one road of the map: move the pin, then move the investigator on by the road’s minutes."
  rule-tokens: "**Tokens.** Gain and lose them as cards say, but never lose more than you have. A lead marked *pay* is open only if you can pay in full, which you do before you take its card."
  rule-conditions: "**Conditions.** *Without* means that you do not hold that card. Any other condition is tested on things as they stand at that moment."
  rule-forks: "**Arrows with a condition** count only if it holds when their turn comes. One marked *otherwise* counts only if the condition above it did not hold."
  rule-choices: "**Choices.** Some cards let you follow only so many of their leads. Once you have, the rest are closed for good."
  rule-delays: "**Delays.** Where a lead or an arrow says *arrives in*, do not read its card. Before you move on, lay it face down that many spaces ahead of the investigator. You do not hold it yet. Take it when you get there, after any event; several, in the order laid. One that would lie past the very last space leaves the game unread."
  rule-steps: "**One space at a time.** Finish a lead’s card before you move. Then stop on each space that holds a card, and read it while you stand there."
  rule-discards: "**Discards** leave the game with their leads, wherever they lie, and nothing brings them back. Put them aside: face up if you have read them, face down if not. A card that discards itself is still read to its end. You no longer hold a discard, but a face-up one meets a condition marked *ever read*."
  rule-codes: "**Codes.** Not every lead is printed on its card. When you have worked out a code or an address, look it up in the directory. That costs nothing."
  rule-endings: "**An early end.** A card may end play. Finish that move, with every card that it brings, and make no other."
  tokens: Pieces
  start-with: You start with {count}.
  cut-tokens: Cut out the tokens along the straight lines. You may not need them all.
  map: Map
  map-marker: Pin
  cut-map-marker: The **pin** shows where you are on the map. Cut it out, fold it on the dashed lines into a tent, and glue one foot onto the other.
  directory: Directory
  look-up: "Most of these lead nowhere, so look up only what you have worked out. Find the entry’s card in the stack, and **do not turn it over**. If its back shows the same two letters, you are right: follow the entry as you would a lead, on its terms. If not, or if your code is not here, nothing happens."
  is-a-choice: counts as a choice on {card}
  cast: Who is who
  cast-group: "{name}?"
  tick-grid: Cross out what cannot be so, and note the card that told you. Ring what is left.
  fill-in-names: Fill in the missing names as you learn them.
  answer-sheet: Your answers
  write-answers: You will read the questions when play has ended. Write down every answer before you look at the solution, then put your points in the boxes.
  players: Players
  total: Total
  hints: Hints
  hint-of: Hint {number} of {count}
  cut-hints: "**Do not read what stands on its head.** Cut along the solid lines, and fold each slip back on its dashed line. Pile the slips of each question with their labels up and the first on top. When you are stuck, turn over one: each is blunter than the last."
  too-long-to-tell: The rest of the reasoning is too long to tell here.
  proofreading: Proofreading
  proofread: "**For the designer: this gives everything away.** Beside each card stands what the proof takes it to say. Tick a box if a player would learn just that from the card, no less and no more."
  reveals: "Reveals: {clue}"
  assumes: Is written to be read
  hides-code: The code {code} gives card {card}
  decoy-language: en
  decoy-keeps: the of and a an st mr mrs miss dr no room flat platform street road lane avenue square way place row close court drive terrace
  decoy-words: abbey acorn amber anchor arrow badger beacon birch bridge candle canal castle cedar chapel cherry clover copper crown falcon ferry forge garden harbour hazel heron ivy juniper lantern laurel maple market meadow mill orchard otter pearl poplar quarry raven river saddle silver sparrow station swan thistle tower violet walnut willow
  helps-to-answer: Helps to answer
  question: Question {number}
de:
  event: Ereignis
  finale: Finale
  timeline: Zeitleiste
  first-space: Start
  last-space: Ende
  investigator: Ermittler
  marker: Trennt diesen Streifen ab und schneidet den **Ermittler** aus. Faltet ihn an den Strichlinien zu einem Zelt und klebt die Füße aufeinander.
  what-happened: Was geschah
  ratings: Eure Wertung
  stack: Stapelt die Karten der Reihe nach, mit der Rückseite nach oben. Mischt sie nicht, und lest keine ohne Aufforderung.
  place-marker: Stellt den Ermittler auf **{first}**, das erste Feld der Zeitleiste.
  read-start: Nehmt Karte **{start}** und lest sie vor.
  cards: Die Karten
  keep: Ihr spielt gemeinsam. Nehmt ihr eine Karte, tut, was sie sagt, von oben nach unten und nur einmal. Sie bleibt offen liegen, und ihr dürft sie beliebig oft lesen.
  arrow: "**Ein Pfeil** gibt euch kostenlos weitere Karten. Nehmt sie sofort und handelt jede samt ihren Pfeilen ab, bevor die nächste folgt. Übergeht Karten, die nicht mehr im Stapel sind."
  lead: "**Eine Spur** könnt ihr wählen. Das Kästchen nennt die Karte, zu der sie führt."
  timed-lead: "**Eine Spur** könnt ihr wählen. Sie zeigt, wann sie offen ist, zu welcher Karte sie führt und wie viele Minuten sie kostet."
  sample-lead: Nebenan klingeln
  playing: Spuren verfolgen
  choose: Wählt eine Spur auf einer eurer Karten, deren Zielkarte ihr noch nicht habt. Nehmt diese Karte und lest sie.
  move: Rückt dann den Ermittler um die Minuten der Spur vor, **{step}** je Feld. Kein Zug darf über das letzte Feld hinausführen.
  window: Eine Spur mit *ab* oder *bis* ist nur dann offen, die genannten Zeiten eingeschlossen. Es zählt das Feld, auf dem ihr bei der Wahl steht.
  requirement: Steht bei einer Spur *mit*, braucht ihr die genannten Karten. Nennt sie eine andere Bedingung, müsst ihr diese erfüllen.
  events: Wann immer der Ermittler vorrückt, nehmt und lest der Reihe nach die Karte jedes **Ereignisses**, das ihr erreicht oder überschreitet. Übergeht Karten, die nicht mehr im Stapel sind.
  wait: Statt einer Spur zu folgen, dürft ihr **warten** und ein Feld vorrücken.
  time-up: Das Spiel endet auf dem letzten Feld, **{last}**. Führt den Zug dorthin zu Ende, und macht keinen weiteren.
  stop-for-nothing: Ihr dürft früher aufhören, gewinnt dadurch aber nichts.
  stop-sooner: Ihr dürft früher aufhören, nach jedem Zug.
  end-counts: "Es kann darauf ankommen, wann ihr aufhört: Es zählt der Stand in diesem Augenblick."
  no-more-leads: Das Spiel endet, wenn keine Spur mehr übrig ist oder ihr genug zu wissen glaubt.
  read-finale: "Lest erst jetzt das Finale: **{finale}**."
  hold-arrows: Folgt seinen Pfeilen noch nicht.
  read-questions: Lest erst jetzt die Karte mit den Fragen.
  write-down: Schreibt eure Antworten auf.
  read-ending: Folgt erst dann den Pfeilen des Finales.
  score: Nehmt die Auflösung und zählt eure Punkte.
  read-solution: Lest die Auflösung.
  gain: Nehmt {tokens}
  lose: Verliert {tokens}
  discard: Legt ab
  ends: Nach diesem Zug endet das Spiel
  answer-first: Beantwortet erst die Fragen
  choose-at-most: Folgt höchstens {count} dieser Spuren
  lay: Legt aus
  otherwise: sonst
  day: Tag {day}
  morning: Neuer Tag
  night: Ruhe
  place-on-map: Stellt die Ortsmarke auf den Ort des Plans, an dem **Start** steht.
  take-tokens: Nehmt so viele Marken, wie ihr Bogen für den Anfang nennt. Die übrigen bilden den Vorrat.
  keep-hints: Legt die Tipps beiseite, bis ihr nicht weiterwisst.
  choose-from-stack: Wählt eine Spur auf einer eurer Karten, deren Zielkarte noch im Stapel liegt. Nehmt diese Karte und lest sie.
  more-rules: In diesem Fall
  known: Was ihr von Anfang an wisst
  rule-days: "**Tage.** Es gibt {days}, jeder mit eigener Zeitleiste. Kein Zug darf über das letzte Feld eines Tages hinausführen. Dort könnt ihr nur warten und kommt so auf das erste Feld des nächsten. Eine Zeit ohne Tag gilt an jedem Tag."
  rule-places: "**Orte.** Eine Spur, die einen Ort verlangt, ist nur offen, solange eure Ortsmarke dort steht. Statt einer Spur zu folgen, dürft ihr einen Weg des Plans nehmen: Versetzt die Ortsmarke und rückt dann den Ermittler um die Minuten des Wegs vor."
  rule-tokens: "**Marken.** Ihr bekommt und verliert sie, wie die Karten es sagen, verliert aber nie mehr, als ihr habt. Eine Spur mit *zahlt* ist nur offen, wenn ihr alles zahlen könnt. Zahlt, bevor ihr ihre Karte nehmt."
  rule-conditions: "**Bedingungen.** *Ohne* heißt, dass ihr diese Karte nicht habt. Für jede andere Bedingung zählt der Stand in diesem Augenblick."
  rule-forks: "**Pfeile mit Bedingung** gelten nur, wenn sie erfüllt ist, sobald der Pfeil an der Reihe ist. Einer mit *sonst* gilt nur, wenn die Bedingung darüber nicht erfüllt war."
  rule-choices: "**Entscheidungen.** Auf manchen Karten dürft ihr nur einer bestimmten Zahl von Spuren folgen. Danach sind die übrigen für immer geschlossen."
  rule-delays: "**Wartezeiten.** Steht bei einer Spur oder einem Pfeil *kommt in*, lest die Karte noch nicht. Legt sie, bevor ihr vorrückt, verdeckt so viele Felder vor den Ermittler. Noch habt ihr sie nicht. Nehmt sie, wenn ihr dort ankommt, nach einem etwaigen Ereignis; mehrere in der Reihenfolge des Auslegens. Läge sie hinter dem allerletzten Feld, verlässt sie ungelesen das Spiel."
  rule-steps: "**Feld für Feld.** Handelt die Karte einer Spur ab, bevor ihr vorrückt. Haltet dann auf jedem Feld mit einer Karte an und lest sie, während ihr dort steht."
  rule-discards: "**Abgelegte Karten** verlassen samt ihren Spuren das Spiel, wo immer sie liegen, und nichts bringt sie zurück. Legt sie beiseite: gelesene offen, andere verdeckt. Eine Karte, die sich selbst ablegt, wird noch zu Ende gelesen. Ihr habt sie nicht mehr, doch eine offene erfüllt eine Bedingung mit *je gelesen*."
  rule-codes: "**Codes.** Nicht jede Spur steht auf ihrer Karte. Habt ihr einen Code oder eine Adresse herausgefunden, schlagt im Verzeichnis nach. Das kostet nichts."
  rule-endings: "**Vorzeitiges Ende.** Eine Karte kann das Spiel beenden. Führt diesen Zug mit allen Karten, die er bringt, zu Ende, und macht keinen weiteren."
  tokens: Spielmarken
  start-with: Ihr beginnt mit {count}.
  cut-tokens: Schneidet die Marken an den geraden Linien aus. Vielleicht braucht ihr nicht alle.
  map: Plan
  map-marker: Ortsmarke
  cut-map-marker: Die **Ortsmarke** zeigt, wo ihr auf dem Plan seid. Schneidet sie aus, faltet sie an den Strichlinien zu einem Zelt und klebt die Füße aufeinander.
  directory: Verzeichnis
  look-up: "Die meisten Einträge führen ins Leere. Schlagt also nur nach, was ihr herausgefunden habt. Sucht die Karte des Eintrags im Stapel und **dreht sie nicht um**. Zeigt ihre Rückseite dieselben zwei Buchstaben, habt ihr recht: Folgt dem Eintrag wie einer Spur, zu seinen Bedingungen. Wenn nicht, oder wenn euer Code hier fehlt, geschieht nichts."
  is-a-choice: zählt als Wahl auf {card}
  cast: Wer ist wer
  cast-group: "{name}?"
  tick-grid: Streicht, was nicht sein kann, und notiert die Karte, die es euch verriet. Kreist ein, was übrig bleibt.
  fill-in-names: Tragt fehlende Namen ein, sobald ihr sie erfahrt.
  answer-sheet: Eure Antworten
  write-answers: Die Fragen lest ihr nach dem Spielende. Schreibt alle Antworten auf, bevor ihr in die Auflösung seht, und tragt dann eure Punkte in die Kästchen ein.
  players: Namen
  total: Summe
  hints: Tipps
  hint-of: Tipp {number} von {count}
  cut-hints: "**Lest nicht, was auf dem Kopf steht.** Schneidet an den durchgezogenen Linien und faltet jeden Zettel an der Strichlinie nach hinten. Stapelt die Zettel jeder Frage mit der Aufschrift nach oben, den ersten obenauf. Wisst ihr nicht weiter, dreht einen um: Jeder ist deutlicher als der vorige."
  too-long-to-tell: Der Rest der Herleitung ist für diese Seite zu lang.
  proofreading: Korrekturbogen
  proofread: "**Für den Autor: Dieser Bogen verrät alles.** Neben jeder Karte steht, was der Beweis ihr entnimmt. Ein Haken bedeutet: Spieler erfahren aus der Karte genau das, nicht weniger und nicht mehr."
  reveals: "Verrät: {clue}"
  assumes: Soll gelesen werden
  hides-code: Der Code {code} gibt Karte {card}
  decoy-language: de
  decoy-keeps: der die das am an im zum zur nr dr herr frau zimmer gleis straße strasse str weg gasse platz allee ring
  decoy-words: abend adler ahorn anker bach bahnhof berg birken brunnen burg dom eichen erlen falken feld fischer garten hafen hasel heide hirsch kanal kirsch kloster kronen kupfer lerchen linden markt mond moor mühlen nelken park rosen schloss schul see silber sonnen stein stern tannen turm ufer ulmen wald weiden wiesen winter
  helps-to-answer: Hilft bei der Frage
  question: Frage {number}
ru:
  event: Событие
  finale: Финал
  timeline: Шкала времени
  first-space: Начало
  last-space: Конец
  investigator: Сыщик
  marker: Отрежьте эту полосу и вырежьте **сыщика**. Согните его по пунктиру домиком и склейте клапаны друг с другом.
  what-happened: Как было дело
  ratings: Ваше звание
  stack: Сложите карты по порядку рубашкой вверх. Не тасуйте их и не читайте без указания.
  place-marker: Поставьте сыщика на первое деление шкалы — **{first}**.
  read-start: Возьмите карту **{start}** и прочитайте её вслух.
  cards: Карты
  keep: Вы играете сообща. Взяв карту, выполните её указания — сверху вниз и только один раз. Она остаётся лежать в открытую, и перечитывать её можно сколько угодно.
  arrow: "**Стрелка** бесплатно даёт новые карты. Берите их сразу и разыгрывайте каждую целиком, с её стрелками, прежде чем взять следующую. Карту, которой уже нет в колоде, пропустите."
  lead: "**Зацепка** — это выбор. В рамке указана карта, к которой она ведёт."
  timed-lead: "**Зацепка** — это выбор. На ней указано, когда она доступна, к какой карте ведёт и сколько минут займёт."
  sample-lead: Постучать к соседям
  playing: Расследование
  choose: Выберите на любой своей карте зацепку, ведущую к карте, которой у вас ещё нет. Возьмите эту карту и прочитайте её.
  move: Затем передвиньте сыщика на время этой зацепки; минут в одном делении — **{step}**. Ход не может увести за последнее деление.
  window: Зацепка с пометкой *с* или *до* доступна только в это время, включая его границы. Важно деление, на котором вы стоите в момент выбора.
  requirement: Зацепка с пометкой *если есть* доступна, только когда у вас есть эти карты. Если указано другое условие, нужно выполнить его.
  events: Всякий раз, когда сыщик движется, по порядку берите и читайте карты всех **событий**, на которые вы попали или которые миновали. Карту, которой уже нет в колоде, пропустите.
  wait: Вместо зацепки можно **подождать** и передвинуться на одно деление.
  time-up: "Игра заканчивается на последнем делении: **{last}**. Доведите этот ход до конца и больше не ходите."
  stop-for-nothing: Можно остановиться раньше, но очков это не прибавит.
  stop-sooner: Можно остановиться и раньше, после любого хода.
  end-counts: "Момент остановки может быть важен: в счёт идёт положение дел в конце игры."
  no-more-leads: Игра заканчивается, когда зацепок не осталось или вы решили, что знаете достаточно.
  read-finale: "Только теперь прочитайте финал: **{finale}**."
  hold-arrows: По его стрелкам пока не идите.
  read-questions: Только теперь прочитайте карту с вопросами.
  write-down: Запишите ответы.
  read-ending: Только после этого идите по стрелкам финала.
  score: Откройте разгадку и подсчитайте очки.
  read-solution: Откройте разгадку.
  gain: Получите {tokens}
  lose: Верните {tokens}
  discard: Сбросьте
  ends: После этого хода игра заканчивается
  answer-first: Сначала ответьте на вопросы
  choose-at-most: Из этих зацепок — не больше {count}
  lay: Положите
  otherwise: иначе
  day: День {day}
  morning: Новый день
  night: Отдых
  place-on-map: Поставьте фишку на место, помеченное на схеме словом **Начало**.
  take-tokens: Возьмите столько жетонов, сколько указано на их листе. Остальные — запас.
  keep-hints: Отложите подсказки до тех пор, пока не зайдёте в тупик.
  choose-from-stack: Выберите на любой своей карте зацепку, ведущую к карте, которая ещё в колоде. Возьмите эту карту и прочитайте её.
  more-rules: В этом деле
  known: Что известно с самого начала
  rule-days: "**Дни.** Их {days}, у каждого своя шкала. Ход не может увести за последнее деление дня. На нём можно только подождать и так перейти на первое деление следующего дня. Время без указания дня действует каждый день."
  rule-places: "**Места.** Зацепка, требующая быть в каком-то месте, доступна, только пока ваша фишка стоит там. Вместо зацепки можно пройти по одной дороге на схеме: переставьте фишку, затем передвиньте сыщика на время этой дороги."
  rule-tokens: "**Жетоны.** Получайте и возвращайте их, как велят карты, но не больше, чем у вас есть. Зацепка с пометкой *отдайте* доступна, только если жетонов хватает. Отдайте их, прежде чем взять карту."
  rule-conditions: "**Условия.** *Если нет* значит, что этой карты у вас нет. Любое другое условие проверяется по положению дел в эту минуту."
  rule-forks: "**Стрелка с условием** действует, только если оно выполнено, когда до неё дошла очередь. Стрелка с пометкой *иначе* действует, только если условие предыдущей не было выполнено."
  rule-choices: "**Выбор.** На некоторых картах можно использовать лишь указанное число зацепок. После этого остальные закрыты навсегда."
  rule-delays: "**Ожидание.** Если у зацепки или стрелки стоит *придёт через*, карту сразу не читайте. Прежде чем двигаться, положите её рубашкой вверх на столько делений впереди сыщика. Пока она не ваша. Возьмите её, дойдя туда, после события; несколько карт — в том порядке, в каком клали. Карта, которая легла бы за самым последним делением, выходит из игры непрочитанной."
  rule-steps: "**По одному делению.** Сначала разыграйте карту зацепки, потом двигайтесь. Останавливайтесь на каждом делении с картой и читайте её, стоя на нём."
  rule-discards: "**Сброшенные карты** выходят из игры вместе с зацепками, где бы ни лежали, и уже не вернутся. Отложите их: прочитанные — лицом вверх, остальные — рубашкой. Карту, сбросившую саму себя, дочитайте до конца. Сброшенной карты у вас больше нет, но открытая годится для условия *среди прочитанных*."
  rule-codes: "**Коды.** Не всякая зацепка напечатана на карте. Вычислив код или адрес, найдите его в справочнике. Это ничего не стоит."
  rule-endings: "**Досрочный конец.** Карта может закончить игру. Доведите этот ход до конца, со всеми картами, которые он приносит, и больше не ходите."
  tokens: Жетоны и фишки
  start-with: "В начале игры: {count}."
  cut-tokens: Вырежьте жетоны по прямым линиям. Возможно, понадобятся не все.
  map: Схема
  map-marker: Фишка
  cut-map-marker: "**Фишка** показывает, где вы на схеме. Вырежьте её, согните по пунктиру домиком и склейте клапаны друг с другом."
  directory: Справочник
  look-up: "Почти все эти записи ложные, поэтому ищите только то, что вычислили сами. Найдите указанную карту в колоде и **не переворачивайте её**. Если на рубашке те же две буквы, вы правы: используйте запись как зацепку, на её условиях. Если буквы другие или вашего кода здесь нет, ничего не происходит."
  is-a-choice: считается выбором на карте {card}
  cast: Кто есть кто
  cast-group: "{name}?"
  tick-grid: Вычёркивайте невозможное и записывайте номер карты, из которой это следует. Оставшееся обведите.
  fill-in-names: Недостающие имена впишите, когда узнаете их.
  answer-sheet: Ваши ответы
  write-answers: Вопросы вы прочитаете в конце игры. Запишите все ответы, прежде чем открыть разгадку, а потом проставьте очки в клетках.
  players: Игроки
  total: Итого
  hints: Подсказки
  hint-of: Подсказка {number} из {count}
  cut-hints: "**Не читайте то, что напечатано вверх ногами.** Разрежьте лист по сплошным линиям и отогните каждую подсказку назад по пунктиру. Сложите подсказки к каждому вопросу стопкой, надписью вверх, первую сверху. Зайдя в тупик, переверните одну: каждая откровеннее предыдущей."
  too-long-to-tell: Остальные рассуждения слишком длинны, чтобы привести их здесь.
  proofreading: Вычитка
  proofread: "**Для автора: здесь раскрыто всё.** Рядом с каждой картой указано, что из неё берёт доказательство. Поставьте галочку, если игрок узнает из карты именно это, не меньше и не больше."
  reveals: "Раскрывает: {clue}"
  assumes: Рассчитана на чтение,
  hides-code: Код {code} даёт карту {card}
  decoy-language: ru
  decoy-keeps: ул улица пер переулок проспект площадь набережная дом д кв комната на в
  decoy-words: берёза буря ветер вишня волна ворон гавань гранит дубрава ёлка жемчуг заря звезда зима иволга камыш кедр клён корона крепость ландыш ласточка лебедь липа луна малина маяк мельница метель мост озеро орёл осень парус пристань радуга река родник роза рябина сад сирень сокол сосна туман фонарь чайка якорь янтарь ясень
  helps-to-answer: Помогает ответить
  question: Вопрос {number}
sv:
  event: Händelse
  finale: Final
  timeline: Tidslinje
  first-space: Start
  last-space: Slut
  investigator: Utredare
  marker: Klipp av remsan och klipp ut **utredaren**. Vik den till ett tält längs de streckade linjerna och limma ihop fötterna.
  what-happened: Så gick det till
  ratings: Ert betyg
  stack: Lägg korten i nummerordning med baksidan uppåt. Blanda dem inte, och läs inget förrän ni uppmanas.
  place-marker: Ställ utredaren på **{first}**, tidslinjens första ruta.
  read-start: Ta kort **{start}** och läs det högt.
  cards: Korten
  keep: Ni spelar tillsammans. När ni tar ett kort gör ni som det säger, uppifrån och ner och bara en gång. Låt det ligga öppet, och läs om det så ofta ni vill.
  arrow: "**En pil** ger er fler kort, utan kostnad. Ta dem genast, och gör klart varje kort, med dess egna pilar, före nästa. Hoppa över kort som inte längre ligger i högen."
  lead: "**Ett spår** är ett val. Rutan visar vilket kort det ger."
  timed-lead: "**Ett spår** är ett val. Det visar när det är öppet, vilket kort det ger och hur många minuter det kostar."
  sample-lead: Knacka på hos grannen
  playing: Att följa spår
  choose: Välj ett spår på något av era kort, som leder till ett kort ni inte redan har. Ta det kortet och läs det.
  move: Flytta sedan fram utredaren med spårets minuter, **{step}** per ruta. Inget drag får leda förbi sista rutan.
  window: Ett spår märkt *från* eller *till* är öppet bara då, de angivna tiderna inräknade. Det är rutan ni står på när ni väljer som räknas.
  requirement: Ett spår märkt *med* är öppet bara om ni har de korten. Anger det ett annat villkor måste ni uppfylla det.
  events: Varje gång utredaren flyttas tar och läser ni i tur och ordning kortet för varje **händelse** som ni hamnar på eller passerar. Hoppa över kort som inte längre ligger i högen.
  wait: I stället för att följa ett spår får ni **vänta** och flytta en ruta.
  time-up: Spelet slutar på sista rutan, **{last}**. Gör klart draget dit, och gör inga fler.
  stop-for-nothing: Ni får sluta tidigare, men vinner inget på det.
  stop-sooner: Ni får sluta tidigare, efter vilket drag som helst.
  end-counts: "Det kan spela roll när ni slutar: det är läget just då som räknas."
  no-more-leads: Spelet slutar när spåren är slut eller ni tror att ni vet tillräckligt.
  read-finale: "Läs först nu finalen: **{finale}**."
  hold-arrows: Följ inte dess pilar än.
  read-questions: Läs först nu kortet med frågorna.
  write-down: Skriv ner era svar.
  read-ending: Följ först därefter finalens pilar.
  score: Ta fram lösningen och räkna era poäng.
  read-solution: Ta fram lösningen.
  gain: Ta {tokens}
  lose: Förlora {tokens}
  discard: Kasta
  ends: Spelet slutar efter detta drag
  answer-first: Svara först på frågorna
  choose-at-most: Följ högst {count} av dessa spår
  lay: Lägg ut
  otherwise: annars
  day: Dag {day}
  morning: Ny dag
  night: Vila
  place-on-map: Ställ pjäsen på platsen märkt **Start** på kartan.
  take-tokens: Ta de marker som ni börjar med enligt deras ark. Resten är förrådet.
  keep-hints: Lägg undan tipsen tills ni kör fast.
  choose-from-stack: Välj ett spår på något av era kort, som leder till ett kort som ligger kvar i högen. Ta det kortet och läs det.
  more-rules: I det här fallet
  known: Det här vet ni från början
  rule-days: "**Dagar.** De är {days}, var och en med egen tidslinje. Inget drag får leda förbi en dags sista ruta. Där kan ni bara vänta, och kommer då till nästa dags första. En tid utan dag gäller varje dag."
  rule-places: "**Platser.** Ett spår som kräver en plats är öppet bara när er pjäs står där. I stället för att följa ett spår får ni resa en väg på kartan: flytta pjäsen, och flytta sedan fram utredaren med vägens minuter."
  rule-tokens: "**Marker.** Ni tar och förlorar dem som korten säger, men förlorar aldrig fler än ni har. Ett spår märkt *betala* är öppet bara om ni kan betala fullt ut, vilket ni gör innan ni tar dess kort."
  rule-conditions: "**Villkor.** *Utan* betyder att ni inte har det kortet. Alla andra villkor prövas mot läget just då."
  rule-forks: "**Pilar med villkor** gäller bara om det är uppfyllt när deras tur kommer. En pil märkt *annars* gäller bara om villkoret ovanför inte var uppfyllt."
  rule-choices: "**Val.** På vissa kort får ni bara följa ett visst antal spår. Därefter är de övriga stängda för gott."
  rule-delays: "**Väntetider.** Står det *kommer om* vid ett spår eller en pil läser ni inte kortet. Lägg det, innan ni flyttar, med baksidan upp så många rutor framför utredaren. Ni har det inte än. Ta det när ni kommer dit, efter en eventuell händelse; flera i den ordning de lades. Ett kort bortom allra sista rutan lämnar spelet oläst."
  rule-steps: "**En ruta i taget.** Gör klart spårets kort innan ni flyttar. Stanna sedan på varje ruta som har ett kort, och läs det medan ni står där."
  rule-discards: "**Kastade kort** lämnar spelet med sina spår, var de än ligger, och inget för dem tillbaka. Lägg undan dem: lästa med framsidan upp, andra med baksidan upp. Ett kort som kastar sig självt läses ändå färdigt. Ni har inte längre ett kastat kort, men ett uppvänt uppfyller ett villkor märkt *någon gång läst*."
  rule-codes: "**Koder.** Alla spår står inte på sina kort. När ni har listat ut en kod eller en adress slår ni upp den i katalogen. Det kostar ingenting."
  rule-endings: "**Ett tidigt slut.** Ett kort kan avsluta spelet. Gör klart det draget, med alla kort det ger, och gör inga fler."
  tokens: Marker
  start-with: Ni börjar med {count}.
  cut-tokens: Klipp ut markerna längs de raka linjerna. Alla behövs kanske inte.
  map: Karta
  map-marker: Pjäs
  cut-map-marker: "**Pjäsen** visar var på kartan ni är. Klipp ut den, vik den till ett tält längs de streckade linjerna och limma ihop fötterna."
  directory: Katalog
  look-up: "De flesta av dessa leder ingenstans, så slå bara upp det ni har listat ut. Leta fram postens kort i högen och **vänd det inte**. Visar baksidan samma två bokstäver har ni rätt: följ posten som ett spår, på dess villkor. Annars, eller om er kod saknas här, händer ingenting."
  is-a-choice: räknas som ett val på {card}
  cast: Vem är vem
  cast-group: "{name}?"
  tick-grid: Stryk det som inte kan stämma, och anteckna kortet som visade det. Ringa in det som blir kvar.
  fill-in-names: Fyll i de namn som saknas när ni får veta dem.
  answer-sheet: Era svar
  write-answers: Frågorna läser ni när spelet är slut. Skriv ner alla svar innan ni tittar på lösningen, och fyll sedan i era poäng i rutorna.
  players: Spelare
  total: Summa
  hints: Tips
  hint-of: Tips {number} av {count}
  cut-hints: "**Läs inte det som står upp och ner.** Klipp längs de heldragna linjerna och vik varje lapp bakåt längs den streckade. Lägg varje frågas lappar i en hög med etiketten upp och den första överst. När ni kör fast vänder ni en: var och en är tydligare än den förra."
  too-long-to-tell: Resten av resonemanget är för långt för att återges här.
  proofreading: Korrektur
  proofread: "**För konstruktören: här avslöjas allt.** Bredvid varje kort står vad beviset räknar med att det säger. Bocka av om en spelare får veta just det av kortet, varken mer eller mindre."
  reveals: "Avslöjar: {clue}"
  assumes: Är skrivet för att läsas
  hides-code: Koden {code} ger kort {card}
  decoy-language: sv
  decoy-keeps: och i på nr dr rum spår gatan vägen gränd torget gata väg torg
  decoy-words: alm ankar asp berg björk bro brunn dal ek enbär falk fiskar fyr gran hamn hassel hjort häger järn kanal klippa kloster koppar korp kron kvarn kyrk lind lykta lönn mås måne park pil ros rönn silver sjö skog skol slott sol sten stjärn strand svan tall torn vinter äng
  helps-to-answer: Hjälper till att besvara
  question: Fråga {number}
fr:
  event: Événement
  finale: Dénouement
  timeline: Ligne du temps
  first-space: Départ
  last-space: Fin
  investigator: Enquêteur
  marker: Détachez cette bande et découpez l’**enquêteur**. Pliez-le en chevalet sur les pointillés, puis collez les deux pattes l’une sur l’autre.
  what-happened: Ce qui s’est passé
  ratings: Votre rang
  stack: Empilez les cartes dans l’ordre, face cachée. Ne les mélangez pas et n’en lisez aucune sans y être invités.
  place-marker: Placez l’enquêteur sur **{first}**, la première case de la ligne du temps.
  read-start: Prenez la carte **{start}** et lisez-la à voix haute.
  cards: Les cartes
  keep: Vous jouez ensemble. Quand vous prenez une carte, faites ce qu’elle dit, de haut en bas et une seule fois. Gardez-la face visible, et relisez-la à volonté.
  arrow: "**Une flèche** donne d’autres cartes, sans frais. Prenez-les aussitôt, et terminez chacune, flèches comprises, avant la suivante. Ignorez celles qui ne sont plus dans la pile."
  lead: "**Une piste** est un choix. Le cadre indique la carte qu’elle donne."
  timed-lead: "**Une piste** est un choix. Elle indique quand elle est ouverte, la carte qu’elle donne et les minutes qu’elle coûte."
  sample-lead: Frapper chez le voisin
  playing: Suivre les pistes
  choose: Choisissez sur l’une de vos cartes une piste menant à une carte que vous n’avez pas encore. Prenez cette carte et lisez-la.
  move: Avancez ensuite l’enquêteur des minutes de la piste, à raison de **{step}** par case. Aucune action ne peut mener au-delà de la dernière case.
  window: Une piste marquée *dès* ou *jusqu’à* n’est ouverte qu’à ces heures, bornes comprises. Seule compte la case où vous êtes au moment du choix.
  requirement: Une piste marquée *avec* exige d’avoir ces cartes. Si elle pose une autre condition, il faut la remplir.
  events: Chaque fois que l’enquêteur avance, prenez et lisez dans l’ordre la carte de chaque **événement** atteint ou dépassé. Ignorez celles qui ne sont plus dans la pile.
  wait: Au lieu de suivre une piste, vous pouvez **attendre** et avancer d’une case.
  time-up: La partie s’achève sur la dernière case, **{last}**. Achevez l’action qui y mène, et n’en faites plus d’autre.
  stop-for-nothing: Vous pouvez arrêter plus tôt, mais cela ne rapporte rien.
  stop-sooner: Vous pouvez arrêter plus tôt, après n’importe quelle action.
  end-counts: "Le moment où vous arrêtez peut compter\u00a0: seule vaut la situation finale."
  no-more-leads: La partie s’achève quand il ne reste plus de piste, ou quand vous pensez en savoir assez.
  read-finale: "Lisez alors seulement le dénouement\u00a0: **{finale}**."
  hold-arrows: Ne suivez pas encore ses flèches.
  read-questions: Lisez alors seulement la carte des questions.
  write-down: Notez vos réponses.
  read-ending: Suivez alors seulement les flèches du dénouement.
  score: Consultez la solution et comptez vos points.
  read-solution: Consultez la solution.
  gain: Gagnez {tokens}
  lose: Perdez {tokens}
  discard: Défaussez
  ends: La partie s’achève après cette action
  answer-first: Répondez d’abord aux questions
  choose-at-most: Suivez au plus {count} de ces pistes
  lay: Posez
  otherwise: sinon
  day: Jour {day}
  morning: Reprise
  night: Repos
  place-on-map: Placez le pion sur le lieu marqué **Départ** du plan.
  take-tokens: Prenez les jetons de départ qu’indique leur feuille. Les autres forment la réserve.
  keep-hints: Mettez les aides de côté tant que vous n’êtes pas bloqués.
  choose-from-stack: Choisissez sur l’une de vos cartes une piste menant à une carte encore dans la pile. Prenez cette carte et lisez-la.
  more-rules: Dans cette affaire
  known: Ce que vous savez dès le départ
  rule-days: "**Jours.** Il y en a {days}, chacun avec sa ligne du temps. Aucune action ne peut mener au-delà de la dernière case d’un jour. Là, vous ne pouvez qu’attendre, ce qui vous amène à la première du lendemain. Une heure sans jour vaut chaque jour."
  rule-places: "**Lieux.** Une piste qui exige un lieu n’est ouverte que si votre pion s’y trouve. Au lieu de suivre une piste, vous pouvez prendre une route du plan\u00a0: déplacez le pion, puis avancez l’enquêteur des minutes de cette route."
  rule-tokens: "**Jetons.** Gagnez-en et perdez-en comme le disent les cartes, sans jamais en perdre plus que vous n’en avez. Une piste marquée *payez* n’est ouverte que si vous pouvez tout payer, ce que vous faites avant de prendre sa carte."
  rule-conditions: "**Conditions.** *Sans* signifie que vous n’avez pas cette carte. Toute autre condition se vérifie sur la situation du moment."
  rule-forks: "**Une flèche à condition** ne compte que si celle-ci est remplie quand vient son tour. Une flèche marquée *sinon* ne compte que si la condition précédente n’était pas remplie."
  rule-choices: "**Choix.** Certaines cartes limitent le nombre de leurs pistes que vous pouvez suivre. Ensuite, les autres sont fermées pour de bon."
  rule-delays: "**Délais.** Si une piste ou une flèche indique *arrive dans*, ne lisez pas sa carte. Avant d’avancer, posez-la face cachée autant de cases devant l’enquêteur. Vous ne l’avez pas encore. Prenez-la en y arrivant, après l’éventuel événement\u00a0; s’il y en a plusieurs, dans l’ordre de pose. Au-delà de la toute dernière case, elle quitte le jeu sans être lue."
  rule-steps: "**Case par case.** Terminez la carte d’une piste avant d’avancer. Arrêtez-vous ensuite sur chaque case qui porte une carte, et lisez-la sur place."
  rule-discards: "**Les cartes défaussées** quittent le jeu avec leurs pistes, où qu’elles soient, et rien ne les ramène. Écartez-les\u00a0: face visible si vous les avez lues, sinon face cachée. Une carte qui se défausse elle-même se lit jusqu’au bout. Vous ne les avez plus, mais une carte face visible remplit une condition marquée *déjà lue*."
  rule-codes: "**Codes.** Certaines pistes ne figurent pas sur leur carte. Quand vous avez trouvé un code ou une adresse, consultez l’annuaire. Cela ne coûte rien."
  rule-endings: "**Fin anticipée.** Une carte peut mettre fin à la partie. Achevez cette action, avec toutes les cartes qu’elle apporte, et n’en faites plus d’autre."
  tokens: Jetons
  start-with: Vous commencez avec {count}.
  cut-tokens: Découpez les jetons le long des traits droits. Tous ne serviront peut-être pas.
  map: Plan
  map-marker: Pion
  cut-map-marker: Le **pion** montre où vous êtes sur le plan. Découpez-le, pliez-le en chevalet sur les pointillés, puis collez les deux pattes l’une sur l’autre.
  directory: Annuaire
  look-up: "La plupart de ces entrées ne mènent nulle part\u00a0: ne cherchez que ce que vous avez trouvé. Repérez la carte de l’entrée dans la pile, **sans la retourner**. Si son dos porte les deux mêmes lettres, vous avez vu juste\u00a0: suivez l’entrée comme une piste, à ses conditions. Sinon, ou si votre code n’est pas ici, rien ne se passe."
  is-a-choice: compte comme un choix sur {card}
  cast: Qui est qui
  cast-group: "{name}\u00a0?"
  tick-grid: Barrez ce qui est impossible, et notez la carte qui vous l’apprend. Entourez ce qui reste.
  fill-in-names: Inscrivez les noms manquants quand vous les apprenez.
  answer-sheet: Vos réponses
  write-answers: Vous lirez les questions à la fin de la partie. Notez toutes vos réponses avant de consulter la solution, puis inscrivez vos points dans les cases.
  players: Joueurs
  total: Total
  hints: Aides
  hint-of: Aide {number} sur {count}
  cut-hints: "**Ne lisez pas ce qui est à l’envers.** Coupez sur les traits pleins, et repliez chaque billet vers l’arrière sur ses pointillés. Empilez les billets de chaque question, étiquette visible, le premier dessus. Si vous êtes bloqués, retournez-en un\u00a0: chacun est plus direct que le précédent."
  too-long-to-tell: La suite du raisonnement est trop longue pour figurer ici.
  proofreading: Relecture
  proofread: "**Pour l’auteur\u00a0: cette feuille révèle tout.** À côté de chaque carte figure ce que la preuve lui fait dire. Cochez si un joueur y apprend exactement cela, ni plus ni moins."
  reveals: "Révèle\u00a0: {clue}"
  assumes: Est écrite pour être lue
  hides-code: Le code {code} donne la carte {card}
  decoy-language: fr
  decoy-keeps: le la les l de du des d m mme dr no chambre rue avenue place quai boulevard impasse chemin
  decoy-words: abbaye aigle ambre ancre aurore bouleau canal cèdre cerise chapelle château chêne cloche colombe corbeau couronne cuivre cygne érable étoile faucon fontaine forge gare genêt héron jardin lanterne laurier lierre lilas lune marché moulin noyer olivier perle peuplier phare pont port prairie renard rivière rose saule soleil tilleul verger violette
  helps-to-answer: Aide à répondre
  question: Question {number}
es:
  event: Suceso
  finale: Desenlace
  timeline: Línea de tiempo
  first-space: Salida
  last-space: Fin
  investigator: Detective
  marker: Separad esta tira y recortad al **detective**. Dobladlo por las líneas discontinuas en forma de tienda y pegad una pestaña sobre la otra.
  what-happened: Lo que ocurrió
  ratings: Vuestro rango
  stack: Apilad las cartas en orden, boca abajo. No las barajéis ni leáis ninguna hasta que se os indique.
  place-marker: Colocad al detective en **{first}**, la primera casilla de la línea de tiempo.
  read-start: Tomad la carta **{start}** y leedla en voz alta.
  cards: Las cartas
  keep: Jugáis en equipo. Al tomar una carta, haced lo que dice, de arriba abajo y una sola vez. Dejadla boca arriba y releedla cuanto queráis.
  arrow: "**Una flecha** os da más cartas, sin coste. Tomadlas de inmediato y terminad cada una, con sus propias flechas, antes de la siguiente. Saltad las que ya no estén en el mazo."
  lead: "**Una pista** es una elección. El recuadro indica la carta que da."
  timed-lead: "**Una pista** es una elección. Indica cuándo está abierta, la carta que da y los minutos que cuesta."
  sample-lead: Llamar al vecino
  playing: Seguir pistas
  choose: Elegid en cualquiera de vuestras cartas una pista que lleve a una carta que aún no tengáis. Tomad esa carta y leedla.
  move: Luego avanzad al detective los minutos de la pista, **{step}** por casilla. Ninguna acción puede llevaros más allá de la última casilla.
  window: Una pista marcada con *desde* o *hasta* solo está abierta entonces, incluidas esas horas. Cuenta la casilla en la que estáis al elegir.
  requirement: Si una pista dice *con*, necesitáis esas cartas. Si pone otra condición, debéis cumplirla.
  events: Siempre que el detective avance, tomad y leed en orden la carta de cada **suceso** que alcancéis o paséis. Saltad las que ya no estén en el mazo.
  wait: En vez de seguir una pista, podéis **esperar** y avanzar una casilla.
  time-up: La partida termina en la última casilla, **{last}**. Completad la acción que os lleve allí y no hagáis ninguna más.
  stop-for-nothing: Podéis parar antes, pero no ganáis nada con ello.
  stop-sooner: Podéis parar antes, tras cualquier acción.
  end-counts: "Puede importar cuándo paráis: cuenta la situación de ese momento."
  no-more-leads: La partida termina cuando no quedan pistas o creéis saber lo suficiente.
  read-finale: "Solo ahora, leed el desenlace: **{finale}**."
  hold-arrows: No sigáis aún sus flechas.
  read-questions: Solo ahora, leed la carta de preguntas.
  write-down: Anotad vuestras respuestas.
  read-ending: Solo entonces, seguid las flechas del desenlace.
  score: Consultad la solución y contad vuestros puntos.
  read-solution: Consultad la solución.
  gain: Ganad {tokens}
  lose: Perded {tokens}
  discard: Descartad
  ends: La partida termina tras esta acción
  answer-first: Responded antes a las preguntas
  choose-at-most: Seguid como mucho {count} de estas pistas
  lay: Colocad
  otherwise: si no
  day: Día {day}
  morning: Nuevo día
  night: Descanso
  place-on-map: Colocad el peón en el lugar del mapa marcado con **Salida**.
  take-tokens: Tomad las fichas iniciales que indica su hoja. Las demás forman la reserva.
  keep-hints: Apartad las ayudas hasta que os atasquéis.
  choose-from-stack: Elegid en cualquiera de vuestras cartas una pista que lleve a una carta que siga en el mazo. Tomad esa carta y leedla.
  more-rules: En este caso
  known: Lo que sabéis desde el principio
  rule-days: "**Días.** Hay {days}, cada uno con su línea de tiempo. Ninguna acción puede llevaros más allá de la última casilla de un día. Allí solo podéis esperar, y así pasáis a la primera del día siguiente. Una hora sin día vale todos los días."
  rule-places: "**Lugares.** Una pista que exige un lugar solo está abierta mientras vuestro peón esté allí. En vez de seguir una pista, podéis recorrer un camino del mapa: moved el peón y luego avanzad al detective los minutos de ese camino."
  rule-tokens: "**Fichas.** Se ganan y se pierden como digan las cartas, pero nunca perdéis más de las que tenéis. Una pista con *pagad* solo está abierta si podéis pagarlo todo, y pagáis antes de tomar su carta."
  rule-conditions: "**Condiciones.** *Sin* significa que no tenéis esa carta. Cualquier otra condición se comprueba con la situación de ese momento."
  rule-forks: "**Una flecha con condición** solo cuenta si esta se cumple cuando le llega el turno. La que dice *si no* solo cuenta si no se cumplió la condición anterior."
  rule-choices: "**Elecciones.** Algunas cartas solo dejan seguir cierto número de sus pistas. Después, las demás quedan cerradas para siempre."
  rule-delays: "**Demoras.** Si una pista o una flecha dice *llega en*, no leáis su carta. Antes de avanzar, colocadla boca abajo tantas casillas por delante del detective. Aún no la tenéis. Tomadla al llegar allí, tras el suceso si lo hay; si son varias, en el orden en que se colocaron. Más allá de la última casilla de todas, sale del juego sin leerse."
  rule-steps: "**Casilla a casilla.** Terminad la carta de una pista antes de avanzar. Luego deteneos en cada casilla que tenga una carta y leedla mientras estáis allí."
  rule-discards: "**Los descartes** salen del juego con sus pistas, estén donde estén, y nada los devuelve. Apartadlos: boca arriba si los habéis leído, boca abajo si no. Una carta que se descarta a sí misma se lee hasta el final. Ya no los tenéis, pero uno boca arriba cumple una condición marcada con *ya leída*."
  rule-codes: "**Códigos.** No todas las pistas figuran en su carta. Cuando deduzcáis un código o una dirección, buscadlo en el directorio. No cuesta nada."
  rule-endings: "**Final anticipado.** Una carta puede acabar la partida. Completad esa acción, con todas las cartas que traiga, y no hagáis ninguna más."
  tokens: Fichas
  start-with: Empezáis con {count}.
  cut-tokens: Recortad las fichas por las líneas rectas. Puede que no las necesitéis todas.
  map: Mapa
  map-marker: Peón
  cut-map-marker: El **peón** indica dónde estáis en el mapa. Recortadlo, dobladlo por las líneas discontinuas en forma de tienda y pegad una pestaña sobre la otra.
  directory: Directorio
  look-up: "La mayoría de estas entradas no llevan a nada, así que buscad solo lo que hayáis deducido. Localizad su carta en el mazo y **no le deis la vuelta**. Si el reverso muestra las mismas dos letras, habéis acertado: seguid la entrada como una pista, con sus condiciones. Si no, o si vuestro código no está aquí, no pasa nada."
  is-a-choice: cuenta como elección en {card}
  cast: Quién es quién
  cast-group: ¿{name}?
  tick-grid: Tachad lo que no puede ser y anotad la carta que os lo dijo. Rodead lo que quede.
  fill-in-names: Escribid los nombres que faltan cuando los conozcáis.
  answer-sheet: Vuestras respuestas
  write-answers: Leeréis las preguntas al terminar la partida. Anotad todas las respuestas antes de mirar la solución y luego apuntad los puntos en las casillas.
  players: Jugadores
  total: Total
  hints: Ayudas
  hint-of: Ayuda {number} de {count}
  cut-hints: "**No leáis lo que está del revés.** Cortad por las líneas continuas y doblad cada papel hacia atrás por la discontinua. Apilad los de cada pregunta con la etiqueta hacia arriba y el primero encima. Si os atascáis, dad la vuelta a uno: cada uno es más directo que el anterior."
  too-long-to-tell: El resto del razonamiento es demasiado largo para contarlo aquí.
  proofreading: Revisión
  proofread: "**Para el autor: esto lo revela todo.** Junto a cada carta figura lo que la prueba supone que dice. Marca la casilla si un jugador aprendería de ella justo eso, ni más ni menos."
  reveals: "Revela: {clue}"
  assumes: Está escrita para leerse
  hides-code: El código {code} da la carta {card}
  decoy-language: es
  decoy-keeps: el la los las de del sr sra dr no sala calle avenida plaza paseo camino
  decoy-words: águila álamo ámbar ancla aurora barca campana canal castillo cedro cerezo cisne cobre corona cuervo encina ermita estrella faro fragua fuente garza halcón hiedra huerta jardín jazmín laurel luna mercado molino naranjo nogal olivo olmo paloma perla pino plata prado puente puerto río roble romero rosa sauce sol torre violeta
  helps-to-answer: Ayuda a responder
  question: Pregunta {number}
