// Each card beside what the proof takes it to say.

#import "sheets.typ": *

#let (number-width, claims-width, gutter) = (12mm, 66mm, 7mm)
#let text-width = page-width - number-width - claims-width - gutter

#let claim(it) = block(below: 0.9em, grid(
  columns: (5.5mm, 1fr),
  square(size: 2.8mm, stroke: 0.6pt + main),
  {
    text(weight: "semibold", fill: inked(accent), line-of(it.label, width: claims-width - 6mm))
    if it.text != () { block(above: 0.5em, prose(it.text, claims-width - 6mm)) }
  },
))

#let row(it) = context {
  let name = text(size: 0.9em, fill: muted, line-of(it.name, width: text-width))
  let said = {
    if it.title != () or it.name != () { block(below: 0.8em, sticky: true, [#titled(line-of(it.title, width: text-width), size: 1.15em) #h(0.5em) #name]) }
    stacked(it.blocks, text-width)
  }
  let whole = directed(look.rtl, grid(
    columns: (number-width, text-width, claims-width),
    column-gutter: (0mm, gutter),
    align: start,
    boxed(it.number), said, it.claims.map(claim).join(),
  ))
  block(stroke: (top: 0.7pt + main), inset: (y: 3mm), breakable: measure(whole).height > page-height / 2, whole)
}

#let draw(heading, content) = {
  banner(heading, height: 28mm, colour: accent)
  v(7mm)
  legend(content.legend)
  set text(size: 9.5pt)
  backed(content.rows.map(row).join())
}
