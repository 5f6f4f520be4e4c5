// The front and the back of a card. Each is drawn to its trim size: whoever places it adds the bleed.

#import "blocks.typ": *

// Text keeps an eighth of an inch from the cut, as card printers ask.
#let safe = 3.2mm

#let measures(shape) = {
  let format = look.formats.at(shape)
  let unit = format.scale * 1mm
  let (frame, pad) = (2.5 * unit, 2.5 * unit)
  let width = format.width * 1mm
  (..format, width: width, height: format.height * 1mm, unit: unit, frame: frame, pad: pad, column: width - 2 * (frame + pad))
}

#let has-header(front) = front.title != () or front.corner != () or front.kicker != ()

// Needs context.
#let header(front, m, size) = if has-header(front) {
  let colour = tone(front.tone)
  let corner = if front.corner != () {
    squeezed(titled(line-of(front.corner), size: 15pt * m.scale, weight: "bold", fill: gilt(colour)), m.column / 3)
  }
  let width = m.column - if corner == none { 0mm } else { measure(corner).width + 2 * m.unit }
  let full = m.largest * 1.24pt
  let natural = measure(titled(line-of(front.title), size: full)).width
  let size = if natural <= width { full } else if natural * 0.85 <= width { full * 0.99 * (width / natural) } else {
    calc.min(full * 0.85, size * 1.25)
  }
  let kicker = (line-of(front.kicker, width: width), front.part).filter(each => each not in (none, "")).join([ · ])
  let lines = (
    if kicker != none { spaced(kicker, size: calc.max(7.4pt * m.scale, 6pt), fill: gilt(colour)) },
    if front.title != () { titled(line-of(front.title, width: width), size: size, fill: on(colour), hyphenate: natural > 1.7 * width or not plain(front.title).contains(" ")) },
  ).filter(each => each != none)
  set par(leading: 0.34 * size)
  let title = if lines == () { line(length: 100%, stroke: 0.4pt + gilt(colour)) } else { stack(spacing: 1.1 * m.unit, ..lines) }
  let inset = calc.max(1.7 * m.unit, safe - m.frame)
  block(width: 100%, inset: (x: m.pad, top: inset, bottom: 2.1 * m.unit), fill: area(colour), stroke: (bottom: 0.9pt * m.scale + trim), {
    grid(columns: (0mm, width, 1fr), align: (left, left + horizon, right + horizon), v(4 * m.unit), title, corner)
  })
}

#let insets(front, m) = (
  x: m.pad,
  top: 2.7 * m.unit,
  bottom: if front.foot != () and is-ruled(front.foot.last()) { calc.max(0.8 * m.unit, safe - m.frame - 0.6mm) } else { m.pad },
)

#let with-picture-sizes(blocks, sizes) = {
  let sizes = sizes.rev()
  () + for it in blocks { (if it.kind == "Picture" { (..it, size: sizes.pop()) } else { it },) }
}

// Keeps a card with nothing to say from looking like a misprint.
#let thumbprint(radius) = box(width: 2 * radius, height: 2.4 * radius, {
  whorl(radius, radius * 1.3, radius / 12, radius, radius / 9, (paint: tint(trim, 55%), thickness: radius / 26))
})

#let front-face(card, fit) = {
  let (front, m) = (card.front, measures(card.shape))
  set text(size: fit.size * 1pt)
  let body = stacked(with-picture-sizes(front.body, fit.pictures.map(size => size.map(side => side * 1mm))), m.column)
  let is-centred = front.body.all(it => it.kind != "Item" and it.at("style", default: "centred") == "centred")
  let content = block(width: 100%, height: 100%, inset: insets(front, m), {
    if is-centred { v(1fr) }
    body
    if not is-centred and front.foot == () and fit.spare > 12 * m.scale { v(4.5 * m.unit) + align(center, flourish(16 * m.unit)) }
    if front.body == () and fit.spare > 24 * m.scale { align(center, thumbprint(calc.min(fit.spare * 0.3mm, 14 * m.unit))) }
    v(1fr)
    if front.body != () and front.foot != () { v(gap(front.body.last(), front.foot.first())) }
    stacked(front.foot, m.column)
  })
  block(width: m.width, height: m.height, inset: m.frame, block(
    width: 100%,
    height: 100%,
    radius: 1.7 * m.unit,
    clip: true,
    stroke: if not filled { 0.5pt + main },
    grid(rows: (auto, 1fr), columns: 100%, fill: (_, row) => if row == 1 { area(paper) }, context header(front, m, fit.size * 1pt), content),
  ))
}

#let medallion(radius, colour) = {
  let ring(radius, ..style) = place(center + horizon, circle(radius: radius, ..style))
  let tick = 2 * calc.pi * radius * 0.915 / 60
  ring(radius, fill: area(colour), stroke: radius * 0.025 + trim)
  ring(radius * 0.915, stroke: (paint: trim, thickness: radius * 0.06, dash: (tick * 0.2, tick * 0.8)))
  ring(radius * 0.82, fill: area(paper), stroke: radius * 0.015 + trim)
}

// The part of a back that a whole pile shares.
#let back-ground(shape, tone-name, caption) = {
  let (m, colour) = (measures(shape), tone(tone-name))
  let margin = 3.6 * m.unit
  let (width, height) = (m.width - 2 * margin, m.height - 2 * margin)
  let radius = calc.min(13.5 * m.unit, height * 0.27)
  let ridge = (paint: if filled { color.mix((trim, 34%), (colour, 66%)) } else { tint(trim, 45%) }, thickness: if filled { 0.62 } else { 0.15 } * m.unit)
  let plaque(body) = block(width: width * 0.8, fill: if filled { colour } else { paper }, stroke: 0.5pt + trim, radius: 0.8 * m.unit, inset: (y: 2 * m.unit), align(center, body))
  let lettered(passage, size) = plaque(fitted-title(passage, width * 0.72, height * 0.1, size * m.scale, body => {
    set par(leading: 0.4em)
    titled(spaced(body), fill: on(colour))
  }))
  place(top + left, dx: margin, dy: margin, block(width: width, height: height, radius: 1.7 * m.unit, fill: area(colour), stroke: 0.9pt * m.scale + trim, inset: m.unit, {
    let (width, height) = (width - 2 * m.unit, height - 2 * m.unit)
    block(width: width, height: height, radius: m.unit, clip: true, stroke: 0.35pt + trim, {
      whorl(width / 2, height / 2, radius + 1.8 * m.unit, calc.sqrt(calc.pow(width.mm(), 2) + calc.pow(height.mm(), 2)) * 0.52mm, 1.75 * m.unit, ridge)
    })
    medallion(radius, colour)
    if shape == "card" { place(top + center, dy: height * 0.085, lettered(look.title, 10.5pt)) }
    if caption != "" and shape != "tile" {
      place(bottom + center, dy: if shape == "card" { -height * 0.085 } else { -0.4 * m.unit }, lettered((((caption, false, false),),), 10.5pt))
    }
  }))
}

#let back-face(card) = {
  let (back, m) = (card.back, measures(card.shape))
  let side = calc.min(13.5 * m.unit, (m.height - 7.2 * m.unit) * 0.27) * 1.2
  block(width: m.width, height: m.height, {
    back-ground(card.shape, back.tone, back.caption)
    place(center + horizon, if type(back.sign) == str {
      squeezed(titled(back.sign, size: side * 0.86, weight: "bold", fill: inked(tone(back.tone))), side * 1.08)
    } else { drawn(back.sign, side * 0.95, side * 0.95) })
  })
}

#let face(each, side) = if side == "front" { front-face(each.card, each.fit) } else { back-face(each.card) }
