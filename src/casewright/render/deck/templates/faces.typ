// The front of a card. Each face is drawn to its trim size: whoever places it lays its `ground` under it, with bleed.

#import "backs.typ": *

#let insets(front, m) = (
  x: m.pad,
  top: 2.7 * m.unit,
  bottom: if front.foot != () and is-ruled(front.foot.last()) { calc.max(0.8 * m.unit, 2.6mm - m.frame) } else { m.pad },
)

#let with-picture-sizes(blocks, sizes) = {
  let sizes = sizes.rev()
  () + for it in blocks { (if it.kind == "Picture" { (..it, size: sizes.pop()) } else { it },) }
}

#let is-running-text(it) = it.kind == "Item" or (it.kind == "Text" and it.style == "body")
// Large type breaks only its long words, which also spares Typst the search for hyphens.
#let longer-word = regex("[^ ]{11,}")
#let grown(blocks, growth, m) = text(size: growth * 1em, {
  set text(hyphenate: false) if growth > 1 and blocks.all(it => is-running-text(it) and not plain(it.text).contains(longer-word))
  stacked(blocks, m.column)
})

#let full-picture(front) = front.body.find(it => it.kind == "Picture" and it.fit == "full")

// Keeps a card with little to say from looking like a misprint.
#let thumbprint(radius) = box(width: 2 * radius, height: 2.4 * radius, {
  whorl(radius, radius * 1.3, radius / 12, radius, radius / 9, (paint: tint(trim, 55%), thickness: radius / 26))
})

// What stands between the heading and the foot, in the middle of its room. Ornaments and paper take up what is spare.
#let balanced(front, fit, m) = {
  let blocks = with-picture-sizes(front.body, fit.pictures.map(size => size.map(side => side * 1mm)))
  let (spare, kinds) = (fit.spare * 1mm, blocks.map(it => it.kind))
  let is-prose = kinds != () and blocks.all(is-running-text) and front.part == ""
  let is-brief = is-prose and spare > 0.62 * fit.room * 1mm and spare > 30 * m.unit
  blocks = blocks.map(it => if it.kind in ("Paper", "Slip", "Lines") { (..it, spare: calc.max(spare - 0.2mm, 0mm)) } else { it })
  let ornament = align(center, flourish(16 * m.unit))
  if front.part == "" { v(1fr) }
  if (kinds == () and spare > 24 * m.unit) or is-brief {
    align(center, thumbprint(calc.min(spare * if is-brief { 0.2 } else { 0.3 }, 14 * m.unit)))
    if is-brief { v(4.5 * m.unit) }
  } else if is-prose and spare > 20 * m.unit { ornament + v(4.5 * m.unit) }
  if is-brief and kinds == ("Text",) and blocks.first().text.len() == 1 {
    // A lone line stands in the middle. Several start at the margin, as on every other card.
    context {
      let is-one-line = measure(line-of(blocks.first().text)).width * fit.growth <= m.column
      grown(blocks.map(it => (..it, style: if is-one-line { "centred" } else { "body" })), fit.growth, m)
    }
  } else { grown(blocks, fit.growth, m) }
  if is-prose and spare > 20 * m.unit { v(4.5 * m.unit) + ornament }
  v(1.1fr)
}

#let framed(front, fit, m, height) = block(
  width: m.width - 2 * m.frame,
  height: height,
  radius: 1.7 * m.unit,
  clip: true,
  stroke: if not filled { 0.5pt + main },
  {
    context header(front, m, fit.size * 1pt)
    block(width: 100%, height: 1fr, fill: area(paper), inset: insets(front, m), {
      balanced(front, fit, m)
      if front.body != () and front.foot != () { v(gap(front.body.last(), front.foot.first())) }
      stacked(front.foot, m.column)
    })
  },
)

// The heading and the text lie on the picture, each on a plate no larger than it needs.
#let overlaid(front, fit, m, height) = block(width: m.width - 2 * m.frame, height: height, {
  let plate = block.with(radius: 1.7 * m.unit, clip: true, fill: paper, stroke: 0.5pt + if filled { trim } else { main })
  let (picture, colour) = (full-picture(front), tone(front.tone))
  if has-header((..front, corner: ())) or front.part != "" {
    plate(width: 100%, inset: (bottom: if front.badge != none and not filled { 1.5 * m.unit } else { 0mm }), context header(front, m, fit.size * 1pt))
  } else if front.corner != () {
    let number = titled(line-of(front.corner), size: 15pt * m.scale, weight: "bold", fill: gilt(colour))
    align(end, plate(fill: if filled { colour } else { paper }, inset: 2.2 * m.unit, number))
  }
  v(1fr)
  let blocks = front.body.filter(it => it != picture)
  if picture.caption != () or blocks != () or front.foot != () {
    plate(width: 100%, inset: insets(front, m), {
      if picture.caption != () { block(width: 100%, below: 0.8em, caption-of(picture, m.column)) }
      stacked(blocks + front.foot, m.column)
    })
  }
})

// For a card printer the face shrinks a little as a whole, so that its lines break just as they did in the proof.
#let front-face(card, fit, is-safe) = {
  let (front, m) = (card.front, measures(card.shape))
  let margin = if is-safe { calc.max(m.frame, safe) } else { m.frame }
  let factor = calc.min(..(m.width, m.height).map(side => (side - 2 * margin) / (side - 2 * m.frame)))
  let draw = if full-picture(front) == none { framed } else { overlaid }
  let body = text(size: fit.size * 1pt, directed(look.rtl, align(top + start, draw(front, fit, m, (m.height - 2 * margin) / factor))))
  if factor < 1 {
    let whole = box(width: m.width - 2 * m.frame, height: (m.height - 2 * margin) / factor, body)
    block(width: m.width, height: m.height, centred-at(m.width / 2, m.height / 2, scale(factor * 100%, whole)))
  } else { block(width: m.width, height: m.height, inset: m.frame, body) }
}

#let face(each, side, is-safe: false) = if side == "front" { front-face(each.card, each.fit, is-safe) } else { back-face(each.card) }

// The picture that fills a face and its bleed, if it has one.
#let ground(card, side) = {
  let (full, m) = (full-picture(card.front), measures(card.shape))
  let picture = if side == "front" and full != none { full.image } else if side == "back" and filled { card.back.picture }
  if picture == none { return none }
  let (width, height) = (m.width, m.height).map(side => side + 2mm * look.full_bleed)
  box(width: width, height: height, fill: paper, drawn(picture, width, height, fit: "cover"))
}
