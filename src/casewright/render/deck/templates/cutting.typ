// A page of cards, with its crop marks, its caption and a ruler to check the scale.

#import "faces.typ": *

#let bleed = 1.5mm
// Faces overlap this much, or a viewer shows a hairline between them.
#let seam = 0.08mm
#let mark = 3mm
#let pen = 0.3pt + black

#let ruler = box(width: 50mm, height: 2mm, place(bottom + left, curve(stroke: pen, curve.line((50mm, 0mm)), ..range(11).map(at => (
  curve.move((at * 5mm, 0mm)),
  curve.line((at * 5mm, if calc.even(at) { -1.8mm } else { -1mm })),
)).flatten())))

#let caption(sheet, width) = {
  set text(size: 6.5pt, fill: luma(70), hyphenate: false)
  let how = if sheet.caption == "fronts" and look.layout != "fronts" { (words.at(look.layout.replace("-", "_")),) } else { () }
  let scale = [#words.scale #h(1mm) #ruler #h(0.6mm) 5 cm]
  let about = (box(line-of(look.title)), sheet.number, words.at(sheet.caption), ..how).join([ · ])
  box(width: width, context grid(
    columns: (1fr, auto),
    align: left + bottom,
    squeezed(about, width - measure(scale).width - 3mm), scale,
  ))
}

#let crop-marks(xs, ys) = {
  let (near, far) = (bleed + 0.3mm, bleed + 0.3mm + mark)
  let strokes = (
    ..xs.map(x => (((x, ys.first() - near), (x, ys.first() - far)), ((x, ys.last() + near), (x, ys.last() + far)))).join(),
    ..ys.map(y => (((xs.first() - near, y), (xs.first() - far, y)), ((xs.last() + near, y), (xs.last() + far, y)))).join(),
  )
  for (start, end) in strokes { place(top + left, line(start: start, end: end, stroke: pen)) }
}

// Small crosses where cuts meet, which still guide the knife once the margins are gone.
#let corner-crosses(slots) = {
  let arm = 0.9mm
  let corners = slots.map(s => (s.x, s.x + s.width).map(x => (s.y, s.y + s.height).map(y => (x, y))).join()).join()
  let strokes = corners.dedup(key: corner => corner.map(side => calc.round(side.mm(), digits: 1))).map(((x, y)) => (
    curve.move((x - arm, y)), curve.line((x + arm, y)), curve.move((x, y - arm)), curve.line((x, y + arm)),
  ))
  place(top + left, curve(stroke: 0.3pt + gilt(main), ..strokes.flatten()))
}

// A face bleeds only where no other card lies, since neighbours share their cuts.
#let bleeds(slots) = slots.map(slot => ((-1, 0), (1, 0), (0, -1), (0, 1)).map(((dx, dy)) => {
  for s in slots { if calc.abs(s.x - slot.x - dx * s.width) + calc.abs(s.y - slot.y - dy * s.height) <= 1mm { return seam } }
  bleed
}))

#let bled(face, slot, (west, east, north, south)) = place(top + left, dx: slot.x - west, dy: slot.y - north, block(
  width: slot.width + west + east,
  height: slot.height + north + south,
  clip: true,
  centred-at(west + slot.width / 2, north + slot.height / 2, if slot.turn == 0 { face } else { rotate(slot.turn * 1deg, face) }),
))

#let guides(slots, kind) = {
  let cuts(edges) = slots.map(edges).flatten().dedup(key: edge => calc.round(edge.mm(), digits: 1)).sorted()
  let (xs, ys) = (cuts(s => (s.x, s.x + s.width)), cuts(s => (s.y, s.y + s.height)))
  crop-marks(xs, ys)
  // Cards are cut from the front, and a cross on a back that drifts would stay on the card.
  if kind != "backs" { corner-crosses(slots.filter(s => s.side == "front")) }
  if kind == "fold" {
    let (start, end) = if xs.len() > 2 { ((50%, 5mm), (50%, ys.last() + 5mm)) } else { ((5mm, 50%), (100% - 5mm, 50%)) }
    place(top + left, line(start: start, end: end, stroke: (paint: black, thickness: 0.4pt, dash: "dashed")))
  }
}

#let card-page(sheet, faces) = page(margin: 0mm, footer: none, {
  // Without their cards, the slots of most pages are alike, and Typst remembers what it has made of them.
  let slots = sheet.slots.map(s => (..s, card: none, x: s.x * 1mm, y: s.y * 1mm, width: s.width * 1mm, height: s.height * 1mm))
  for each in faces.zip(slots, bleeds(slots)) { bled(..each) }
  guides(slots, sheet.caption)
  if sheet.has_side_caption {
    place(left + horizon, dx: 4.6mm, rotate(-90deg, reflow: true, caption(sheet, 200mm)))
  } else {
    place(bottom + center, dy: -4.8mm, caption(sheet, 186mm))
  }
})
