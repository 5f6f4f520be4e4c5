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
  let size = m.largest
  while spare(size) < 0mm and size > m.smallest {
    size = calc.max(calc.min(calc.ceil(guess(size) * 4) / 4, size - 0.25), m.smallest)
  }
  let left = spare(size)
  let is-full = left < 0mm
  while spare(size) < 0mm and size > 0.05 { size = calc.min(guess(size), size * 0.95) }

  let sizes = sized(least(size) + calc.max(left, 0mm) / calc.max(pictures.len(), 1))
  let grown = sizes.zip(sized(least(size))).map(((now, before)) => now.last() - before.last()).sum(default: 0mm)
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
  )
}

#for card in json("data.json").cards {
  context [#metadata(fit(card))<fit>]
}
