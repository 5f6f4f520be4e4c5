// Codes in three columns, each with its terms, its card and the seal that the card must bear.

#import "sheets.typ": *

#let gutter = 6mm
#let column = (page-width - 2 * gutter) / 3

#let entry(it) = ruled(pad(y: 0.8mm, directed(look.rtl, {
  set par(leading: 0.45em)
  let code = titled(line-of(it.code, width: column * 0.6), size: 1.2em, weight: "bold")
  let cost = if it.cost != "" { h(0.8em) + box(text(size: 0.85em, ours(it.cost))) }
  grid(
    columns: (1fr, auto, 1.9em),
    column-gutter: 0.4em,
    align: horizon,
    code + cost + if it.notes != () { block(above: 0.45em, terms(it.notes, column * 0.6)) }, boxed(it.number), align(center, titled(it.seal, fill: inked(main))),
  )
})))

#let draw(heading, content) = {
  banner(heading, height: 28mm)
  v(7mm)
  legend(content.legend)
  set text(size: 9.5pt)
  let entries = content.entries.map(entry)
  // Columns of equal length, if all will go on this page.
  context {
    let thirds = entries.chunks(calc.ceil(entries.len() / 3)).map(array.join)
    let even = grid(columns: (1fr,) * 3, column-gutter: gutter, ..thirds)
    let fits = measure(even, width: page-width).height < page-height - 62mm
    backed(directed(look.rtl, if fits { even } else { columns(3, gutter: gutter, entries.join()) }))
  }
}
