// Each front twice, with its letters and without. Where the two pages look alike, nothing can be read.

#import "faces.typ": *
#show: styled

#for each in json("data.json").cards {
  let m = measures(each.card.shape)
  set page(width: m.width, height: m.height, margin: 0mm)
  page(face(each, "front"))
  page({ show text: set text(fill: rgb(0, 0, 0, 0), stroke: none); face(each, "front") })
}
