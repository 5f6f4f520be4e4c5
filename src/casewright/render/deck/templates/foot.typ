// The ruled rows at the foot of a card: leads, arrows and orders.

#import "documents.typ": *

#let ruled(body) = block(width: 100%, stroke: (top: hairline), inset: (y: 0.46em), breakable: false, body)

// To measure costs more than to draw, and so few letters always fit.
#let kept-within(string, few, body, width) = if string.len() <= few { body } else { squeezed(body, width) }

// Words that run against their row would otherwise stand at its far end.
#let at-start(body) = if look.rtl { context align(if text.dir == rtl { right } else { left }, body) } else { body }

#let time-of-day = regex("[0-9]+:[0-9]{2} [AaPp]\\.? ?[Mm]\\.?")

// Terms share a line while they fit on it. Where scripts of both directions mix, they would be read out of order.
#let terms(notes, width, are-apart: look.rtl) = {
  show: body => if notes.map(plain).any(note => " " in note and ":" in note and note.contains(time-of-day)) { show time-of-day: box; body } else { body }
  set text(size: 0.9em, style: "italic", fill: inked(accent))
  let each = notes.map(note => line-of(note, width: width))
  if are-apart or each.len() == 1 { each.join(linebreak()) } else {
    layout(room => {
      let lines = (each.first(),)
      for term in each.slice(1) {
        let longer = lines.last() + [ · ] + term
        if measure(longer).width <= room.width { lines.last() = longer } else { lines.push(term) }
      }
      lines.join(linebreak())
    })
  }
}

// A line or two of short words reads better without hyphens.
#let unhyphenated(passage, body) = if has-long-word(passage) { body } else { text(hyphenate: false, body) }

#let choice-block(it, width) = ruled({
  set par(leading: 0.38em)
  let piece = marked.with(it.at("index", default: none))
  let label = {
    piece("label", text(weight: "semibold", size: 0.96em, unhyphenated(it.label, line-of(it.label, width: width * 0.6))))
    if it.notes != () { block(above: 0.38em, piece("terms", terms(it.notes, width * 0.6))) }
  }
  let cost = if it.cost != "" {
    (align(center, stack(spacing: 0.2em, clock(0.88em, inked(main)), kept-within(it.cost, 6, piece("cost", text(size: 0.78em, ours(it.cost))), width * 0.17))),)
  } else { () }
  grid(columns: (1fr, auto) + (2.5em,) * cost.len(), column-gutter: 0.34em, align: horizon, at-start(label), piece("number", boxed(it.number)), ..cost)
})

#let arrow-block(it, width) = ruled({
  let outline = ((0, 0.3), (1, 0.3), (1, 0), (1.7, 0.45), (1, 0.9), (1, 0.6), (0, 0.6))
  let arrow = context {
    let turned(x) = if text.dir == rtl { 1.7 - x } else { x }
    polygon(fill: inked(accent), ..outline.map(((x, y)) => (turned(x) * 1em, y * 1em)))
  }
  set par(leading: 0.3em)
  let pointer = align(end, grid(
    columns: 3,
    column-gutter: 0.45em,
    align: horizon,
    spaced(line-of(it.label), weight: "semibold", fill: inked(accent)),
    arrow,
    marked(it.at("index", default: none), "number", it.numbers.map(number => kept-within(number, 3, boxed(number, colour: accent), width / 2)).join[ ]),
  ))
  if it.notes == () { pointer } else {
    grid(columns: (1fr, auto), column-gutter: 0.4em, align: horizon, at-start(terms(it.notes, width * 0.4, are-apart: true)), pointer)
  }
})

// The strokes of each sign, in a square of side 1.
#let order-signs = (
  plus: (((0.25, 0.5), (0.75, 0.5)), ((0.5, 0.25), (0.5, 0.75))),
  minus: (((0.25, 0.5), (0.75, 0.5)),),
  cross: (((0.32, 0.32), (0.68, 0.68)), ((0.32, 0.68), (0.68, 0.32))),
  stop: (((0.5, 0.24), (0.5, 0.54)), ((0.5, 0.75), (0.5, 0.76))),
  fork: (((0.5, 0.78), (0.5, 0.52)), ((0.5, 0.52), (0.31, 0.3)), ((0.5, 0.52), (0.69, 0.3))),
  look: (((0.2, 0.5), (0.5, 0.28)), ((0.5, 0.28), (0.8, 0.5)), ((0.8, 0.5), (0.5, 0.72)), ((0.5, 0.72), (0.2, 0.5)), ((0.5, 0.5), (0.5, 0.505))),
  mark: (((0.3, 0.3), (0.7, 0.3)), ((0.3, 0.5), (0.7, 0.5)), ((0.3, 0.7), (0.7, 0.7))),
)

#let order-block(it, width) = ruled({
  set par(leading: 0.3em)
  let sign = box(width: 1.1em, height: 1.1em, radius: 50%, fill: area(accent), stroke: 0.06em + accent, {
    for (from, to) in order-signs.at(it.sign).map(ends => ends.map(point => point.map(share => share * 1.1em))) {
      place(top + left, line(start: from, end: to, stroke: (paint: on(accent), thickness: 0.12em, cap: "round")))
    }
  })
  let words = text(weight: "semibold", size: 0.96em, fill: inked(accent), line-of(it.text, width: width * 0.5))
  // Hollow, since these are not cards to take.
  let hollow(number) = box(stroke: 0.07em + accent, radius: 0.22em, inset: 0.3em, titled(number, weight: "bold", fill: inked(accent)))
  let last = if it.numbers == () { 0em } else { 1fr }
  grid(columns: (auto, auto, last), column-gutter: 0.45em, align: horizon, sign, words, align(end, it.numbers.map(hollow).join[ ]))
})
