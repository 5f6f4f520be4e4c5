# What a line-up's player says. {name} stands for a value. The printed words are known here too.
en:
  guide: |
    Film your scenes. Each time, choose a cell on which the camera can stand. Every suspect who bears the prop of its row or its column is cleared.
    Check Alibi clears any one suspect, at a price.
    You win when the film is finished and at most one suspect is left. You lose at once if you go over the budget or the schedule.
    After a win, the marks on the scenes spell the answers to any puzzles.
  not_modelled: Dice, set building, film quality and Equipment are left out here.
  first_step: These are your suspects. Film a scene, or pick a suspect to check an alibi.
  scenes: Scenes
  face_up: Suspects
  price: money {cost} · turns {turns}
  film: Film
  choose_scene: Film a scene
  choose_cell: Where does the camera stand?
  cell_counts: Each cell shows how many it clears.
  choose_suspect: Whose alibi?
  alibis_only: The film is finished. Pick suspects and check their alibis until one is left.
  no_camera: This shot has no camera, and finds nothing.
  clears: clears {count}
  would_clear: "Clears: {names}"
  cleared: "Cleared: {names}"
  is_cleared: cleared
  nobody: nobody
  would_lose: This goes over a limit, and loses the game.
  won: You win
  culprit: "The culprit: {name}"
  all_guilty: Nobody is left. They are all guilty!
  lost: You lose
  over_limits: You went over the budget or the schedule.
  own_keys: "Keys: each scene shows its own, and the arrows choose a cell. Tab reaches the suspects."
  deal_changed: "The deal has changed: some of your suspects are other people now."
  deal_unsure: The deal may have changed, and with it your suspects.
de:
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
ru:
  guide: |
    Снимайте сцены. Каждый раз выбирайте клетку, где может стоять камера. Все, у кого есть реквизит её ряда или столбца, оправданы.
    Проверка алиби оправдывает любого подозреваемого, но не бесплатно.
    Вы побеждаете, если фильм снят и осталось не больше одного подозреваемого. Превысив бюджет или график, вы сразу проигрываете.
    После победы знаки на сценах складываются в ответы на головоломки.
  not_modelled: Кубики, декорации, качество фильма и оборудование здесь не учитываются.
  first_step: Вот ваши подозреваемые. Снимите сцену или выберите, чьё алиби проверить.
  scenes: Сцены
  face_up: Под подозрением
  price: деньги {cost} · ходы {turns}
  film: Снять
  choose_scene: Снимите сцену
  choose_cell: Где стоит камера?
  cell_counts: Число в клетке — скольких она оправдает.
  choose_suspect: Чьё алиби?
  alibis_only: Фильм снят. Проверяйте алиби, пока не останется один подозреваемый.
  no_camera: В этом кадре нет камеры, он ничего не находит.
  clears: "оправдает: {count}"
  would_clear: "Будут оправданы: {names}"
  cleared: "Оправданы: {names}"
  is_cleared: вне подозрений
  nobody: никто
  would_lose: Так вы превысите лимит и проиграете.
  won: Победа
  culprit: "Преступник: {name}"
  all_guilty: Никого не осталось. Виновны все!
  lost: Поражение
  over_limits: Вы превысили бюджет или график.
  own_keys: "Клавиши: у каждой сцены указана своя, стрелки выбирают клетку. Tab ведёт к подозреваемым."
  deal_changed: "Расклад изменился: некоторые подозреваемые теперь другие."
  deal_unsure: Расклад мог измениться, а с ним и подозреваемые.
sv:
  guide: |
    Filma era scener. Välj varje gång en ruta där kameran kan stå. Alla som bär radens eller kolumnens rekvisita frias.
    Att kolla ett alibi friar vem ni vill, men det kostar.
    Ni vinner när filmen är klar och högst en misstänkt är kvar. Ni förlorar genast om ni överskrider budgeten eller tidsplanen.
    Efter en vinst ger tecknen på scenerna svaren på gåtorna.
  not_modelled: Tärningar, kulissbygge, filmkvalitet och utrustning är inte med här.
  first_step: Här är era misstänkta. Filma en scen, eller välj någon för att kolla ett alibi.
  scenes: Scener
  face_up: Misstänkta
  price: pengar {cost} · turer {turns}
  film: Filma
  choose_scene: Filma en scen
  choose_cell: Var står kameran?
  cell_counts: Varje ruta visar hur många den friar.
  choose_suspect: Vems alibi?
  alibis_only: Filmen är klar. Kolla alibin tills en misstänkt är kvar.
  no_camera: Tagningen har ingen kamera och hittar ingenting.
  clears: friar {count}
  would_clear: "Friar: {names}"
  cleared: "Friade: {names}"
  is_cleared: friad
  nobody: ingen
  would_lose: Då överskrider ni en gräns och förlorar.
  won: Ni vann
  culprit: "Den skyldige: {name}"
  all_guilty: Ingen är kvar. Alla är skyldiga!
  lost: Ni förlorade
  over_limits: Ni överskred budgeten eller tidsplanen.
  own_keys: "Tangenter: varje scen visar sin egen, och pilarna väljer en ruta. Tabb når de misstänkta."
  deal_changed: "Given har ändrats: några av era misstänkta är nu andra personer."
  deal_unsure: Given kan ha ändrats, och därmed era misstänkta.
fr:
  guide: |
    Tournez vos scènes. Chaque fois, choisissez une case où la caméra peut se tenir. Tout suspect qui porte l’accessoire de sa ligne ou de sa colonne est innocenté.
    Vérifier un alibi innocente le suspect de votre choix, mais cela a un prix.
    Vous gagnez quand le film est fini et qu’il reste au plus un suspect. Vous perdez dès que vous dépassez le budget ou le planning.
    Après une victoire, les marques des scènes donnent les réponses aux énigmes.
  not_modelled: Les dés, les décors, la qualité du film et le matériel sont laissés de côté ici.
  first_step: Voici vos suspects. Tournez une scène, ou choisissez un suspect pour vérifier son alibi.
  scenes: Scènes
  face_up: Suspects
  price: argent {cost} · tours {turns}
  film: Tourner
  choose_scene: Tourner une scène
  choose_cell: Où se tient la caméra ?
  cell_counts: Chaque case indique combien elle en innocente.
  choose_suspect: L’alibi de qui ?
  alibis_only: Le film est fini. Vérifiez des alibis jusqu’à ce qu’il reste un seul suspect.
  no_camera: Ce plan n’a pas de caméra et ne trouve rien.
  clears: en innocente {count}
  would_clear: "Innocente : {names}"
  cleared: "Hors de cause : {names}"
  is_cleared: hors de cause
  nobody: personne
  would_lose: Vous dépasseriez une limite, et perdriez la partie.
  won: Gagné
  culprit: "Coupable : {name}"
  all_guilty: Il ne reste personne. Ils sont tous coupables !
  lost: Perdu
  over_limits: Vous avez dépassé le budget ou le planning.
  own_keys: "Touches : chaque scène affiche la sienne, et les flèches choisissent une case. Tab mène aux suspects."
  deal_changed: "La donne a changé : certains de vos suspects ne sont plus les mêmes."
  deal_unsure: La donne a pu changer, et vos suspects avec elle.
es:
  guide: |
    Rodad vuestras escenas. Elegid cada vez una casilla donde pueda estar la cámara. Queda descartado todo sospechoso que lleve el objeto de su fila o de su columna.
    Comprobar una coartada descarta a quien queráis, pero tiene un precio.
    Ganáis cuando la película está terminada y queda como mucho un sospechoso. Perdéis en cuanto superáis el presupuesto o el plazo.
    Tras ganar, las marcas de las escenas dan las respuestas a los enigmas.
  not_modelled: Aquí no cuentan los dados, los decorados, la calidad de la película ni el equipo.
  first_step: Estos son los sospechosos. Rodad una escena, o elegid a uno para comprobar su coartada.
  scenes: Escenas
  face_up: Sospechosos
  price: dinero {cost} · turnos {turns}
  film: Rodar
  choose_scene: Rodar una escena
  choose_cell: ¿Dónde está la cámara?
  cell_counts: Cada casilla indica a cuántos descarta.
  choose_suspect: ¿La coartada de quién?
  alibis_only: La película está terminada. Comprobad coartadas hasta que quede un solo sospechoso.
  no_camera: Esta toma no tiene cámara y no encuentra nada.
  clears: descarta a {count}
  would_clear: "Descarta a: {names}"
  cleared: "Descartados: {names}"
  is_cleared: sin sospecha
  nobody: nadie
  would_lose: Superaríais un límite y perderíais la partida.
  won: Habéis ganado
  culprit: "Culpable: {name}"
  all_guilty: No queda nadie. ¡Todos son culpables!
  lost: Habéis perdido
  over_limits: Habéis superado el presupuesto o el plazo.
  own_keys: "Teclas: cada escena muestra la suya y las flechas eligen una casilla. Tab lleva a los sospechosos."
  deal_changed: "El reparto ha cambiado: algunos sospechosos son ahora otros."
  deal_unsure: Puede que el reparto haya cambiado, y con él los sospechosos.
