# The sections and keys are explained in en.yaml.

common:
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
  own_rules: Règles particulières
  setting_up: Mise en place
  ending: Fin de partie
  questions: Questions
  solution: Solution
  answers: Réponses
  stop: Halte
  warning: À la page suivante figure « {sheet} ». Ne la lisez pas avant d’avoir donné vos réponses.
  draft: BROUILLON
  scale: Imprimer en taille réelle (100 %)
  fronts: rectos
  backs: versos
  duplex_long: recto verso, retourner sur le bord long
  duplex_short: recto verso, retourner sur le bord court
  fold: plier sur les pointillés, coller, puis couper
  handout: Annexe {number}
  notes: Notes
  take_handout: Prenez-la et lisez-la.
  keep_handout: Mettez cette feuille de côté sans la lire, jusqu’à ce qu’une carte la désigne.
  keep_solution: Mettez la solution de côté sans la lire.
  event: Événement
  finale: Dénouement
  timeline: Ligne du temps

player:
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
  type_card_hint: Si vous êtes bloqués ici, tapez **hint {number}**.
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

terms:
  day_and_time: jour {day} {time}
  so_many: "{count} × {token}"
  delay: arrive dans {count} cases
  delay_one: arrive dans {count} case
  without: sans
  ever_read: "{card} (déjà lue)"
  at_least_of: au moins {count} parmi ({parts})
  at_most_of: au plus {count} parmi ({parts})
  exactly_of: exactement {count} parmi ({parts})
  at_least_hold: en remplissant au moins {count} parmi ({parts})
  at_most_hold: en remplissant au plus {count} parmi ({parts})
  exactly_hold: en remplissant exactement {count} parmi ({parts})
  not_exactly_hold: sans remplir exactement {count} parmi ({parts})
  time_lt: avant {time}
  time_le: jusqu’à {time}
  time_gt: après {time}
  time_ge: dès {time}
  time_eq: à {time}
  time_ne: pas à {time}
  place_eq: "lieu\u00a0: {name}"
  place_ne: "lieu\u00a0: sauf {name}"
  count_none: sans {token}
  count_lt: avec moins de {tokens}
  count_le: avec au plus {tokens}
  count_gt: avec plus de {tokens}
  count_ge: avec au moins {tokens}
  count_eq: avec exactement {tokens}
  count_ne: pas avec exactement {tokens}
  term_elsewhere: "lieu\u00a0: {place}"
  term_too_dear: payez {count} × {token}
  shut_already_read: déjà lue
  shut_too_late: fermée après {until}
  shut_too_long: il ne reste pas assez de temps
  shut_locked: "bloquée\u00a0: {condition}"
  shut_too_early: s’ouvre à {opens}
  shut_not_held: sa carte est défaussée
  shut_nothing_to_show: vous n’avez pas la carte à montrer
  shut_elsewhere: "seulement en ce lieu\u00a0: {place}"
  shut_too_dear: coûte {count} × {token}
  shut_chosen: vous avez déjà choisi sur cette carte
  shut_ended: la partie est finie

reasoning:
  articles: le la les l’ l' un une
  capital_nouns: ""
  unnamed: "{name}"
  of_member: "{unknown} ({member})"
  is: "{left} est {right}"
  is_not: "{left} n’est pas {right}"
  same: "{left} et {right} sont identiques"
  not_same: "{left} et {right} diffèrent"
  before: "{left} vient avant {right}"
  not_after: "{left} ne vient pas après {right}"
  after: "{left} vient après {right}"
  not_before: "{left} ne vient pas avant {right}"
  right_after: "{left} vient juste après {right}"
  right_before: "{left} vient juste avant {right}"
  places_after: "{right} plus {number}"
  places_before: "{right} moins {number}"
  order: "L’ordre est\u00a0: {options}."
  not: "ceci est faux\u00a0: {part}"
  if: si {premise}, alors {conclusion}
  at_least: "parmi ces affirmations, il y en a au moins {number} de vraies\u00a0: {parts}"
  at_most: "parmi ces affirmations, il y en a au plus {number} de vraies\u00a0: {parts}"
  exactly: "parmi ces affirmations, il y en a exactement {number} de vraies\u00a0: {parts}"
  distinct: "{unknown} diffère pour chacun"
  says: "{by} affirme\u00a0: {says}."
  may_lie: C’est vrai, sauf peut-être si {when}.
  must_lie: C’est un mensonge si {when}, et la vérité sinon.
  speaker: la personne qui parle
  held_back: "{mark} remplace un nom que vous ne connaissez pas encore."
  all_may_lie: Tout témoignage est vrai, sauf peut-être si {when}.
  all_must_lie: Un témoignage est faux si {when}, et vrai sinon.
  lying: "{by} ment donc."
  truthful: "{by} dit donc vrai."
  labelled: "{label}\u00a0: {text}"
  card: Carte {cards}
  again: "{label}, de nouveau."
  given: Connu dès le départ
  step: D’après l’étape {steps}
  steps: D’après les étapes {steps}
  so: Donc {conclusion}.
  leaves: Il reste {option}.
  suppose: "Hypothèse\u00a0: {choice}."
  then: Alors {conclusion}.
  absurd: C’est impossible.
  reasoning: Le raisonnement
  grid: Notes

deck:
  first_space: Départ
  last_space: Fin
  investigator: Enquêteur
  marker: Détachez cette bande et découpez l’**enquêteur**. Pliez-le en chevalet sur les pointillés, puis collez les deux pattes l’une sur l’autre.
  what_happened: Ce qui s’est passé
  endings: Comment cela finit
  find_ending: Cherchez la réponse que vous avez notée. Prenez sa carte, lisez-la et suivez ses flèches. Consultez alors seulement la solution.
  other_answer: Toute autre réponse, ou aucune
  ratings: Votre rang
  stack: Empilez les cartes dans l’ordre, face cachée. Ne les mélangez pas et n’en lisez aucune sans y être invités.
  place_marker: Placez l’enquêteur sur **{first}**, la première case de la ligne du temps.
  read_start: Prenez la carte **{start}** et lisez-la à voix haute.
  cards: Les cartes
  keep: Vous jouez ensemble. Quand vous prenez une carte, faites ce qu’elle dit, de haut en bas et une seule fois. Gardez-la face visible, et relisez-la à volonté.
  arrow: "**Une flèche** donne d’autres cartes, sans frais. Prenez-les aussitôt, et terminez chacune, flèches comprises, avant la suivante. Ignorez celles qui ne sont plus dans la pile."
  lead: "**Une piste** est un choix. Le cadre indique la carte qu’elle donne."
  timed_lead: "**Une piste** est un choix. Elle indique quand elle est ouverte, la carte qu’elle donne et les minutes qu’elle coûte."
  sample_lead: Frapper chez le voisin
  playing: Suivre les pistes
  choose: Choisissez sur l’une de vos cartes une piste menant à une carte que vous n’avez pas encore. Prenez cette carte et lisez-la.
  move: Avancez ensuite l’enquêteur des minutes de la piste, à raison de **{step}** par case. Aucune action ne peut mener au-delà de la dernière case.
  window: Une piste marquée *dès* ou *jusqu’à* n’est ouverte qu’à ces heures, bornes comprises. Seule compte la case où vous êtes au moment du choix.
  requirement: Une piste marquée *avec* exige d’avoir ces cartes. Si elle pose une autre condition, il faut la remplir.
  events: Chaque fois que l’enquêteur avance, prenez et lisez dans l’ordre la carte de chaque **événement** atteint ou dépassé. Ignorez celles qui ne sont plus dans la pile.
  wait: Au lieu de suivre une piste, vous pouvez **attendre** et avancer d’une case.
  time_up: La partie s’achève sur la dernière case, **{last}**. Achevez l’action qui y mène, et n’en faites plus d’autre.
  stop_for_nothing: Vous pouvez arrêter plus tôt, mais cela ne rapporte rien.
  stop_sooner: Vous pouvez arrêter plus tôt, après n’importe quelle action.
  end_counts: "Le moment où vous arrêtez peut compter\u00a0: seule vaut la situation finale."
  no_more_leads: La partie s’achève quand il ne reste plus de piste, ou quand vous pensez en savoir assez.
  read_finale: "Lisez alors seulement le dénouement\u00a0: **{finale}**."
  hold_arrows: Ne suivez pas encore ses flèches.
  read_questions: Lisez alors seulement la carte des questions.
  write_down: Notez vos réponses.
  read_ending: Suivez alors seulement les flèches du dénouement.
  look_up_ending: Ouvrez **Comment cela finit**, après le premier avertissement, et lisez la carte indiquée pour votre réponse.
  score: Consultez la solution et comptez vos points.
  read_solution: Consultez la solution.
  gain: "Gagnez {count} × {token}"
  lose: "Perdez {count} × {token}"
  discard: Défaussez
  ends: La partie s’achève après cette action
  answer_first: Répondez d’abord aux questions
  choose_at_most: Suivez au plus {count} de ces pistes
  show_here: Vous pouvez montrer une carte ici
  lay: Posez
  otherwise: sinon
  day: Jour {day}
  morning: Reprise
  night: Repos
  place_on_map: Placez le pion sur le lieu marqué **Départ** du plan.
  take_tokens: Prenez les jetons de départ qu’indique leur feuille. Les autres forment la réserve.
  keep_hints: Mettez les aides de côté tant que vous n’êtes pas bloqués.
  choose_from_stack: Choisissez sur l’une de vos cartes une piste menant à une carte encore dans la pile. Prenez cette carte et lisez-la.
  more_rules: Dans cette affaire
  known: Ce que vous savez dès le départ
  rule_days: "**Jours.** Il y en a {days}, chacun avec sa ligne du temps. Aucune action ne peut mener au-delà de la dernière case d’un jour. Là, vous ne pouvez qu’attendre, ce qui vous amène à la première du lendemain. Une heure sans jour vaut chaque jour."
  rule_places: "**Lieux.** Une piste qui exige un lieu n’est ouverte que si votre pion s’y trouve. Au lieu de suivre une piste, vous pouvez prendre une route du plan\u00a0: déplacez le pion, puis avancez l’enquêteur des minutes de cette route."
  rule_tokens: "**Jetons.** Gagnez-en et perdez-en comme le disent les cartes, sans jamais en perdre plus que vous n’en avez. Une piste marquée *payez* n’est ouverte que si vous pouvez tout payer, ce que vous faites avant de prendre sa carte."
  rule_conditions: "**Conditions.** *Sans* signifie que vous n’avez pas cette carte. Toute autre condition se vérifie sur la situation du moment."
  rule_forks: "**Une flèche à condition** ne compte que si celle-ci est remplie quand vient son tour. Une flèche marquée *sinon* ne compte que si la condition précédente n’était pas remplie."
  rule_choices: "**Choix.** Certaines cartes limitent le nombre de leurs pistes que vous pouvez suivre. Ensuite, les autres sont fermées pour de bon."
  rule_delays: "**Délais.** Si une piste ou une flèche indique *arrive dans*, ne lisez pas sa carte. Avant d’avancer, posez-la face cachée autant de cases devant l’enquêteur. Vous ne l’avez pas encore. Prenez-la en y arrivant, après l’éventuel événement\u00a0; s’il y en a plusieurs, dans l’ordre de pose. Au-delà de la toute dernière case, elle quitte le jeu sans être lue."
  rule_steps: "**Case par case.** Terminez la carte d’une piste avant d’avancer. Arrêtez-vous ensuite sur chaque case qui porte une carte, et lisez-la sur place."
  rule_discards: "**Les cartes défaussées** quittent le jeu avec leurs pistes, où qu’elles soient, et rien ne les ramène. Écartez-les\u00a0: face visible si vous les avez lues, sinon face cachée. Une carte qui se défausse elle-même se lit jusqu’au bout. Vous ne les avez plus, mais une carte face visible remplit une condition marquée *déjà lue*."
  rule_codes: "**Codes.** Certaines pistes ne figurent pas sur leur carte. Quand vous avez trouvé un code ou une adresse, consultez l’annuaire."
  rule_showing: "**Montrer.** Quand une carte le permet, vous pouvez lui montrer une autre de vos cartes. Choisissez laquelle, puis cherchez-la dans l’annuaire."
  rule_guesses: "**Une erreur** coûte **{guess}**. Quand l’annuaire ne mène nulle part, avancez comme si vous aviez attendu ce temps-là."
  rule_endings: "**Fin anticipée.** Une carte peut mettre fin à la partie. Achevez cette action, avec toutes les cartes qu’elle apporte, et n’en faites plus d’autre."
  tokens: Jetons
  start_with: Vous commencez avec {count}.
  cut_tokens: Découpez les jetons le long des traits droits. Tous ne serviront peut-être pas.
  map: Plan
  map_marker: Pion
  cut_map_marker: Le **pion** montre où vous êtes sur le plan. Découpez-le, pliez-le en chevalet sur les pointillés, puis collez les deux pattes l’une sur l’autre.
  directory: Annuaire
  look_up: "La plupart de ces entrées ne mènent nulle part\u00a0: décidez avant de chercher. Repérez la carte de l’entrée et **ne regardez que son dos**. S’il porte les mêmes lettres, vous avez vu juste\u00a0: suivez l’entrée comme une piste, aux conditions en tête de sa liste. Sinon, ou si elle n’est pas ici, c’est une erreur."
  look_up_marks: Dans les conditions, des majuscules désignent la carte qui porte cette marque au recto.
  mark: "Marque\u00a0: {mark}"
  codes: Codes
  shown_to: Cartes montrées à la carte {card}
  letter_key: Les codes sont notés en chiffres. Remplacez chaque lettre selon cette clé, et gardez les chiffres.
  is_a_choice: compte comme un choix sur {card}
  cast: Qui est qui
  cast_group: "{name}\u00a0?"
  tick_grid: Barrez ce qui est impossible, et notez la carte qui vous l’apprend. Entourez ce qui reste.
  fill_in_names: Inscrivez les noms manquants quand vous les apprenez.
  fill_in_table: Un tableau vide servira pour une chose que vous ignorez encore.
  answer_sheet: Vos réponses
  write_answers: Vous lirez les questions à la fin de la partie. Notez toutes vos réponses avant de consulter la solution.
  write_points: Inscrivez ensuite vos points dans les cases.
  players: Joueurs
  total: Total
  hints: Aides
  hint_of: Aide {number} sur {count}
  hint_card: Carte {number}
  cut_hints: "**Ne lisez pas ce qui est à l’envers.** Coupez sur les traits pleins, et repliez chaque billet vers l’arrière sur ses pointillés. Empilez les billets de chaque question ou carte, étiquette visible, le premier dessus. Si vous êtes bloqués, retournez-en un\u00a0: chacun est plus direct que le précédent."
  too_long_to_tell: La suite du raisonnement est trop longue pour figurer ici.
  proofreading: Relecture
  proofread: "**Pour l’auteur\u00a0: cette feuille révèle tout.** À côté de chaque carte figure ce que la preuve lui fait dire. Cochez si un joueur y apprend exactement cela, ni plus ni moins."
  reveals: "Révèle\u00a0: {clue}"
  assumes: Est écrite pour être lue
  hides_code: Le code {code} donne la carte {card}
  hides_showing: Lui montrer la carte {shown} donne la carte {card}
  decoy_keeps: le la les l de du des d m mme dr no chambre rue avenue place quai boulevard impasse chemin
  helps_to_answer: Aide à répondre
  question: Question {number}

screen:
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
  effect_gain: "{token} +{count}"
  effect_lose: "{token} -{count}"
  effect_discard: "Hors jeu : {cards}"
  effect_choose_at_most: "Pistes à choisir : {count} seulement"
  effect_show_here: Vous pouvez montrer une carte ici
  code_prompt: Un code ou une adresse
  try_code: Essayer
  type_code: "Essayer un code ou une adresse, par exemple : code 1234"
  code_is_shut: C’est juste, mais cela ne sert à rien maintenant ({reason}).
  type_showing: "Montrer une carte à une autre, par exemple\u00a0: show 12 to 7"
  showing: Montrer la carte {number}
  cannot_show: il vous faut les deux cartes, et la seconde doit le permettre
  show_to: Montrer une carte à {card}
  pick_card: "Quelle carte\u00a0?"
  show_it: Montrer
  guess: Une erreur
  guess_costs: Une erreur coûte {guess}.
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
  guide_codes: Certaines pistes ne figurent sur aucune carte. Quand vos cartes révèlent un code ou une adresse, essayez.
  guide_showing: À certaines cartes, vous pouvez en montrer une autre. Choisissez l’une des vôtres, et voyez ce qui arrive.
  guide_guesses: Une erreur coûte {guess}, comme si vous aviez attendu.
  guide_endings: Une carte peut clore l’enquête sur-le-champ.
  guide_questions: Quand la partie est finie, ou que vous pensez en savoir assez, répondez aux questions. Alors seulement vous verrez la solution.
  guide_accusations: La fin de l’histoire dépend de vos réponses.

lineup:
  suspect: Suspect
  scene: Scène
  next: Raccord
  alibi: Vérifier un alibi
  cost: Argent
  turns: Tours
  stars: Qualité
  puzzle_who: Qui
  puzzle_how: Comment
  puzzle_why: Pourquoi

lineup_deck:
  idea: Idée
  problem: Problème
  equipment: Matériel
  script_top: Scénario, haut
  script_bottom: Scénario, bas
  die_space: Placez un dé ici
  alibi_token: À tout moment, retournez un suspect de votre choix.
  die_c: Caméra
  die_l: Lumière
  die_s: Son
  die_a: Acteur
  die_d: Décor
  die_v: Effets
  symbols: Symboles
  lay_rows: "Placez ces accessoires le long du **bord droit** du plateau, de haut en bas\u00a0: {rows}."
  lay_columns: "Placez ceux-ci le long du **bord inférieur**, de gauche à droite\u00a0: {columns}."
  set_size: "Le plateau se limite aux cases alignées sur les deux bords\u00a0: **{height} × {width}**."
  lay_suspects: Mélangez les suspects et étalez-en **{deal}** face visible. Les autres restent dans la boîte.
  lay_scenes: Gardez les scènes et le jeton d’alibi à portée de main.
  lay_extras: Ajoutez les autres cartes à leurs pioches du jeu de base.
  example: Ici, la caméra trouve *{row}* et *{column}*. Quiconque porte l’un ou l’autre est innocenté.
  playing: Le tournage
  film: Choisissez une scène non tournée, payez son argent et ses tours, puis disposez son plan sur le plateau, là où il tient.
  rotate: Le plan peut pivoter.
  no_rotate: Le plan ne peut pas pivoter.
  mirror: Il peut être inversé en miroir.
  no_mirror: Il ne peut pas être inversé en miroir.
  clue: Choisissez une case **Caméra** du plan. Elle trouve les accessoires de sa ligne et de sa colonne. Un dé joker sur cette case compte, une case Effets non.
  no_camera: Un plan sans Caméra ne trouve rien.
  clear: Retournez tous les suspects qui portent **l’un ou l’autre** de ces accessoires. C’est obligatoire.
  check_alibi: À tout moment, vous pouvez **vérifier un alibi**. Payez le prix du jeton et retournez un suspect de votre choix.
  budget: "Argent disponible\u00a0: **{budget}**."
  schedule: "Tours disponibles\u00a0: **{schedule}**."
  lose: Si vous dépensez davantage, vous perdez aussitôt.
  win: "Scènes à tourner\u00a0: **{film}**. Vous gagnez s’il reste alors au plus un suspect face visible. C’est le coupable. S’il n’en reste aucun, tous sont coupables."
  solve: Étalez ensuite toutes les scènes et résolvez les énigmes du panneau.
  puzzles: Panneau d’énigmes
  read_marks: Lisez sur les scènes les signes placés sous **{name}**.
  by_chain: Partez de la scène {scene} et suivez les flèches.
  by_cost: Allez de la moins chère à la plus chère.
  by_stars: Allez de la moins étoilée à la plus étoilée.
  by_list: "Dans l’ordre\u00a0: {scenes}."
  key: Chaque signe de la rangée du haut vaut la lettre placée dessous. Les autres se lisent tels quels.

lineup_screen:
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
