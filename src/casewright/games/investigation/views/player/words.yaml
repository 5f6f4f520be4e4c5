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
  too_late: closed after {until}
  too_long: not enough time is left
  locked: "locked: {condition}"
  too_early: opens at {opens}
  had_evidence: The cards that you read held the evidence.
  lacked_evidence: The cards that you read did not hold all the evidence.
  own_keys: "Keys: each open lead shows its own. W waits, and S solves."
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
  too_late: war nur bis {until} offen
  too_long: die Zeit reicht nicht mehr
  locked: "gesperrt: {condition}"
  too_early: erst ab {opens}
  had_evidence: Eure Karten enthielten die Beweise.
  lacked_evidence: Eure Karten enthielten nicht alle Beweise.
  own_keys: "Tasten: Jede offene Spur zeigt ihre eigene. W wartet, S löst."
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
  too_late: закрыто после {until}
  too_long: не хватит времени
  locked: "закрыто: {condition}"
  too_early: откроется в {opens}
  had_evidence: На прочитанных вами картах были нужные улики.
  lacked_evidence: На прочитанных вами картах улик не хватало.
  own_keys: "Клавиши: у каждой открытой зацепки указана своя. W — ждать, S — раскрыть дело."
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
  too_late: stängt efter {until}
  too_long: tiden räcker inte
  locked: "låst: {condition}"
  too_early: öppnar {opens}
  had_evidence: Bevisen fanns på korten ni läste.
  lacked_evidence: Alla bevis fanns inte på korten ni läste.
  own_keys: "Tangenter: varje öppet spår visar sin egen. W väntar och S löser."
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
  too_late: fermée après {until}
  too_long: il ne reste pas assez de temps
  locked: "bloquée : {condition}"
  too_early: s’ouvre à {opens}
  had_evidence: Les cartes que vous avez lues contenaient les preuves.
  lacked_evidence: Les cartes que vous avez lues ne contenaient pas toutes les preuves.
  own_keys: "Touches : chaque piste ouverte affiche la sienne. W attend et S résout."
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
  too_late: cerrada tras las {until}
  too_long: no queda tiempo suficiente
  locked: "bloqueada: {condition}"
  too_early: se abre a las {opens}
  had_evidence: Las cartas que leísteis contenían las pruebas.
  lacked_evidence: Las cartas que leísteis no contenían todas las pruebas.
  own_keys: "Teclas: cada pista abierta muestra la suya. W espera y S resuelve."
