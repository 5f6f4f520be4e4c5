// The text of a document, on its paper.

#import "papers.typ": *

#let cell-gap = 0.6em
#let sides = (start: start, left: left, center: center, right: right)

#let beyond-latin() = regex("[^\\u{0}-\\u{24f}\\u{2000}-\\u{20ff}]+")
#let speaker() = regex("^[^:：0-9]{1,28}(: |：)")
// Chinese and Japanese break between letters, and a very long word anywhere.
#let unbroken() = regex("[\\u{2e80}-\\u{9fff}\\u{f900}-\\u{ffef}].?|[^\\s\\u{2e80}-\\u{9fff}]{1,16}")
// A typewriter's Cyrillic and Greek come from another font of even widths.
#let typed-stand-in = (name: "DejaVu Sans Mono", covers: regex("[\\u{370}-\\u{52f}]"))

#let manner(style) = (..papers.at(style), ..look.typefaces.at(style), style: style)

#let in-manner(m, body) = {
  let stand-in = if m.style == "report" { (typed-stand-in,) } else { () }
  set text(font: (m.family,) + look.families.text + stand-in + text-font, size: m.scale * 1em, fill: hue(m.ink))
  set text(top-edge: 0.7em, number-type: "lining", hyphenate: m.style == "newspaper")
  set text(tracking: -0.05em) if m.style == "report"
  // The groups of Morse must stand apart.
  set text(spacing: 250%) if m.style == "telegram"
  // The typewriter's tight spacing would overlap the letters of any other font.
  show beyond-latin(): set text(tracking: 0em)
  // A line that the writer broke stands a little further off than one that only wraps.
  set par(leading: m.leading * 1em, spacing: (m.leading + 0.1) * 1em)
  body
}

#let restyled(line, is-bold: false) = line.map(each => (..each, runs: each.runs.map(((string, bold, ..rest)) => (string, bold or is-bold, ..rest))))

// Who speaks, as in "Q:" or "Mrs Pell:", is set bold.
#let with-speaker(line) = line.map(each => {
  let ((string, _, ..marks), ..rest) = each.runs
  let found = string.match(speaker())
  if found == none { each } else {
    (..each, runs: ((found.text, true, ..marks), (string.slice(found.end), each.runs.first().at(1), ..marks), ..rest))
  }
})

// A strip of tape under each line. A paragraph that might have to run over a page goes without.
#let on-tape(body, width, m) = context {
  let pitch = (0.7 + m.leading) * text.size
  let size = measure(body, width: width)
  let count = calc.round((size.height + m.leading * text.size) / pitch)
  if count > 30 { return body }
  let length = if count == 1 { size.width } else { width }
  block(width: length, breakable: false, {
    for line in range(int(count)) {
      at(-0.25em, line * pitch - 0.1em, rect(width: length + 0.5em, height: 1.08em, fill: fill-of("#fffdf4"), stroke: 0.3pt + hue("#b79a55")))
    }
    block(width: length + 0.01pt, body)
  })
}

// In a narrow room, a word of few letters may already be too wide. Needs context.
#let within(m, width) = (..m, long: calc.clamp(int(width / (1.2 * text.size)), 2, 12))

#let written(line, width, m) = if line == () { par(hide("x")) } else {
  let body = par(
    justify: m.style == "newspaper" and width > 17 * text.size,
    hanging-indent: if m.style == "transcript" { 0.9em } else { 0em },
    runs-of(if m.style == "transcript" { with-speaker(line) } else { line }.first(), width, within(m, width)),
  )
  directed(line.first().rtl, if m.style == "telegram" { block(spacing: (m.leading + 0.1) * 1em, on-tape(body, width, m)) } else { body })
}

#let paragraph(it, width, m) = context {
  let is-lined-up = it.keeps_spaces and it.lines.any(line => plain(line).trim().contains("  "))
  set text(font: ("DejaVu Sans Mono",) + text-font, tracking: 0em, size: 1em / m.scale) if is-lined-up
  let indent = if it.keeps_spaces and not is-lined-up { width / 8 } else { 0pt }
  pad(x: indent, for line in it.lines { written(line, width - 2 * indent, m) })
}

#let headline(it, width, m) = {
  let is-printed = m.style in ("newspaper", "telegram", "report")
  let size = (if m.style == "newspaper" { (1.6, 1.2, 1.05) } else { (1.2, 1.1, 1) }).at(calc.min(it.level, 3) - 1)
  let rule = if it.level > 1 { none } else { (newspaper: 0.8pt + hue(m.ink), report: 0.5pt + hue(m.ink), transcript: 0.5pt + hue(m.ink)).at(m.style, default: none) }
  set par(leading: calc.min(m.leading, 0.4) * 1em)
  block(width: 100%, sticky: true, stroke: (bottom: rule), inset: (bottom: if rule == none { 0em } else { 0.45em }), context {
    // A headline shrinks towards the size of the text before one of its words has to break.
    let longest = calc.max(1pt, ..it.lines.map(line => plain(line).split()).flatten().map(word => measure(strong(word)).width))
    let size = calc.max(calc.min(size, 0.98 * width / longest), 1)
    let lines = it.lines.map(line => line-of(restyled(line, is-bold: true), width: width, font: within(m, width))).join(linebreak())
    align(if is-printed { center } else { start }, text(size: size * 1em, hyphenate: false, lines))
  })
}

// For each column, the width of its longest word and of its longest cell. Needs context.
#let column-needs(it, m) = range(it.alignments.len()).map(column => {
  let cells = it.rows.map(row => row.at(column))
  if it.header != () { cells.push(restyled(it.header.at(column), is-bold: true)) }
  let words = cells.map(cell => cell.map(each => each.runs.map(((string, is-bold, ..)) => {
    string.matches(unbroken()).map(found => (word: found.text, is-bold: is-bold))
  }))).flatten().dedup()
  let least = calc.max(text.size / 2, ..words.map(each => measure(if each.is-bold { strong(each.word) } else { each.word }).width)) + 0.1pt
  (least, calc.max(least, ..cells.map(cell => measure(line-of(cell, font: m)).width + 0.1pt)))
})

#let table-width(needs) = needs.map(array.first).sum() + needs.len() * cell-gap.to-absolute()

#let tabulation(it, width, m) = context {
  // Where even the longest words do not fit side by side, the whole table is set smaller.
  let factor = calc.min(width / table-width(column-needs(it, m)), 1)
  set text(size: factor * 1em)
  context {
    let needs = column-needs(it, m)
    let wishes = needs.map(((least, most)) => most - least + 0.01pt)
    let spare = calc.max(width - table-width(needs), 0pt)
    let granted = calc.min(spare, wishes.sum())
    let widths = needs.zip(wishes).map(((need, wish)) => need.first() + granted * (wish / wishes.sum()) + (spare - granted) / needs.len())
    let cells(row) = row.zip(widths).map(((cell, width)) => line-of(cell, width: width, font: m))
    let is-ledger = m.style == "ledger"
    set par(leading: calc.min(m.leading, 0.4) * 1em)
    grid(
      columns: widths.map(each => each + cell-gap),
      inset: (x: cell-gap / 2, y: 0.34em),
      align: it.alignments.map(side => sides.at(side)),
      stroke: (column, row) => (bottom: if is-ledger { edge("#7fa3bd") } else { 0.25pt + hue(m.ink).lighten(45%) }),
      ..if is-ledger { range(1, needs.len()).map(column => grid.vline(x: column, stroke: edge("#c2443c"))) },
      ..if it.header != () { (grid.header(..cells(it.header.map(restyled.with(is-bold: true))), grid.hline(stroke: 0.7pt + hue(m.ink))),) },
      ..it.rows.map(cells).join(default: ()),
    )
  }
}

#let marker-width(it) = calc.max(0.75, ..it.entries.map(entry => entry.marker.len() * 0.56 + 0.3)) * 1em

// Typst allows only so many blocks within each other, so what lies deeper than a few levels is indented no further.
#let flattened(parts) = parts.map(it => {
  if it.kind == "Quotation" { flattened(it.parts) } else if it.kind != "Listing" { it } else {
    it.entries.map(entry => {
      let parts = flattened(entry.parts)
      let count = parts.position(each => each.kind == "Listing")
      ((..it, entries: ((..entry, parts: parts.slice(0, count)),)), ..if count != none { parts.slice(count) })
    })
  }
}).flatten()

#let parts-of(parts, width, m, depth: 0) = for (index, it) in (if depth == 3 { flattened(parts) } else { parts }).enumerate() {
  let parts-of = parts-of.with(depth: depth + 1)
  let body = if it.kind == "Listing" {
    context {
      let indent = calc.min(marker-width(it).to-absolute(), width / 2)
      grid(columns: (indent, 1fr), row-gutter: (m.leading + 0.14) * 1em, ..it.entries.map(entry => (
        squeezed(if entry.marker == "" { "•" } else { entry.marker }, indent),
        parts-of(entry.parts, width - indent, m),
      )).flatten())
    }
  } else if it.kind == "Quotation" {
    context {
      let (side, indent) = (if text.dir == rtl { "right" } else { "left" }, calc.min(0.7 * text.size, width / 8))
      block(width: 100%, stroke: ((side): 0.08em + hue(m.ink)), inset: ((side): indent, y: 0.15em), parts-of(it.parts, width - indent, m))
    }
  } else if it.kind == "Divider" {
    align(center, line(length: 60%, stroke: 0.5pt + hue(m.ink)))
  } else { (Headline: headline, Paragraph: paragraph, Tabulation: tabulation).at(it.kind)(it, width, m) }
  block(width: 100%, above: if index > 0 { (m.leading + 0.38) * 1em } else { 0em }, body)
}

// The paper's own margins go by the width that it has, so that they do not grow with a short text.
#let unit-of(width) = calc.min(width / 17, 7.5mm)
#let inner-width(m, width, more) = width - (m.inset.left + m.inset.right + 2 * more) * unit-of(width)

// The largest size of text at which all its tables and lined-up blocks fit a width. Needs context.
#let largest-size(it, width) = {
  let m = manner(it.style)
  let least(it) = if it.kind == "Tabulation" {
    measure(text(size: 10pt, in-manner(m, context box(width: table-width(column-needs(it, m)))))).width
  } else if it.kind == "Paragraph" and it.keeps_spaces and it.lines.any(line => plain(line).trim().contains("  ")) {
    calc.max(..it.lines.map(line => plain(line).clusters().len())) * 6.03pt
  } else if it.kind == "Listing" {
    calc.max(0pt, ..it.entries.map(entry => entry.parts.map(least)).flatten().filter(each => each > 0pt).map(each => each + 20pt))
  } else if it.kind == "Quotation" {
    calc.max(0pt, ..it.parts.map(least).filter(each => each > 0pt).map(each => each + 9pt))
  } else { 0pt }
  10pt * (inner-width(m, width, 0) / calc.max(1pt, ..it.parts.map(least)))
}

// `stretch` says how tall the paper is, given the height that its text needs. `more` widens its margins, in units.
#let on-paper(m, body, width, stretch: height => height, more: 0) = context {
  let u = unit-of(width)
  let inset = m.inset.pairs().map(((side, units)) => (side, (units + more) * u)).to-dict()
  let height = stretch(measure(body, width: inner-width(m, width, more)).height + inset.top + inset.bottom)
  block(width: width, height: height, breakable: false, {
    text(dir: ltr, (m.draw)(width, height, u))
    block(width: width, height: height + 0.01pt, inset: inset, align(start + if m.is-slip { horizon } else { top }, block(width: 100%, align(top, body))))
  })
}

#let document-text(it, width) = directed(it.rtl, in-manner(manner(it.style), parts-of(it.parts, width, manner(it.style))))

// A short document takes some of the room that its card has to spare.
#let paper-block(it, width) = {
  let (m, spare) = (manner(it.style), it.at("spare", default: 0mm))
  let stretch(height) = height + if spare < width * 0.22 { spare } else { calc.min(spare, width * if m.is-slip { 0.3 } else { 0.14 }) }
  on-paper(m, document-text(it, inner-width(m, width, 0)), width, stretch: stretch)
}

#let slip-block(it, width) = {
  let m = (..manner(it.style), is-slip: true)
  let body = align(center, text(fill: hue(m.ink), hyphenate: false, dir: ltr, {
    block(squeezed(titled(spaced(it.name), font: title-font, size: 1.2em, weight: "bold"), inner-width(m, width, 0)))
    block(above: 0.6em, emph(it.instruction))
  }))
  align(center, on-paper(m, body, width, stretch: height => height + calc.min(it.at("spare", default: 0mm), width * 0.35)))
}
