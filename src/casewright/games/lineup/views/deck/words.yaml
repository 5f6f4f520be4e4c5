# What a line-up prints besides the designer's text. {name} stands for a fact of the pack.
en:
  suspect: Suspect
  scene: Scene
  next: Cut to
  idea: Idea
  problem: Problem
  equipment: Equipment
  script-top: Script, top
  script-bottom: Script, bottom
  die-space: Place a die here
  alibi: Check Alibi
  alibi-token: At any time, turn any one suspect face down.
  cost: Money
  turns: Turns
  stars: Quality
  die-C: Camera
  die-L: Light
  die-S: Sound
  die-A: Actor
  die-D: Art dept.
  die-V: Effects
  symbols: Symbols
  lay-rows: "Lay these prop tiles down the **right edge** of the set, from the top: {rows}."
  lay-columns: "Lay these along the **bottom edge**, from the left: {columns}."
  set-size: "The set is just the cells in line with both: **{height} × {width}**."
  lay-suspects: Shuffle the suspects and lay **{deal}** face up. The rest stay in the box.
  lay-scenes: Keep the scenes and the Check Alibi token at hand.
  lay-extras: Add the other cards to their decks in the base game.
  example: Here the camera finds *{row}* and *{column}*. Everyone who bears either is cleared.
  playing: Filming
  film: Choose a scene that you have not filmed, pay its money and turns, and lay out its shot anywhere on the set where it fits.
  rotate: You may turn the shot.
  no-rotate: You may not turn the shot.
  mirror: You may mirror it.
  no-mirror: You may not mirror it.
  clue: Pick one **Camera** cell of the shot. It finds two props, those of its row and its column. A wild die on that cell counts; an Effects cell does not.
  no-camera: A shot with no Camera finds nothing.
  clear: Turn face down every suspect who bears **either** prop. You must, even if you would rather not.
  check-alibi: At any time you may **check an alibi**. Pay the price on the token, and turn down any one suspect.
  budget: "Money to spend: **{budget}**."
  schedule: "Turns to spend: **{schedule}**."
  lose: You lose at once if you spend more.
  win: "Scenes to film: **{film}**. You win if at most one suspect is then face up. That one is the culprit. If none is left, all are guilty."
  solve: Afterwards, spread out all the scenes and solve the puzzles on the panel.
  puzzles: Puzzle panel
  puzzle-who: Who
  puzzle-how: How
  puzzle-why: Why
  read-marks: Read the marks under **{name}** on the scenes.
  by-chain: Start at scene {scene} and follow the arrows.
  by-cost: Go from the cheapest to the dearest.
  by-stars: Go from the fewest stars to the most.
  by-list: "Their order: {scenes}."
  key: Each mark in the upper row means the letter below it. Any other means itself.
de:
  suspect: Verdächtig
  scene: Szene
  next: Schnitt zu
  idea: Idee
  problem: Problem
  equipment: Ausrüstung
  script-top: Drehbuch, oben
  script-bottom: Drehbuch, unten
  die-space: Platz für einen Würfel
  alibi: Alibi prüfen
  alibi-token: Dreht jederzeit eine verdächtige Person eurer Wahl um.
  cost: Geld
  turns: Züge
  stars: Qualität
  die-C: Kamera
  die-L: Licht
  die-S: Ton
  die-A: Schauspiel
  die-D: Ausstattung
  die-V: Effekte
  symbols: Symbole
  lay-rows: "Legt diese Requisiten von oben nach unten an den **rechten Rand** des Sets: {rows}."
  lay-columns: "Legt diese von links nach rechts an den **unteren Rand**: {columns}."
  set-size: "Zum Set gehören nur die Felder, die zu beiden Rändern ein Plättchen haben: **{height} × {width}**."
  lay-suspects: Mischt die Verdächtigen und legt **{deal}** offen aus. Der Rest bleibt in der Schachtel.
  lay-scenes: Haltet die Szenen und das Plättchen „Alibi prüfen“ bereit.
  lay-extras: Die übrigen Karten kommen in ihre Stapel des Grundspiels.
  example: Hier findet die Kamera *{row}* und *{column}*. Wer eines davon trägt, ist entlastet.
  playing: Der Dreh
  film: Wählt eine noch nicht gedrehte Szene, zahlt Geld und Züge und legt ihre Einstellung irgendwo aufs Set, wo sie passt.
  rotate: Ihr dürft sie drehen.
  no-rotate: Ihr dürft sie nicht drehen.
  mirror: Spiegeln ist erlaubt.
  no-mirror: Spiegeln ist verboten.
  clue: Wählt ein **Kamerafeld** der Einstellung. Es findet die Requisiten seiner Zeile und seiner Spalte. Ein Joker auf diesem Feld zählt, ein Effektfeld nicht.
  no-camera: Eine Einstellung ohne Kamera findet nichts.
  clear: Dreht alle Verdächtigen um, die **eine der beiden** Requisiten tragen. Das ist Pflicht.
  check-alibi: Jederzeit dürft ihr ein **Alibi prüfen**. Zahlt den Preis auf dem Plättchen und dreht eine beliebige Person um.
  budget: "Verfügbares Geld: **{budget}**."
  schedule: "Verfügbare Züge: **{schedule}**."
  lose: Verbraucht ihr mehr, verliert ihr sofort.
  win: "Zu drehende Szenen: **{film}**. Ihr gewinnt, wenn danach höchstens eine Person offen liegt. Sie war es. Bleibt niemand übrig, sind alle schuldig."
  solve: Breitet danach alle Szenen aus und löst die Rätsel auf der Tafel.
  puzzles: Rätseltafel
  puzzle-who: Wer
  puzzle-how: Wie
  puzzle-why: Warum
  read-marks: Lest auf den Szenen die Zeichen unter **{name}**.
  by-chain: Beginnt bei Szene {scene} und folgt den Pfeilen.
  by-cost: Geht von der billigsten zur teuersten.
  by-stars: Geht von den wenigsten Sternen zu den meisten.
  by-list: "Reihenfolge: {scenes}."
  key: Jedes Zeichen der oberen Reihe steht für den Buchstaben darunter, jedes andere für sich selbst.
ru:
  suspect: Подозреваемый
  scene: Сцена
  next: Далее
  idea: Идея
  problem: Проблема
  equipment: Оборудование
  script-top: Сценарий, верх
  script-bottom: Сценарий, низ
  die-space: Место для кубика
  alibi: Проверка алиби
  alibi-token: В любой момент переверните одного любого подозреваемого.
  cost: Деньги
  turns: Ходы
  stars: Качество
  die-C: Камера
  die-L: Свет
  die-S: Звук
  die-A: Актёр
  die-D: Декорации
  die-V: Эффекты
  symbols: Обозначения
  lay-rows: "Выложите этот реквизит вдоль **правого края** площадки, сверху вниз: {rows}."
  lay-columns: "А этот — вдоль **нижнего края**, слева направо: {columns}."
  set-size: "Площадка — только клетки на пересечении этих рядов и столбцов: **{height} × {width}**."
  lay-suspects: Перемешайте подозреваемых и выложите **{deal}** в открытую. Остальных уберите в коробку.
  lay-scenes: Держите под рукой сцены и жетон проверки алиби.
  lay-extras: Прочие карты добавьте в колоды базовой игры.
  example: "Здесь в кадр попали *{row}* и *{column}*. Все, у кого есть хоть один из этих предметов, оправданы."
  playing: Съёмки
  film: Выберите ещё не снятую сцену, потратьте деньги и ходы и выложите её кадр в любом месте площадки, где он помещается.
  rotate: Кадр можно поворачивать.
  no-rotate: Поворачивать кадр нельзя.
  mirror: Его можно отражать.
  no-mirror: Отражать его нельзя.
  clue: Выберите в кадре одну клетку с **камерой**. Она находит реквизит своего ряда и своего столбца. Кубик-джокер на этой клетке годится, клетка эффектов — нет.
  no-camera: Кадр без камеры ничего не находит.
  clear: Переверните всех подозреваемых, у кого есть **хотя бы один** из двух предметов. Это обязательно.
  check-alibi: В любой момент можно **проверить алиби**. Заплатите цену с жетона и переверните любого подозреваемого.
  budget: "Запас денег: **{budget}**."
  schedule: "Запас ходов: **{schedule}**."
  lose: Потратив больше, вы сразу проигрываете.
  win: "Нужно снять сцен: **{film}**. Вы побеждаете, если после этого открыт не более чем один подозреваемый. Он и есть преступник. Если не осталось никого, виновны все."
  solve: После этого разложите все сцены и решите головоломки.
  puzzles: Головоломки
  puzzle-who: Кто
  puzzle-how: Как
  puzzle-why: Почему
  read-marks: Прочитайте на сценах знаки под словом **{name}**.
  by-chain: Начните со сцены {scene} и идите по стрелкам.
  by-cost: Идите от самой дешёвой к самой дорогой.
  by-stars: Идите по возрастанию числа звёзд.
  by-list: "Порядок: {scenes}."
  key: Каждый знак верхнего ряда означает букву под ним. Остальные знаки читаются как есть.
sv:
  suspect: Misstänkt
  scene: Scen
  next: Klipp till
  idea: Idé
  problem: Problem
  equipment: Utrustning
  script-top: Manus, övre
  script-bottom: Manus, nedre
  die-space: Lägg en tärning här
  alibi: Kolla alibi
  alibi-token: Vänd när som helst ner en valfri misstänkt.
  cost: Pengar
  turns: Turer
  stars: Kvalitet
  die-C: Kamera
  die-L: Ljus
  die-S: Ljud
  die-A: Skådis
  die-D: Dekor
  die-V: Effekter
  symbols: Symboler
  lay-rows: "Lägg denna rekvisita längs inspelningsplatsens **högra kant**, uppifrån: {rows}."
  lay-columns: "Lägg denna längs den **nedre kanten**, från vänster: {columns}."
  set-size: "Inspelningsplatsen är bara rutorna i linje med båda: **{height} × {width}**."
  lay-suspects: Blanda de misstänkta och lägg ut **{deal}** öppet. Resten stannar i lådan.
  lay-scenes: Ha scenerna och alibibrickan till hands.
  lay-extras: Lägg övriga kort i sina lekar i grundspelet.
  example: Här hittar kameran *{row}* och *{column}*. Alla som bär någotdera är friade.
  playing: Inspelningen
  film: Välj en scen ni inte har filmat, betala dess pengar och turer och lägg ut dess tagning var som helst där den får plats.
  rotate: Ni får vrida tagningen.
  no-rotate: Ni får inte vrida tagningen.
  mirror: Ni får spegelvända den.
  no-mirror: Ni får inte spegelvända den.
  clue: Välj en **kameraruta** i tagningen. Den hittar radens och kolumnens rekvisita. En jokertärning på rutan räknas, men inte en effektruta.
  no-camera: En tagning utan kamera hittar ingenting.
  clear: Vänd ner alla misstänkta som bär **något** av de två föremålen. Det är obligatoriskt.
  check-alibi: Ni får när som helst **kolla ett alibi**. Betala priset på brickan och vänd ner en valfri misstänkt.
  budget: "Pengar att använda: **{budget}**."
  schedule: "Turer att använda: **{schedule}**."
  lose: Använder ni mer förlorar ni genast.
  win: "Scener att filma: **{film}**. Ni vinner om högst en misstänkt då ligger öppen. Det är den skyldige. Finns ingen kvar är alla skyldiga."
  solve: Bred sedan ut alla scener och lös gåtorna på tavlan.
  puzzles: Gåttavla
  puzzle-who: Vem
  puzzle-how: Hur
  puzzle-why: Varför
  read-marks: Läs tecknen under **{name}** på scenerna.
  by-chain: Börja med scen {scene} och följ pilarna.
  by-cost: Gå från den billigaste till den dyraste.
  by-stars: Gå från minst antal stjärnor till flest.
  by-list: "Ordning: {scenes}."
  key: Varje tecken i den övre raden betyder bokstaven under. Övriga betyder sig själva.
fr:
  suspect: Suspect
  scene: Scène
  next: Raccord
  idea: Idée
  problem: Problème
  equipment: Matériel
  script-top: Scénario, haut
  script-bottom: Scénario, bas
  die-space: Placez un dé ici
  alibi: Vérifier un alibi
  alibi-token: À tout moment, retournez un suspect de votre choix.
  cost: Argent
  turns: Tours
  stars: Qualité
  die-C: Caméra
  die-L: Lumière
  die-S: Son
  die-A: Acteur
  die-D: Décor
  die-V: Effets
  symbols: Symboles
  lay-rows: "Placez ces accessoires le long du **bord droit** du plateau, de haut en bas\u00a0: {rows}."
  lay-columns: "Placez ceux-ci le long du **bord inférieur**, de gauche à droite\u00a0: {columns}."
  set-size: "Le plateau se limite aux cases alignées sur les deux bords\u00a0: **{height} × {width}**."
  lay-suspects: Mélangez les suspects et étalez-en **{deal}** face visible. Les autres restent dans la boîte.
  lay-scenes: Gardez les scènes et le jeton d’alibi à portée de main.
  lay-extras: Ajoutez les autres cartes à leurs pioches du jeu de base.
  example: Ici, la caméra trouve *{row}* et *{column}*. Quiconque porte l’un ou l’autre est innocenté.
  playing: Le tournage
  film: Choisissez une scène non tournée, payez son argent et ses tours, puis disposez son plan sur le plateau, là où il tient.
  rotate: Le plan peut pivoter.
  no-rotate: Le plan ne peut pas pivoter.
  mirror: Il peut être inversé en miroir.
  no-mirror: Il ne peut pas être inversé en miroir.
  clue: Choisissez une case **Caméra** du plan. Elle trouve les accessoires de sa ligne et de sa colonne. Un dé joker sur cette case compte, une case Effets non.
  no-camera: Un plan sans Caméra ne trouve rien.
  clear: Retournez tous les suspects qui portent **l’un ou l’autre** de ces accessoires. C’est obligatoire.
  check-alibi: À tout moment, vous pouvez **vérifier un alibi**. Payez le prix du jeton et retournez un suspect de votre choix.
  budget: "Argent disponible\u00a0: **{budget}**."
  schedule: "Tours disponibles\u00a0: **{schedule}**."
  lose: Si vous dépensez davantage, vous perdez aussitôt.
  win: "Scènes à tourner\u00a0: **{film}**. Vous gagnez s’il reste alors au plus un suspect face visible. C’est le coupable. S’il n’en reste aucun, tous sont coupables."
  solve: Étalez ensuite toutes les scènes et résolvez les énigmes du panneau.
  puzzles: Panneau d’énigmes
  puzzle-who: Qui
  puzzle-how: Comment
  puzzle-why: Pourquoi
  read-marks: Lisez sur les scènes les signes placés sous **{name}**.
  by-chain: Partez de la scène {scene} et suivez les flèches.
  by-cost: Allez de la moins chère à la plus chère.
  by-stars: Allez de la moins étoilée à la plus étoilée.
  by-list: "Dans l’ordre\u00a0: {scenes}."
  key: Chaque signe de la rangée du haut vaut la lettre placée dessous. Les autres se lisent tels quels.
es:
  suspect: Sospechoso
  scene: Escena
  next: Corte a
  idea: Idea
  problem: Problema
  equipment: Equipo
  script-top: Guion, arriba
  script-bottom: Guion, abajo
  die-space: Colocad aquí un dado
  alibi: Comprobar coartada
  alibi-token: En cualquier momento, poned boca abajo a un sospechoso cualquiera.
  cost: Dinero
  turns: Turnos
  stars: Calidad
  die-C: Cámara
  die-L: Luz
  die-S: Sonido
  die-A: Actor
  die-D: Decorado
  die-V: Efectos
  symbols: Símbolos
  lay-rows: "Colocad estos objetos en el **borde derecho** del plató, de arriba abajo: {rows}."
  lay-columns: "Colocad estos en el **borde inferior**, de izquierda a derecha: {columns}."
  set-size: "El plató son solo las casillas alineadas con ambos bordes: **{height} × {width}**."
  lay-suspects: Barajad los sospechosos y poned **{deal}** boca arriba. El resto se queda en la caja.
  lay-scenes: Tened a mano las escenas y la ficha de coartada.
  lay-extras: Añadid las demás cartas a sus mazos del juego base.
  example: Aquí la cámara encuentra *{row}* y *{column}*. Quien lleve cualquiera de los dos queda descartado.
  playing: El rodaje
  film: Elegid una escena sin rodar, pagad su dinero y sus turnos y colocad su toma en cualquier lugar del plató donde quepa.
  rotate: Podéis girar la toma.
  no-rotate: No podéis girar la toma.
  mirror: Podéis reflejarla.
  no-mirror: No podéis reflejarla.
  clue: Elegid una casilla de **cámara** de la toma. Encuentra los objetos de su fila y de su columna. Un dado comodín en esa casilla cuenta; una casilla de efectos, no.
  no-camera: Una toma sin cámara no encuentra nada.
  clear: Poned boca abajo a todos los sospechosos que lleven **cualquiera** de los dos objetos. Es obligatorio.
  check-alibi: En cualquier momento podéis **comprobar una coartada**. Pagad el precio de la ficha y poned boca abajo a un sospechoso.
  budget: "Dinero disponible: **{budget}**."
  schedule: "Turnos disponibles: **{schedule}**."
  lose: Si gastáis más, perdéis de inmediato.
  win: "Escenas por rodar: **{film}**. Ganáis si entonces queda como mucho un sospechoso boca arriba. Ese es el culpable. Si no queda ninguno, todos son culpables."
  solve: Después, extended todas las escenas y resolved los enigmas del panel.
  puzzles: Panel de enigmas
  puzzle-who: Quién
  puzzle-how: Cómo
  puzzle-why: Por qué
  read-marks: Leed en las escenas los signos que hay bajo **{name}**.
  by-chain: Empezad por la escena {scene} y seguid las flechas.
  by-cost: Id de la más barata a la más cara.
  by-stars: Id de la que tiene menos estrellas a la que tiene más.
  by-list: "Orden: {scenes}."
  key: Cada signo de la fila superior equivale a la letra de debajo. Los demás se leen tal cual.
