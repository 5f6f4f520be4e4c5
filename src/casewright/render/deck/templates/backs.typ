// The back of a card.

#import "card.typ": *

#let medallion(radius, colour) = {
  let ring(radius, ..style) = place(center + horizon, circle(radius: radius, ..style))
  let tick = 2 * calc.pi * radius * 0.915 / 60
  ring(radius, fill: area(colour), stroke: radius * 0.025 + trim)
  ring(radius * 0.915, stroke: (paint: trim, thickness: radius * 0.06, dash: (tick * 0.2, tick * 0.8)))
  ring(radius * 0.82, fill: area(paper), stroke: radius * 0.015 + trim)
}

// The part of a back that a whole pile shares.
#let back-ground(shape, tone-name, caption, has-picture) = {
  let (m, colour) = (measures(shape), tone(tone-name))
  let margin = calc.max(3.6 * m.unit, safe)
  let (width, height) = (m.width - 2 * margin, m.height - 2 * margin)
  let radius = calc.min(13.5 * m.unit, height * 0.27)
  let ridge = (paint: if filled { color.mix((trim, 34%), (colour, 66%)) } else { tint(trim, 45%) }, thickness: if filled { 0.62 } else { 0.15 } * m.unit)
  let plaque(body) = block(width: width * 0.8, fill: if filled { colour } else { paper }, stroke: 0.5pt + trim, radius: 0.8 * m.unit, inset: (y: 2 * m.unit), align(center, body))
  let lettered(passage, size) = plaque(fitted-title(passage, width * 0.72, height * 0.1, size * m.scale, body => {
    set par(leading: 0.4em)
    titled(spaced(body), fill: on(colour))
  }))
  place(top + left, dx: margin, dy: margin, block(width: width, height: height, radius: 1.7 * m.unit, inset: m.unit, ..if not has-picture { (fill: area(colour), stroke: 0.9pt * m.scale + trim) }, {
    let (width, height) = (width - 2 * m.unit, height - 2 * m.unit)
    block(width: width, height: height, radius: m.unit, clip: true, stroke: if not has-picture { 0.35pt + trim }, if not has-picture {
      whorl(width / 2, height / 2, radius + 1.8 * m.unit, calc.sqrt(calc.pow(width.mm(), 2) + calc.pow(height.mm(), 2)) * 0.52mm, 1.75 * m.unit, ridge)
    })
    medallion(radius, colour)
    if shape == "card" and not has-picture { place(top + center, dy: height * 0.085, lettered(look.title, 10.5pt)) }
    if caption != "" and shape != "tile" {
      place(bottom + center, dy: if shape == "card" { -height * 0.085 } else { -0.4 * m.unit }, lettered(literal(caption), 10.5pt))
    }
  }))
}

#let back-face(card) = {
  let (back, m) = (card.back, measures(card.shape))
  let side = calc.min(13.5 * m.unit, (m.height - 2 * calc.max(3.6 * m.unit, safe)) * 0.27) * 1.2
  block(width: m.width, height: m.height, {
    back-ground(card.shape, back.tone, back.caption, filled and back.picture != none)
    place(center + horizon, if type(back.sign) == str {
      squeezed(titled(back.sign, size: side * 0.86, weight: "bold", fill: inked(tone(back.tone))), side * 1.08)
    } else { drawn(back.sign, side * 0.95, side * 0.95) })
  })
}

