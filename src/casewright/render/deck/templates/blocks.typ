// How each kind of block is drawn. All sizes are in em, so that a card shrinks as a whole.

#import "foot.typ": *

#let missing-picture(width, height) = box(width: width, height: height, stroke: 0.5pt + accent, fill: if look.is_trial { picture-mark }, {
  place(top + left, line(end: (100%, 100%), stroke: 0.5pt + accent))
  place(top + left, line(start: (0%, 100%), end: (100%, 0%), stroke: 0.5pt + accent))
  if look.is_trial { text(fill: picture-mark, dot(top + center) + dot(bottom + center)) }
})

#let drawn(picture, width, height, fit: "contain") = if picture.file == none { missing-picture(width, height) } else {
  image(picture.file, width: width, height: height, fit: fit)
}

// The largest size of a picture within a width and a height.
#let picture-size(it, width, height) = {
  let height = calc.min(height, width * it.most)
  if it.fit != "contain" { return (width, height) }
  let height = calc.min(height, width / it.image.aspect)
  (height * it.image.aspect, height)
}

// Narrows centred text as far as it will go without another line, so that no word stands alone at the end.
#let evened(body, width) = context {
  let height(share) = measure(body, width: width * share).height
  block(width: width * (0.6, 0.7, 0.8, 0.9, 1).find(share => height(share) <= height(1)), body)
}

#let text-block(it, width) = {
  let body = prose(it.text, width)
  if it.style == "centred" { align(center, text(hyphenate: false, evened(body, width))) }
  else if it.style == "opening" { text(size: 1.16em, style: "italic", body) }
  else if it.style == "note" { text(size: 0.86em, fill: muted, body) }
  else { body }
}

#let heading-block(it, width) = block(sticky: true, width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.42em), {
  titled(spaced(line-of(it.text, width: width)), size: 1.14em, fill: inked(accent))
})

#let caption-of(it, width) = context {
  set par(leading: 0.36em)
  let size = calc.max(0.86 * text.size, calc.min(text.size, 7pt))
  align(center, text(size: size, style: "italic", hyphenate: false, fill: muted, marked(it.at("index", default: none), "caption", prose(it.caption, width))))
}

#let picture-block(it, width) = {
  let size = it.at("size", default: picture-size(it, width, width))
  if it.fit == "full" { block(height: size.last()) } else { align(center, drawn(it.image, ..size, fit: it.fit)) }
  if it.caption != () { block(width: 100%, above: 0.5em, caption-of(it, width)) }
}

#let item-block(it, width) = {
  set par(leading: 0.42em)
  let body = {
    unhyphenated(it.text, prose(it.text, width * 0.65))
    if it.detail != () { block(above: 0.5em, text(weight: "semibold", prose(it.detail, width * 0.65))) }
    let ring = move(dy: 0.04em, circle(radius: 0.3em, stroke: 0.06em + inked(accent)))
    for option in it.options { block(above: 0.5em, grid(columns: (1em, 1fr), ring, prose(option, width * 0.6))) }
  }
  let marker = titled(it.marker, weight: "bold", fill: inked(accent))
  grid(
    columns: (if it.marker == "" { 0em } else { calc.max(1.05, it.marker.len() * 0.52) * 1em }, 1fr, auto),
    column-gutter: (it.marker, it.aside).map(each => if each == "" { 0em } else { 0.5em }),
    align(end, marker), body, align(end, text(fill: muted, style: "italic", ours(it.aside))),
  )
}

#let symbols-block(it, width) = align(center, if it.is_small {
  set par(leading: 0.4em)
  let each(symbol) = box(grid(columns: 2, column-gutter: 0.3em, align: horizon, drawn(symbol.image, 1.5em, 1.5em), titled(line-of(symbol.caption))))
  it.symbols.map(each).join([#h(0.7em) ])
} else {
  let count = it.symbols.len()
  let across = calc.ceil(count / calc.ceil(count / calc.max(3, int(width / 17mm))))
  let cell = width / across
  let each(symbol) = {
    context drawn(symbol.image, ..(calc.min(3.6em.to-absolute(), cell * if across > 4 { 0.55 } else { 0.86 }),) * 2)
    set par(leading: 0.3em)
    block(above: 0.4em, spaced(line-of(symbol.caption, width: cell), size: if across > 3 { 0.76em } else { 0.84em }, tracking: 0.02em))
  }
  stack(spacing: 0.8em, ..it.symbols.chunks(across).map(row => grid(columns: (cell,) * row.len(), ..row.map(each))))
})

// Dots and dashes are drawn, as type makes them too small. The characters lie unseen on top, to be searched and copied.
#let signal(character) = box(width: 0.78em, height: 0.7em, {
  let width = if character in ".·" { 0.3em } else { 0.66em }
  place(center + horizon, rect(width: width, height: if character in ".·" { 0.3em } else { 0.21em }, radius: 0.15em, fill: colours.text))
  place(bottom, text(size: 1.29em, fill: rgb(0, 0, 0, 0), character))
})

#let signs(passage, width) = {
  set text(font: "DejaVu Sans Mono", weight: "bold", dir: ltr, hyphenate: false, ligatures: false)
  if plain(passage).contains(regex("^[-.·–—…/\\s]+$")) {
    let letters = plain(passage).replace("…", "...").replace("/", " ").split()
    letters.map(letter => squeezed(box(letter.clusters().map(signal).join()), width)).join([#h(0.5em) ])
  } else { line-of(passage, width: width) }
}

#let pairs-block(it, width) = {
  let cell = width / it.columns
  let pair((label, value)) = {
    let label = squeezed(titled(spaced(line-of(label), tracking: 0.04em), fill: inked(accent)), cell * 0.9)
    if it.is_stacked { align(center, stack(spacing: 0.5em, text(size: 0.9em, label), signs(value, cell * 0.9))) } else {
      grid(columns: (1.4em, 1fr), align: horizon, label, text(size: 0.85em, signs(value, cell * 0.7)))
    }
  }
  let cells = it.pairs.map(each => grid.cell(breakable: false, stroke: (top: hairline), pair(each)))
  grid(columns: (1fr,) * it.columns, inset: (y: 0.48em), ..cells)
}

#let mosaic-block(it, width) = {
  let side = calc.min(width / calc.max(it.rows.first().len(), it.rows.len()), 11mm)
  let cell(each) = if each != none { pad(side * 0.03, drawn(each, side * 0.94, side * 0.94)) }
  align(center, block(breakable: false, grid(columns: (side,) * it.rows.first().len(), rows: side, ..it.rows.join().map(cell))))
}

#let blanks-block(it, width) = {
  let square = box(width: it.side * 1mm, height: it.side * 1mm, radius: 12%, stroke: 0.6pt + tint(inked(main), 60%))
  if it.caption == () { ((square,) * it.count).join([ ]) } else {
    ruled(grid(columns: (1fr, auto), column-gutter: 0.7em, align: end + horizon, emph(line-of(it.caption)), square))
  }
}

#let lines-block(it, width) = {
  let room = it.at("spare", default: 0mm)
  let count = int(room / 6mm)
  for _ in range(count) { block(width: 100%, height: room / count, stroke: (bottom: hairline)) }
}

#let portrait-block(it, width) = ruled({
  let name = titled(line-of(it.name, width: width * 0.6), size: 1.1em)
  let role = if it.role != () { block(above: 0.45em, emph(line-of(it.role, width: width * 0.6))) }
  if it.image == none { block(inset: (y: 0.25em), box(height: 0.7em) + name + role) } else {
    let picture = box(radius: 0.3em, clip: true, drawn(it.image, 4.4em * calc.min(it.image.aspect, 1.5), 4.4em))
    grid(columns: (auto, 1fr), column-gutter: 0.8em, align: horizon, picture, at-start(name + role))
  }
})

#let is-ruled(it) = it.kind in ("Choice", "Arrow", "Order", "Pairs", "Portrait")

#let gap(before, after) = {
  if before == none or (is-ruled(before) and is-ruled(after)) { 0em }
  else if after.kind == "Heading" { 1.9em }
  else if before.kind == "Heading" and after.kind == "Portrait" { 0em }
  else if before.kind == "Panel" and after.kind == "Panel" { 1em }
  else if before.kind == "Item" and after.kind == "Item" { if before.detail == () and before.options == () { 0.8em } else { 1em } }
  else if before.kind in ("Panel", "Columns") or after.kind in ("Panel", "Columns") { 1.6em }
  else if "Paper" in (before.kind, after.kind) { 0.8em }
  else { 1em }
}

#let simple-blocks = (
  Text: text-block,
  Heading: heading-block,
  Picture: picture-block,
  Paper: paper-block,
  Slip: slip-block,
  Choice: choice-block,
  Arrow: arrow-block,
  Order: order-block,
  Item: item-block,
  Symbols: symbols-block,
  Pairs: pairs-block,
  Mosaic: mosaic-block,
  Blanks: blanks-block,
  Lines: lines-block,
  Portrait: portrait-block,
)

#let stacked(blocks, width) = for (before, it) in ((none,) + blocks).zip(blocks) {
  let body = if it.kind == "Panel" {
    let inset = calc.min(3.5mm, width / 24)
    let panel = block.with(width: 100%, fill: area(paper), stroke: 0.6pt + trim, radius: 1.6mm, inset: inset, stacked(it.blocks, width - 2 * inset))
    // A panel stays in one piece, unless it is too tall for that. One with little in it need not be measured.
    if json.encode(it, pretty: false).len() < 1200 { panel(breakable: false) } else {
      // Columns that run on over a page are read in the wrong order.
      let most = if it.blocks.any(each => each.kind == "Columns") { paper-height - 35mm } else { paper-height / 2 }
      context panel(breakable: measure(panel(), width: width).height > most)
    }
  } else if it.kind == "Columns" {
    let count = it.columns.len()
    grid(columns: (1fr,) * count, column-gutter: 9mm, ..it.columns.map(each => stacked(each, (width + 9mm) / count - 9mm)))
  } else { simple-blocks.at(it.kind)(it, width) }
  if "rtl" in it { body = directed(it.rtl, body) }
  if look.is_trial { body = marked(it.at("index", default: none), "whole", body) }
  block(width: 100%, above: gap(before, it), sticky: it.kind == "Heading", body)
}
