# The sections and keys are explained in en.yaml.

common:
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
  own_rules: Särskilda regler
  setting_up: Förberedelser
  ending: Slutet
  questions: Frågor
  solution: Lösning
  answers: Svar
  stop: Stopp
  warning: På nästa sida står ”{sheet}”. Titta inte förrän ni har lämnat era svar.
  draft: UTKAST
  scale: Skriv ut i verklig storlek (100 %)
  fronts: framsidor
  backs: baksidor
  duplex_long: dubbelsidigt, vänd längs långsidan
  duplex_short: dubbelsidigt, vänd längs kortsidan
  fold: vik längs den streckade linjen, limma och skär
  handout: Bilaga {number}
  notes: Anteckningar
  take_handout: Ta den nu och läs den.
  keep_handout: Lägg undan bladet oläst tills ett kort nämner det.
  keep_solution: Lägg undan lösningen oläst.
  event: Händelse
  finale: Final
  timeline: Tidslinje

player:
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
  type_card_hint: Kör ni fast här, skriv **hint {number}**.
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

terms:
  day_and_time: dag {day} {time}
  so_many: "{count} × {token}"
  delay: kommer om {count} rutor
  delay_one: kommer om {count} ruta
  without: utan
  ever_read: "{card} (någon gång läst)"
  at_least_of: minst {count} av ({parts})
  at_most_of: högst {count} av ({parts})
  exactly_of: exakt {count} av ({parts})
  at_least_hold: vid minst {count} av ({parts})
  at_most_hold: vid högst {count} av ({parts})
  exactly_hold: vid exakt {count} av ({parts})
  not_exactly_hold: inte vid exakt {count} av ({parts})
  time_lt: före {time}
  time_le: till {time}
  time_gt: efter {time}
  time_ge: från {time}
  time_eq: exakt {time}
  time_ne: inte {time}
  place_eq: "plats: {name}"
  place_ne: "plats: inte {name}"
  count_none: utan {token}
  count_lt: med färre än {tokens}
  count_le: med högst {tokens}
  count_gt: med fler än {tokens}
  count_ge: med minst {tokens}
  count_eq: med exakt {tokens}
  count_ne: inte med exakt {tokens}
  term_elsewhere: "plats: {place}"
  term_too_dear: betala {count} × {token}
  shut_already_read: redan läst
  shut_too_late: stängt efter {until}
  shut_too_long: tiden räcker inte
  shut_locked: "låst: {condition}"
  shut_too_early: öppnar {opens}
  shut_not_held: kortet är kastat
  shut_nothing_to_show: ni har inte kortet som ska visas
  shut_elsewhere: "bara på denna plats: {place}"
  shut_too_dear: kostar {count} × {token}
  shut_chosen: ni har redan valt på det här kortet
  shut_ended: spelet är slut

reasoning:
  articles: en ett den det
  capital_nouns: ""
  unnamed: "{name}"
  of_member: "{unknown} för {member}"
  is: "{left} är {right}"
  is_not: "{left} är inte {right}"
  same: "{left} är samma som {right}"
  not_same: "{left} är inte samma som {right}"
  before: "{left} kommer före {right}"
  not_after: "{left} kommer inte efter {right}"
  after: "{left} kommer efter {right}"
  not_before: "{left} kommer inte före {right}"
  right_after: "{left} kommer direkt efter {right}"
  right_before: "{left} kommer direkt före {right}"
  places_after: "{number} steg efter {right}"
  places_before: "{number} steg före {right}"
  order: "Ordningen är: {options}."
  not: "detta stämmer inte: {part}"
  if: "om {premise}, så gäller: {conclusion}"
  at_least: "minst {number} av dessa stämmer: {parts}"
  at_most: "högst {number} av dessa stämmer: {parts}"
  exactly: "exakt {number} av dessa stämmer: {parts}"
  distinct: inga två har samma {unknown}
  says: "{by} säger: {says}."
  may_lie: Det är sant, utom möjligen om {when}.
  must_lie: Det är lögn om {when}, och annars sant.
  speaker: talaren
  held_back: "{mark} står för ett namn som ni ännu inte känner till."
  all_may_lie: Allt som sägs är sant, utom möjligen om {when}.
  all_must_lie: Det som sägs är lögn om {when}, och annars sant.
  lying: "{by} måste ljuga."
  truthful: "{by} måste tala sanning."
  labelled: "{label}: {text}"
  card: Kort {cards}
  again: "{label} igen."
  given: Känt från början
  step: Från steg {steps}
  steps: Från steg {steps}
  so: "Alltså: {conclusion}."
  leaves: Då återstår {option}.
  suppose: Anta att {choice}.
  then: "Då gäller: {conclusion}."
  absurd: Det går inte ihop.
  reasoning: Så kan man lista ut det
  grid: Anteckningar

deck:
  first_space: Start
  last_space: Slut
  investigator: Utredare
  marker: Klipp av remsan och klipp ut **utredaren**. Vik den till ett tält längs de streckade linjerna och limma ihop fötterna.
  what_happened: Så gick det till
  endings: Hur det slutar
  find_ending: Leta upp svaret som ni skrev ner. Ta dess kort, läs det och följ pilarna. Ta först därefter fram lösningen.
  other_answer: Något annat svar, eller inget
  ratings: Ert betyg
  stack: Lägg korten i nummerordning med baksidan uppåt. Blanda dem inte, och läs inget förrän ni uppmanas.
  place_marker: Ställ utredaren på **{first}**, tidslinjens första ruta.
  read_start: Ta kort **{start}** och läs det högt.
  cards: Korten
  keep: Ni spelar tillsammans. När ni tar ett kort gör ni som det säger, uppifrån och ner och bara en gång. Låt det ligga öppet, och läs om det så ofta ni vill.
  arrow: "**En pil** ger er fler kort, utan kostnad. Ta dem genast, och gör klart varje kort, med dess egna pilar, före nästa. Hoppa över kort som inte längre ligger i högen."
  lead: "**Ett spår** är ett val. Rutan visar vilket kort det ger."
  timed_lead: "**Ett spår** är ett val. Det visar när det är öppet, vilket kort det ger och hur många minuter det kostar."
  sample_lead: Knacka på hos grannen
  playing: Att följa spår
  choose: Välj ett spår på något av era kort, som leder till ett kort ni inte redan har. Ta det kortet och läs det.
  move: Flytta sedan fram utredaren med spårets minuter, **{step}** per ruta. Inget drag får leda förbi sista rutan.
  window: Ett spår märkt *från* eller *till* är öppet bara då, de angivna tiderna inräknade. Det är rutan ni står på när ni väljer som räknas.
  requirement: Ett spår märkt *med* är öppet bara om ni har de korten. Anger det ett annat villkor måste ni uppfylla det.
  events: Varje gång utredaren flyttas tar och läser ni i tur och ordning kortet för varje **händelse** som ni hamnar på eller passerar. Hoppa över kort som inte längre ligger i högen.
  wait: I stället för att följa ett spår får ni **vänta** och flytta en ruta.
  time_up: Spelet slutar på sista rutan, **{last}**. Gör klart draget dit, och gör inga fler.
  stop_for_nothing: Ni får sluta tidigare, men vinner inget på det.
  stop_sooner: Ni får sluta tidigare, efter vilket drag som helst.
  end_counts: "Det kan spela roll när ni slutar: det är läget just då som räknas."
  no_more_leads: Spelet slutar när spåren är slut eller ni tror att ni vet tillräckligt.
  read_finale: "Läs först nu finalen: **{finale}**."
  hold_arrows: Följ inte dess pilar än.
  read_questions: Läs först nu kortet med frågorna.
  write_down: Skriv ner era svar.
  read_ending: Följ först därefter finalens pilar.
  look_up_ending: Slå upp **Hur det slutar**, bakom den första varningen, och läs kortet som står vid ert svar.
  score: Ta fram lösningen och räkna era poäng.
  read_solution: Ta fram lösningen.
  gain: "Ta {count} × {token}"
  lose: "Förlora {count} × {token}"
  discard: Kasta
  ends: Spelet slutar efter detta drag
  answer_first: Svara först på frågorna
  choose_at_most: Följ högst {count} av dessa spår
  show_here: Här får ni visa ett kort
  lay: Lägg ut
  otherwise: annars
  day: Dag {day}
  morning: Ny dag
  night: Vila
  place_on_map: Ställ pjäsen på platsen märkt **Start** på kartan.
  take_tokens: Ta de marker som ni börjar med enligt deras ark. Resten är förrådet.
  keep_hints: Lägg undan tipsen tills ni kör fast.
  choose_from_stack: Välj ett spår på något av era kort, som leder till ett kort som ligger kvar i högen. Ta det kortet och läs det.
  more_rules: I det här fallet
  known: Det här vet ni från början
  rule_days: "**Dagar.** De är {days}, var och en med egen tidslinje. Inget drag får leda förbi en dags sista ruta. Där kan ni bara vänta, och kommer då till nästa dags första. En tid utan dag gäller varje dag."
  rule_places: "**Platser.** Ett spår som kräver en plats är öppet bara när er pjäs står där. I stället för att följa ett spår får ni resa en väg på kartan: flytta pjäsen, och flytta sedan fram utredaren med vägens minuter."
  rule_tokens: "**Marker.** Ni tar och förlorar dem som korten säger, men förlorar aldrig fler än ni har. Ett spår märkt *betala* är öppet bara om ni kan betala fullt ut, vilket ni gör innan ni tar dess kort."
  rule_conditions: "**Villkor.** *Utan* betyder att ni inte har det kortet. Alla andra villkor prövas mot läget just då."
  rule_forks: "**Pilar med villkor** gäller bara om det är uppfyllt när deras tur kommer. En pil märkt *annars* gäller bara om villkoret ovanför inte var uppfyllt."
  rule_choices: "**Val.** På vissa kort får ni bara följa ett visst antal spår. Därefter är de övriga stängda för gott."
  rule_delays: "**Väntetider.** Står det *kommer om* vid ett spår eller en pil läser ni inte kortet. Lägg det, innan ni flyttar, med baksidan upp så många rutor framför utredaren. Ni har det inte än. Ta det när ni kommer dit, efter en eventuell händelse; flera i den ordning de lades. Ett kort bortom allra sista rutan lämnar spelet oläst."
  rule_steps: "**En ruta i taget.** Gör klart spårets kort innan ni flyttar. Stanna sedan på varje ruta som har ett kort, och läs det medan ni står där."
  rule_discards: "**Kastade kort** lämnar spelet med sina spår, var de än ligger, och inget för dem tillbaka. Lägg undan dem: lästa med framsidan upp, andra med baksidan upp. Ett kort som kastar sig självt läses ändå färdigt. Ni har inte längre ett kastat kort, men ett uppvänt uppfyller ett villkor märkt *någon gång läst*."
  rule_codes: "**Koder.** Alla spår står inte på sina kort. När ni har listat ut en kod eller en adress slår ni upp den i katalogen."
  rule_showing: "**Visa.** Där ett kort säger det får ni visa det ett annat av era kort. Bestäm vilket, och slå sedan upp det i katalogen."
  rule_guesses: "**En felgissning** kostar **{guess}**. När katalogen inte leder någonstans flyttar ni fram som om ni hade väntat så länge."
  rule_endings: "**Ett tidigt slut.** Ett kort kan avsluta spelet. Gör klart det draget, med alla kort det ger, och gör inga fler."
  tokens: Marker
  start_with: Ni börjar med {count}.
  cut_tokens: Klipp ut markerna längs de raka linjerna. Alla behövs kanske inte.
  map: Karta
  map_marker: Pjäs
  cut_map_marker: "**Pjäsen** visar var på kartan ni är. Klipp ut den, vik den till ett tält längs de streckade linjerna och limma ihop fötterna."
  directory: Katalog
  look_up: "De flesta av dessa leder ingenstans, så bestäm er innan ni tittar. Leta fram postens kort och **titta bara på baksidan**. Visar den samma bokstäver har ni rätt: följ posten som ett spår, på villkoren ovanför listan. Annars, eller om posten saknas, var gissningen fel."
  look_up_marks: Versaler i villkoren står för kortet som har det märket på framsidan.
  mark: "Märke: {mark}"
  codes: Koder
  shown_to: Kort som visas för kort {card}
  letter_key: Koderna står med siffror. Byt varje bokstav enligt den här nyckeln, och behåll siffrorna.
  is_a_choice: räknas som ett val på {card}
  cast: Vem är vem
  cast_group: "{name}?"
  tick_grid: Stryk det som inte kan stämma, och anteckna kortet som visade det. Ringa in det som blir kvar.
  fill_in_names: Fyll i de namn som saknas när ni får veta dem.
  fill_in_table: En tom tabell är till för något som ni ännu inte känner till.
  answer_sheet: Era svar
  write_answers: Frågorna läser ni när spelet är slut. Skriv ner alla svar innan ni tittar på lösningen.
  write_points: Fyll sedan i era poäng i rutorna.
  players: Spelare
  total: Summa
  hints: Tips
  hint_of: Tips {number} av {count}
  hint_card: Kort {number}
  cut_hints: "**Läs inte det som står upp och ner.** Klipp längs de heldragna linjerna och vik varje lapp bakåt längs den streckade. Lägg lapparna för varje fråga eller kort i en hög med etiketten upp och den första överst. När ni kör fast vänder ni en: var och en är tydligare än den förra."
  too_long_to_tell: Resten av resonemanget är för långt för att återges här.
  proofreading: Korrektur
  proofread: "**För konstruktören: här avslöjas allt.** Bredvid varje kort står vad beviset räknar med att det säger. Bocka av om en spelare får veta just det av kortet, varken mer eller mindre."
  reveals: "Avslöjar: {clue}"
  assumes: Är skrivet för att läsas
  hides_code: Koden {code} ger kort {card}
  hides_showing: Att visa kort {shown} ger kort {card}
  decoy_keeps: och i på nr dr rum spår gatan vägen gränd torget gata väg torg
  helps_to_answer: Hjälper till att besvara
  question: Fråga {number}

screen:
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
  effect_gain: "{token} +{count}"
  effect_lose: "{token} -{count}"
  effect_discard: "Ur spelet: {cards}"
  effect_choose_at_most: "Spår att välja: bara {count}"
  effect_show_here: Här får ni visa ett kort
  code_prompt: En kod eller en adress
  try_code: Pröva
  type_code: "Pröva en kod eller adress, till exempel: code 1234"
  code_is_shut: Det stämmer, men hjälper inte nu ({reason}).
  type_showing: "Visa ett kort för ett annat, till exempel: show 12 to 7"
  showing: Visa kort {number}
  cannot_show: ni måste ha båda korten, och det andra måste tillåta det
  show_to: Visa ett kort för {card}
  pick_card: Vilket kort?
  show_it: Visa
  guess: En felgissning
  guess_costs: En felgissning kostar {guess}.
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
  guide_codes: Vissa spår står inte på något kort. När korten avslöjar en kod eller en adress, pröva den.
  guide_showing: Vissa kort får ni visa ett annat för. Välj ett av era kort och se vad som händer.
  guide_guesses: En felgissning kostar {guess}, som om ni hade väntat.
  guide_endings: Ett kort kan avsluta utredningen på en gång.
  guide_questions: När spelet är slut, eller ni tror att ni vet nog, svarar ni på frågorna. Först då får ni se lösningen.
  guide_accusations: Hur berättelsen slutar beror på era svar.

lineup:
  suspect: Misstänkt
  scene: Scen
  next: Klipp till
  alibi: Kolla alibi
  cost: Pengar
  turns: Turer
  stars: Kvalitet
  puzzle_who: Vem
  puzzle_how: Hur
  puzzle_why: Varför

lineup_deck:
  idea: Idé
  problem: Problem
  equipment: Utrustning
  script_top: Manus, övre
  script_bottom: Manus, nedre
  die_space: Lägg en tärning här
  alibi_token: Vänd när som helst ner en valfri misstänkt.
  die_c: Kamera
  die_l: Ljus
  die_s: Ljud
  die_a: Skådis
  die_d: Dekor
  die_v: Effekter
  symbols: Symboler
  lay_rows: "Lägg denna rekvisita längs inspelningsplatsens **högra kant**, uppifrån: {rows}."
  lay_columns: "Lägg denna längs den **nedre kanten**, från vänster: {columns}."
  set_size: "Inspelningsplatsen är bara rutorna i linje med båda: **{height} × {width}**."
  lay_suspects: Blanda de misstänkta och lägg ut **{deal}** öppet. Resten stannar i lådan.
  lay_scenes: Ha scenerna och alibibrickan till hands.
  lay_extras: Lägg övriga kort i sina lekar i grundspelet.
  example: Här hittar kameran *{row}* och *{column}*. Alla som bär någotdera är friade.
  playing: Inspelningen
  film: Välj en scen ni inte har filmat, betala dess pengar och turer och lägg ut dess tagning var som helst där den får plats.
  rotate: Ni får vrida tagningen.
  no_rotate: Ni får inte vrida tagningen.
  mirror: Ni får spegelvända den.
  no_mirror: Ni får inte spegelvända den.
  clue: Välj en **kameraruta** i tagningen. Den hittar radens och kolumnens rekvisita. En jokertärning på rutan räknas, men inte en effektruta.
  no_camera: En tagning utan kamera hittar ingenting.
  clear: Vänd ner alla misstänkta som bär **något** av de två föremålen. Det är obligatoriskt.
  check_alibi: Ni får när som helst **kolla ett alibi**. Betala priset på brickan och vänd ner en valfri misstänkt.
  budget: "Pengar att använda: **{budget}**."
  schedule: "Turer att använda: **{schedule}**."
  lose: Använder ni mer förlorar ni genast.
  win: "Scener att filma: **{film}**. Ni vinner om högst en misstänkt då ligger öppen. Det är den skyldige. Finns ingen kvar är alla skyldiga."
  solve: Bred sedan ut alla scener och lös gåtorna på tavlan.
  puzzles: Gåttavla
  read_marks: Läs tecknen under **{name}** på scenerna.
  by_chain: Börja med scen {scene} och följ pilarna.
  by_cost: Gå från den billigaste till den dyraste.
  by_stars: Gå från minst antal stjärnor till flest.
  by_list: "Ordning: {scenes}."
  key: Varje tecken i den övre raden betyder bokstaven under. Övriga betyder sig själva.

lineup_screen:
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
