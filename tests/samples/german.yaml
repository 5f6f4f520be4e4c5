# German prose, with long compound words to hyphenate.

format: 1
kind: investigation
title: Fünf vor zwölf in Oberwendelbach
language: de
intro: |
  Um zwölf soll das Rathausglockenspiel die Fünfhundertjahrfeier eröffnen. Doch in der
  Nacht hat jemand die Turmuhr angehalten. Ihnen bleiben drei Stunden.

timeline:
  start: 9:00
  end: 12:00
  step: 15
  events:
    10:00: 8
    11:00: 5

finale: 12

cards:
  1:
    title: Die Uhr steht
    text: |
      Die Zeiger stehen auf zehn nach zwei. Auf dem Marktplatz ringt die
      Festausschussvorsitzende die Hände.

      „Um zwölf soll der eiserne Ritter aus seinem Türchen fahren, zum ersten Mal seit
      dem Herbst! Der Landrat kommt! Das ist *Sabotage*!“
    draw: 2

  2:
    title: Drei Wege
    text: |
      Sie verdächtigt den Blasmusikkapellmeister, dem das Glockenspiel die Schau stiehlt.
      Die Bäckerin gegenüber war nachts als Einzige wach.
    leads:
      - label: Zum Uhrwerk hinaufsteigen
        card: 7
        minutes: 30
      - label: Die Bäckerin vor Feierabend fragen
        card: 10
        minutes: 15
        until: 9:45
      - label: Den Kapellmeister verhören
        card: 6
        minutes: 30

  3:
    title: Hinter dem Türchen
    text: |
      Der eiserne Ritter steht auf seiner Schiene. Dicht vor ihm, genau in der Fahrbahn,
      sitzen vier flaumige Turmfalkenküken und sehen Sie empört an.

      Um zwölf hätte er sie dreißig Meter tief aufs Kopfsteinpflaster geschoben.
    reveals: küken

  4:
    title: Das Schlüsselausgabebuch
    text: |
      Die Liegenschaftsverwaltung führt über alles Buch. Den einzigen Turmschlüssel, der
      außer Haus ist, hat seit Montag die Schornsteinfegermeisterin Roswitha Öchsle.

      Ihr Antrag auf „Glockenspielverschiebung“ liegt ungeöffnet im Posteingangskörbchen.
    reveals: öchsle
    leads:
      - label: Frau Öchsle aufsuchen
        card: 9
        minutes: 30

  5:
    title: Generalprobe
    text: |
      Die Kapelle probt den Begrüßungsmarsch. Beim ersten Beckenschlag schießt ein
      Greifvogel vom Turm, kreist schimpfend über dem Platz und verschwindet wieder
      beim Türchen des Ritters. Er hat eine Maus in den Fängen.
    leads:
      - label: Mit der Feuerwehrdrehleiter hinauf
        card: 3
        minutes: 45

  6:
    title: Der Kapellmeister
    text: |
      „Hundertzwölf Stufen? Mit meinem Knie?“ Er habe die ganze Nacht im
      Feuerwehrgerätehaus gesessen, bei der Jahreshauptversammlungsnachfeier. Der Wirt
      könne es bezeugen, sobald er aufgestanden sei.
    leads:
      - label: Den Wirt fragen
        card: 11
        minutes: 15
        from: 10:30

  7:
    title: Im Uhrwerk
    text: |
      Nichts ist zerbrochen. Jemand hat das Pendel mit einem Wollschal festgebunden und
      sogar eine Schleife gemacht. Der Schal ist voller Ruß.

      Hinter der verschlossenen Wartungsklappe des Figurenspiels piepst es.
    reveals: schal
    leads:
      - label: Die Wartungsklappe öffnen
        card: 3
        minutes: 15
        requires: vierkant
        requires_text: mit einem Vierkantschlüssel

  8:
    title: Das Amt öffnet
    text: |
      Der Hausmeister schließt das Rathaus auf und leiht Ihnen gegen
      Empfangsbestätigung seinen Vierkantschlüssel. „Passt auf jede Klappe. Wer nachts
      in den Turm kann, steht im Buch. Aber samstags ist um elf Schluss.“
    reveals: vierkant
    leads:
      - label: Das Schlüsselausgabebuch einsehen
        card: 4
        minutes: 30
        until: 10:30

  9:
    title: Roswitha Öchsle
    text: |
      Sie niest, denn ihr fehlt der Schal. „Ja, ich habe das Pendel damit festgebunden.
      Vor dem Ritter sitzen vier junge Falken, die hätte er vom Turm geschoben! Ich habe
      einen Antrag gestellt. Bearbeitungszeit: **sechs Wochen**.“
    assumes: öchsle
    reveals: [schal, küken]

  10:
    title: Die Bäckerin
    text: |
      „Um zwei habe ich die Brezeln eingeschoben. Da ging die Öchsle in den Turm, unsere
      Schornsteinfegerin, mit Schal bis über die Ohren. Als sie herauskam, hatte sie
      keinen mehr. Ich dachte noch: Das bringt Glück.“
    reveals: öchsle

  11:
    title: Der Wirt
    text: |
      „Der Kapellmeister? Saß bis vier Uhr früh bei uns und hat mit einer Weißwurst
      dirigiert.“ Zum Beweis zeigt er Ihnen einen Bierdeckel, auf dem kein Platz mehr
      für Striche ist.
    assumes: 6
    reveals: alibi

  12:
    title: Zwölf Uhr
    text: Der Landrat steigt aus, und alle sehen Sie an.

questions:
  wer:
    ask: Wer hat die Uhr angehalten?
    answer: Die Schornsteinfegermeisterin Roswitha Öchsle.
    points: 2
    needs: [öchsle, schal]
  womit:
    ask: Womit?
    answer: Mit ihrem Wollschal, den sie ums Pendel band.
    needs: schal
  warum:
    ask: Warum?
    answer: Der eiserne Ritter hätte vier Turmfalkenküken in die Tiefe geschoben.
    points: 2
    needs: küken
  kapellmeister:
    ask: Wer entlastet den Kapellmeister?
    answer: Der Wirt, bei dem er bis vier Uhr früh saß.
    bonus: true
    needs: alibi

solution: |
  Roswitha Öchsle entdeckte bei der Arbeit ein Falkennest auf der Schiene des Ritters. Weil
  niemand ihren Antrag las, stieg sie nachts in den Turm und band das Pendel fest.

  Die Fünfhundertjahrfeier wurde mit Blasmusik eröffnet. Die Ausnahmegenehmigung kam, als
  die Falken längst ausgeflogen waren.

ratings:
  0: Hilfswachtmeisteranwärter
  3: Kriminalobermeister
  5: Kriminalhauptkommissar
