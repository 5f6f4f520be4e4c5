// Lists of guesses, each with its card and the seal that the card must bear.

#import "sheets.typ": *

#let gutter = 7mm
#let most-rows = 30

#let label(name) = text(style: "italic", fill: inked(accent), name)

#let entry(it, width) = ruled(grid(
  columns: (auto, 1fr, auto, auto),
  column-gutter: 0.3em,
  align: horizon,
  // Figures run rightward in any script.
  squeezed(titled(text(dir: ltr, plain(it.guess)), size: 1.15em, weight: "bold") + if it.terms != "" { h(0.35em) + label(it.terms) }, width),
  line(length: 100%, stroke: (paint: inked(main), thickness: 0.7pt, dash: "dotted")),
  boxed(it.number),
  box(width: 1.08em * it.seal.len(), align(center, titled(it.seal, fill: inked(main)))),
))

// As many columns as the longest guess allows, to be read downward.
#let entries(all) = {
  let needed = 20mm + 2.1mm * calc.max(..all.map(it => plain(it.guess).clusters().len() + it.terms.len()))
  let across = calc.clamp(calc.floor((page-width + gutter) / (needed + gutter)), 1, 6)
  let width = (page-width + gutter) / across - gutter - 18mm
  for part in all.chunks(across * most-rows) {
    let stacks = part.chunks(calc.ceil(part.len() / across)).map(each => each.map(it => entry(it, width)).join())
    block(breakable: false, grid(columns: (1fr,) * across, column-gutter: gutter, ..stacks))
  }
}

#let letter-key(rows) = {
  let across = calc.ceil(rows.len() / calc.ceil(rows.len() / 30))
  let cell((letter, figures)) = stack(spacing: 0.5em, line-of(letter), titled(figures, weight: "bold", fill: inked(main)))
  table(columns: (1fr,) * across, align: center + bottom, inset: (x: 0mm, y: 1.5mm), stroke: hairline, ..rows.map(cell))
}

#let draw(heading, content) = {
  banner(heading, height: 28mm)
  v(7mm)
  legend(content.legend)
  set text(size: 9.5pt)
  backed(directed(look.rtl, for it in content.lists {
    block(sticky: true, width: 100%, below: 2.5mm, {
      block(below: 2.5mm, titled(spaced(ours(it.heading)), size: 1.3em, fill: inked(main)))
      if it.key != () {
        block(below: 2mm, prose(content.key_legend, page-width))
        block(below: 3mm, letter-key(it.key))
      }
      for each in it.terms {
        // A box keeps each term in order where scripts of both directions mix.
        let notes = each.notes.map(note => box(line-of(note, width: page-width - 8mm))).join[ · ]
        let notes = text(size: 1.035em, label(notes))
        block(below: 1.8mm, if each.label == "" { notes } else { grid(columns: (8mm, 1fr), label(strong(each.label)), notes) })
      }
    })
    entries(it.entries)
    v(7mm, weak: true)
  }))
}
