// How each kind of block is drawn. All sizes are in em, so that a card shrinks as a whole.

#import "look.typ": *

#let missing-picture(width, height) = box(width: width, height: height, stroke: 0.5pt + accent, {
  place(top + left, line(end: (100%, 100%), stroke: 0.5pt + accent))
  place(top + left, line(start: (0%, 100%), end: (100%, 0%), stroke: 0.5pt + accent))
})

#let drawn(picture, width, height) = if picture.file == none { missing-picture(width, height) } else {
  image(picture.file, width: width, height: height, fit: "contain")
}

// The largest size of a picture within a width and a height. Needs context.
#let picture-size(it, width, height) = {
  let natural = if it.image.file == none { (width: 3cm, height: 2cm) } else { measure(image(it.image.file)) }
  let aspect = natural.width / natural.height
  let height = calc.min(height, width * it.most, width / aspect)
  (height * aspect, height)
}

#let text-block(it, width) = {
  let body = prose(it.text, width)
  if it.style == "centred" { align(center, text(hyphenate: false, body)) }
  else if it.style == "opening" { text(size: 1.16em, style: "italic", body) }
  else if it.style == "note" { text(size: 0.86em, fill: muted, body) }
  else { body }
}

#let heading-block(it, width) = block(sticky: true, width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.42em), {
  titled(spaced(line-of(it.text, width: width)), size: 1.14em, fill: inked(accent))
})

#let picture-block(it, width) = context {
  align(center, drawn(it.image, ..it.at("size", default: picture-size(it, width, width))))
}

#let ruled(body) = block(width: 100%, stroke: (top: hairline), inset: (y: 0.36em), breakable: false, body)

#let choice-block(it, width) = ruled({
  set par(leading: 0.36em)
  let label = {
    text(weight: "semibold", size: 0.96em, line-of(it.label, width: width * 0.6))
    if it.notes != () {
      linebreak()
      let notes = it.notes.map(note => line-of(note, width: width * 0.6))
      text(size: 0.9em, style: "italic", fill: inked(accent), notes.join([ · ]))
    }
  }
  let cost = if it.cost != "" {
    (box(width: 2.5em, align(center, stack(spacing: 0.2em, clock(0.88em, inked(main)), squeezed(text(size: 0.78em, it.cost), width * 0.17)))),)
  } else { () }
  grid(columns: (1fr, auto) + cost.map(_ => auto), column-gutter: 0.34em, align: horizon, label, boxed(it.number), ..cost)
})

#let arrow-block(it, width) = ruled(align(right, {
  let arrow = polygon(fill: inked(accent), (0em, 0.3em), (1em, 0.3em), (1em, 0em), (1.7em, 0.45em), (1em, 0.9em), (1em, 0.6em), (0em, 0.6em))
  set par(leading: 0.3em)
  spaced(line-of(it.label), weight: "semibold", fill: inked(accent))
  h(0.45em)
  box(baseline: 0.18em, arrow)
  h(0.2em)
  for number in it.numbers [ #box(baseline: 0.45em, boxed(number, colour: accent))]
}))

#let item-block(it, width) = {
  set par(leading: 0.42em)
  let body = {
    prose(it.text, width * 0.65)
    if it.detail != () { block(above: 0.5em, text(weight: "semibold", prose(it.detail, width * 0.65))) }
  }
  let marker = titled(it.marker, weight: "bold", fill: inked(accent))
  grid(
    columns: (calc.max(1.05, it.marker.len() * 0.52) * 1em, 1fr, auto),
    column-gutter: (0.5em, if it.aside == "" { 0em } else { 0.5em }),
    align(right, marker), body, text(fill: muted, style: "italic", it.aside),
  )
}

#let symbols-block(it, width) = align(center, if it.is_small {
  set par(leading: 0.4em)
  let each(symbol) = box(grid(columns: 2, column-gutter: 0.3em, align: horizon, drawn(symbol.image, 1.5em, 1.5em), titled(line-of(symbol.caption))))
  it.symbols.map(each).join([#h(0.7em) ])
} else {
  let across = calc.clamp(it.symbols.len(), 1, calc.max(4, int(width / 22mm)))
  let cell = width / across
  let each(symbol) = box(width: cell - 0.1pt, baseline: bottom, {
    context drawn(symbol.image, ..(calc.min(3.6em.to-absolute(), cell * 0.86),) * 2)
    block(above: 0.35em, height: 0.8em, squeezed(spaced(line-of(symbol.caption), size: 0.84em, tracking: 0.03em), cell * 0.96))
  })
  it.symbols.map(each).join()
})

#let pairs-block(it, width) = {
  let cell = width / it.columns
  let pair((label, signs)) = block(width: 100%, stroke: (top: hairline), inset: (y: 0.36em, x: 0.15em), grid(
    columns: (auto, 1fr),
    column-gutter: 0.6em,
    align: (left + horizon, if it.columns == 1 { right } else { left } + horizon),
    squeezed(titled(spaced(line-of(label)), fill: inked(accent)), cell * 0.4),
    text(font: "DejaVu Sans Mono", weight: "bold", size: 0.95em, hyphenate: false, ligatures: false, line-of(signs, width: cell * 0.55)),
  ))
  grid(columns: (1fr,) * it.columns, ..it.pairs.map(pair))
}

#let blanks-block(it, width) = {
  let square = box(width: it.side * 1mm, height: it.side * 1mm, radius: 12%, stroke: 0.6pt + tint(main, 60%))
  if it.caption == () { ((square,) * it.count).join([ ]) } else {
    ruled(grid(columns: (1fr, auto), column-gutter: 0.7em, align: right + horizon, emph(line-of(it.caption)), square))
  }
}

#let is-ruled(it) = it.kind in ("Choice", "Arrow", "Pairs")

#let gap(before, after) = {
  if before == none or (is-ruled(before) and is-ruled(after)) { 0em }
  else if after.kind == "Heading" { 1.7em }
  else if before.kind == "Item" and after.kind == "Item" { if before.detail == () { 0.68em } else { 1em } }
  else if before.kind in ("Panel", "Columns") or after.kind in ("Panel", "Columns") { 1.3em }
  else { 0.85em }
}

#let simple-blocks = (
  Text: text-block,
  Heading: heading-block,
  Picture: picture-block,
  Choice: choice-block,
  Arrow: arrow-block,
  Item: item-block,
  Symbols: symbols-block,
  Pairs: pairs-block,
  Blanks: blanks-block,
)

#let stacked(blocks, width) = for (before, it) in ((none,) + blocks).zip(blocks) {
  let body = if it.kind == "Panel" {
    block(width: 100%, fill: area(paper), stroke: 0.6pt + trim, radius: 1.6mm, inset: 3.5mm, stacked(it.blocks, width - 7mm))
  } else if it.kind == "Columns" {
    let count = it.columns.len()
    grid(columns: (1fr,) * count, column-gutter: 9mm, ..it.columns.map(each => stacked(each, (width + 9mm) / count - 9mm)))
  } else { simple-blocks.at(it.kind)(it, width) }
  block(width: 100%, above: gap(before, it), sticky: it.kind == "Heading", body)
}
