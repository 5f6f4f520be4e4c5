// The paper of each style of document. `draw` is given its width and height, and a unit that grows with the text.

#import "look.typ": *

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let stroke-at(from, to, pen) = place(top + left, line(start: from, end: to, stroke: pen))
#let hue(hex) = if filled { rgb(hex) } else { black }
#let fill-of(hex) = if filled { rgb(hex) } else { white }
#let edge(hex) = 0.4pt + hue(hex)
#let sheet-of(points, fill, pen) = place(top + left, polygon(fill: fill-of(fill), stroke: edge(pen), ..points))

// Points along a level edge, each as deep as `depth` says.
#let along(width, y, pitch, depth) = {
  let count = 2 * calc.max(int(width / pitch / 2), 1)
  range(count + 1).map(step => (width * step / count, y + depth(step)))
}

// Notepaper with a turned corner, two creases and a wax seal.
#let letter(w, h, u) = {
  let (ear, foot) = (1.2 * u, h - 0.5 * u)
  sheet-of(((0pt, 0pt), (w - ear, 0pt), (w, ear), (w, foot), (0pt, foot)), "#ffffff", "#9a9484")
  sheet-of(((w - ear, 0pt), (w - ear, ear), (w, ear)), "#e4e0d4", "#9a9484")
  // The creases show only in the margins, where nobody takes them for a word struck out.
  for y in (foot / 3, foot * 2 / 3) {
    for x in (0pt, w - 0.5 * u) { stroke-at((x, y), (x + 0.5 * u, y), edge("#9a9484")) }
  }
  let wax = range(28).map(step => {
    let reach = (0.72 + 0.05 * calc.sin(step * 90deg)) * u
    (w / 2 + reach * calc.sin(step * 360deg / 28), h - 0.78 * u + reach * calc.cos(step * 360deg / 28))
  })
  sheet-of(wax, "#9c2b24", "#7a1f1a")
  at(w / 2 - 0.42 * u, h - 1.2 * u, circle(radius: 0.42 * u, stroke: 0.07 * u + hue("#c9675c")))
}

// A buff form under a band of wire and sparks.
#let telegram(w, h, u) = {
  at(0pt, 0pt, rect(width: w, height: h, fill: fill-of("#ecd08a"), stroke: edge("#8a6a28")))
  at(0pt, 0pt, rect(width: w, height: 1.3 * u, fill: fill-of("#5d3a17"), stroke: edge("#5d3a17")))
  let (pen, y) = (0.1 * u + hue("#f6e3ae"), 0.65 * u)
  for way in (-1, 1) {
    let spark = ((0.8, 0), (1.5, 0), (1.8, -0.33), (2.2, 0.33), (2.6, -0.33), (3, 0.33), (3.3, 0)).map(((x, dy)) => (w / 2 + way * x * u, y + dy * u))
    let end = (w / 2 + way * calc.max(w / 2 - 0.6 * u, 3.3 * u), y)
    place(top + left, curve(stroke: pen, curve.move(spark.first()), ..spark.map(curve.line), curve.line(end)))
  }
  at(w / 2 - 0.4 * u, y - 0.4 * u, circle(radius: 0.4 * u, stroke: pen))
  at(w / 2 - 0.15 * u, y - 0.15 * u, circle(radius: 0.15 * u, fill: hue("#f6e3ae")))
}

// A cutting with pinked ends, between column rules.
#let newspaper(w, h, u) = {
  let tooth(way) = step => way * 0.3 * u * calc.rem(step, 2)
  sheet-of(along(w, 0pt, 0.36 * u, tooth(1)) + along(w, h, 0.36 * u, tooth(-1)).rev(), "#dedbd2", "#8d897e")
  for x in (0.3 * u, w - 0.3 * u) { stroke-at((x, 0.7 * u), (x, h - 0.7 * u), edge("#4a4740")) }
}

// A scrap, torn off and taped down askew.
#let note(w, h, u) = {
  let tear(step) = -u * (0.08 * calc.rem(step * step * 7 + step * 3, 5) + 0.012 * calc.rem(step, 23))
  sheet-of(((0.25 * u, 0.6 * u), (w, 0.35 * u)) + along(w - 0.2 * u, h, 0.5 * u, tear).rev(), "#fdf08f", "#c4ae45")
  let tape = rect(width: 4 * u, height: 0.85 * u, fill: fill-of("#d9c9a3"), stroke: edge("#b5a276"))
  at(w / 2 - 2 * u, 0.14 * u, rotate(-4deg, tape))
}

// A typed page, clipped into its folder.
#let report(w, h, u) = {
  let (fill, pen) = (fill-of("#c99f5c"), edge("#8f6b33"))
  at(0pt, 0pt, rect(width: w * 0.38, height: u, radius: 0.3 * u, fill: fill, stroke: pen))
  at(0pt, 0.4 * u, rect(width: w, height: h - 0.4 * u, radius: 0.2 * u, fill: fill, stroke: pen))
  at(0.3 * u, 0.7 * u, rect(width: w - 0.6 * u, height: h - u, fill: white, stroke: edge("#b9b2a2")))
  for (side, length) in ((0, 2.6), (0.16, 1.9)) {
    let loop = rect(width: length * u, height: (0.7 - 2 * side) * u, radius: u, stroke: 0.08 * u + hue("#4d555e"))
    at(w - (3.6 - side) * u, (0.3 + side) * u, loop)
  }
}

// A page of an account book, with its binding and its red rules.
#let ledger(w, h, u) = {
  at(0pt, 0pt, rect(width: w, height: h, fill: fill-of("#dfedd6"), stroke: edge("#4f7150")))
  at(0pt, 0pt, rect(width: 0.4 * u, height: h, fill: hue("#2f5138")))
  for gap in (0.62, 0.78) {
    stroke-at((gap * u, 0pt), (gap * u, h), edge("#c2443c"))
    stroke-at((0.4 * u, (gap - 0.25) * u), (w, (gap - 0.25) * u), edge("#c2443c"))
  }
}

// Continuous stationery, with its holes and perforations.
#let transcript(w, h, u) = {
  at(0pt, 0pt, rect(width: w, height: h, fill: fill-of("#dbe8f5"), stroke: edge("#6d87a3")))
  let count = calc.max(int(h / (1.1 * u)), 1)
  for (x, cut) in ((0.4 * u, 0.8 * u), (w - 0.4 * u, w - 0.8 * u)) {
    stroke-at((cut, 0pt), (cut, h), (paint: hue("#6d87a3"), thickness: 0.4pt, dash: "densely-dotted"))
    for hole in range(count) {
      at(x - 0.19 * u, (hole + 0.5) * h / count - 0.19 * u, circle(radius: 0.19 * u, fill: white, stroke: edge("#6d87a3")))
    }
  }
}

// `inset` is in units, and `leading` in em. Text on a slip of paper stands in its middle, and on a page at the top.
#let papers = (
  letter: (draw: letter, fill: "#ffffff", ink: "#1f2f5c", leading: 0.62, inset: (left: 0.8, right: 0.8, top: 1.3, bottom: 2.1), is-slip: true),
  telegram: (draw: telegram, fill: "#ecd08a", ink: "#1d1b19", leading: 0.66, inset: (left: 0.8, right: 0.8, top: 2.1, bottom: 0.9), is-slip: true),
  newspaper: (draw: newspaper, fill: "#dedbd2", ink: "#111111", leading: 0.42, inset: (left: 0.75, right: 0.75, top: 1.1, bottom: 1.1), is-slip: true),
  note: (draw: note, fill: "#fdf08f", ink: "#26221c", leading: 0.3, inset: (left: 0.9, right: 0.8, top: 1.6, bottom: 1.3), is-slip: true),
  report: (draw: report, fill: "#ffffff", ink: "#16161a", leading: 0.42, inset: (left: 0.8, right: 0.7, top: 1.6, bottom: 1), is-slip: false),
  ledger: (draw: ledger, fill: "#dfedd6", ink: "#1c2a3a", leading: 0.42, inset: (left: 1.15, right: 0.45, top: 1.1, bottom: 0.7), is-slip: false),
  transcript: (draw: transcript, fill: "#dbe8f5", ink: "#15202e", leading: 0.44, inset: (left: 1.2, right: 1.15, top: 0.9, bottom: 0.9), is-slip: false),
)
