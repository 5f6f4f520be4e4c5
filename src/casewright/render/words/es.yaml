# The sections and keys are explained in en.yaml.

common:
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
  own_rules: Reglas especiales
  setting_up: Preparación
  ending: El final
  questions: Preguntas
  solution: Solución
  answers: Respuestas
  stop: Alto
  warning: En la página siguiente está «{sheet}». No la miréis hasta haber dado vuestras respuestas.
  draft: BORRADOR
  scale: Imprimir a tamaño real (100 %)
  fronts: anversos
  backs: reversos
  duplex_long: a doble cara, girar por el borde largo
  duplex_short: a doble cara, girar por el borde corto
  fold: doblar por la línea discontinua, pegar y cortar
  handout: Anexo {number}
  notes: Notas
  take_handout: Tomadlo ahora y leedlo.
  keep_handout: Apartad esta hoja sin leerla hasta que una carta la nombre.
  keep_solution: Apartad la solución sin leerla.
  event: Suceso
  finale: Desenlace
  timeline: Línea de tiempo

player:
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
  type_card_hint: Si os atascáis aquí, escribid **hint {number}**.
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

terms:
  day_and_time: día {day} {time}
  so_many: "{count} × {token}"
  delay: llega en {count} casillas
  delay_one: llega en {count} casilla
  without: sin
  ever_read: "{card} (ya leída)"
  at_least_of: al menos {count} de ({parts})
  at_most_of: como mucho {count} de ({parts})
  exactly_of: exactamente {count} de ({parts})
  at_least_hold: cumpliendo al menos {count} de ({parts})
  at_most_hold: cumpliendo como mucho {count} de ({parts})
  exactly_hold: cumpliendo exactamente {count} de ({parts})
  not_exactly_hold: sin cumplir exactamente {count} de ({parts})
  time_lt: antes de {time}
  time_le: hasta {time}
  time_gt: después de {time}
  time_ge: desde {time}
  time_eq: justo a {time}
  time_ne: salvo a {time}
  place_eq: "lugar: {name}"
  place_ne: "lugar: salvo {name}"
  count_none: sin {token}
  count_lt: con menos de {tokens}
  count_le: con un máximo de {tokens}
  count_gt: con más de {tokens}
  count_ge: con al menos {tokens}
  count_eq: con exactamente {tokens}
  count_ne: no con exactamente {tokens}
  term_elsewhere: "lugar: {place}"
  term_too_dear: pagad {count} × {token}
  shut_already_read: ya leída
  shut_too_late: cerrada tras las {until}
  shut_too_long: no queda tiempo suficiente
  shut_locked: "bloqueada: {condition}"
  shut_too_early: se abre a las {opens}
  shut_not_held: su carta está descartada
  shut_nothing_to_show: no tenéis la carta que hay que mostrar
  shut_elsewhere: "solo en este lugar: {place}"
  shut_too_dear: cuesta {count} × {token}
  shut_chosen: ya habéis elegido en esta carta
  shut_ended: la partida ha terminado

reasoning:
  articles: el la los las un una
  capital_nouns: ""
  unnamed: "{name}"
  of_member: "{unknown} ({member})"
  is: "{left} es {right}"
  is_not: "{left} no es {right}"
  same: "{left} coincide con {right}"
  not_same: "{left} no coincide con {right}"
  before: "{left} va antes que {right}"
  not_after: "{left} no va después que {right}"
  after: "{left} va después que {right}"
  not_before: "{left} no va antes que {right}"
  right_after: "{left} va justo después que {right}"
  right_before: "{left} va justo antes que {right}"
  places_after: "{right} más {number}"
  places_before: "{right} menos {number}"
  order: "El orden es: {options}."
  not: "esto es falso: {part}"
  if: si {premise}, entonces {conclusion}
  at_least: "de estas afirmaciones, las ciertas son al menos {number}: {parts}"
  at_most: "de estas afirmaciones, las ciertas son como mucho {number}: {parts}"
  exactly: "de estas afirmaciones, las ciertas son exactamente {number}: {parts}"
  distinct: "{unknown} no se repite"
  says: "{by} dice que {says}."
  may_lie: Solo puede ser mentira si {when}.
  must_lie: Es mentira si {when}, y verdad en caso contrario.
  speaker: quien habla
  held_back: "{mark} sustituye a un nombre que aún no conocéis."
  all_may_lie: Un testimonio solo puede ser falso si {when}.
  all_must_lie: Un testimonio es falso si {when}, y cierto en caso contrario.
  lying: "Así que {by} miente."
  truthful: "Así que {by} dice la verdad."
  labelled: "{label}: {text}"
  card: Carta {cards}
  again: "{label}, otra vez."
  given: Se sabe desde el principio
  step: Por el paso {steps}
  steps: Por los pasos {steps}
  so: Por tanto, {conclusion}.
  leaves: Solo queda {option}.
  suppose: Supongamos que {choice}.
  then: Entonces {conclusion}.
  absurd: Eso es imposible.
  reasoning: Cómo deducirlo
  grid: Notas

deck:
  first_space: Salida
  last_space: Fin
  investigator: Detective
  marker: Separad esta tira y recortad al **detective**. Dobladlo por las líneas discontinuas en forma de tienda y pegad una pestaña sobre la otra.
  what_happened: Lo que ocurrió
  endings: Cómo termina
  find_ending: Buscad la respuesta que habéis anotado. Tomad su carta, leedla y seguid sus flechas. Solo entonces, consultad la solución.
  other_answer: Cualquier otra respuesta, o ninguna
  ratings: Vuestro rango
  stack: Apilad las cartas en orden, boca abajo. No las barajéis ni leáis ninguna hasta que se os indique.
  place_marker: Colocad al detective en **{first}**, la primera casilla de la línea de tiempo.
  read_start: Tomad la carta **{start}** y leedla en voz alta.
  cards: Las cartas
  keep: Jugáis en equipo. Al tomar una carta, haced lo que dice, de arriba abajo y una sola vez. Dejadla boca arriba y releedla cuanto queráis.
  arrow: "**Una flecha** os da más cartas, sin coste. Tomadlas de inmediato y terminad cada una, con sus propias flechas, antes de la siguiente. Saltad las que ya no estén en el mazo."
  lead: "**Una pista** es una elección. El recuadro indica la carta que da."
  timed_lead: "**Una pista** es una elección. Indica cuándo está abierta, la carta que da y los minutos que cuesta."
  sample_lead: Llamar al vecino
  playing: Seguir pistas
  choose: Elegid en cualquiera de vuestras cartas una pista que lleve a una carta que aún no tengáis. Tomad esa carta y leedla.
  move: Luego avanzad al detective los minutos de la pista, **{step}** por casilla. Ninguna acción puede llevaros más allá de la última casilla.
  window: Una pista marcada con *desde* o *hasta* solo está abierta entonces, incluidas esas horas. Cuenta la casilla en la que estáis al elegir.
  requirement: Si una pista dice *con*, necesitáis esas cartas. Si pone otra condición, debéis cumplirla.
  events: Siempre que el detective avance, tomad y leed en orden la carta de cada **suceso** que alcancéis o paséis. Saltad las que ya no estén en el mazo.
  wait: En vez de seguir una pista, podéis **esperar** y avanzar una casilla.
  time_up: La partida termina en la última casilla, **{last}**. Completad la acción que os lleve allí y no hagáis ninguna más.
  stop_for_nothing: Podéis parar antes, pero no ganáis nada con ello.
  stop_sooner: Podéis parar antes, tras cualquier acción.
  end_counts: "Puede importar cuándo paráis: cuenta la situación de ese momento."
  no_more_leads: La partida termina cuando no quedan pistas o creéis saber lo suficiente.
  read_finale: "Solo ahora, leed el desenlace: **{finale}**."
  hold_arrows: No sigáis aún sus flechas.
  read_questions: Solo ahora, leed la carta de preguntas.
  write_down: Anotad vuestras respuestas.
  read_ending: Solo entonces, seguid las flechas del desenlace.
  look_up_ending: Abrid **Cómo termina**, tras el primer aviso, y leed la carta que indica para vuestra respuesta.
  score: Consultad la solución y contad vuestros puntos.
  read_solution: Consultad la solución.
  gain: "Ganad {count} × {token}"
  lose: "Perded {count} × {token}"
  discard: Descartad
  ends: La partida termina tras esta acción
  answer_first: Responded antes a las preguntas
  choose_at_most: Seguid como mucho {count} de estas pistas
  show_here: Aquí podéis mostrar una carta
  lay: Colocad
  otherwise: si no
  day: Día {day}
  morning: Nuevo día
  night: Descanso
  place_on_map: Colocad el peón en el lugar del mapa marcado con **Salida**.
  take_tokens: Tomad las fichas iniciales que indica su hoja. Las demás forman la reserva.
  keep_hints: Apartad las ayudas hasta que os atasquéis.
  choose_from_stack: Elegid en cualquiera de vuestras cartas una pista que lleve a una carta que siga en el mazo. Tomad esa carta y leedla.
  more_rules: En este caso
  known: Lo que sabéis desde el principio
  rule_days: "**Días.** Hay {days}, cada uno con su línea de tiempo. Ninguna acción puede llevaros más allá de la última casilla de un día. Allí solo podéis esperar, y así pasáis a la primera del día siguiente. Una hora sin día vale todos los días."
  rule_places: "**Lugares.** Una pista que exige un lugar solo está abierta mientras vuestro peón esté allí. En vez de seguir una pista, podéis recorrer un camino del mapa: moved el peón y luego avanzad al detective los minutos de ese camino."
  rule_tokens: "**Fichas.** Se ganan y se pierden como digan las cartas, pero nunca perdéis más de las que tenéis. Una pista con *pagad* solo está abierta si podéis pagarlo todo, y pagáis antes de tomar su carta."
  rule_conditions: "**Condiciones.** *Sin* significa que no tenéis esa carta. Cualquier otra condición se comprueba con la situación de ese momento."
  rule_forks: "**Una flecha con condición** solo cuenta si esta se cumple cuando le llega el turno. La que dice *si no* solo cuenta si no se cumplió la condición anterior."
  rule_choices: "**Elecciones.** Algunas cartas solo dejan seguir cierto número de sus pistas. Después, las demás quedan cerradas para siempre."
  rule_delays: "**Demoras.** Si una pista o una flecha dice *llega en*, no leáis su carta. Antes de avanzar, colocadla boca abajo tantas casillas por delante del detective. Aún no la tenéis. Tomadla al llegar allí, tras el suceso si lo hay; si son varias, en el orden en que se colocaron. Más allá de la última casilla de todas, sale del juego sin leerse."
  rule_steps: "**Casilla a casilla.** Terminad la carta de una pista antes de avanzar. Luego deteneos en cada casilla que tenga una carta y leedla mientras estáis allí."
  rule_discards: "**Los descartes** salen del juego con sus pistas, estén donde estén, y nada los devuelve. Apartadlos: boca arriba si los habéis leído, boca abajo si no. Una carta que se descarta a sí misma se lee hasta el final. Ya no los tenéis, pero uno boca arriba cumple una condición marcada con *ya leída*."
  rule_codes: "**Códigos.** No todas las pistas figuran en su carta. Cuando deduzcáis un código o una dirección, buscadlo en el directorio."
  rule_showing: "**Mostrar.** Si una carta lo dice, podéis mostrarle otra de las vuestras. Decidid cuál y después buscadla en el directorio."
  rule_guesses: "**Un intento fallido** cuesta **{guess}**. Si el directorio no os lleva a nada, avanzad como si hubierais esperado ese tiempo."
  rule_endings: "**Final anticipado.** Una carta puede acabar la partida. Completad esa acción, con todas las cartas que traiga, y no hagáis ninguna más."
  tokens: Fichas
  start_with: Empezáis con {count}.
  cut_tokens: Recortad las fichas por las líneas rectas. Puede que no las necesitéis todas.
  map: Mapa
  map_marker: Peón
  cut_map_marker: El **peón** indica dónde estáis en el mapa. Recortadlo, dobladlo por las líneas discontinuas en forma de tienda y pegad una pestaña sobre la otra.
  directory: Directorio
  look_up: "La mayoría de estas entradas no llevan a nada, así que decidid antes de mirar. Localizad la carta de la entrada y **mirad solo su reverso**. Si muestra las mismas letras, habéis acertado: seguid la entrada como una pista, con las condiciones que encabezan su lista. Si no, o si no está aquí, habéis fallado."
  look_up_marks: Las mayúsculas de las condiciones designan la carta que lleva esa marca en el anverso.
  mark: "Marca: {mark}"
  codes: Códigos
  shown_to: Cartas mostradas a la carta {card}
  letter_key: Los códigos figuran en cifras. Cambiad cada letra según esta clave y conservad los dígitos.
  is_a_choice: cuenta como elección en {card}
  cast: Quién es quién
  cast_group: ¿{name}?
  tick_grid: Tachad lo que no puede ser y anotad la carta que os lo dijo. Rodead lo que quede.
  fill_in_names: Escribid los nombres que faltan cuando los conozcáis.
  fill_in_table: Una tabla en blanco es para algo que aún no conocéis.
  answer_sheet: Vuestras respuestas
  write_answers: Leeréis las preguntas al terminar la partida. Anotad todas las respuestas antes de mirar la solución.
  write_points: Luego apuntad los puntos en las casillas.
  players: Jugadores
  total: Total
  hints: Ayudas
  hint_of: Ayuda {number} de {count}
  hint_card: Carta {number}
  cut_hints: "**No leáis lo que está del revés.** Cortad por las líneas continuas y doblad cada papel hacia atrás por la discontinua. Apilad los de cada pregunta o carta con la etiqueta hacia arriba y el primero encima. Si os atascáis, dad la vuelta a uno: cada uno es más directo que el anterior."
  too_long_to_tell: El resto del razonamiento es demasiado largo para contarlo aquí.
  proofreading: Revisión
  proofread: "**Para el autor: esto lo revela todo.** Junto a cada carta figura lo que la prueba supone que dice. Marca la casilla si un jugador aprendería de ella justo eso, ni más ni menos."
  reveals: "Revela: {clue}"
  assumes: Está escrita para leerse
  hides_code: El código {code} da la carta {card}
  hides_showing: Mostrarle la carta {shown} da la carta {card}
  decoy_keeps: el la los las de del sr sra dr no sala calle avenida plaza paseo camino
  helps_to_answer: Ayuda a responder
  question: Pregunta {number}

screen:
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
  effect_gain: "{token} +{count}"
  effect_lose: "{token} -{count}"
  effect_discard: "Fuera de juego: {cards}"
  effect_choose_at_most: "Pistas a elegir: solo {count}"
  effect_show_here: Aquí podéis mostrar una carta
  code_prompt: Un código o una dirección
  try_code: Probar
  type_code: "Probar un código o una dirección, por ejemplo: code 1234"
  code_is_shut: Es correcto, pero ahora no sirve ({reason}).
  type_showing: "Mostrar una carta a otra, por ejemplo: show 12 to 7"
  showing: Mostrar la carta {number}
  cannot_show: debéis tener ambas cartas, y la segunda debe permitirlo
  show_to: Mostrar una carta a {card}
  pick_card: ¿Qué carta?
  show_it: Mostrar
  guess: Un intento fallido
  guess_costs: Un intento fallido cuesta {guess}.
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
  guide_codes: Algunas pistas no están en ninguna carta. Cuando vuestras cartas revelen un código o una dirección, probadlo.
  guide_showing: A algunas cartas podéis mostrarles otra. Elegid una de las vuestras y ved qué ocurre.
  guide_guesses: Un intento fallido cuesta {guess}, como si hubierais esperado.
  guide_endings: Una carta puede terminar la investigación de inmediato.
  guide_questions: Cuando termine la partida, o creáis saber bastante, responded a las preguntas. Solo entonces veréis la solución.
  guide_accusations: El final de la historia depende de vuestras respuestas.

lineup:
  suspect: Sospechoso
  scene: Escena
  next: Corte a
  alibi: Comprobar coartada
  cost: Dinero
  turns: Turnos
  stars: Calidad
  puzzle_who: Quién
  puzzle_how: Cómo
  puzzle_why: Por qué

lineup_deck:
  idea: Idea
  problem: Problema
  equipment: Equipo
  script_top: Guion, arriba
  script_bottom: Guion, abajo
  die_space: Colocad aquí un dado
  alibi_token: En cualquier momento, poned boca abajo a un sospechoso cualquiera.
  die_c: Cámara
  die_l: Luz
  die_s: Sonido
  die_a: Actor
  die_d: Decorado
  die_v: Efectos
  symbols: Símbolos
  lay_rows: "Colocad estos objetos en el **borde derecho** del plató, de arriba abajo: {rows}."
  lay_columns: "Colocad estos en el **borde inferior**, de izquierda a derecha: {columns}."
  set_size: "El plató son solo las casillas alineadas con ambos bordes: **{height} × {width}**."
  lay_suspects: Barajad los sospechosos y poned **{deal}** boca arriba. El resto se queda en la caja.
  lay_scenes: Tened a mano las escenas y la ficha de coartada.
  lay_extras: Añadid las demás cartas a sus mazos del juego base.
  example: Aquí la cámara encuentra *{row}* y *{column}*. Quien lleve cualquiera de los dos queda descartado.
  playing: El rodaje
  film: Elegid una escena sin rodar, pagad su dinero y sus turnos y colocad su toma en cualquier lugar del plató donde quepa.
  rotate: Podéis girar la toma.
  no_rotate: No podéis girar la toma.
  mirror: Podéis reflejarla.
  no_mirror: No podéis reflejarla.
  clue: Elegid una casilla de **cámara** de la toma. Encuentra los objetos de su fila y de su columna. Un dado comodín en esa casilla cuenta; una casilla de efectos, no.
  no_camera: Una toma sin cámara no encuentra nada.
  clear: Poned boca abajo a todos los sospechosos que lleven **cualquiera** de los dos objetos. Es obligatorio.
  check_alibi: En cualquier momento podéis **comprobar una coartada**. Pagad el precio de la ficha y poned boca abajo a un sospechoso.
  budget: "Dinero disponible: **{budget}**."
  schedule: "Turnos disponibles: **{schedule}**."
  lose: Si gastáis más, perdéis de inmediato.
  win: "Escenas por rodar: **{film}**. Ganáis si entonces queda como mucho un sospechoso boca arriba. Ese es el culpable. Si no queda ninguno, todos son culpables."
  solve: Después, extended todas las escenas y resolved los enigmas del panel.
  puzzles: Panel de enigmas
  read_marks: Leed en las escenas los signos que hay bajo **{name}**.
  by_chain: Empezad por la escena {scene} y seguid las flechas.
  by_cost: Id de la más barata a la más cara.
  by_stars: Id de la que tiene menos estrellas a la que tiene más.
  by_list: "Orden: {scenes}."
  key: Cada signo de la fila superior equivale a la letra de debajo. Los demás se leen tal cual.

lineup_screen:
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
