// The built-in design of a card. casewright calls `front(card)` and `back(card)`, which stand at the end.
// docs/templates.md lists what `card` holds.

#import "lettering.typ": *

// --- What both faces share

#let titled(card, body, ..style) = text(font: card.fonts.title, weight: "semibold", hyphenate: false, ..style, body)

// The ink-saving theme fills no areas.
#let area(card, colour) = if card.is-filled { colour }

// A face begins within the card's margin. This lays `body` over the card as it is cut, and `more` on every side.
#let whole-card(card, body, more: 0mm, ..style) = place(top + left, dx: -card.margin - more, dy: -card.margin - more, {
  block(width: card.width + 2 * more, height: card.height + 2 * more, ..style, align(top + start, body))
})

// The picture or the colour that reaches into the bleed.
#let ground(card, picture) = if picture != none or card.is-filled {
  whole-card(card, picture, more: card.bleed, fill: if picture == none { card.colours.main } else { card.colours.paper })
}

// --- The front

#let outlines = (
  range(24).map(at => (0.5 + calc.sin(at * 15deg) / 2, 0.5 - calc.cos(at * 15deg) / 2)),
  ((0.5, 0), (1, 0.95), (0, 0.95)),
  ((0.05, 0.05), (0.95, 0.05), (0.95, 0.95), (0.05, 0.95)),
  range(10).map(at => {
    let reach = if calc.even(at) { 0.58 } else { 0.24 }
    (0.5 + calc.sin(at * 36deg) * reach, 0.54 - calc.cos(at * 36deg) * reach)
  }),
  ((0.5, -0.05), (1, 0.5), (0.5, 1.05), (0, 0.5)),
  ((0, 0), (1, 0), (0, 1), (1, 1)),
)

// Each type has a sign of its own: solid and hollow take turns, and after twelve they come in twos.
#let emblem(card, side, colour) = {
  let (round, place) = (calc.quo(card.type-index, outlines.len()), calc.rem(card.type-index, outlines.len()))
  let points = outlines.at(place).map(point => point.map(each => each * side))
  let fill = if calc.even(round + place) { colour } else if not card.is-filled { card.colours.paper }
  let sign = box(width: side, height: side, polygon(fill: fill, stroke: (paint: colour, thickness: side / 9, join: "round"), ..points))
  (sign,) * calc.min(calc.quo(round, 2) + 1, 3)
}

// With no colour to go by, a row of its emblems tells a type from across the table.
#let border(card, width) = {
  let unit = card.unit
  let signs = emblem(card, 1.4 * unit, card.colours.main)
  let count = int((width + 1.1 * unit) / ((signs.len() * 1.6 + 0.9) * unit))
  let group = stack(dir: ltr, spacing: 0.2 * unit, ..signs)
  place(bottom + center, dy: 3.1 * unit, stack(dir: ltr, spacing: 1.1 * unit, ..(group,) * count))
}

#let frame(card) = 2.5 * card.unit
#let points(card, size) = size * (card.unit / 1mm)
#let has-heading(card) = (card.title, card.type, card.kicker, card.part).any(each => each != none)
#let number(card) = titled(card, [#card.number], size: points(card, 15pt), weight: "bold", fill: card.colours.gilt)

#let header(card) = context {
  let (unit, colours) = (card.unit, card.colours)
  let column = card.width - 4 * frame(card)
  let corner = if card.number != none { if str(card.number).len() < 3 { number(card) } else { squeezed(number(card), column / 3) } }
  let width = column - if corner == none { 0mm } else { calc.min(measure(number(card)).width, column / 3) + 2 * unit }

  // A title stays on one line if a little less size will do. A longer one follows the size of the text.
  let full = card.text-size * 1.24
  let natural = measure(titled(card, card.plain.title, size: full)).width
  let size = if natural <= width { full } else if natural * 0.85 <= width { full * 0.99 * (width / natural) } else {
    calc.min(full * 0.85, text.size * 1.25)
  }
  let badge = if card.type != none { emblem(card, 0.62em, colours.gilt).join(h(0.1em)) + h(0.35em) + card.type }
  let kicker = (badge, card.kicker, card.part).filter(each => each != none).join([ · ])
  let lines = (
    if kicker != none { spaced(kicker, size: calc.max(points(card, 7.4pt), 6pt), fill: colours.gilt) },
    if card.title != none {
      titled(card, card.title, size: size, fill: colours.on-tone, hyphenate: natural > 1.7 * width or not card.plain.title.contains(" "))
    },
  ).filter(each => each != none)

  set par(leading: 0.34 * size)
  let title = if lines == () { line(length: 100%, stroke: 0.4pt + colours.gilt) } else { stack(spacing: 1.1 * unit, ..lines) }
  let inset = (x: frame(card), top: calc.max(1.7 * unit, 3.2mm - frame(card)), bottom: 2.1 * unit)
  block(width: 100%, inset: inset, fill: area(card, colours.tone), {
    // A title that runs against its case would take `start` for the other side.
    let side = if card.is-rtl { right } else { left }
    grid(columns: (0mm, width, 1fr), align: (start, side + horizon, end + horizon), v(4 * unit), title, corner)
    if card.type != none and not card.is-filled { border(card, column) } else {
      place(bottom + center, dy: 2.1 * unit, rect(width: 100% + 2 * frame(card), height: points(card, 0.9pt), fill: colours.trim))
    }
  })
}

// Around the text. A ruled row, such as a lead, brings a margin of its own.
#let insets(card) = (
  x: frame(card),
  top: 2.7 * card.unit,
  bottom: if card.ends-in-row { calc.max(0.8 * card.unit, 2.6mm - frame(card)) } else { frame(card) },
)

#let framed(card, more) = block(
  width: 100%,
  height: 100%,
  radius: 1.7 * card.unit,
  clip: true,
  stroke: if not card.is-filled { 0.5pt + card.colours.main },
  grid(
    columns: 100%,
    rows: (auto, 1fr),
    if has-heading(card) or card.number != none { header(card) },
    block(width: 100%, height: 100%, fill: area(card, card.colours.paper), inset: (..insets(card), top: insets(card).top + more), card.inside),
  ),
)

// Over a picture that fills the card, the heading and the text each lie on a plate no larger than they need.
#let overlaid(card, more) = {
  let (unit, colours) = (card.unit, card.colours)
  let pen = 0.5pt + if card.is-filled { colours.trim } else { colours.main }
  let plate = block.with(radius: 1.7 * unit, clip: true, fill: colours.paper, stroke: pen)
  if has-heading(card) {
    plate(width: 100%, inset: (bottom: if card.type != none and not card.is-filled { 1.5 * unit } else { 0mm }), header(card))
  } else if card.number != none {
    align(end, plate(fill: if card.is-filled { colours.tone } else { colours.paper }, inset: 2.2 * unit, number(card)))
  }
  if (card.caption, card.text, card.document, card.foot).any(each => each != none) {
    block(width: 100%, height: 1fr, inset: (top: more), align(bottom, plate(width: 100%, inset: insets(card), align(top, card.inside))))
  }
}

#let front(card) = {
  ground(card, if card.picture-fit == "full" { card.art })
  // For a card printer the face shrinks a little as a whole, so that its lines break just as they do in the PDF.
  let margin = if card.is-for-printer { calc.max(frame(card), card.margin) } else { frame(card) }
  let factor = calc.min(..(card.width, card.height).map(side => (side - 2 * margin) / (side - 2 * frame(card))))
  let height = (card.height - 2 * margin) / factor
  let more = height - (card.height - 2 * frame(card))
  let face = block(width: card.width - 2 * frame(card), height: height, align(top + start, {
    if card.picture-fit == "full" { overlaid(card, more) } else { framed(card, more) }
  }))
  whole-card(card, centred-at(card.width / 2, card.height / 2, if factor < 1 { scale(factor * 100%, face) } else { face }))
}

// --- The back

#let medallion(card, radius) = {
  let (tone, trim, paper) = card.colours
  let ring(radius, ..style) = place(center + horizon, circle(radius: radius, ..style))
  let tick = 2 * calc.pi * radius * 0.915 / 60
  ring(radius, fill: area(card, tone), stroke: radius * 0.025 + trim)
  ring(radius * 0.915, stroke: (paint: trim, thickness: radius * 0.06, dash: (tick * 0.2, tick * 0.8)))
  ring(radius * 0.82, fill: area(card, paper), stroke: radius * 0.015 + trim)
}

#let plaque(card, width, height, title, words) = {
  let (tone, on-tone, trim, paper) = card.colours
  let lettering = shrunk-title(title, words, width * 0.72, height * 0.1, points(card, 10.5pt), body => {
    set par(leading: 0.4em)
    titled(card, spaced(body), fill: on-tone)
  })
  let fill = if card.is-filled { tone } else { paper }
  block(width: width * 0.8, fill: fill, stroke: 0.5pt + trim, radius: 0.8 * card.unit, inset: (y: 2 * card.unit), align(center, lettering))
}

#let fingerprint(card, width, height, clear) = {
  let (tone, trim, paper) = card.colours
  let ridge = if card.is-filled { (paint: color.mix((trim, 34%), (tone, 66%)), thickness: 0.62 * card.unit) } else {
    (paint: color.mix((trim, 45%), (paper, 55%)), thickness: 0.15 * card.unit)
  }
  block(width: width, height: height, radius: card.unit, clip: true, stroke: 0.35pt + trim, {
    whorl(width / 2, height / 2, clear, calc.norm(width.mm(), height.mm()) * 0.52mm, 1.75 * card.unit, ridge)
  })
}

#let back(card) = {
  let (unit, colours, is-plain) = (card.unit, card.colours, card.art == none)
  let margin = calc.max(3.6 * unit, card.margin)
  let (width, height) = (card.width - 2 * margin, card.height - 2 * margin)
  let is-squat = card.shape == "card" and height < 1.2 * width
  let radius = calc.min(13.5 * unit, height * if is-squat { 0.22 } else { 0.27 })
  let from-edge = if card.shape != "card" { 0.4 * unit } else { (height - 2 * unit) * if is-squat { 0.035 } else { 0.085 } }
  // Typst remembers what a function gave, so what many backs share is drawn without what tells them apart.
  let shared = (..card, number: none, caption: none, emblem: none)

  ground(shared, card.art)
  whole-card(card, inset: margin, block(
    width: width,
    height: height,
    radius: 1.7 * unit,
    inset: unit,
    ..if is-plain { (fill: area(card, colours.tone), stroke: points(card, 0.9pt) + colours.trim) },
    {
      if is-plain { fingerprint(shared, width - 2 * unit, height - 2 * unit, radius + 1.8 * unit) }
      medallion(shared, radius)
      if is-plain and card.shape == "card" {
        place(top + center, dy: from-edge, plaque(shared, width, height, card.case, card.plain.case))
      }
      if card.caption != none and card.shape != "tile" {
        place(bottom + center, dy: -from-edge, plaque(shared, width, height, card.caption, card.caption))
      }
      place(center + horizon, if card.number == none { box(width: radius * 1.14, height: radius * 1.14, card.emblem) } else {
        squeezed(titled(card, [#card.number], size: radius * 1.03, weight: "bold", fill: colours.ink), radius * 1.3)
      })
    },
  ))
}
