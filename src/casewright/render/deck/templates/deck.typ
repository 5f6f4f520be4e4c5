// The whole print-and-play file.

#import "board.typ": *
#import "cutting.typ": card-page, face
#import "handouts.typ": handout-pages
#show: styled

#let (cards, pages, sheets, board, handouts, has_covers, sealed, solution) = json("data.json")
#let is-duplex = look.layout.starts-with("duplex")

#set document(title: plain(look.title))
#set page(
  width: paper-width,
  height: paper-height,
  margin: margin,
  foreground: if look.is_draft {
    draft-mark(36mm)
    place(top + center, dy: 2.6mm, text(size: 8pt, weight: "bold", fill: rgb("#c82828"), words.draft))
  },
)

#let behind-warning(sheet) = warning-page(sheet.heading) + pagebreak() + sheet-pages(sheet, colour: accent)

#let leaf-pages(it) = if it.kind == "Sheet" { if it.is_secret { behind-warning(it) } else { sheet-pages(it) } } else {
  import it.template: draw
  draw(it.heading, it.content)
}

// Each part begins on a leaf of its own, so that backs stay behind their fronts.
#let parts = sheets.map(leaf-pages)
#if board != none { parts.push(board-pages(board)) }
#if pages != () { parts.push(for sheet in pages { card-page(sheet, for slot in sheet.slots { (face(cards.at(slot.card), slot.side),) }) }) }
#{ parts += handouts.map(it => handout-pages(it, is-duplex and has_covers)) + sealed.map(leaf-pages) }
#if solution != none { parts.push(behind-warning(solution)) }
#parts.join(pagebreak(weak: true, to: if is-duplex { "odd" }))
