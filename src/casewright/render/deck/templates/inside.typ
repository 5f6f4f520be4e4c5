// `card.inside`: all of a card's blocks, as large as the room that a design gives them allows.

#import "blocks.typ": *

#let is-running-text(it) = it.kind == "Item" or (it.kind == "Text" and it.style == "body")
#let full-picture(front) = front.body.find(it => it.kind == "Picture" and it.fit == "full")

#let with-picture-sizes(blocks, sizes) = {
  let sizes = sizes.rev()
  () + for it in blocks { (if it.kind == "Picture" { (..it, size: sizes.pop()) } else { it },) }
}

// Large type breaks only its long words, which also spares Typst the search for hyphens.
#let grown(blocks, growth, width) = text(size: growth * 1em, {
  set text(hyphenate: false) if growth > 1 and blocks.all(it => is-running-text(it) and not has-long-word(it.text))
  stacked(blocks, width)
})

#let height-of(blocks, size, width) = if blocks == () { 0mm } else {
  measure(text(size: size * 1pt, stacked(blocks, width)), width: width).height
}

// A short text grows in a few fixed steps, so that cards side by side still look like one deck.
#let steps(front) = {
  if front.part != "" or front.body == () { () }
  else if front.body.all(is-running-text) { (1.3, 1.2, 1.1) }
  // Lines that are typed or ruled would only wrap more.
  else if front.body.all(it => is-running-text(it) or (it.kind == "Paper" and it.style in ("letter", "note"))) { (1.2, 1.1) }
  else { () }
}

// About how tall running text is, without the time that it takes to set it.
#let estimate(body, size, width) = {
  let lines = 0
  for it in body { for each in it.text { lines += calc.ceil(each.letters * 0.44 * size * 1pt / width) * 1.18 + 0.48 } }
  lines * size * 1pt
}

// The largest size at which the tables of its documents fit a width. Needs context.
#let widest-size(front, width) = calc.min(100, ..front.body.filter(it => it.kind == "Paper").map(it => largest-size(it, width).pt()))

// The largest size, up to `largest`, at which the blocks fit, with what else a `Fit` holds. Needs context.
#let fitted(card, m, largest, width, room) = {
  let front = card.front
  let pictures = front.body.filter(it => it.kind == "Picture")
  let sized(height) = pictures.map(it => picture-size(it, width, height))
  // Text shrinks before a picture gets less than this.
  let least(size) = (m.height - 9 * m.unit) * 0.3 * calc.min(size / m.largest, 1) / calc.max(pictures.len(), 1)
  let body(size) = with-picture-sizes(front.body, sized(least(size)))
  let between = if front.body == () or front.foot == () { 0 } else { gap(front.body.last(), front.foot.first()).em }
  let foot(size) = between * size * 1pt + height-of(front.foot, size, width)
  let needed(size) = height-of(body(size), size, width) + foot(size)
  let widest = widest-size(front, width)
  let answer = (size: largest, growth: 1, pictures: (), room: room.mm(), is_too_wide: widest < m.smallest)

  let is-plain = front.body.all(it => it.kind == "Text")
  for step in steps(front).filter(step => largest == m.largest and step * largest <= widest) {
    let free = room - foot(largest)
    if is-plain and estimate(front.body, step * largest, width) > 0.9 * free { continue }
    let spare = free - measure(text(size: largest * 1pt, grown(front.body, step, width)), width: width).height
    if spare >= 0.04 * free and free > 0mm { return (..answer, growth: step, spare: spare.mm()) }
  }

  // Height grows about as the square of the size, which makes a good first guess.
  let guess(size) = size * calc.pow(calc.max(room, 1mm) / calc.max(needed(size), 1mm), 0.45)
  let size = calc.clamp(calc.floor(widest * 4) / 4, m.smallest, largest)
  while needed(size) > room and size > m.smallest {
    size = calc.max(calc.min(calc.ceil(guess(size) * 4) / 4, size - 0.25), m.smallest)
  }
  let left = room - needed(size)
  let is-full = left < 0mm or room <= 0mm
  // Where a long title has left next to no room, a small size wins some back.
  if is-full and room < 5mm { size = 3 }
  while is-full and room >= 5mm and needed(size) > room and size > 0.05 { size = calc.min(guess(size), size * 0.95) }

  let sizes = sized(least(size) + calc.max(left, 0mm) / calc.max(pictures.len(), 1))
  let gained = sizes.zip(sized(least(size))).map(((now, before)) => now.last() - before.last()).sum(default: 0mm)
  // Rules and the like are looked up rather than read out, and each card of them takes a place in the box.
  let comfortable = if card.is_aid { m.smallest + 0.25 } else { (m.largest + m.smallest) / 2 }
  let heights = if is-full and front.part != "" {
    (body(comfortable) + front.foot).map(it => height-of((it,), comfortable, width) + gap(it, it).em * comfortable * 1pt)
  } else { () }
  (
    ..answer,
    size: size,
    is_full: is-full,
    spare: (left - gained).mm(),
    lent: gained.mm(),
    pictures: sizes.map(each => each.map(length.mm)),
    heights: heights.map(length.mm),
  )
}

// Keeps a card with little to say from looking like a misprint.
#let thumbprint(radius) = box(width: 2 * radius, height: 2.4 * radius, {
  whorl(radius, radius * 1.3, radius / 12, radius, radius / 9, (paint: tint(trim, 55%), thickness: radius / 26))
})

// The body stands in the middle of its room, and the foot at the bottom. Ornaments and paper take up what is spare.
#let balanced(front, fit, m, width) = {
  let blocks = with-picture-sizes(front.body, fit.pictures.map(size => size.map(side => side * 1mm)))
  let (spare, kinds) = (fit.spare * 1mm, blocks.map(it => it.kind))
  let is-prose = kinds != () and blocks.all(is-running-text) and front.part == ""
  let has-ornaments = is-prose and spare > 20 * m.unit
  let is-brief = is-prose and spare > 0.62 * fit.room * 1mm and spare > 30 * m.unit
  blocks = blocks.map(it => if it.kind in ("Paper", "Slip", "Lines") { (..it, spare: calc.max(spare - 0.2mm, 0mm)) } else { it })
  let ornament = align(center, flourish(16 * m.unit))
  if front.part == "" { v(1fr) }
  if (kinds == () and spare > 24 * m.unit) or is-brief {
    align(center, thumbprint(calc.min(spare * if is-brief { 0.2 } else { 0.3 }, 14 * m.unit)))
    if is-brief { v(4.5 * m.unit) }
  } else if has-ornaments { ornament + v(4.5 * m.unit) }
  if has-ornaments and kinds == ("Text",) and blocks.first().text.len() == 1 {
    // A lone line stands in the middle. Several start at the margin, as on every other card.
    context {
      let is-one-line = measure(line-of(blocks.first().text)).width * fit.growth <= width
      grown(blocks.map(it => (..it, style: if is-one-line { "centred" } else { "body" })), fit.growth, width)
    }
  } else { grown(blocks, fit.growth, width) }
  if has-ornaments { v(4.5 * m.unit) + ornament }
  v(1.1fr)
  if front.body != () and front.foot != () { v(gap(front.body.last(), front.foot.first())) }
  stacked(front.foot, width)
}

// Over a picture that fills the card, the words take no more room than they need.
#let over-picture(front, width) = {
  let picture = full-picture(front)
  if picture.caption != () { block(width: 100%, below: 0.8em, caption-of(picture, width)) }
  stacked(front.body.filter(it => it != picture) + front.foot, width)
}

// While cards are measured, `report` is told the fit. When they are printed, `fit` has it.
// To measure a text and then place it makes Typst lay it all out anew, so a trial first marks only the room's corners.
#let inside(card, fit, m, report) = {
  let is-overlaid = full-picture(card.front) != none
  let is-sketch = fit.is_sketch and not is-overlaid
  let body = layout(room => {
    let fit = if report == none { fit } else { fitted(card, m, fit.base, room.width, room.height) }
    if report != none { report(fit) }
    if look.is_trial and is-sketch {
      block(width: 100%, height: room.height, marked(0, "inside", dot(top + left) + dot(bottom + right)))
    } else if report == none or look.is_trial {
      text(size: fit.size * 1pt, if is-overlaid { over-picture(card.front, room.width) } else {
        block(width: 100%, height: room.height, balanced(card.front, fit, m, room.width))
      })
    }
  })
  tidy(if is-overlaid { body } else { block(width: 100%, height: 1fr, align(top, body)) })
}
