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
      fill: if filled { main } else { paper },
      foreground: draft-mark(m.width / 5),
      background: centred-at(m.width / 2 + bleed * 1mm, m.height / 2 + bleed * 1mm, ground(each.card, side)),
      face(each, side, is-safe: bleed > 0),
    )
  }
}
