// Places and the roads between them or, where those would be a tangle, each place with a list of its journeys.

#import "board.typ": *

#let spot(it, radius) = {
  let colour = if it.caption == "" { paper } else { main }
  let ink = if colour == paper { inked(main) } else { on(colour) }
  box(width: 2 * radius, height: 2 * radius, {
    place(top + left, circle(radius: radius, fill: if filled { colour } else { paper }, stroke: (if colour == paper { 1.8pt } else { 3pt }) + main))
    place(center + horizon, circle(radius: radius * 0.9, stroke: 0.4pt + trim))
    set par(leading: 0.35em)
    place(center + horizon, stack(
      spacing: radius * 0.14,
      diamond(radius * 0.17, if colour == paper { accent } else { gilt(colour) }),
      fitted-title(it.name, radius * 1.5, radius * 0.7, radius * 0.27, body => titled(body, fill: ink)),
      ..if it.caption != "" { (squeezed(spaced(it.caption, size: radius * 0.2, fill: ink), radius * 1.1),) },
    ))
  })
}

#let drawn-map(content) = {
  let (plan, (width, height)) = (content.plan, content.field.map(side => side * 1mm))
  let point(at) = plan.points.at(at).map(side => side * 1mm)
  let road = if filled { (paint: tint(trim, 70%), thickness: 4mm) } else { 0.9pt + main }
  align(center + horizon, box(width: width, height: height, {
    for label in plan.labels { place(top + left, line(start: point(label.start), end: point(label.to), stroke: road)) }
    for label in plan.labels {
      let journey = content.places.at(label.start).journeys.find(each => each.to == label.to)
      let ((x0, y0), (x1, y1)) = (point(label.start), point(label.to))
      let head = polygon(fill: inked(accent), (0mm, 0mm), (4.2mm, 1.4mm), (0mm, 2.8mm))
      let sign = if journey.is_same_back { clock(4mm, inked(main)) } else { rotate(calc.atan2((x1 - x0).mm(), (y1 - y0).mm()), head) }
      centred-at(..label.at.map(side => side * 1mm), box(width: 15mm, height: 11.5mm, radius: 2mm, fill: paper, stroke: 0.6pt + main, {
        stack(spacing: 1.4mm, sign, squeezed(titled(journey.cost, size: 10pt), 13mm))
      }))
    }
    for (at, it) in content.places.enumerate() { centred-at(..point(at), spot(it, plan.radius * 1mm)) }
  }))
}

#let listed-map(places) = for it in places {
  let journey(each) = box(grid(
    columns: (auto, auto),
    column-gutter: 0.4em,
    line-of(places.at(each.to).name, width: 100mm), text(weight: "semibold", fill: inked(accent), each.cost),
  ))
  block(breakable: it.journeys.len() > 60, width: 100%, stroke: (top: hairline), inset: (y: 2.5mm), grid(
    columns: (auto, 1fr),
    column-gutter: 6mm,
    align: horizon,
    spot(it, 13mm), text(size: 10pt, it.journeys.map(journey).join([#h(0.9em) ])),
  ))
}

#let draw(heading, content) = {
  banner(heading, height: 28mm)
  v(7mm)
  if content.plan == none { backed(listed-map(content.places)) } else {
    block(width: 100%, height: page-height - 36mm, radius: 2mm, fill: area(tint(trim, 14%)), stroke: 0.6pt + trim, drawn-map(content))
  }
}
