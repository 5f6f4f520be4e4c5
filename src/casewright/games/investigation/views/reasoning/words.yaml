# The reasoning, in players' words. A designer's names are never inflected, so each pattern must fit any name.
en:
  articles: a, an, the
  capital-nouns: ""
  unnamed: the {name}
  of-member: "{member}’s {unknown}"
  is: "{left} is {right}"
  is-not: "{left} is not {right}"
  same: "{left} is the same as {right}"
  not-same: "{left} is not the same as {right}"
  before: "{left} comes before {right}"
  not-after: "{left} does not come after {right}"
  after: "{left} comes after {right}"
  not-before: "{left} does not come before {right}"
  right-after: "{left} comes right after {right}"
  right-before: "{left} comes right before {right}"
  places-after: "{number} on from {right}"
  places-before: "{number} back from {right}"
  order: "The order is: {options}."
  not: it is not so that {part}
  if: if {premise}, then {conclusion}
  at least: "at least {number} of these must hold: {parts}"
  at most: "at most {number} of these can hold: {parts}"
  exactly: "exactly {number} of these must hold: {parts}"
  distinct: no two have the same {unknown}
  says: "{by} says that {says}."
  may-lie: That is true unless {when}.
  must-lie: That is a lie if {when}, and true otherwise.
  speaker: the speaker
  held-back: "{mark} stands for a name that you have yet to learn."
  all-may-lie: What anyone says is true unless {when}.
  all-must-lie: What anyone says is a lie if {when}, and true otherwise.
  lying: "{by} must be lying."
  truthful: "{by} must be telling the truth."
  labelled: "{label}: {text}"
  card: Card {cards}
  again: "{label} again."
  given: Known from the start
  step: From step {steps}
  steps: From steps {steps}
  so: So {conclusion}.
  leaves: That leaves {option}.
  suppose: Suppose that {choice}.
  then: Then {conclusion}.
  absurd: That cannot be.
  reasoning: How to work it out
  grid: Notes
de:
  articles: der, die, das, ein, eine
  capital-nouns: "yes"
  unnamed: "{name}"
  of-member: "{unknown} ({member})"
  is: "{left} ist {right}"
  is-not: "{left} ist nicht {right}"
  same: "{left} und {right} sind gleich"
  not-same: "{left} und {right} sind verschieden"
  before: "{left} kommt früher als {right}"
  not-after: "{left} kommt nicht später als {right}"
  after: "{left} kommt später als {right}"
  not-before: "{left} kommt nicht früher als {right}"
  right-after: "{left} kommt eine Stelle später als {right}"
  right-before: "{left} kommt eine Stelle früher als {right}"
  places-after: "{right} plus {number}"
  places-before: "{right} minus {number}"
  order: "Die Reihenfolge ist: {options}."
  not: "es stimmt nicht: {part}"
  if: "wenn gilt: {premise}, dann gilt: {conclusion}"
  at least: "von diesen Aussagen müssen mindestens {number} stimmen: {parts}"
  at most: "von diesen Aussagen können höchstens {number} stimmen: {parts}"
  exactly: "von diesen Aussagen müssen genau {number} stimmen: {parts}"
  distinct: "{unknown} ist bei allen verschieden"
  says: "{by} sagt: {says}."
  may-lie: Das stimmt, es sei denn, {when}.
  must-lie: "Das ist gelogen, falls gilt: {when}. Sonst stimmt es."
  speaker: die sprechende Person
  held-back: "{mark} steht für einen Namen, den ihr noch nicht kennt."
  all-may-lie: Jede Aussage stimmt, es sei denn, {when}.
  all-must-lie: "Eine Aussage ist gelogen, falls gilt: {when}. Sonst stimmt sie."
  lying: "{by} lügt also."
  truthful: "{by} sagt also die Wahrheit."
  labelled: "{label}: {text}"
  card: Karte {cards}
  again: "Noch einmal {label}."
  given: Von Anfang an bekannt
  step: Aus Schritt {steps}
  steps: Aus den Schritten {steps}
  so: "Daraus folgt: {conclusion}."
  leaves: Übrig bleibt {option}.
  suppose: Angenommen, {choice}.
  then: "Dann gilt: {conclusion}."
  absurd: Das kann nicht sein.
  reasoning: So kommt man darauf
  grid: Notizen
ru:
  articles: ""
  capital-nouns: ""
  unnamed: "{name}"
  of-member: "{unknown} ({member})"
  is: "{left} — {right}"
  is-not: "{left} — не {right}"
  same: "{left} и {right} совпадают"
  not-same: "{left} и {right} не совпадают"
  before: "{left} идёт раньше, чем {right}"
  not-after: "{left} идёт не позже, чем {right}"
  after: "{left} идёт позже, чем {right}"
  not-before: "{left} идёт не раньше, чем {right}"
  right-after: "{left} идёт на одну позицию позже, чем {right}"
  right-before: "{left} идёт на одну позицию раньше, чем {right}"
  places-after: "{right} плюс {number}"
  places-before: "{right} минус {number}"
  order: "Порядок такой: {options}."
  not: неверно, что {part}
  if: если {premise}, то {conclusion}
  at least: "из этих утверждений верно не меньше {number}: {parts}"
  at most: "из этих утверждений верно не больше {number}: {parts}"
  exactly: "из этих утверждений верно ровно {number}: {parts}"
  distinct: "{unknown}: повторений нет"
  says: "{by} утверждает, что {says}."
  may-lie: Это может быть ложью, только если {when}.
  must-lie: Если {when}, это ложь, а иначе — правда.
  speaker: говорящий
  held-back: "{mark} заменяет имя или название, которое вам ещё предстоит узнать."
  all-may-lie: Показание может быть ложным, только если {when}.
  all-must-lie: Если {when}, показание ложно, а иначе — правдиво.
  lying: "Выходит, {by} лжёт."
  truthful: "Выходит, {by} говорит правду."
  labelled: "{label}: {text}"
  card: Карта {cards}
  again: "{label} ещё раз."
  given: Известно с самого начала
  step: Из шага {steps}
  steps: Из шагов {steps}
  so: Значит, {conclusion}.
  leaves: "Остаётся одно: {option}."
  suppose: Допустим, {choice}.
  then: Тогда {conclusion}.
  absurd: Этого не может быть.
  reasoning: Ход рассуждений
  grid: Заметки
sv:
  articles: en, ett, den, det
  capital-nouns: ""
  unnamed: "{name}"
  of-member: "{unknown} för {member}"
  is: "{left} är {right}"
  is-not: "{left} är inte {right}"
  same: "{left} är samma som {right}"
  not-same: "{left} är inte samma som {right}"
  before: "{left} kommer före {right}"
  not-after: "{left} kommer inte efter {right}"
  after: "{left} kommer efter {right}"
  not-before: "{left} kommer inte före {right}"
  right-after: "{left} kommer direkt efter {right}"
  right-before: "{left} kommer direkt före {right}"
  places-after: "{number} steg efter {right}"
  places-before: "{number} steg före {right}"
  order: "Ordningen är: {options}."
  not: "detta stämmer inte: {part}"
  if: "om {premise}, så gäller: {conclusion}"
  at least: "minst {number} av dessa stämmer: {parts}"
  at most: "högst {number} av dessa stämmer: {parts}"
  exactly: "exakt {number} av dessa stämmer: {parts}"
  distinct: inga två har samma {unknown}
  says: "{by} säger: {says}."
  may-lie: Det är sant, utom möjligen om {when}.
  must-lie: Det är lögn om {when}, och annars sant.
  speaker: talaren
  held-back: "{mark} står för ett namn som ni ännu inte känner till."
  all-may-lie: Allt som sägs är sant, utom möjligen om {when}.
  all-must-lie: Det som sägs är lögn om {when}, och annars sant.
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
fr:
  articles: le, la, les, l’, l', un, une
  capital-nouns: ""
  unnamed: "{name}"
  of-member: "{unknown} ({member})"
  is: "{left} est {right}"
  is-not: "{left} n’est pas {right}"
  same: "{left} et {right} sont identiques"
  not-same: "{left} et {right} diffèrent"
  before: "{left} vient avant {right}"
  not-after: "{left} ne vient pas après {right}"
  after: "{left} vient après {right}"
  not-before: "{left} ne vient pas avant {right}"
  right-after: "{left} vient juste après {right}"
  right-before: "{left} vient juste avant {right}"
  places-after: "{right} plus {number}"
  places-before: "{right} moins {number}"
  order: "L’ordre est\u00a0: {options}."
  not: "ceci est faux\u00a0: {part}"
  if: si {premise}, alors {conclusion}
  at least: "parmi ces affirmations, il y en a au moins {number} de vraies\u00a0: {parts}"
  at most: "parmi ces affirmations, il y en a au plus {number} de vraies\u00a0: {parts}"
  exactly: "parmi ces affirmations, il y en a exactement {number} de vraies\u00a0: {parts}"
  distinct: "{unknown} diffère pour chacun"
  says: "{by} affirme\u00a0: {says}."
  may-lie: C’est vrai, sauf peut-être si {when}.
  must-lie: C’est un mensonge si {when}, et la vérité sinon.
  speaker: la personne qui parle
  held-back: "{mark} remplace un nom que vous ne connaissez pas encore."
  all-may-lie: Tout témoignage est vrai, sauf peut-être si {when}.
  all-must-lie: Un témoignage est faux si {when}, et vrai sinon.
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
es:
  articles: el, la, los, las, un, una
  capital-nouns: ""
  unnamed: "{name}"
  of-member: "{unknown} ({member})"
  is: "{left} es {right}"
  is-not: "{left} no es {right}"
  same: "{left} coincide con {right}"
  not-same: "{left} no coincide con {right}"
  before: "{left} va antes que {right}"
  not-after: "{left} no va después que {right}"
  after: "{left} va después que {right}"
  not-before: "{left} no va antes que {right}"
  right-after: "{left} va justo después que {right}"
  right-before: "{left} va justo antes que {right}"
  places-after: "{right} más {number}"
  places-before: "{right} menos {number}"
  order: "El orden es: {options}."
  not: "esto es falso: {part}"
  if: si {premise}, entonces {conclusion}
  at least: "de estas afirmaciones, las ciertas son al menos {number}: {parts}"
  at most: "de estas afirmaciones, las ciertas son como mucho {number}: {parts}"
  exactly: "de estas afirmaciones, las ciertas son exactamente {number}: {parts}"
  distinct: "{unknown} no se repite"
  says: "{by} dice que {says}."
  may-lie: Solo puede ser mentira si {when}.
  must-lie: Es mentira si {when}, y verdad en caso contrario.
  speaker: quien habla
  held-back: "{mark} sustituye a un nombre que aún no conocéis."
  all-may-lie: Un testimonio solo puede ser falso si {when}.
  all-must-lie: Un testimonio es falso si {when}, y cierto en caso contrario.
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
