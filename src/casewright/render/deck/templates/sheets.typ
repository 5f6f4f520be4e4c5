// The pages that are read: rules, panels, the solution and the warning before it.

#import "blocks.typ": *

#let margin = 15mm
#let page-width = paper-width - 2 * margin
#let page-height = paper-height - 2 * margin

#let banner(heading, byline: (), height: 34mm, colour: main) = block(
  width: 100%,
  height: height,
  fill: area(colour),
  stroke: if not filled { 0.6pt + main },
  radius: 2mm,
  clip: true,
  {
    let ridge = (paint: if filled { color.mix((trim, 34%), (colour, 66%)) } else { tint(trim, 60%) }, thickness: if filled { 0.6mm } else { 0.2mm })
    whorl(if look.rtl { 19mm } else { page-width - 19mm }, height * 0.62, 1.2mm, 31mm, 1.75mm, ridge)
    let width = page-width - 64mm
    place(horizon + if look.rtl { right } else { left }, dx: if look.rtl { -8mm } else { 8mm }, stack(
      spacing: height * 0.1,
      spaced(heading, size: 11pt, fill: gilt(colour)),
      fitted-title(look.title, width, height * 0.36, height * 0.33, body => titled(body, fill: on(colour))),
      ..if byline != () { (squeezed(text(fill: on(colour), style: "italic", byline.map(line-of).join([ · ])), width),) },
    ))
  },
)

// Sheets are white, whatever lies behind the text of cards.
#let backed(body) = if is-light(paper) { body } else { block(width: 100%, fill: paper, outset: 3mm, body) }

// How a sheet is used.
#let legend(passage) = block(inset: (bottom: 6mm), width: 100%, text(size: 10pt, fill: luma(60), prose(passage, page-width)))

// What is to be written on stays white, also where cards are dark.
#let printed(colour) = if is-light(paper) { inked(colour) } else { black }
#let writable(body) = text(fill: printed(colours.text), body)

#let writing-lines(count) = for _ in range(count) { block(width: 100%, height: 8mm, stroke: (bottom: 0.5pt + luma(150))) }

// Parts to be cut out, with nothing on the back of their pages.
#let one-sided(parts) = context {
  let used = 0mm
  for part in parts {
    let height = measure(part, width: page-width).height
    if used > 0mm and used + height > page-height {
      pagebreak(weak: true, to: if look.layout.starts-with("duplex") { "odd" })
      used = 0mm
    }
    used += height
    block(width: 100%, breakable: false, part)
  }
}

#let sheet-pages(sheet, colour: main) = {
  banner(sheet.heading, byline: sheet.byline, colour: colour)
  v(7mm)
  backed(stacked(sheet.blocks, page-width))
}

#let warning-page(heading) = block(width: 100%, height: 100%, stroke: 0.9pt + trim, radius: 2mm, inset: 1.5mm, {
  block(width: 100%, height: 100%, stroke: 0.35pt + trim, radius: 1mm, clip: true, {
    // The ridges also keep the solution from showing through the paper.
    whorl(page-width / 2, page-height / 2, 52mm, 165mm, 3.4mm, (paint: tint(trim, 50%), thickness: if filled { 1.2mm } else { 0.25mm }))
    place(center + horizon, circle(radius: 48mm, fill: area(accent), stroke: 1.2pt + trim))
    place(center + horizon, circle(radius: 45.5mm, stroke: 0.4pt + trim))
    place(center + horizon, block(width: 68mm, stack(
      spacing: 6mm,
      titled(spaced(words.stop), size: 46pt, fill: on(accent)),
      flourish(30mm),
      text(size: 12.5pt, hyphenate: false, fill: on(accent), words.warning.replace("{sheet}", heading)),
    )))
  })
})
