// The colours, fonts and small signs that everything printed shares.

#import "lettering.typ": *

#let look = json("data.json").look
#let words = look.words
#let filled = look.is_filled
#let colours = look.palette.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let (main, accent, trim, paper) = colours
#let (paper-width, paper-height) = look.paper.map(side => side * 1mm)
// Left to itself, Typst might take Arabic from its font for mathematics, which cannot join it.
#let joined-arabic = (name: "DejaVu Sans Mono", covers: regex("[\u{600}-\u{6ff}]"))
// A font for titles also lends other text the letters that only it has.
#let text-font = look.families.text + ("Libertinus Serif",) + look.families.title + (joined-arabic,)
#let title-font = look.families.title + text-font

#let lightness(colour) = oklab(colour).components().first()
#let is-light(colour) = lightness(colour) > 68%
// What can be read on a colour, and what a colour becomes when it is itself used for text.
#let on(colour) = if not filled { colours.text } else if is-light(colour) == is-light(paper) { colours.text } else { paper }
#let inked(colour) = if is-light(colour) != is-light(paper) { colour } else { color.mix((colour, 35%), (colours.text, 65%)) }
#let gilt(colour) = if filled and calc.abs(lightness(colour) - lightness(trim)) > 40% { trim } else { on(colour) }
#let tone(name) = if not filled { main } else if name in colours { colours.at(name) } else { rgb(name) }
#let area(colour) = if filled { colour }
#let tint(colour, share) = color.mix((colour, share), (paper, 100% - share))
#let muted = tint(colours.text, 72%)
#let hairline = 0.35pt + tint(trim, 85%)

#let styled(body) = {
  set text(font: text-font, fill: colours.text, lang: look.language, dir: ltr, size: 11pt)
  set text(hyphenate: true, costs: (hyphenation: 2000%, runt: 200%))
  set par(leading: 0.52em, spacing: 1em, linebreaks: "optimized")
  set block(spacing: 0pt)
  body
}

// Our blocks state their own gaps, whatever spacing a design has set around them.
#let tidy(body) = { set block(spacing: 0pt); body }

// Pages are laid out from the left, as all our own words run. A card, and any text that runs leftward, is turned round.
#let directed(is-leftward, body) = if not is-leftward and not look.rtl { body } else {
  text(dir: if is-leftward { rtl } else { ltr }, body)
}
#let ours(string) = directed(false, string)

// With no font for titles, they keep the one that a design has chosen.
#let titled(body, ..style) = text(..if look.families.title != () { (font: title-font) }, weight: "semibold", hyphenate: false, ..style, body)
// A word that is wider than its column, and that hyphenation cannot help, may break anywhere.
#let unclipped(word, width) = context {
  let whole = measure(word)
  let is-stuck = whole.width > width and {
    let lines = 1 + (measure(word, width: width / 2).height - whole.height) / (whole.height + par.leading.to-absolute())
    lines + 0.1 < whole.width / (width / 2)
  }
  if is-stuck { word.clusters().join(sym.zws) } else { word }
}

// Typst remembers what a function gave, so a pattern in one is compiled once, and only if it is used.
#let words-from(letters) = regex("[^\\s-]{" + str(letters) + ",}")
// Typst makes no bold or italic of its own, so a font that lacks them gets a thicker pen and an underline.
#let run((string, is-bold, is-italic, is-struck), width, font) = {
  let body = if width == none { string } else {
    let long-word = words-from(font.at("long", default: 12))
    let long = string.matches(long-word).map(found => unclipped(found.text, width))
    string.split(long-word).zip(long + (none,)).flatten().join()
  }
  if is-bold { body = strong(if font.has_bold { body } else { context text(stroke: if text.stroke == none { 0.032em + text.fill } else { text.stroke }, body) }) }
  if is-italic { body = if font.has_italic { emph(body) } else { underline(stroke: 0.05em, offset: 0.16em, body) } }
  if is-struck { strike(stroke: 0.07em, body) } else { body }
}

#let card-font = (has_bold: look.has_bold, has_italic: look.has_italic)
// Every card passes through these many times, and a loop costs Typst far less than a call.
#let runs-of(paragraph, width, font) = {
  let width = if paragraph.longest >= font.at("long", default: 12) { width }
  for each in paragraph.runs { if width == none and true not in each { each.first() } else { run(each, width, font) } }
}
#let line-of(passage, width: none, font: card-font) = for (at, each) in passage.enumerate() {
  if at > 0 { " " }
  if each.rtl or look.rtl { directed(each.rtl, runs-of(each, width, font)) } else { runs-of(each, width, font) }
}
#let prose(passage, width) = for each in passage { directed(each.rtl, par(runs-of(each, width, card-font))) }
#let plain(passage) = "" + for (at, each) in passage.enumerate() {
  if at > 0 { " " }
  for run in each.runs { run.first() }
}
#let has-long-word(passage) = passage.any(each => each.longest > 10)

#let fitted-title(passage, width, height, size, style) = shrunk-title(line-of(passage, width: width), plain(passage), width, height, size, style)

#let clock(side, colour, minute: 600 + 10, fill: none, weight: 0.085) = box(width: side, height: side, {
  let pen = (paint: colour, thickness: side * weight, cap: "round", join: "round")
  let hand(turn, length) = (side * (0.5 + length * calc.sin(turn * 360deg)), side * (0.5 - length * calc.cos(turn * 360deg)))
  place(top + left, circle(radius: side / 2, stroke: pen, fill: fill))
  place(top + left, curve(stroke: pen, curve.move(hand(minute / 720, 0.22)), curve.line(hand(0, 0)), curve.line(hand(minute / 60, 0.34))))
})

#let boxed(number, colour: main) = box(
  fill: area(colour),
  stroke: 0.07em + colour,
  radius: 0.22em,
  inset: (x: if number.len() < 2 { 0.62em } else { 0.36em }, y: 0.4em),
  titled(number, size: 1.12em, weight: "bold", fill: on(colour)),
)

#let diamond(side, colour) = box(polygon(fill: colour, (side / 2, 0pt), (side, side / 2), (side / 2, side), (0pt, side / 2)))

#let flourish(width, colour: trim) = box(grid(
  columns: 3,
  align: horizon,
  column-gutter: width / 16,
  line(length: width / 2.5, stroke: 0.4pt + colour), diamond(width / 14, colour), line(length: width / 2.5, stroke: 0.4pt + colour),
))

// In a trial, letters are outlined in a colour that says what they belong to. `visibility.py` looks for them.
#let pieces = (whole: 0, label: 1, terms: 2, number: 3, cost: 4, caption: 5, title: 6, corner: 7, room: 8, end: 9, inside: 10)
#let marked(index, piece, body) = if not look.is_trial or index == none { body } else {
  let colour = rgb(pieces.at(piece), calc.quo(index, 256), calc.rem(index, 256))
  text(stroke: (paint: colour, thickness: 0.01em, miter-limit: 7.5), body)
}
// Marks the area of a picture, whose colours are not known.
#let picture-mark = rgb("#01020304")
#let dot(alignment) = place(alignment, text(size: 4pt, top-edge: "cap-height", bottom-edge: "baseline", "."))

#let draft-mark(size) = if look.is_draft {
  place(center + horizon, rotate(-50deg, box(width: 1000mm, titled(words.draft, size: size, fill: rgb("#c8282833")))))
}
