// Tokens to cut out, and the marker for the map.

#import "board.typ": *

#let side = 20mm

// Kinds differ in outline as well as in colour.
#let token(name, worth, kind) = {
  let colour = (accent, main).at(calc.rem(kind, 2))
  let style = (fill: area(colour), stroke: 0.9pt + if filled { trim } else { colour })
  let outline = (
    circle(radius: side * 0.44, ..style),
    square(size: side * 0.84, radius: 2mm, ..style),
    polygon.regular(size: side * 0.95, vertices: 6, ..style),
    rect(width: side * 0.88, height: side * 0.62, radius: 50%, ..style),
    polygon.regular(size: side * 0.95, vertices: 8, ..style),
  ).at(calc.rem(kind, 5))
  box(width: side, height: side, {
    place(center + horizon, outline)
    set par(leading: 0.3em)
    place(center + horizon, stack(
      spacing: 1.2mm,
      ..if worth > 1 { (squeezed(titled(str(worth), size: 12pt, fill: gilt(colour)), side * 0.6),) },
      fitted-title(name, side * 0.72, side * if worth > 1 { 0.24 } else { 0.42 }, 10pt, body => titled(body, fill: on(colour))),
    ))
  })
}

#let pin(side, colour) = box(width: side, height: side, {
  place(top + left, polygon(fill: colour, (side * 0.29, side * 0.58), (side * 0.71, side * 0.58), (side / 2, side)))
  place(top + center, dy: side * 0.07, circle(radius: side * 0.27, stroke: side * 0.14 + colour))
})

#let supply((index, kind)) = block(inset: (bottom: 8mm), backed({
  block(below: 2.5mm, [#titled(line-of(kind.name, width: page-width), size: 1.14em, fill: inked(accent)) #h(0.6em) #emph(kind.start)])
  grid(
    columns: (side,) * kind.rows.first().len(),
    stroke: 0.4pt + luma(90),
    ..kind.rows.flatten().map(worth => token(kind.name, worth, index)),
  )
}))

#let draw(heading, content) = one-sided((
  banner(heading, height: 28mm) + v(7mm) + if content.kinds != () { legend(content.legend) },
  ..content.kinds.enumerate().map(supply),
  ..if content.marker != "" { (marker-strip(content.marker, content.marker_legend, sign: pin, colour: main),) },
))
