// A design in the manner of a railway poster: flat colour out to the edge, a narrow sans, and leads as signposts.
// Copy it into a case's folder, and add `print: {template: poster.typ}` to the case.

#let night = rgb("#16181d")
#let signal = rgb("#ffc933")

#let lettered(card, body) = text(font: ("Fira Sans",) + card.fonts.text, fill: night, spacing: 125%, body)

// From the start of a face's room to the end of its bleed.
#let reach(card) = card.margin + card.bleed

// `start` would follow each text's own direction.
#let side(card) = if card.is-rtl { right } else { left }

#let band(card) = block(width: 100%, fill: card.colours.tone, outset: (x: reach(card), top: reach(card)), inset: (bottom: 2.6 * card.unit, top: 0.6mm), {
  set text(fill: card.colours.on-tone, hyphenate: false)
  set par(leading: 0.34em)
  let about = (card.type, card.kicker, card.part).filter(each => each != none).join[ · ]
  let heading = (
    if about != none { text(size: 0.68em, tracking: 0.04em, upper(about)) },
    if card.title != none { text(size: 1.3em, weight: "bold", card.title) },
  ).filter(each => each != none)
  let number = if card.number != none {
    circle(radius: 4.6 * card.unit, fill: signal, inset: 0mm, align(center + horizon, {
      text(size: 4.8 * card.unit * calc.min(2.4 / str(card.number).len(), 1), weight: "bold", fill: night, [#card.number])
    }))
  }
  grid(columns: (1fr, auto), column-gutter: if number == none { 0mm } else { 2mm }, align: side(card) + horizon, stack(spacing: 0.5em, ..heading), number)
})

// Wide pictures run from edge to edge. One that must be seen whole keeps its shape.
#let illustration(card) = if card.picture-fit == "contain" { card.picture } else if card.art != none {
  let has-words = card.text != none or card.document != none
  context pad(x: -reach(card), block(width: 100%, height: if has-words { 8.4em } else { card.height * 0.42 }, card.art))
  if card.caption != none { block(above: 0.5em, below: 0.8em, text(size: 0.85em, style: "italic", card.caption)) }
}

#let signpost(card, lead) = {
  set par(leading: 0.34em)
  let (near, far) = if card.is-rtl { ("right", "left") } else { ("left", "right") }
  let words = {
    text(weight: "bold", size: 0.95em, hyphenate: false, lead.label)
    if lead.terms != none { block(above: 0.4em, text(size: 0.85em, style: "italic", lead.terms)) }
  }
  block(width: 100%, above: 0.3em, radius: ((near): 0.2em, (far): 1em), clip: true, fill: luma(235), grid(
    columns: (1fr, auto, 2.5em),
    inset: (x: 0.4em, y: 0.42em),
    align: (side(card) + horizon, horizon, center + horizon),
    words,
    text(size: 0.8em, lead.cost),
    grid.cell(fill: night, inset: 0em, text(weight: "bold", size: 1.1em, fill: signal, lead.number)),
  ))
}

#let story(card) = {
  illustration(card)
  if card.picture == none and card.part == none { v(0.8fr) }
  card.text
  card.document
  if card.effects == none and card.leads != () { v(0.6em) }
  v(1fr)
  card.effects
  for lead in card.leads { signpost(card, lead) }
}

#let front(card) = lettered(card, {
  place(block(width: 100%, height: 100%, outset: reach(card), fill: white))
  band(card)
  if card.picture-fit in (none, "contain") { v(2.6 * card.unit) }
  set par(leading: 0.46em, spacing: 0.85em)
  if card.pile in ("rules", "cast", "notes") { card.inside } else { story(card) }
})

#let back(card) = lettered(card, {
  let radius = calc.min(card.width * 0.27, card.height * 0.21)
  place(block(width: 100%, height: 100%, outset: reach(card), fill: card.colours.tone))
  // Rays from behind the sun. casewright cuts off what lies beyond the bleed.
  for ray in range(12) {
    let corner(angle) = (calc.sin(angle) * 200mm, calc.cos(angle) * 200mm)
    let (from, to) = (corner(ray * 30deg - 7.5deg), corner(ray * 30deg + 7.5deg))
    place(top + left, dx: 50%, dy: 50%, curve(fill: white.transparentize(90%), curve.line(from), curve.line(to), curve.close()))
  }
  place(center + horizon, circle(radius: radius, fill: signal, inset: 0mm, align(center + horizon, {
    if card.number == none { box(width: radius, height: radius, card.emblem) } else {
      text(size: radius * calc.min(2.4 / str(card.number).len(), 1.1), weight: "bold", [#card.number])
    }
  })))
  set text(fill: card.colours.on-tone, weight: "bold", size: 1.15em, hyphenate: false)
  set par(leading: 0.4em)
  place(top + center, dy: card.height * 0.05, upper(card.case))
  if card.caption != none { place(bottom + center, dy: -card.height * 0.05, upper(card.caption)) }
})
