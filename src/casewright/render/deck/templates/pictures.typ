// A page for each face, with bleed.

#import "faces.typ": *
#show: styled

#let (cards, bleed) = json("data.json")
#for each in cards {
  let m = measures(each.card.shape)
  for side in ("front", "back") {
    page(
      width: m.width + 2mm * bleed,
      height: m.height + 2mm * bleed,
      margin: bleed * 1mm,
      fill: paper,
      foreground: draft-mark(calc.min(m.width, m.height) / 5),
      face(each, side),
    )
  }
}
