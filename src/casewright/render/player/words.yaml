# What the player of every game says. {name} stands for a value. The printed words are known here too.
en:
  play: Play
  cards: Cards
  notebook: Notebook
  undo: Undo
  begin: Begin
  close: Close
  not_yet: Not yet
  deal: Deal
  shuffle: Shuffle
  search: Search your cards
  no_cards: No card has these words.
  notes_prompt: Suspicions, times, loose ends…
  your_moves: Your moves
  copy: Copy moves and answers
  copied: Copied. Paste it into a message to the designer.
  copy_by_hand: The text is selected. Copy it from there.
  restart: Start again
  restart_warning: This erases your moves, answers and notes.
  question: Question {number} of {total}
  your_answer: Your answer
  reveal: Show the solution
  reveal_warning: After this you cannot change your answers or play on.
  i_was_right: I had this right
  was_right: Did you have question {number} right?
  score: "Points: {score} of {most}"
  saved_game: Your saved game
  changed: This is another version of the case than the one that you were playing.
  newer: It was saved by a newer version of this page. Open that one to play on.
  damaged: It is damaged, and cannot be continued.
  carry_over: Replay the moves that still fit ({kept} of {total})
  kept: "Moves kept: {kept} of {total}."
  not_saved: This browser does not let the game be saved. Keep the page open.
  no_script: This preview cannot run the game. Open the file in a web browser.
  typing: Type a choice and press Enter. **help** shows the rules, and **quit** stops.
  commands: |
    **undo** takes back a move, and **look** shows your choices again.
    **cards** lists your cards, **read 7** shows one again, and **read** shows them all.
  not_a_choice: "{typed} is not a choice here. Type help to see what is."
  not_held: You have no card {typed}.
  nothing_to_undo: There is nothing to undo.
  stopped: The game ends here.
  redo: Redo
  reload: Load the page again
  out_of_date: "This page is out of date: the game has gone on in another version of the case, in another tab. Nothing that you do here is saved."
  retitled: You were playing this case under the title “{title}”.
  answer_moved: A question that you answered is gone. Your answer is kept in the notebook.
  saw_questions: Saw the questions, then played on
  keys: U undoes a move and R redoes it. P, C and N turn to the play, the cards and the notebook, and Esc leaves a text field. Enter takes the highlighted button.
  handout_label: Handout
  take_hint: Take hint {number} of {total}
  type_hint: Type **hint** for hint {number} of {total}.
  no_hint: There are no more hints.
  hints_taken: "Hints taken: {count}"
  marked_right: ✓ right
  marked_wrong: ✗ wrong
  articles: the a an
  no_such_code: Nothing comes of that, with what you know so far.
  no_cast: There is no cast list yet.
  change_mark: To change a mark, type its question’s number. Enter ends the game.
  mark_it: Compare, and mark it yourself.
  reopened: Your game had ended, but in this version it is open again. Your answers are kept, and copied into the notebook.
  ticks_lost: "Ticks that have no box in this version: {count}."
  ticks_moved: They are written into the notebook.
  keep_earlier: Go on with the earlier game
de:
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
ru:
  play: Игра
  cards: Карты
  notebook: Блокнот
  undo: Отменить
  begin: Начать
  close: Закрыть
  not_yet: Пока нет
  deal: Расклад
  shuffle: Перемешать
  search: Поиск по картам
  no_cards: Таких слов нет ни на одной карте.
  notes_prompt: Подозрения, время, нестыковки…
  your_moves: Ваши ходы
  copy: Скопировать ходы и ответы
  copied: Скопировано. Вставьте текст в письмо автору.
  copy_by_hand: Текст выделен. Скопируйте его вручную.
  restart: Начать заново
  restart_warning: Ваши ходы, ответы и заметки будут стёрты.
  question: Вопрос {number} из {total}
  your_answer: Ваш ответ
  reveal: Показать разгадку
  reveal_warning: После этого нельзя будет изменить ответы или продолжить игру.
  i_was_right: Мой ответ верен
  was_right: Верен ли ваш ответ на вопрос {number}?
  score: "Очки: {score} из {most}"
  saved_game: Сохранённая игра
  changed: Это не та версия дела, в которую вы играли.
  newer: Она сохранена более новой версией этой страницы. Продолжайте там.
  damaged: Она повреждена, продолжить её нельзя.
  carry_over: Повторить ходы, которые ещё возможны ({kept} из {total})
  kept: "Сохранено ходов: {kept} из {total}."
  not_saved: Этот браузер не даёт сохранить игру. Не закрывайте страницу.
  no_script: В режиме просмотра игра не работает. Откройте файл в браузере.
  typing: Введите свой выбор и нажмите Enter. **help** покажет правила, **quit** завершит игру.
  commands: |
    **undo** отменяет ход, **look** снова показывает варианты.
    **cards** перечисляет ваши карты, **read 7** показывает одну из них, а **read** — все.
  not_a_choice: Варианта {typed} здесь нет. Введите help.
  not_held: У вас нет карты {typed}.
  nothing_to_undo: Отменять нечего.
  stopped: На этом игра заканчивается.
  redo: Вернуть
  reload: Обновить страницу
  out_of_date: "Эта страница устарела: игра продолжена в другой вкладке, в другой версии дела. Здесь ничего не сохраняется."
  retitled: Вы играли в это дело под названием «{title}».
  answer_moved: Вопроса, на который вы ответили, больше нет. Ваш ответ сохранён в блокноте.
  saw_questions: Вопросы просмотрены, игра продолжена
  keys: U отменяет ход, R возвращает его. P, C и N — игра, карты и блокнот; Esc — выход из поля ввода. Enter нажимает выделенную кнопку.
  handout_label: Приложение
  take_hint: Взять подсказку {number} из {total}
  type_hint: "**hint** покажет подсказку {number} из {total}."
  no_hint: Подсказок больше нет.
  hints_taken: "Взято подсказок: {count}"
  marked_right: ✓ верно
  marked_wrong: ✗ неверно
  articles: —
  no_such_code: С тем, что вам пока известно, это ни к чему не ведёт.
  no_cast: Списка действующих лиц пока нет.
  change_mark: Чтобы изменить оценку, введите номер вопроса. Enter завершит игру.
  mark_it: Сравните и оцените сами.
  reopened: Ваша игра была окончена, но в этой версии она снова открыта. Ответы сохранены и скопированы в блокнот.
  ticks_lost: "Отметок, для которых в этой версии нет клетки: {count}."
  ticks_moved: Они записаны в блокнот.
  keep_earlier: Продолжить прежнюю игру
sv:
  play: Spela
  cards: Kort
  notebook: Anteckningar
  undo: Ångra
  begin: Börja
  close: Stäng
  not_yet: Inte än
  deal: Giv
  shuffle: Blanda
  search: Sök bland korten
  no_cards: Det står inte på något kort.
  notes_prompt: Misstankar, klockslag, lösa trådar …
  your_moves: Era drag
  copy: Kopiera drag och svar
  copied: Kopierat. Klistra in det i ett meddelande till författaren.
  copy_by_hand: Texten är markerad. Kopiera den därifrån.
  restart: Börja om
  restart_warning: Era drag, svar och anteckningar raderas.
  question: Fråga {number} av {total}
  your_answer: Ert svar
  reveal: Visa lösningen
  reveal_warning: Sedan kan ni inte ändra era svar eller spela vidare.
  i_was_right: Vi hade rätt
  was_right: Hade ni rätt på fråga {number}?
  score: "Poäng: {score} av {most}"
  saved_game: Ert sparade spel
  changed: Det här är en annan version av fallet än den ni spelade.
  newer: Det sparades av en nyare version av sidan. Spela vidare där.
  damaged: Det är skadat och går inte att fortsätta.
  carry_over: Gör om dragen som fortfarande passar ({kept} av {total})
  kept: "Behållna drag: {kept} av {total}."
  not_saved: Webbläsaren tillåter inte att spelet sparas. Låt sidan vara öppen.
  no_script: Spelet fungerar inte i förhandsvisningen. Öppna filen i en webbläsare.
  typing: Skriv ett val och tryck på Enter. **help** visar reglerna och **quit** avslutar.
  commands: |
    **undo** ångrar ett drag och **look** visar valen igen.
    **cards** räknar upp era kort, **read 7** visar ett av dem och **read** visar alla.
  not_a_choice: "{typed} går inte att välja här. Skriv help."
  not_held: Ni har inget kort {typed}.
  nothing_to_undo: Det finns inget att ångra.
  stopped: Spelet slutar här.
  redo: Gör om
  reload: Ladda om sidan
  out_of_date: "Sidan är inaktuell: spelet har fortsatt i en annan flik, med en annan version av fallet. Inget ni gör här sparas."
  retitled: Ni spelade det här fallet under titeln ”{title}”.
  answer_moved: En fråga som ni svarade på finns inte längre. Ert svar står i anteckningarna.
  saw_questions: Såg frågorna och spelade sedan vidare
  keys: U ångrar ett drag och R gör om det. P, C och N visar spelet, korten och anteckningarna; Esc lämnar ett textfält. Enter väljer den markerade knappen.
  handout_label: Bilaga
  take_hint: Ta ledtråd {number} av {total}
  type_hint: Skriv **hint** för ledtråd {number} av {total}.
  no_hint: Det finns inga fler ledtrådar.
  hints_taken: "Tagna ledtrådar: {count}"
  marked_right: ✓ rätt
  marked_wrong: ✗ fel
  articles: en ett den det
  no_such_code: Det leder ingenstans, med det ni vet hittills.
  no_cast: Det finns ingen rollista ännu.
  change_mark: Skriv en frågas nummer för att ändra rättningen. Enter avslutar.
  mark_it: Jämför och rätta själva.
  reopened: Ert spel var slut, men i den här versionen är det öppet igen. Era svar finns kvar och står också i anteckningarna.
  ticks_lost: "Markeringar som saknar ruta i den här versionen: {count}."
  ticks_moved: De står i anteckningarna.
  keep_earlier: Fortsätt det tidigare spelet
fr:
  play: Jeu
  cards: Cartes
  notebook: Carnet
  undo: Annuler
  begin: Commencer
  close: Fermer
  not_yet: Pas encore
  deal: Donne
  shuffle: Mélanger
  search: Chercher dans vos cartes
  no_cards: Aucune carte ne contient ces mots.
  notes_prompt: Soupçons, horaires, zones d’ombre…
  your_moves: Vos coups
  copy: Copier coups et réponses
  copied: Copié. Collez-le dans un message à l’auteur.
  copy_by_hand: Le texte est sélectionné. Copiez-le.
  restart: Recommencer
  restart_warning: Vos coups, vos réponses et vos notes seront effacés.
  question: Question {number} sur {total}
  your_answer: Votre réponse
  reveal: Voir la solution
  reveal_warning: Vous ne pourrez plus ni changer vos réponses ni continuer à jouer.
  i_was_right: J’avais trouvé
  was_right: Aviez-vous trouvé la question {number} ?
  score: "Points : {score} sur {most}"
  saved_game: Votre partie enregistrée
  changed: Cette version de l’affaire n’est pas celle à laquelle vous jouiez.
  newer: Elle vient d’une version plus récente de cette page. Continuez sur celle-là.
  damaged: Elle est endommagée et ne peut pas être reprise.
  carry_over: Rejouer les coups encore possibles ({kept} sur {total})
  kept: "Coups conservés : {kept} sur {total}."
  not_saved: Ce navigateur ne permet pas d’enregistrer la partie. Gardez la page ouverte.
  no_script: Le jeu ne fonctionne pas dans cet aperçu. Ouvrez le fichier dans un navigateur.
  typing: Tapez un choix, puis Entrée. **help** affiche les règles et **quit** arrête.
  commands: |
    **undo** annule un coup et **look** réaffiche les choix.
    **cards** énumère vos cartes, **read 7** en affiche une et **read** les affiche toutes.
  not_a_choice: "{typed} n’est pas un choix possible ici. Tapez help."
  not_held: Vous n’avez pas de carte {typed}.
  nothing_to_undo: Il n’y a rien à annuler.
  stopped: La partie s’arrête ici.
  redo: Rétablir
  reload: Recharger la page
  out_of_date: "Cette page est périmée : la partie a continué dans un autre onglet, avec une autre version de l’affaire. Rien n’est plus enregistré ici."
  retitled: Vous jouiez à cette affaire sous le titre « {title} ».
  answer_moved: Une question à laquelle vous aviez répondu a disparu. Votre réponse est gardée dans le carnet.
  saw_questions: Questions vues, puis partie reprise
  keys: U annule un coup et R le rétablit. P, C et N affichent le jeu, les cartes et le carnet ; Échap quitte un champ de texte. Entrée choisit le bouton en évidence.
  handout_label: Document joint
  take_hint: Voir l’indice {number} sur {total}
  type_hint: Tapez **hint** pour l’indice {number} sur {total}.
  no_hint: Il n’y a plus d’indice.
  hints_taken: "Indices pris : {count}"
  marked_right: ✓ juste
  marked_wrong: ✗ faux
  articles: le la les l un une
  no_such_code: Cela ne mène à rien, avec ce que vous savez pour l’instant.
  no_cast: Il n’y a pas encore de liste des personnages.
  change_mark: Pour corriger une note, tapez le numéro de la question. Entrée termine.
  mark_it: Comparez, et notez vous-même.
  reopened: Votre partie était finie, mais elle est rouverte dans cette version. Vos réponses sont gardées, et recopiées dans le carnet.
  ticks_lost: "Coches sans case dans cette version : {count}."
  ticks_moved: Elles sont recopiées dans le carnet.
  keep_earlier: Reprendre la partie précédente
es:
  play: Juego
  cards: Cartas
  notebook: Libreta
  undo: Deshacer
  begin: Empezar
  close: Cerrar
  not_yet: Todavía no
  deal: Reparto
  shuffle: Barajar
  search: Buscar en las cartas
  no_cards: Ninguna carta contiene esas palabras.
  notes_prompt: Sospechas, horas, cabos sueltos…
  your_moves: Vuestras jugadas
  copy: Copiar jugadas y respuestas
  copied: Copiado. Pegadlo en un mensaje al autor.
  copy_by_hand: El texto está seleccionado. Copiadlo desde ahí.
  restart: Empezar de nuevo
  restart_warning: Se borrarán vuestras jugadas, respuestas y notas.
  question: Pregunta {number} de {total}
  your_answer: Vuestra respuesta
  reveal: Ver la solución
  reveal_warning: Después no podréis cambiar las respuestas ni seguir jugando.
  i_was_right: Hemos acertado
  was_right: ¿Habéis acertado la pregunta {number}?
  score: "Puntos: {score} de {most}"
  saved_game: Vuestra partida guardada
  changed: Esta versión del caso no es la que estabais jugando.
  newer: La guardó una versión más nueva de esta página. Seguid en aquella.
  damaged: Está dañada y no se puede continuar.
  carry_over: Repetir las jugadas aún posibles ({kept} de {total})
  kept: "Jugadas conservadas: {kept} de {total}."
  not_saved: Este navegador no permite guardar la partida. Dejad la página abierta.
  no_script: El juego no funciona en esta vista previa. Abrid el archivo en un navegador.
  typing: Escribid una opción y pulsad Intro. **help** muestra las reglas y **quit** termina.
  commands: |
    **undo** deshace una jugada y **look** vuelve a mostrar las opciones.
    **cards** enumera vuestras cartas, **read 7** muestra una y **read** las muestra todas.
  not_a_choice: "{typed} no es una opción aquí. Escribid help."
  not_held: No tenéis la carta {typed}.
  nothing_to_undo: No hay nada que deshacer.
  stopped: La partida termina aquí.
  redo: Rehacer
  reload: Recargar la página
  out_of_date: "Esta página está desfasada: la partida ha seguido en otra pestaña, con otra versión del caso. Aquí ya no se guarda nada."
  retitled: Jugabais a este caso con el título «{title}».
  answer_moved: Una pregunta que respondisteis ya no existe. Vuestra respuesta queda en la libreta.
  saw_questions: Preguntas vistas; la partida siguió
  keys: U deshace una jugada y R la rehace. P, C y N muestran el juego, las cartas y la libreta; Esc sale de un campo de texto. Intro elige el botón resaltado.
  handout_label: Documento adjunto
  take_hint: Ver la ayuda {number} de {total}
  type_hint: Escribid **hint** para la ayuda {number} de {total}.
  no_hint: No hay más ayudas.
  hints_taken: "Ayudas usadas: {count}"
  marked_right: ✓ correcto
  marked_wrong: ✗ incorrecto
  articles: el la los las un una
  no_such_code: Eso no lleva a nada, con lo que sabéis por ahora.
  no_cast: Aún no hay lista de personajes.
  change_mark: Para cambiar una corrección, escribid el número de la pregunta. Intro termina.
  mark_it: Comparad y corregid vosotros.
  reopened: Vuestra partida había terminado, pero en esta versión vuelve a estar abierta. Las respuestas se conservan y se copian en la libreta.
  ticks_lost: "Marcas sin casilla en esta versión: {count}."
  ticks_moved: Quedan anotadas en la libreta.
  keep_earlier: Seguir con la partida anterior
