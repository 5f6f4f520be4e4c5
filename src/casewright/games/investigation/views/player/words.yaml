# What an investigation's player says. {name} stands for a value. The printed words are known here too.
en:
  guide: |
    Read your cards, then follow a lead on any of them. It gives you a new card.
    If there is a clock, leads cost minutes, and some are open only for a while. You cannot follow them all. Events come as the clock passes their marks, and you may wait for them.
    When the time is up, or you think that you know enough, answer the questions. Only then will you see the solution.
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
  day_number: Day {day}
  wait_until: Wait until {time}
  journeys: Go to
  arrived: "You arrive: {place}."
  leads_there: "leads open there: {count}"
  on_its_way: On its way
  sent_for: Card {number} is on its way.
  card_due: "Card {number}: {time}"
  discarded_cards: "Out of the game: {cards}"
  choose_at_most: "Leads to choose: only {count}"
  code_prompt: A code or an address
  try_code: Try it
  type_code: "Try a code or an address, as in: code 1234"
  code_is_shut: That is right, but it is of no use now ({reason}).
  cast_list: Who is who
  cast_again: "**cast** shows this again, with those whom you have met since."
  known_at_first: Known from the start
  notebook_grid: What can it be?
  grid_help: Press a box once to rule it out, and again to tick it.
  name_in_order: "Name each, in this order: {terms}."
  arrives_in: arrives after {span}
de:
  guide: |
    Lest eure Karten und verfolgt dann eine Spur auf einer davon. Sie bringt euch eine neue Karte.
    Läuft eine Uhr, kosten Spuren Minuten, und manche stehen nur eine Weile offen. Für alle reicht die Zeit nicht. Ereignisse treten ein, wenn die Uhr ihre Marke erreicht; ihr dürft auf sie warten.
    Ist die Zeit um oder wisst ihr genug, beantwortet die Fragen. Erst dann seht ihr die Auflösung.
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
  day_number: Tag {day}
  wait_until: Warten bis {time}
  journeys: Wege
  arrived: "Ihr kommt an: {place}."
  leads_there: "offene Spuren dort: {count}"
  on_its_way: Unterwegs
  sent_for: Karte {number} ist unterwegs.
  card_due: "Karte {number}: {time}"
  discarded_cards: "Aus dem Spiel: {cards}"
  choose_at_most: "Wählbare Spuren: nur {count}"
  code_prompt: Ein Code oder eine Adresse
  try_code: Probieren
  type_code: "Code oder Adresse probieren, etwa: code 1234"
  code_is_shut: Das stimmt, nützt jetzt aber nichts ({reason}).
  cast_list: Wer ist wer
  cast_again: "**cast** zeigt dies erneut, samt allen, die ihr inzwischen kennt."
  known_at_first: Von Anfang an bekannt
  notebook_grid: Was kommt infrage?
  grid_help: Einmal drücken schließt ein Feld aus, zweimal hakt es ab.
  name_in_order: "Nennt alles in dieser Reihenfolge: {terms}."
  arrives_in: kommt nach {span}
ru:
  guide: |
    Прочитайте свои карты и выберите зацепку на любой из них. Она даст вам новую карту.
    Если в деле идут часы, зацепки отнимают минуты, а некоторые открыты лишь на время. Проверить все вы не успеете. События наступают, когда часы доходят до их отметки; их можно дождаться.
    Когда время выйдет или вы решите, что знаете достаточно, ответьте на вопросы. Только после этого откроется разгадка.
  time_left: ещё {span}
  hours: "{hours} ч"
  cards_read: "Прочитано карт: {count}"
  open_leads: Зацепки на других картах
  closed_leads: Закрытые зацепки
  no_leads: Открытых зацепок нет.
  nothing_new: Время идёт.
  wait: Ждать
  solve: Раскрыть дело
  solve_warning: Закончить расследование и перейти к вопросам?
  time_up: Время вышло.
  already_read: уже прочитано
  had_evidence: На прочитанных вами картах были нужные улики.
  lacked_evidence: На прочитанных вами картах улик не хватало.
  own_keys: "Клавиши: у каждой открытой зацепки и поездки указана своя. W — ждать, Shift+W — ждать дольше, если это предложено, S — раскрыть дело."
  ended: Расследование окончено.
  day_number: День {day}
  wait_until: "Ждать до: {time}"
  journeys: Куда отправиться
  arrived: "Вы на месте: {place}."
  leads_there: "открытых зацепок там: {count}"
  on_its_way: В пути
  sent_for: Карта {number} уже в пути.
  card_due: "Карта {number}: {time}"
  discarded_cards: "Выбывают из игры: {cards}"
  choose_at_most: "Можно выбрать зацепок: только {count}"
  code_prompt: Код или адрес
  try_code: Проверить
  type_code: "Проверить код или адрес, например: code 1234"
  code_is_shut: Верно, но сейчас это не поможет ({reason}).
  cast_list: Кто есть кто
  cast_again: "**cast** покажет этот список снова, вместе с новыми знакомыми."
  known_at_first: Известно с самого начала
  notebook_grid: Что возможно?
  grid_help: Нажмите на клетку, чтобы исключить её, и ещё раз, чтобы отметить.
  name_in_order: "Назовите по порядку: {terms}."
  arrives_in: придёт через {span}
sv:
  guide: |
    Läs era kort och följ sedan ett spår på något av dem. Det ger er ett nytt kort.
    Om det finns en klocka kostar spåren minuter, och en del är öppna bara en stund. Ni hinner inte följa alla. Händelser inträffar när klockan når deras märken, och ni får vänta på dem.
    När tiden är ute, eller ni tror att ni vet nog, svarar ni på frågorna. Först då får ni se lösningen.
  time_left: "{span} kvar"
  hours: "{hours} h"
  cards_read: "Lästa kort: {count}"
  open_leads: Spår på era andra kort
  closed_leads: Stängda spår
  no_leads: Inget spår är öppet.
  nothing_new: Tiden går.
  wait: Vänta
  solve: Lös fallet
  solve_warning: Avsluta utredningen och gå till frågorna?
  time_up: Tiden är ute.
  already_read: redan läst
  had_evidence: Bevisen fanns på korten ni läste.
  lacked_evidence: Alla bevis fanns inte på korten ni läste.
  own_keys: "Tangenter: varje öppet spår och varje resa visar sin egen. W väntar, Skift+W väntar längre där det erbjuds, och S löser."
  ended: Utredningen är slut.
  day_number: Dag {day}
  wait_until: Vänta till {time}
  journeys: Res till
  arrived: "Ni är framme: {place}."
  leads_there: "öppna spår där: {count}"
  on_its_way: På väg
  sent_for: Kort {number} är på väg.
  card_due: "Kort {number}: {time}"
  discarded_cards: "Ur spelet: {cards}"
  choose_at_most: "Spår att välja: bara {count}"
  code_prompt: En kod eller en adress
  try_code: Pröva
  type_code: "Pröva en kod eller adress, till exempel: code 1234"
  code_is_shut: Det stämmer, men hjälper inte nu ({reason}).
  cast_list: Vem är vem
  cast_again: "**cast** visar detta igen, med dem ni har mött sedan dess."
  known_at_first: Känt från början
  notebook_grid: Vad kan det vara?
  grid_help: Tryck en gång för att utesluta en ruta, och en gång till för att bocka för den.
  name_in_order: "Ange alla, i den här ordningen: {terms}."
  arrives_in: kommer efter {span}
fr:
  guide: |
    Lisez vos cartes, puis suivez une piste sur l’une d’elles. Elle vous donne une nouvelle carte.
    S’il y a une horloge, les pistes coûtent des minutes, et certaines ne sont ouvertes qu’un temps. Vous ne pourrez pas toutes les suivre. Les événements surviennent quand l’horloge atteint leur repère ; vous pouvez les attendre.
    Quand le temps est écoulé, ou que vous pensez en savoir assez, répondez aux questions. Alors seulement vous verrez la solution.
  time_left: reste {span}
  hours: "{hours} h"
  cards_read: "Cartes lues : {count}"
  open_leads: Pistes de vos autres cartes
  closed_leads: Pistes fermées
  no_leads: Aucune piste n’est ouverte.
  nothing_new: Le temps passe.
  wait: Attendre
  solve: Résoudre l’affaire
  solve_warning: Clore l’enquête et passer aux questions ?
  time_up: Le temps est écoulé.
  already_read: déjà lue
  had_evidence: Les cartes que vous avez lues contenaient les preuves.
  lacked_evidence: Les cartes que vous avez lues ne contenaient pas toutes les preuves.
  own_keys: "Touches : chaque piste ouverte et chaque trajet affiche la sienne. W attend, Maj+W attend plus longtemps si c’est proposé, et S résout."
  ended: L’enquête est terminée.
  day_number: Jour {day}
  wait_until: "Attendre jusqu’à : {time}"
  journeys: Se rendre à
  arrived: "Vous arrivez : {place}."
  leads_there: "pistes ouvertes là-bas : {count}"
  on_its_way: En route
  sent_for: La carte {number} est en route.
  card_due: "Carte {number} : {time}"
  discarded_cards: "Hors jeu : {cards}"
  choose_at_most: "Pistes à choisir : {count} seulement"
  code_prompt: Un code ou une adresse
  try_code: Essayer
  type_code: "Essayer un code ou une adresse, par exemple : code 1234"
  code_is_shut: C’est juste, mais cela ne sert à rien maintenant ({reason}).
  cast_list: Qui est qui
  cast_again: "**cast** réaffiche cette liste, avec ceux que vous aurez rencontrés."
  known_at_first: Connu dès le départ
  notebook_grid: Qu’est-ce qui est possible ?
  grid_help: Appuyez une fois sur une case pour l’exclure, et une seconde fois pour la cocher.
  name_in_order: "Répondez dans cet ordre : {terms}."
  arrives_in: arrive après {span}
es:
  guide: |
    Leed vuestras cartas y seguid una pista de cualquiera de ellas. Os dará una carta nueva.
    Si hay reloj, las pistas cuestan minutos, y algunas solo están abiertas un rato. No podréis seguirlas todas. Los sucesos ocurren cuando el reloj llega a su marca, y podéis esperarlos.
    Cuando se acabe el tiempo, o creáis saber bastante, responded a las preguntas. Solo entonces veréis la solución.
  time_left: quedan {span}
  hours: "{hours} h"
  cards_read: "Cartas leídas: {count}"
  open_leads: Pistas de las demás cartas
  closed_leads: Pistas cerradas
  no_leads: No hay ninguna pista abierta.
  nothing_new: Pasa el tiempo.
  wait: Esperar
  solve: Resolver el caso
  solve_warning: ¿Dejar de investigar y pasar a las preguntas?
  time_up: Se acabó el tiempo.
  already_read: ya leída
  had_evidence: Las cartas que leísteis contenían las pruebas.
  lacked_evidence: Las cartas que leísteis no contenían todas las pruebas.
  own_keys: "Teclas: cada pista abierta y cada trayecto muestra la suya. W espera, Mayús+W espera más cuando se ofrece y S resuelve."
  ended: La investigación ha terminado.
  day_number: Día {day}
  wait_until: "Esperar hasta: {time}"
  journeys: Ir a
  arrived: "Llegáis: {place}."
  leads_there: "pistas abiertas allí: {count}"
  on_its_way: En camino
  sent_for: La carta {number} está en camino.
  card_due: "Carta {number}: {time}"
  discarded_cards: "Fuera de juego: {cards}"
  choose_at_most: "Pistas a elegir: solo {count}"
  code_prompt: Un código o una dirección
  try_code: Probar
  type_code: "Probar un código o una dirección, por ejemplo: code 1234"
  code_is_shut: Es correcto, pero ahora no sirve ({reason}).
  cast_list: Quién es quién
  cast_again: "**cast** vuelve a mostrar esto, con quienes hayáis conocido después."
  known_at_first: Se sabe desde el principio
  notebook_grid: ¿Qué puede ser?
  grid_help: Pulsad una casilla una vez para descartarla y otra para marcarla.
  name_in_order: "Responded en este orden: {terms}."
  arrives_in: llega tras {span}
