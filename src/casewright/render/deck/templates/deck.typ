// The whole print-and-play file.

#import "board.typ": *
#import "cutting.typ": card-page, face
#show: styled

#let (cards, pages, sheets, board, solution) = json("data.json")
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

// Each part begins on a leaf of its own, so that backs stay behind their fronts.
#let parts = sheets.map(sheet-pages)
#if board != none { parts.push(board-pages(board)) }
#if pages != () {
  let sides = if is-duplex { 2 } else { 1 }
  parts.push(for (index, sheet) in pages.enumerate() {
    let number = str(calc.quo(index, sides) + 1) + "/" + str(calc.quo(pages.len(), sides))
    card-page(sheet, number, sheet.slots.map(slot => face(cards.at(slot.card), slot.side)))
  })
}
#if solution != none { parts.push(warning-page + pagebreak() + sheet-pages(solution, colour: accent)) }
#parts.join(pagebreak(weak: true, to: if is-duplex { "odd" }))
