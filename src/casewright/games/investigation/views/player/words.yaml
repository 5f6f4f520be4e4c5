# What an investigation's player says. {name} stands for a value. The printed words are known here too.
en:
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
  guide_codes: Some leads are on no card. When your cards tell you a code or an address, try it. A wrong try costs nothing.
  guide_ends: A card may end the investigation at once.
  guide_questions: When play ends, or you think that you know enough, answer the questions. Only then will you see the solution.
de:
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
  guide_codes: Manche Spuren stehen auf keiner Karte. Verraten eure Karten einen Code oder eine Adresse, probiert es. Ein Fehlversuch kostet nichts.
  guide_ends: Eine Karte kann die Ermittlung sofort beenden.
  guide_questions: Ist das Spiel zu Ende oder wisst ihr genug, beantwortet die Fragen. Erst dann seht ihr die Auflösung.
ru:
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
  day_number: День {day} из {days}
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
  card_named: № {number}
  opens_only: "закрыто: откроется, только {condition}"
  on_to: "дальше — {place}: всего {span}"
  guide_leads: Прочитайте свои карты и выберите зацепку на любой из них. Она даст вам новую карту.
  guide_locks: У закрытой зацепки указано, что её откроет. Часто это другая карта, которую сначала надо найти.
  guide_clock: Зацепки отнимают минуты и бывают открыты лишь на время. На все времени может не хватить. Когда оно выйдет, игра закончится.
  guide_events: События наступают, когда часы доходят до их отметки; их можно дождаться.
  guide_days: "Дней на расследование: {days}. Всё начатое должно уложиться в тот же день. В конце дня дождитесь утра."
  guide_places: Где вы находитесь, указано рядом с часами. Зацепку с указанием места можно проверить только там. Поездки отнимают минуты; у каждой указано, куда можно ехать дальше.
  guide_tokens: "Игра ведёт счёт: {tokens}. Карта может его изменить. Зацепка с ценой открыта, только если вам есть чем заплатить."
  guide_choices: На некоторых картах можно выбрать лишь часть зацепок. Остальные после этого закрываются.
  guide_delays: Некоторые карты приходят не сразу. Их время указано рядом с часами, а пока можно заняться другим.
  guide_discards: Карта может выбыть из игры. Тогда нельзя ни перечитать её, ни проверить её зацепки.
  guide_codes: Некоторых зацепок нет ни на одной карте. Если карты подскажут код или адрес, проверьте его. Ошибка ничего не стоит.
  guide_ends: Карта может сразу завершить расследование.
  guide_questions: Когда игра закончится или вы решите, что знаете достаточно, ответьте на вопросы. Только после этого откроется разгадка.
sv:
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
  day_number: Dag {day} av {days}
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
  card_named: kort {number}
  opens_only: "låst: öppnas bara {condition}"
  on_to: "vidare till {place}: totalt {span}"
  guide_leads: Läs era kort och följ sedan ett spår på något av dem. Det ger er ett nytt kort.
  guide_locks: Ett låst spår säger vad som öppnar det. Ofta är det ett annat kort, som ni måste hitta först.
  guide_clock: Spåren kostar minuter och kan vara öppna bara en stund. Tiden räcker kanske inte till alla. När den är ute slutar spelet.
  guide_events: Händelser inträffar när klockan når deras märken, och ni får vänta på dem.
  guide_days: Ni har {days} dagar. Det ni påbörjar måste rymmas samma dag. Vänta till nästa morgon när en dag är slut.
  guide_places: Er plats står vid klockan. Ett spår som nämner en plats kan bara följas där. Resor kostar minuter, och var och en visar vart den leder vidare.
  guide_tokens: "Detta räknas åt er: {tokens}. Ett kort kan ändra ett antal. Ett spår med ett pris är öppet bara om ni kan betala."
  guide_choices: På vissa kort får ni bara följa en del av spåren. Resten stängs sedan.
  guide_delays: Vissa kort dröjer. Deras tid står vid klockan, och ni kan göra annat under tiden.
  guide_discards: Ett kort kan tas ur spelet. Då kan ni varken läsa det eller följa dess spår.
  guide_codes: Vissa spår står inte på något kort. När korten avslöjar en kod eller en adress, pröva den. Ett felaktigt försök kostar inget.
  guide_ends: Ett kort kan avsluta utredningen på en gång.
  guide_questions: När spelet är slut, eller ni tror att ni vet nog, svarar ni på frågorna. Först då får ni se lösningen.
fr:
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
  day_number: Jour {day} sur {days}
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
  card_named: la carte {number}
  opens_only: "verrouillée : s’ouvre seulement {condition}"
  on_to: "puis {place} : {span} en tout"
  guide_leads: Lisez vos cartes, puis suivez une piste sur l’une d’elles. Elle vous donne une nouvelle carte.
  guide_locks: Une piste verrouillée indique ce qui l’ouvre. C’est souvent une autre carte, à trouver d’abord.
  guide_clock: Les pistes coûtent des minutes, et ne sont parfois ouvertes qu’un temps. Vous ne pourrez peut-être pas toutes les suivre. La partie s’arrête quand le temps est écoulé.
  guide_events: Les événements surviennent quand l’horloge atteint leur repère ; vous pouvez les attendre.
  guide_days: Vous avez {days} jours. Ce que vous commencez doit tenir dans la journée. Le soir venu, attendez le lendemain matin.
  guide_places: Votre lieu figure près de l’horloge. Une piste qui nomme un lieu ne se suit que là. Les trajets coûtent des minutes, et chacun indique où il mène ensuite.
  guide_tokens: "Le jeu compte pour vous : {tokens}. Une carte peut modifier un compte. Une piste payante n’est ouverte que si vous pouvez payer."
  guide_choices: Certaines cartes ne vous laissent suivre qu’une partie de leurs pistes. Les autres se ferment alors.
  guide_delays: Certaines cartes mettent du temps à arriver. Leur heure figure près de l’horloge ; faites autre chose en attendant.
  guide_discards: Une carte peut être mise hors jeu. Vous ne pouvez alors plus la lire ni suivre ses pistes.
  guide_codes: Certaines pistes ne figurent sur aucune carte. Quand vos cartes révèlent un code ou une adresse, essayez. Une erreur ne coûte rien.
  guide_ends: Une carte peut clore l’enquête sur-le-champ.
  guide_questions: Quand la partie est finie, ou que vous pensez en savoir assez, répondez aux questions. Alors seulement vous verrez la solution.
es:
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
  day_number: Día {day} de {days}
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
  card_named: la carta {number}
  opens_only: "cerrada: solo se abre {condition}"
  on_to: "después, {place}: {span} en total"
  guide_leads: Leed vuestras cartas y seguid una pista de cualquiera de ellas. Os dará una carta nueva.
  guide_locks: Una pista cerrada indica qué la abre. A menudo es otra carta, que tendréis que encontrar antes.
  guide_clock: Las pistas cuestan minutos, y pueden estar abiertas solo un rato. Quizá no haya tiempo para todas. La partida termina cuando se acaba el tiempo.
  guide_events: Los sucesos ocurren cuando el reloj llega a su marca, y podéis esperarlos.
  guide_days: Tenéis {days} días. Lo que empecéis debe caber en ese día. Al final de un día, esperad a la mañana siguiente.
  guide_places: Vuestro lugar figura junto al reloj. Una pista que nombra un lugar solo se puede seguir allí. Los trayectos cuestan minutos, y cada uno indica adónde lleva después.
  guide_tokens: "El juego lleva la cuenta de: {tokens}. Una carta puede cambiarla. Una pista con precio solo está abierta si podéis pagarlo."
  guide_choices: Algunas cartas solo dejan seguir parte de sus pistas. Las demás se cierran entonces.
  guide_delays: Algunas cartas tardan en llegar. Su hora figura junto al reloj, y mientras tanto podéis hacer otras cosas.
  guide_discards: Una carta puede quedar fuera de juego. Entonces no podréis leerla ni seguir sus pistas.
  guide_codes: Algunas pistas no están en ninguna carta. Cuando vuestras cartas revelen un código o una dirección, probadlo. Fallar no cuesta nada.
  guide_ends: Una carta puede terminar la investigación de inmediato.
  guide_questions: Cuando termine la partida, o creáis saber bastante, responded a las preguntas. Solo entonces veréis la solución.
