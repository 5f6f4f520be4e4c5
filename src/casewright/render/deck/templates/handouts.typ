// A document on a page of its own, and the cover that hides it.

#import "sheets.typ": *

#let tag-height = 10mm
#let room = page-height - tag-height
#let margins = 0.9

#let tag(it) = block(width: 100%, height: tag-height, {
  set text(size: 9pt, fill: luma(70))
  let name = titled(spaced(it.name), size: 12pt, weight: "bold", fill: black)
  let about = squeezed([#line-of(look.title) · #words.keep_handout], page-width * 0.74)
  grid(columns: (auto, 1fr), align: (left + bottom, right + bottom), name, about)
})

#let cover(it) = block(width: 100%, height: 100%, stroke: 0.9pt + trim, radius: 2mm, clip: true, {
  // The ridges keep the document from showing through the paper.
  whorl(page-width / 2, page-height / 2, 52mm, 165mm, 3.4mm, (paint: tint(trim, 50%), thickness: if filled { 1.2mm } else { 0.25mm }))
  place(center + horizon, circle(radius: 48mm, fill: area(main), stroke: 1.2pt + trim))
  place(center + horizon, block(width: 72mm, stack(
    spacing: 6mm,
    squeezed(titled(spaced(it.name), size: 30pt, fill: on(main)), 72mm),
    flourish(30mm),
    text(size: 12.5pt, hyphenate: false, fill: on(main), words.keep_handout),
  )))
})

// As large as one page allows. What no page holds at 10 pt runs on, on plain paper of the same colour.
#let document-pages(it) = context {
  let m = manner(it.style)
  let inner = inner-width(m, page-width, margins)
  let limit = largest-size(it, page-width) * (inner / inner-width(m, page-width, 0))
  let whole(size, ..rest) = text(size: size, on-paper(m, document-text(it, inner), page-width, more: margins, ..rest))
  let sizes = (20pt, 17pt, 15pt, 13pt, 12pt, 11pt, 10pt).filter(size => size <= calc.max(calc.min(limit * 0.85, if m.is-slip { 20pt } else { 15pt }), 10pt))
  let size = if measure(whole(10pt)).height <= room { sizes.find(size => measure(whole(size)).height <= room) }
  if size != none {
    whole(size, stretch: height => if height > room * 0.55 { room } else { calc.max(height, room * 0.42) })
  } else {
    let inset = (x: (page-width - inner) / 2, y: 10mm)
    block(width: 100%, fill: fill-of(m.fill), stroke: edge("#9a9484"), inset: inset, text(size: 11pt, document-text(it, inner)))
  }
}

#let handout-pages(it, has-cover) = {
  if has-cover { cover(it) + pagebreak() }
  tag(it)
  document-pages(it.paper)
}
