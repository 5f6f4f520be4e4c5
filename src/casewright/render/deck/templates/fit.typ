// Measures each card, and answers with the largest size at which its text fits.

#import "faces.typ": *
#show: styled

#let height(blocks, size, m) = if blocks == () { 0mm } else {
  measure(text(size: size * 1pt, stacked(blocks, m.column)), width: m.column).height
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
#let estimate(body, size, m) = {
  let lines(paragraph) = calc.ceil(plain((paragraph,)).clusters().len() * 0.44 * size * 1pt / m.column) * 1.18 + 0.48
  body.map(it => it.text.map(lines)).flatten().sum(default: 0) * size * 1pt
}

// Needs context. `counts-room` asks instead about how many more characters it would hold at the smallest size.
#let fit(card, counts-room: false) = {
  let (front, m) = (card.front, measures(card.shape))
  let pictures = front.body.filter(it => it.kind == "Picture")
  let inset = insets(front, m)
  let inner = m.height - 2 * m.frame - inset.top - inset.bottom
  let room(size, front: front) = inner - measure(header(front, m, size * 1pt), width: m.width - 2 * m.frame).height
  let sized(height) = pictures.map(it => picture-size(it, m.column, height))
  // Text shrinks before a picture gets less than this.
  let least(size) = inner * 0.3 * calc.min(size / m.largest, 1) / calc.max(pictures.len(), 1)
  let body(size) = with-picture-sizes(front.body, sized(least(size)))
  let between = if front.body == () or front.foot == () { 0 } else { gap(front.body.last(), front.foot.first()).em }
  let foot(size) = between * size * 1pt + height(front.foot, size, m)
  let needed(size) = height(body(size), size, m) + foot(size)
  if counts-room {
    let lines = calc.floor((room(m.smallest) - needed(m.smallest)) / (1.18 * m.smallest * 1pt))
    let letter = if front.body.any(it => it.kind == "Paper") { 0.65 } else { 0.55 }
    return calc.floor(lines * m.column / (letter * m.smallest * 1pt))
  }
  let widest = calc.min(100, ..front.body.filter(it => it.kind == "Paper").map(it => largest-size(it, m.column).pt()))
  let answer = (size: m.largest, growth: 1, pictures: (), heights: (), is_too_wide: widest < m.smallest)

  let is-plain = front.body.all(it => it.kind == "Text")
  for step in steps(front).filter(step => step * m.largest <= widest) {
    let free = room(m.largest) - foot(m.largest)
    if is-plain and estimate(front.body, step * m.largest, m) > 0.9 * free { continue }
    let spare = free - measure(text(size: m.largest * 1pt, grown(front.body, step, m)), width: m.column).height
    if spare >= 0.04 * free and free > 0mm { return (..answer, growth: step, room: room(m.largest).mm(), spare: spare.mm()) }
  }

  // Height grows about as the square of the size, which makes a good first guess.
  let guess(size) = size * calc.pow(calc.max(room(size), 1mm) / calc.max(needed(size), 1mm), 0.45)
  let spare(size) = room(size) - needed(size)
  let size = calc.clamp(calc.floor(widest * 4) / 4, m.smallest, m.largest)
  let left = spare(size)
  while left < 0mm and size > m.smallest {
    size = calc.max(calc.min(calc.ceil(guess(size) * 4) / 4, size - 0.25), m.smallest)
    left = spare(size)
  }
  let is-full = left < 0mm
  while is-full and spare(size) < 0mm and size > 0.05 { size = calc.min(guess(size), size * 0.95) }

  let sizes = sized(least(size) + calc.max(left, 0mm) / calc.max(pictures.len(), 1))
  let gained = sizes.zip(sized(least(size))).map(((now, before)) => now.last() - before.last()).sum(default: 0mm)
  // Rules and the like are looked up rather than read out, and each card of them takes a place in the box.
  let comfortable = if card.is_aid { m.smallest + 0.25 } else { (m.largest + m.smallest) / 2 }
  let heights = if is-full {
    (body(comfortable) + front.foot).map(it => height((it,), comfortable, m) + gap(it, it).em * comfortable * 1pt)
  } else { () }
  (
    ..answer,
    size: size,
    room: (if is-full { room(comfortable, front: (..front, part: "1/2")) } else { room(size) }).mm(),
    spare: (left - gained).mm(),
    pictures: sizes.map(each => each.map(length.mm)),
    heights: heights.map(length.mm),
  )
}

#let data = json("data.json")
#directed(look.rtl, context for card in data.cards [#metadata(fit(card, counts-room: "counts_room" in data))<fit>])
