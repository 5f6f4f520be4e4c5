// Answers with the characters that no font has: those that measure just as the empty box does.

#let (families, characters) = json("data.json")

#let outline(character, ..style) = (("bounds", "baseline"), ("baseline", "bounds")).map(((top, bottom)) => {
  measure(text(size: 100pt, top-edge: top, bottom-edge: bottom, ..style, character))
})

#let lacks(character, ..style) = outline(character, ..style) == outline("\u{10FFFD}", ..style)

#context for (character, joins) in characters {
  // The font for mathematics has some letters of joining scripts, and cannot join them. DejaVu can join its Arabic.
  let fonts = families + ("Libertinus Serif", "DejaVu Sans Mono")
  let is-missing = if joins { fonts.all(font => lacks(character, font: font, fallback: false)) } else { lacks(character) }
  if is-missing [#metadata(character)<missing>]
}
