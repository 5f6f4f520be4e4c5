// Who is who, with lines to write on.

#import "sheets.typ": *

#let draw(heading, portraits) = {
  banner(heading, height: 28mm)
  v(7mm)
  let has-pictures = portraits.any(it => it.image != none)
  let across = if portraits.len() > 6 { 2 } else { 1 }
  let rows = calc.ceil(portraits.len() / across)
  let height = calc.max(calc.min((page-height - 36mm) / rows - 5mm, 42mm), if has-pictures { 26mm } else { 18mm })
  let width = (page-width + 8mm) / across - 8mm
  let each(it) = {
    let side = calc.min(height, width * 0.42)
    let picture = box(width: side, height: side, radius: 1.6mm, clip: true, stroke: 0.6pt + trim, if it.image != none {
      drawn(it.image, side, side, fit: "cover")
    } else { align(center + horizon, titled(plain(it.name).clusters().at(0, default: ""), size: side * 0.5, fill: trim)) })
    let notes = titled(line-of(it.name, width: width - side), size: 1.3em, fill: printed(accent)) + writing-lines(calc.max(1, int((height - 3.5mm) / 8mm)))
    grid.cell(breakable: false, directed(look.rtl, if has-pictures { grid(columns: (side, 1fr), column-gutter: 5mm, picture, notes) } else { notes }))
  }
  writable(directed(look.rtl, grid(columns: (1fr,) * across, column-gutter: 8mm, row-gutter: 5mm, ..portraits.map(each))))
}
