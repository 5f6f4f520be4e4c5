// A slip for each hint. Its text stands on its head below the fold, so that it lies on the back once it is folded.

#import "sheets.typ": *

#let across = 3
#let width = page-width / across
#let inset = 2.2mm
#let tallest = page-height / 2 - 1mm

#let label(it) = stack(
  spacing: 2.4mm,
  titled(ours(it.question), size: 14pt, weight: "bold", fill: inked(accent)),
  spaced(ours(it.label), weight: "semibold"),
)

#let hint(it) = {
  set text(hyphenate: false)
  block(below: 0.6em, text(size: 0.86em, style: "italic", fill: muted, prose(it.ask, width - 2 * inset)))
  prose(it.text, width - 2 * inset)
}

#let row(hints) = context {
  let halves = hints.map(label) + hints.map(hint)
  let needed = calc.max(..halves.map(each => measure(each, width: width - 2 * inset).height))
  let height = calc.min(calc.max(needed + 2 * inset, 15mm), tallest)
  let half(body, ..style) = box(width: width, height: height, ..style, align(center + horizon, {
    squeezed(block(width: width - 2 * inset, body), width, height: height - 2 * inset + 0.1mm)
  }))
  let fold = (bottom: (paint: luma(90), thickness: 0.4pt, dash: "dashed"))
  let slip(it) = stack(half(label(it), fill: area(tint(trim, 25%)), stroke: fold), rotate(180deg, half(hint(it), fill: if not is-light(paper) { paper })))
  let outlined(it) = box(slip(it) + place(top + left, rect(width: width, height: 2 * height, stroke: 0.5pt + black)))
  grid(columns: (width,) * hints.len(), ..hints.map(outlined))
}

#let draw(heading, content) = {
  let top = banner(heading, height: 28mm, colour: accent) + v(7mm) + legend(content.legend)
  let small(body) = text(size: 9.5pt, { set par(leading: 0.4em); body })
  one-sided((top, ..content.hints.chunks(across).map(row).map(small)))
}
