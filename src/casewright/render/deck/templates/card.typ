// The measures of a card, and the heading of its front.

#import "blocks.typ": *

// Card printers ask for an eighth of an inch between the cut and all that matters. Half a line's thickness comes on top.
#let safe = 3.5mm

#let measures(shape) = {
  let format = look.formats.at(shape)
  let unit = format.scale * 1mm
  let (frame, pad) = (2.5 * unit, 2.5 * unit)
  let width = format.width * 1mm
  (..format, width: width, height: format.height * 1mm, unit: unit, frame: frame, pad: pad, column: width - 2 * (frame + pad))
}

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
#let emblem(badge, side, colour) = {
  let (round, place) = (calc.quo(badge.place, outlines.len()), calc.rem(badge.place, outlines.len()))
  let points = outlines.at(place).map(point => point.map(each => each * side))
  let fill = if calc.even(round + place) { colour } else if not filled { paper }
  let sign = box(width: side, height: side, polygon(fill: fill, stroke: (paint: colour, thickness: side / 9, join: "round"), ..points))
  (sign,) * calc.min(calc.quo(round, 2) + 1, 3)
}

// With no colour to go by, a row of its emblems tells a type from across the table.
#let border(badge, m) = {
  let signs = emblem(badge, 1.4 * m.unit, main)
  let count = int((m.column + 1.1 * m.unit) / ((signs.len() * 1.6 + 0.9) * m.unit))
  let group = stack(dir: ltr, spacing: 0.2 * m.unit, ..signs)
  place(bottom + center, dy: 3.1 * m.unit, stack(dir: ltr, spacing: 1.1 * m.unit, ..(group,) * count))
}

#let has-header(front) = front.title != () or front.corner != () or front.kicker != () or front.badge != none

// Needs context.
#let header(front, m, size) = if has-header(front) {
  let colour = tone(front.tone)
  let corner = if front.corner != () {
    squeezed(titled(line-of(front.corner), size: 15pt * m.scale, weight: "bold", fill: gilt(colour)), m.column / 3)
  }
  let width = m.column - if corner == none { 0mm } else { measure(corner).width + 2 * m.unit }
  let full = m.largest * 1.24pt
  let natural = measure(titled(line-of(front.title), size: full)).width
  let size = if natural <= width { full } else if natural * 0.85 <= width { full * 0.99 * (width / natural) } else {
    calc.min(full * 0.85, size * 1.25)
  }
  let badge = if front.badge != none {
    emblem(front.badge, 0.62em, gilt(colour)).join(h(0.1em)) + h(0.35em) + line-of(front.badge.name, width: width)
  }
  let kicker = (badge, line-of(front.kicker, width: width), front.part).filter(each => each not in (none, "")).join([ · ])
  let lines = (
    if kicker != none { spaced(kicker, size: calc.max(7.4pt * m.scale, 6pt), fill: gilt(colour)) },
    if front.title != () { titled(line-of(front.title, width: width), size: size, fill: on(colour), hyphenate: natural > 1.7 * width or not plain(front.title).contains(" ")) },
  ).filter(each => each != none)
  set par(leading: 0.34 * size)
  let title = if lines == () { line(length: 100%, stroke: 0.4pt + gilt(colour)) } else { stack(spacing: 1.1 * m.unit, ..lines) }
  let rule = 0.9pt * m.scale
  let inset = calc.max(1.7 * m.unit, 3.2mm - m.frame)
  block(width: 100%, inset: (x: m.pad, top: inset, bottom: 2.1 * m.unit), fill: area(colour), {
    grid(columns: (0mm, width, 1fr), align: (start, start + horizon, end + horizon), v(4 * m.unit), title, corner)
    if front.badge != none and not filled { border(front.badge, m) } else {
      place(bottom + center, dy: 2.1 * m.unit, rect(width: 100% + 2 * m.pad, height: rule, fill: trim))
    }
  })
}
