// Lettering and ornaments, which know nothing of a case.

// The built-in font has no Cyrillic small capitals, and small letters look ill when spaced.
#let cyrillic = regex("\\p{Cyrillic}+")
// Spacing would part letters that must join.
#let joining = regex("[\u{590}-\u{109f}\u{1780}-\u{18af}]+")
#let spaced(body, ..style) = text(tracking: 0.07em, hyphenate: false, ..style, {
  show cyrillic: set text(tracking: 0.02em)
  show joining: set text(tracking: 0em)
  smallcaps(body)
})

// Shrinks what is too large for its place.
#let squeezed(body, width, height: 1000mm) = context {
  let size = measure(body)
  if size.width <= width and size.height <= height { body } else {
    let factor = calc.min(width / size.width, height / size.height)
    box(scale(factor * 100%, reflow: true, box(width: size.width, body)))
  }
}

// Sets a title as large as its place allows, on several lines if need be. `words` is its plain text.
#let shrunk-title(title, words, width, height, size, style) = context {
  let set-at(size) = block(width: width, text(size: size, style(title)))
  let longest = words.split(" ").sorted(key: str.len).last()
  let widest = measure(text(size: size, style(longest))).width
  let size = if widest > width { size * calc.max(0.97 * width / widest, 0.6) } else { size }
  while measure(set-at(size)).height > height and size > 1pt { size *= 0.92 }
  set-at(size)
}

#let centred-at(x, y, body) = place(top + left, dx: x - 500mm, dy: y - 500mm, block(width: 1000mm, height: 1000mm, align(center + horizon, body)))

// A fingerprint: broken rings that lean and drift as they widen, around the point (x, y) of its box.
// It is an SVG because Typst is slow to write a dashed curve of its own, and every back has thirty.
#let whorl(x, y, first, reach, pitch, pen) = {
  let number(value) = str(calc.round(if type(value) == length { value.pt() } else { value }, digits: 2)).replace("−", "-")
  let rings = for ring in range(int((reach - first) / pitch) + 1) {
    let radius = first + ring * pitch
    let ridges = range(5).map(at => (radius * (0.25 + calc.rem(ring * 37 + at * at * 53 + at * 11, 29) / 17), pitch * 0.9))
    let attributes = (
      rx: number(radius),
      ry: number(radius + ring * pitch * 0.2),
      transform: "translate(0 " + number(-ring * pitch * 0.1) + ") rotate(" + number(8 + ring * 1.1) + ")",
      stroke-dasharray: ridges.flatten().map(number).join(" "),
      stroke-dashoffset: number(ring * ring * 1.7 * pitch),
    )
    "<ellipse " + attributes.pairs().map(((name, value)) => name + "='" + value + "'").join(" ") + "/>"
  }
  let half = reach * 1.35 + pen.thickness
  let view = (-half, -half, 2 * half, 2 * half).map(number).join(" ")
  let style = "fill:none;stroke-linecap:round;stroke:" + rgb(pen.paint).to-hex() + ";stroke-width:" + number(pen.thickness)
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "' style='" + style + "'>" + rings + "</svg>"
  place(top + left, dx: x - half, dy: y - half, box(width: 2 * half, height: 2 * half, image(bytes(svg), width: 100%, height: 100%)))
}
