# What every game prints besides the designer's text.
en:
  until: until
  from: from
  min: min
  with: with
  and: and
  or: or
  draw: Draw
  points: pt
  bonus: bonus
  version: version
  rules: How to play
  setting-up: Setting up
  ending: The end
  questions: Questions
  solution: Solution
  answers: Answers
  stop: Stop
  warning: The solution is on the next page. Do not look until you have given your answers.
  draft: DRAFT
  scale: Print at actual size (100%)
  fronts: fronts
  backs: backs
  duplex-long: two-sided, flip on the long edge
  duplex-short: two-sided, flip on the short edge
  fold: fold on the dashed line, glue, then cut
  handout: Handout {number}
  take-handout: Take it now, and read it.
  keep-handout: Lay this aside unread, until a card names it.
  keep-solution: Put the solution aside unread.
de:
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
  setting-up: Vorbereitung
  ending: Spielende
  questions: Fragen
  solution: Auflösung
  answers: Antworten
  stop: Halt
  warning: Auf der nächsten Seite steht die Auflösung. Lest sie erst, wenn ihr eure Antworten gegeben habt.
  draft: ENTWURF
  scale: In Originalgröße drucken (100 %)
  fronts: Vorderseiten
  backs: Rückseiten
  duplex-long: beidseitig, an der langen Kante wenden
  duplex-short: beidseitig, an der kurzen Kante wenden
  fold: an der Strichlinie falten, kleben, schneiden
  handout: Beilage {number}
  take-handout: Nehmt sie jetzt und lest sie.
  keep-handout: Legt dieses Blatt ungelesen beiseite, bis eine Karte es nennt.
  keep-solution: Legt die Auflösung ungelesen beiseite.
ru:
  until: до
  from: с
  min: мин
  with: если есть
  and: и
  or: или
  draw: Возьмите
  points: оч.
  bonus: бонус
  version: версия
  rules: Правила игры
  setting-up: Подготовка
  ending: Конец игры
  questions: Вопросы
  solution: Разгадка
  answers: Ответы
  stop: Стоп
  warning: На следующей странице — разгадка. Не заглядывайте туда, пока не дадите свои ответы.
  draft: ЧЕРНОВИК
  scale: Печатайте в масштабе 100 %
  fronts: лицевые стороны
  backs: рубашки
  duplex-long: с двух сторон, переворот по длинному краю
  duplex-short: с двух сторон, переворот по короткому краю
  fold: согните по пунктиру, склейте и разрежьте
  handout: Приложение {number}
  take-handout: Возьмите его и прочитайте.
  keep-handout: Отложите этот лист и не читайте, пока его не назовёт карта.
  keep-solution: Разгадку отложите не глядя.
sv:
  until: till
  from: från
  min: min
  with: med
  and: och
  or: eller
  draw: Dra
  points: p
  bonus: bonus
  version: version
  rules: Spelregler
  setting-up: Förberedelser
  ending: Slutet
  questions: Frågor
  solution: Lösning
  answers: Svar
  stop: Stopp
  warning: Lösningen står på nästa sida. Titta inte förrän ni har lämnat era svar.
  draft: UTKAST
  scale: Skriv ut i verklig storlek (100 %)
  fronts: framsidor
  backs: baksidor
  duplex-long: dubbelsidigt, vänd längs långsidan
  duplex-short: dubbelsidigt, vänd längs kortsidan
  fold: vik längs den streckade linjen, limma och skär
  handout: Bilaga {number}
  take-handout: Ta den nu och läs den.
  keep-handout: Lägg undan bladet oläst tills ett kort nämner det.
  keep-solution: Lägg undan lösningen oläst.
fr:
  until: jusqu’à
  from: dès
  min: min
  with: avec
  and: et
  or: ou
  draw: Piochez
  points: pt
  bonus: bonus
  version: version
  rules: Règles du jeu
  setting-up: Mise en place
  ending: Fin de partie
  questions: Questions
  solution: Solution
  answers: Réponses
  stop: Halte
  warning: La solution figure à la page suivante. Ne la lisez pas avant d’avoir donné vos réponses.
  draft: BROUILLON
  scale: Imprimer en taille réelle (100 %)
  fronts: rectos
  backs: versos
  duplex-long: recto verso, retourner sur le bord long
  duplex-short: recto verso, retourner sur le bord court
  fold: plier sur les pointillés, coller, puis couper
  handout: Annexe {number}
  take-handout: Prenez-la et lisez-la.
  keep-handout: Mettez cette feuille de côté sans la lire, jusqu’à ce qu’une carte la désigne.
  keep-solution: Mettez la solution de côté sans la lire.
es:
  until: hasta
  from: desde
  min: min
  with: con
  and: y
  or: o
  draw: Robad
  points: pt
  bonus: extra
  version: versión
  rules: Cómo se juega
  setting-up: Preparación
  ending: El final
  questions: Preguntas
  solution: Solución
  answers: Respuestas
  stop: Alto
  warning: La solución está en la página siguiente. No la miréis hasta haber dado vuestras respuestas.
  draft: BORRADOR
  scale: Imprimir a tamaño real (100 %)
  fronts: anversos
  backs: reversos
  duplex-long: a doble cara, girar por el borde largo
  duplex-short: a doble cara, girar por el borde corto
  fold: doblar por la línea discontinua, pegar y cortar
  handout: Anexo {number}
  take-handout: Tomadlo ahora y leedlo.
  keep-handout: Apartad esta hoja sin leerla hasta que una carta la nombre.
  keep-solution: Apartad la solución sin leerla.
