// The one way to set a face: make the `card` that a design is given, and call its `front` or `back`.

#import "inside.typ": *
#import "design.typ" as built-in

// Card printers ask for an eighth of an inch between the cut and all that matters. Half a line's thickness comes on top.
#let safe = 3.5mm

#let own-design = if look.template == none { (:) } else {
  import look.template as template
  assert("front" in dictionary(template), message: "it does not define `front(card)`")
  dictionary(template)
}

#let measures(shape) = {
  let format = look.formats.at(shape)
  (..format, width: format.width * 1mm, height: format.height * 1mm, unit: format.scale * 1mm)
}

#let or-none(string) = if string != "" { string }
#let is-digits(string) = string.codepoints().all(each => each in "0123456789")
#let as-number(sign) = if sign.len() in range(1, 19) and sign.first() != "0" and is-digits(sign) { int(sign) } else { or-none(sign) }

#let on-both-faces(shape, pile, extras, tone-name) = {
  let (m, colour) = (measures(shape), tone(tone-name))
  (
    ..look.extras.map(key => (key, extras.at(key, default: none))).to-dict(),
    pile: pile,
    width: m.width,
    height: m.height,
    bleed: look.full_bleed * 1mm,
    margin: safe,
    unit: m.unit,
    text-size: m.largest * 1pt,
    shape: shape,
    colours: (..colours, tone: colour, on-tone: on(colour), gilt: gilt(colour), ink: inked(colour)),
    fonts: (text: text-font, title: title-font),
    is-filled: filled,
    is-for-printer: look.is_for_printer,
    language: look.language,
    is-rtl: look.rtl,
    case: line-of(look.title, width: 0.6 * (m.width - 2 * safe)),
  )
}

// Blocks as one piece of content. In a trial, a dot shows where the room that they were given ends.
#let ready(blocks, report: none, inset: 0em) = if blocks != () {
  if look.is_trial { for it in blocks { marked(it.index, "room", dot(bottom + left)) } }
  block(width: 100%, spacing: 0.8em - inset, inset: (top: inset), tidy(layout(room => {
    if report != none and blocks.first().kind == "Paper" { report(widest-size((body: blocks), room.width)) }
    stacked(blocks, room.width)
  })))
}

// It fills a box that is made for it. In the flow of a card it takes a third, and less as the text shrinks.
#let picture-of(it, m, report) = block(width: 100%, spacing: 0.8em, tidy(layout(room => {
  let caption = if it.caption == () { 0mm } else { measure(caption-of(it, room.width), width: room.width).height + 0.5 * text.size }
  let whole = m.height - 2 * safe
  let height = if room.height < 0.7 * whole { room.height - caption } else { whole / 3 * calc.min(text.size.pt() / m.largest, 1) }
  let it = (..it, fit: if it.fit == "full" { "cover" } else { it.fit })
  let size = picture-size(it, room.width, calc.max(height, 1mm))
  if report != none { report((picture: size.map(length.mm))) }
  stacked(((..it, size: size),), room.width)
})))

#let covering(picture, report: none) = layout(room => {
  if report != none { report((art: (room.width.mm(), room.height.mm()))) }
  drawn(picture, room.width, room.height, fit: "cover")
})

#let lead-of(it, width) = (
  label: marked(it.index, "label", line-of(it.label, width: width * 0.6)),
  terms: if it.notes != () { marked(it.index, "terms", it.notes.map(note => box(line-of(note))).join[ · ]) },
  number: marked(it.index, "number", [#it.number]),
  cost: if it.cost != "" { marked(it.index, "cost", ours(it.cost)) },
  row: ready((it,)),
)

#let front-of(each, report) = {
  let (card, m) = (each.card, measures(each.card.shape))
  let numbered(blocks, first) = blocks.enumerate(start: first).map(((index, it)) => (..it, index: index))
  let (body, foot) = (numbered(card.front.body, 0), numbered(card.front.foot, card.front.body.len()))
  let (front, width) = ((..card.front, body: body, foot: foot), m.width - 2 * safe)
  let picture = body.find(it => it.kind == "Picture" and it.is_illustration)
  let is-document(it) = it.kind in ("Paper", "Slip")
  (
    ..on-both-faces(card.shape, card.pile, card.extras, front.tone),
    number: as-number(plain(front.corner)),
    title: if front.title != () { marked(0, "title", line-of(front.title, width: 0.72 * width)) },
    plain: (title: plain(front.title), case: plain(look.title)),
    type: if front.badge != none { plain(front.badge.name) },
    type-index: if front.badge != none { front.badge.place },
    kicker: or-none(plain(front.kicker)),
    part: or-none(front.part),
    picture: if picture != none { picture-of(picture, m, report) },
    art: if picture != none { marked(picture.index, "whole", covering(picture.image, report: report)) },
    picture-fit: if picture != none { picture.fit },
    caption: if picture != none and picture.caption != () { marked(picture.index, "caption", line-of(picture.caption, width: width)) },
    text: ready(body.filter(it => it != picture and not is-document(it)).map(it => {
      if it.kind == "Lines" { (..it, spare: 0.62 * m.height) } else { it }
    })),
    document: ready(body.filter(is-document), report: if report != none { size => report((is_too_wide: size < m.smallest)) }),
    // Typst drops the gap between blocks at a `v(1fr)`, so these bring their own.
    foot: ready(foot, inset: 0.6em),
    effects: ready(foot.filter(it => it.kind != "Choice"), inset: 0.6em),
    leads: foot.filter(it => it.kind == "Choice").map(it => lead-of(it, width)),
    ends-in-row: foot != () and is-ruled(foot.last()),
    inside: inside((..card, front: front), each.fit, m, report),
  )
}

// It holds nothing of the front, so that no design can give a card away by accident.
#let back-of(card) = {
  let back = card.back
  (
    ..on-both-faces(card.shape, card.pile, card.extras, back.tone),
    ..(title: none, type: none, picture: none, text: none, document: none, foot: none),
    leads: (),
    number: if type(back.sign) == str { as-number(back.sign) },
    emblem: if type(back.sign) != str { drawn(back.sign, 100%, 100%) },
    caption: or-none(back.caption),
    art: if filled and back.picture != none { covering(back.picture) },
    plain: (case: plain(look.title)),
  )
}

// What players find a card by, where a design has left it off the back.
#let tag(card, fit) = {
  let words = (if fit.lacks_number { card.back.sign }, if fit.lacks_caption { card.back.caption }).filter(each => each != none)
  if words != () {
    let lettering = squeezed(titled(words.join[ · ], size: 13pt, weight: "bold"), measures(card.shape).width - 2 * safe - 4mm)
    place(bottom + center, box(fill: paper, stroke: 0.5pt + main, radius: 1mm, inset: 2mm, lettering))
  }
}

// To its trim size. What it draws in the bleed reaches beyond that, and whoever places it cuts it off.
#let face(each, side, report: none) = {
  let m = measures(each.card.shape)
  // A design is made for one size, so halves and tiles keep ours.
  let is-own = each.card.shape == "card" and side in own-design
  let draw = if is-own { own-design } else { dictionary(built-in) }.at(side)
  let card = if side == "front" { front-of(each, report) } else { back-of(each.card) }
  let size = if side == "back" { m.largest } else if each.fit.is_full { each.fit.size } else { each.fit.base }
  let ground = if is-own { (fill: area(paper), outset: card.bleed) }
  block(width: m.width, height: m.height, inset: safe, breakable: false, ..ground, {
    // What may break would be squeezed into the room that is left, where nobody could tell that it does not fit.
    set block(breakable: false)
    show footnote: it => assert(false, message: "a footnote would print off the card")
    text(size: size * 1pt, directed(look.rtl, align(top + start, [#draw(card)])))
    if side == "back" { tag(each.card, each.fit) } else if look.is_trial { marked(0, "end", dot(left)) + marked(0, "end", dot(bottom + left)) }
  })
}
