// A page of just the size of a diagram: its shapes, and its labels over them.
#let data = json("data.json")
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
#set document(title: data.title)
#set text(font: ("Libertinus Serif", ..data.families), lang: data.language, dir: ltr, top-edge: 0pt, bottom-edge: 0pt)
#set text(overhang: false)
#place(top + left, image("diagram.svg", width: 100%, height: 100%))

#let share-before = (start: 0, middle: 0.5, end: 1)
#context for label in data.labels {
  let body = {
    set text(dir: if label.rtl { rtl } else { ltr })
    block(text(
      size: label.size * 1pt,
      weight: if label.bold { "bold" } else { "regular" },
      style: if label.italic { "italic" } else { "normal" },
      fill: rgb(label.ink),
      label.text,
    ))
  }
  let across = measure(body).width
  let x = label.x * 1pt - across * share-before.at(label.anchor)
  place(top + left, dx: x, dy: label.y * 1pt, block(width: across + 0.1pt, body))
}
