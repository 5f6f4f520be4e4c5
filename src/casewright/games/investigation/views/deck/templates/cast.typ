// Who is who, with lines to write on.

#import "sheets.typ": *

#let draw(heading, groups) = {
  banner(heading, height: 28mm)
  v(7mm)
  let portraits = groups.map(it => it.portraits).join()
  let pictures = portraits.map(it => it.image).filter(it => it != none)
  let across = if portraits.len() > 6 { 2 } else { 1 }
  let rows = groups.map(it => calc.ceil(it.portraits.len() / across)).sum()
  let room = page-height - 36mm - 15mm * groups.filter(it => it.title != ()).len()
  let height = calc.max(calc.min(room / rows - 5mm, 42mm), if pictures == () { 18mm } else { 26mm })
  let width = (page-width + 8mm) / across - 8mm
  let side = calc.min(height * calc.max(1, ..pictures.map(it => it.aspect)), width * 0.42)
  let frame = box.with(radius: 1.6mm, clip: true, stroke: 0.6pt + trim)
  let each(it) = {
    let aspect = if it.image == none { 1 } else { it.image.aspect }
    let tall = calc.min(height, side / aspect)
    let picture = frame(width: tall * aspect, height: tall, if it.image != none {
      drawn(it.image, tall * aspect, tall)
    } else { align(center + horizon, titled(plain(it.name).clusters().at(0, default: ""), size: tall * 0.5, fill: trim)) })
    let role = if it.role != () { block(above: 2mm, below: 0mm, emph(line-of(it.role, width: width - side))) }
    let lines = calc.max(1, int((height - if role == none { 3.5mm } else { 8.5mm }) / 8mm))
    let notes = titled(line-of(it.name, width: width - side), size: 1.3em, fill: printed(accent)) + role + writing-lines(lines)
    grid.cell(breakable: false, directed(look.rtl, if pictures == () { notes } else { grid(columns: (side, 1fr), column-gutter: 5mm, align(center, picture), notes) }))
  }
  writable(directed(look.rtl, for group in groups {
    if group.title != () {
      block(sticky: true, width: 100%, below: 4mm, inset: (bottom: 1.6mm), stroke: (bottom: 0.6pt + trim), titled(spaced(line-of(group.title, width: page-width)), size: 1.14em, fill: printed(main)))
    }
    block(below: 8mm, grid(columns: (1fr,) * across, column-gutter: 8mm, row-gutter: 5mm, ..group.portraits.map(each)))
  }))
}
