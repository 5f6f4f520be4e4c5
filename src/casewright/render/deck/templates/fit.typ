// Measures each card, and answers with the largest size at which its text fits.

#import "faces.typ": *
#show: styled

// Needs context.
#let fit(card) = {
  let (front, m) = (card.front, measures(card.shape))
  let pictures = front.body.filter(it => it.kind == "Picture")
  let inset = insets(front, m)
  let inner = m.height - 2 * m.frame - inset.top - inset.bottom
  let room(size, front: front) = inner - measure(header(front, m, size * 1pt), width: m.width - 2 * m.frame).height
  let sized(height) = pictures.map(it => picture-size(it, m.column, height))
  // Text shrinks before a picture gets less than this.
  let least(size) = inner * 0.3 * calc.min(size / m.largest, 1) / calc.max(pictures.len(), 1)
  let blocks(size) = with-picture-sizes(front.body, sized(least(size))) + front.foot
  let height(blocks, size) = measure(text(size: size * 1pt, stacked(blocks, m.column)), width: m.column).height
  let spare(size) = room(size) - height(blocks(size), size)

  // Height grows about as the square of the size, which makes a good first guess.
  let guess(size) = size * calc.pow(calc.max(room(size), 1mm) / calc.max(height(blocks(size), size), 1mm), 0.45)
  let papers = front.body.filter(it => it.kind == "Paper")
  let widest = calc.min(m.largest, ..papers.map(it => largest-size(it, m.column).pt()))
  let size = calc.max(calc.floor(widest * 4) / 4, m.smallest)
  while spare(size) < 0mm and size > m.smallest {
    size = calc.max(calc.min(calc.ceil(guess(size) * 4) / 4, size - 0.25), m.smallest)
  }
  let left = spare(size)
  let is-full = left < 0mm
  while spare(size) < 0mm and size > 0.05 { size = calc.min(guess(size), size * 0.95) }

  let sizes = sized(least(size) + calc.max(left, 0mm) / calc.max(pictures.len(), 1))
  let grown = sizes.zip(sized(least(size))).map(((now, before)) => now.last() - before.last()).sum(default: 0mm)
  // A short text grows in a few fixed steps, so that cards side by side still look like one deck.
  let may-grow = size == m.largest and front.part == "" and front.body != () and front.body.all(it => it.kind == "Paper" or is-running-text(it))
  let growth = 1
  if may-grow and left > 8 * m.unit {
    let now = height(front.body, size)
    // Lines that are typed or ruled would only wrap more.
    let steps = if papers == () { (1.3, 1.2, 1.1) } else if papers.all(it => it.style in ("letter", "note")) { (1.2, 1.1) } else { () }
    let step = steps.find(step => now * step * step < 0.9 * (now + left) and papers.all(it => largest-size(it, m.column) >= size * step * 1pt))
    let more = if step != none { height(front.body, size * step) - now }
    if step != none and more <= left { (growth, grown) = (step, more) }
  }
  let comfortable = (m.largest + m.smallest) / 2
  let heights = if is-full {
    blocks(comfortable).map(it => height((it,), comfortable) + gap(it, it).em * comfortable * 1pt)
  } else { () }
  (
    size: size,
    room: room(if is-full { comfortable } else { size }, front: (..front, part: if is-full { "1/2" } else { "" })).mm(),
    spare: (left - grown).mm(),
    pictures: sizes.map(each => each.map(length.mm)),
    heights: heights.map(length.mm),
    growth: growth,
    is_too_wide: widest < m.smallest,
  )
}

#for card in json("data.json").cards {
  directed(look.rtl, context [#metadata(fit(card))<fit>])
}
