// A track that winds down the page, and the marker that moves along it.

#import "sheets.typ": *

#let most-a-page = 56
#let track-height = page-height - 74mm

#let space(it, radius, is-end) = {
  let colour = if it.number != "" { accent } else if is-end { main } else { paper }
  let ink = if colour == paper { inked(main) } else { on(colour) }
  let is-hour = calc.rem(it.minute, 60) == 0
  set text(size: radius * 0.3)
  box(width: 2 * radius, height: 2 * radius, {
    let edge = if colour == paper { (if is-hour { 1.8pt } else { 0.6pt }) + main } else { 3pt + colour }
    place(circle(radius: radius, fill: if filled { colour } else { paper }, stroke: edge))
    place(center + horizon, circle(radius: radius * 0.9, stroke: 0.4pt + trim))
    let sign = if it.number == "" { clock(radius * 0.52, if colour == paper { ink } else { gilt(colour) }, minute: it.minute, weight: 0.05) } else {
      text(size: 1.2em, squeezed(boxed(it.number, colour: if filled { paper } else { main }), radius * 1.2))
    }
    place(center + horizon, stack(
      spacing: radius * 0.13,
      sign,
      squeezed(titled(it.label, size: radius * 0.44, weight: if is-hour { "bold" } else { "regular" }, fill: ink), radius * 1.36),
      ..if it.caption != "" { (squeezed(spaced(it.caption, size: radius * 0.22, fill: ink), radius * 1.1),) },
    ))
  })
}

#let track(spaces, count) = {
  let columns = calc.max(2, calc.ceil(calc.sqrt(count * page-width / track-height)))
  let rows = calc.ceil(count / columns)
  let (across, down) = (page-width / (columns + 0.3), calc.min(track-height / rows, 60mm))
  let radius = calc.min(across * 0.41, down * 0.43, 21mm)
  let centre(index) = {
    let (row, step) = (calc.quo(index, columns), calc.rem(index, columns))
    let column = if calc.even(row) { step } else { columns - 1 - step }
    ((column + 0.65) * across, (track-height - rows * down) / 2 + (row + 0.5) * down)
  }
  block(width: 100%, height: track-height, {
    for index in range(1, spaces.len()) {
      let ((x0, y0), (x1, y1)) = (centre(index - 1), centre(index))
      place(top + left, line(start: (x0, y0), end: (x1, y1), stroke: if filled { radius * 0.5 + tint(trim, 60%) } else { 0.5pt + trim }))
      let side = calc.min(radius * 0.13, (calc.min(across, down) - 2 * radius) * 0.26)
      let head = polygon(fill: inked(main), (0mm, 0mm), (side * 1.7, side), (0mm, side * 2))
      centred-at((x0 + x1) / 2, (y0 + y1) / 2, rotate(calc.atan2((x1 - x0).mm(), (y1 - y0).mm()), head))
    }
    for (index, it) in spaces.enumerate() {
      let (x, y) = centre(index)
      place(top + left, dx: x - radius, dy: y - radius, space(it, radius, it.caption != ""))
    }
  })
}

#let lens(side, colour) = box(width: side, height: side, {
  place(top + left, circle(radius: side * 0.35, stroke: side * 0.08 + colour))
  whorl(side * 0.35, side * 0.36, side * 0.05, side * 0.22, side * 0.08, (paint: colour, thickness: side * 0.03))
  place(top + left, line(start: (62%, 62%), end: (96%, 96%), stroke: (paint: colour, thickness: side * 0.13, cap: "round")))
})

// A strip that folds into a tent: a foot, two sides, and a foot to glue on the first.
#let marker(name, sign, colour) = {
  let side(turn) = rotate(turn, reflow: true, box(width: 18mm, height: 26mm, fill: area(colour), align(center + horizon, stack(
    spacing: 3mm,
    sign(11mm, gilt(colour)),
    squeezed(spaced(name, size: 7.5pt, tracking: 0.03em, fill: on(colour)), 15.5mm),
  ))))
  let foot = box(width: 11mm, height: 18mm, fill: area(tint(trim, 40%)))
  box(stroke: 0.5pt + black, inset: 0.25pt, grid(
    columns: 4,
    stroke: (column, _) => if column > 0 { (left: (paint: gilt(colour), thickness: 0.5pt, dash: "dashed")) },
    foot, side(90deg), side(-90deg), foot,
  ))
}

#let marker-strip(name, legend, sign: lens, colour: accent) = block(width: 100%, breakable: false, stroke: (top: (paint: luma(90), thickness: 0.4pt, dash: "dashed")), inset: (top: 6mm), grid(
  columns: (1fr, auto),
  column-gutter: 10mm,
  align: horizon,
  text(size: 9.5pt, fill: luma(60), prose(legend, 80mm)), marker(name, sign, colour),
))

#let board-pages(board) = {
  let names = if board.days == () { (board.heading,) } else { board.days.map(day => board.heading + " · " + day) }
  // A board for a screen comes without its marker.
  let is-on-paper = board.marker != ""
  let a-day = calc.quo(board.spaces.len(), names.len())
  let count = calc.ceil(a-day / calc.ceil(a-day / most-a-page))
  let pages = for (name, day) in names.zip(board.spaces.chunks(a-day)) {
    let parts = day.chunks(count)
    parts.enumerate(start: 1).map(((at, spaces)) => (name + if parts.len() > 1 { " " + str(at) + "/" + str(parts.len()) }, spaces))
  }
  for (index, (heading, spaces)) in pages.enumerate() {
    if index > 0 { pagebreak(weak: true, to: if is-on-paper and look.layout.starts-with("duplex") { "odd" }) }
    banner(heading, height: 28mm)
    let has-marker = index == 0 and is-on-paper
    v(if has-marker { 7mm } else { 22mm })
    track(spaces, count)
    if has-marker { place(bottom, marker-strip(board.marker, board.legend)) }
  }
}
