// For each unknown, a box for each option. What players must yet learn is left blank.

#import "sheets.typ": *

#let most-across = 8
#let first-column = 40mm
#let across = page-width - first-column

#let table-of(it, options) = {
  let cell = calc.min(across / options.len(), 28mm)
  let head(name) = table.cell(fill: if is-light(paper) { area(tint(trim, 25%)) }, text(size: if options.len() > 6 { 8.5pt } else { 10pt }, {
    if name == () { v(6mm) } else { line-of(name, width: cell - 3mm) }
  }))
  let title = titled(line-of(it.title, width: first-column - 3mm), fill: printed(accent))
  let row(name) = (align(start, text(size: 10pt, line-of(name, width: first-column - 3mm))), ..(v(4.5mm),) * options.len())
  let cells = if it.rows == () {
    (table.cell(rowspan: 2, align: start + horizon, title), ..options.map(head), ..(v(4.5mm),) * options.len())
  } else { (table.header(table.cell(align: start + horizon, title), ..options.map(head)), ..it.rows.map(row).join()) }
  set par(leading: 0.35em)
  block(below: 6mm, width: 100%, breakable: it.rows.len() > 15, directed(look.rtl, align(start, table(
    columns: (first-column, ..(cell,) * options.len()),
    align: center + horizon,
    inset: (x: 1.5mm, y: 1.9mm),
    stroke: 0.5pt + luma(110),
    ..cells,
  ))))
}

#let draw(heading, content) = {
  banner(heading, height: 28mm)
  v(7mm)
  legend(content.legend)
  writable(for it in content.grids {
    let count = calc.ceil(it.columns.len() / calc.ceil(it.columns.len() / most-across))
    for options in it.columns.chunks(count) { table-of(it, options) }
  })
}
