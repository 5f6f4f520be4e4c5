// Numbered lines to answer on, each with a box for its score.

#import "sheets.typ": *

#let score(points) = grid(
  columns: (13mm, 14mm),
  column-gutter: 2mm,
  align: horizon,
  box(width: 13mm, height: 11mm, radius: 1.6mm, stroke: 0.6pt + printed(main)), text(size: 10pt, style: "italic", fill: luma(80), at-start(ours(points))),
)

#let draw(heading, content) = {
  banner(heading, height: 28mm)
  v(7mm)
  legend(content.legend)
  let lines = calc.clamp(int((page-height - 82mm) / content.points.len() / 8mm - 0.4), 1, 4)
  let label(body) = titled(spaced(ours(body)), size: 1.14em, fill: printed(accent))
  writable(directed(look.rtl, {
    block(below: 5mm, grid(columns: (auto, 1fr), column-gutter: 3mm, align: bottom, label(content.players), writing-lines(1)))
    grid(
      columns: (9mm, 1fr, auto),
      column-gutter: (0mm, 6mm),
      row-gutter: 3mm,
      ..for (number, points) in content.points.enumerate(start: 1) {
        let marker = pad(top: 4mm, titled(str(number), size: 15pt, weight: "bold", fill: printed(accent)))
        (marker, writing-lines(lines), pad(top: 2mm, score(points))).map(grid.cell.with(breakable: false))
      },
      [], pad(top: 4mm, align(horizon + if look.rtl { left } else { right }, label(content.total))), pad(top: 4mm, score(content.best)),
    )
  }))
}
