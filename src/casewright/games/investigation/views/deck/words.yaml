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
  choose: On any card that you hold, choose a lead to a card that you do not have yet. Take that card and read it.
  move: Move the investigator on by its minutes, **{step}** to a space. You cannot follow a lead that would carry you past the last space.
  window: A lead marked *from* or *until* is open only then, the named times included. What counts is the space on which you stand when you choose.
  requirement: A lead marked *with* is open only if you hold those cards. If it names another condition, you must meet that.
  events: Then take and read the card of every **event** that you landed on or passed, in order.
  wait: Instead of following a lead, you may **wait** and move one space.
  time-up: Play ends at **{last}**. You may stop sooner, but earn nothing by it.
  no-more-leads: Play ends when you have run out of leads, or think that you know enough.
  read-finale: "Only now read the finale: **{finale}**."
  read-questions: Only now read the card of questions.
  score: Write down your answers. Then turn to the solution and count your points.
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
  stack: Stapelt die Karten der Reihe nach, mit der Rückseite nach oben. Mischt sie nicht, und lest keine ohne Aufforderung. Legt die Auflösung ungelesen beiseite.
  place-marker: Stellt den Ermittler auf **{first}**, das erste Feld der Zeitleiste.
  read-start: Nehmt Karte **{start}** und lest sie vor.
  cards: Die Karten
  keep: Ihr spielt gemeinsam. Jede genommene Karte bleibt offen liegen, und ihr dürft sie beliebig oft lesen.
  arrow: "**Ein Pfeil** gibt euch weitere Karten. Nehmt und lest sie sofort, der Reihe nach. Sie kosten nichts."
  lead: "**Eine Spur** könnt ihr wählen. Das Kästchen nennt die Karte, zu der sie führt."
  timed-lead: "**Eine Spur** könnt ihr wählen. Sie zeigt, wann sie offen ist, zu welcher Karte sie führt und wie viele Minuten sie kostet."
  sample-lead: Nebenan klingeln
  playing: Spuren verfolgen
  choose: Wählt eine Spur auf einer eurer Karten, deren Zielkarte ihr noch nicht habt. Nehmt diese Karte und lest sie.
  move: Rückt den Ermittler um die genannten Minuten vor, **{step}** je Feld. Eine Spur, die über das letzte Feld hinausführt, dürft ihr nicht wählen.
  window: Eine Spur mit *ab* oder *bis* ist nur dann offen, die genannten Zeiten eingeschlossen. Es zählt das Feld, auf dem ihr bei der Wahl steht.
  requirement: Steht bei einer Spur *mit*, braucht ihr die genannten Karten. Nennt sie eine andere Bedingung, müsst ihr diese erfüllen.
  events: Nehmt und lest dann der Reihe nach die Karte jedes **Ereignisses**, das ihr erreicht oder überschritten habt.
  wait: Statt einer Spur zu folgen, dürft ihr **warten** und ein Feld vorrücken.
  time-up: Das Spiel endet um **{last}**. Ihr dürft früher aufhören, gewinnt dadurch aber nichts.
  no-more-leads: Das Spiel endet, wenn keine Spur mehr übrig ist oder ihr genug zu wissen glaubt.
  read-finale: "Lest erst jetzt das Finale: **{finale}**."
  read-questions: Lest erst jetzt die Karte mit den Fragen.
  score: Schreibt eure Antworten auf. Nehmt dann die Auflösung und zählt eure Punkte.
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
  stack: Сложите карты по порядку рубашкой вверх. Не тасуйте их и не читайте без указания. Разгадку отложите не глядя.
  place-marker: Поставьте сыщика на первое деление шкалы — **{first}**.
  read-start: Возьмите карту **{start}** и прочитайте её вслух.
  cards: Карты
  keep: Вы играете сообща. Взятые карты лежат в открытую, и перечитывать их можно сколько угодно.
  arrow: "**Стрелка** даёт новые карты. Сразу возьмите их и прочитайте по порядку. Это ничего не стоит."
  lead: "**Зацепка** — это выбор. В рамке указана карта, к которой она ведёт."
  timed-lead: "**Зацепка** — это выбор. На ней указано, когда она доступна, к какой карте ведёт и сколько минут займёт."
  sample-lead: Постучать к соседям
  playing: Расследование
  choose: Выберите на любой своей карте зацепку, ведущую к карте, которой у вас ещё нет. Возьмите эту карту и прочитайте её.
  move: Передвиньте сыщика на указанное время; минут в одном делении — **{step}**. Нельзя выбрать зацепку, которая увела бы за последнее деление.
  window: Зацепка с пометкой *с* или *до* доступна только в это время, включая его границы. Важно деление, на котором вы стоите в момент выбора.
  requirement: Зацепка с пометкой *если есть* доступна, только когда у вас есть эти карты. Если указано другое условие, нужно выполнить его.
  events: Затем по порядку возьмите и прочитайте карты всех **событий**, на которые вы попали или которые миновали.
  wait: Вместо зацепки можно **подождать** и передвинуться на одно деление.
  time-up: Игра заканчивается в **{last}**. Можно остановиться раньше, но очков это не прибавит.
  no-more-leads: Игра заканчивается, когда зацепок не осталось или вы решили, что знаете достаточно.
  read-finale: "Только теперь прочитайте финал: **{finale}**."
  read-questions: Только теперь прочитайте карту с вопросами.
  score: Запишите ответы. Затем откройте разгадку и подсчитайте очки.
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
  stack: Lägg korten i nummerordning med baksidan uppåt. Blanda dem inte, och läs inget förrän ni uppmanas. Lägg undan lösningen oläst.
  place-marker: Ställ utredaren på **{first}**, tidslinjens första ruta.
  read-start: Ta kort **{start}** och läs det högt.
  cards: Korten
  keep: Ni spelar tillsammans. Låt alla kort ni tar ligga öppna, och läs om dem så ofta ni vill.
  arrow: "**En pil** ger er fler kort. Ta och läs dem genast, i tur och ordning. De kostar ingenting."
  lead: "**Ett spår** är ett val. Rutan visar vilket kort det ger."
  timed-lead: "**Ett spår** är ett val. Det visar när det är öppet, vilket kort det ger och hur många minuter det kostar."
  sample-lead: Knacka på hos grannen
  playing: Att följa spår
  choose: Välj ett spår på något av era kort, som leder till ett kort ni inte redan har. Ta det kortet och läs det.
  move: Flytta fram utredaren lika många minuter, **{step}** per ruta. Ni får inte följa ett spår som leder förbi sista rutan.
  window: Ett spår märkt *från* eller *till* är öppet bara då, de angivna tiderna inräknade. Det är rutan ni står på när ni väljer som räknas.
  requirement: Ett spår märkt *med* är öppet bara om ni har de korten. Anger det ett annat villkor måste ni uppfylla det.
  events: Ta och läs sedan i tur och ordning kortet för varje **händelse** som ni har hamnat på eller passerat.
  wait: I stället för att följa ett spår får ni **vänta** och flytta en ruta.
  time-up: Spelet slutar klockan **{last}**. Ni får sluta tidigare, men vinner inget på det.
  no-more-leads: Spelet slutar när spåren är slut eller ni tror att ni vet tillräckligt.
  read-finale: "Läs först nu finalen: **{finale}**."
  read-questions: Läs först nu kortet med frågorna.
  score: Skriv ner era svar. Ta sedan fram lösningen och räkna era poäng.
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
  stack: Empilez les cartes dans l’ordre, face cachée. Ne les mélangez pas et n’en lisez aucune sans y être invités. Mettez la solution de côté sans la lire.
  place-marker: Placez l’enquêteur sur **{first}**, la première case de la ligne du temps.
  read-start: Prenez la carte **{start}** et lisez-la à voix haute.
  cards: Les cartes
  keep: Vous jouez ensemble. Gardez face visible toutes les cartes prises, et relisez-les à volonté.
  arrow: "**Une flèche** donne d’autres cartes. Prenez-les et lisez-les aussitôt, dans l’ordre. Elles ne coûtent rien."
  lead: "**Une piste** est un choix. Le cadre indique la carte qu’elle donne."
  timed-lead: "**Une piste** est un choix. Elle indique quand elle est ouverte, la carte qu’elle donne et les minutes qu’elle coûte."
  sample-lead: Frapper chez le voisin
  playing: Suivre les pistes
  choose: Choisissez sur l’une de vos cartes une piste menant à une carte que vous n’avez pas encore. Prenez cette carte et lisez-la.
  move: Avancez l’enquêteur d’autant de minutes, à raison de **{step}** par case. Une piste qui mènerait au-delà de la dernière case est interdite.
  window: Une piste marquée *dès* ou *jusqu’à* n’est ouverte qu’à ces heures, bornes comprises. Seule compte la case où vous êtes au moment du choix.
  requirement: Une piste marquée *avec* exige d’avoir ces cartes. Si elle pose une autre condition, il faut la remplir.
  events: Prenez et lisez ensuite, dans l’ordre, la carte de chaque **événement** atteint ou dépassé.
  wait: Au lieu de suivre une piste, vous pouvez **attendre** et avancer d’une case.
  time-up: La partie s’achève à **{last}**. Vous pouvez arrêter plus tôt, mais cela ne rapporte rien.
  no-more-leads: La partie s’achève quand il ne reste plus de piste, ou quand vous pensez en savoir assez.
  read-finale: "Lisez alors seulement le dénouement\u00a0: **{finale}**."
  read-questions: Lisez alors seulement la carte des questions.
  score: Notez vos réponses. Consultez ensuite la solution et comptez vos points.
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
  stack: Apilad las cartas en orden, boca abajo. No las barajéis ni leáis ninguna hasta que se os indique. Apartad la solución sin leerla.
  place-marker: Colocad al detective en **{first}**, la primera casilla de la línea de tiempo.
  read-start: Tomad la carta **{start}** y leedla en voz alta.
  cards: Las cartas
  keep: Jugáis en equipo. Dejad boca arriba cada carta que toméis y releedla cuanto queráis.
  arrow: "**Una flecha** os da más cartas. Tomadlas y leedlas de inmediato, en orden. No cuestan nada."
  lead: "**Una pista** es una elección. El recuadro indica la carta que da."
  timed-lead: "**Una pista** es una elección. Indica cuándo está abierta, la carta que da y los minutos que cuesta."
  sample-lead: Llamar al vecino
  playing: Seguir pistas
  choose: Elegid en cualquiera de vuestras cartas una pista que lleve a una carta que aún no tengáis. Tomad esa carta y leedla.
  move: Avanzad al detective esos minutos, **{step}** por casilla. No podéis seguir una pista que os lleve más allá de la última casilla.
  window: Una pista marcada con *desde* o *hasta* solo está abierta entonces, incluidas esas horas. Cuenta la casilla en la que estáis al elegir.
  requirement: Si una pista dice *con*, necesitáis esas cartas. Si pone otra condición, debéis cumplirla.
  events: Después, tomad y leed en orden la carta de cada **suceso** que hayáis alcanzado o pasado.
  wait: En vez de seguir una pista, podéis **esperar** y avanzar una casilla.
  time-up: "Hora a la que termina la partida: **{last}**. Podéis parar antes, pero no ganáis nada con ello."
  no-more-leads: La partida termina cuando no quedan pistas o creéis saber lo suficiente.
  read-finale: "Solo ahora, leed el desenlace: **{finale}**."
  read-questions: Solo ahora, leed la carta de preguntas.
  score: Anotad vuestras respuestas. Luego consultad la solución y contad vuestros puntos.
