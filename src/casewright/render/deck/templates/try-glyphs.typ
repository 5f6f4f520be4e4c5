// Answers with the characters that no font has: those that measure just as the empty box does.

#let outline(character) = (("bounds", "baseline"), ("baseline", "bounds")).map(((top, bottom)) => {
  measure(text(size: 100pt, top-edge: top, bottom-edge: bottom, character))
})

#context {
  let empty-box = outline("\u{10FFFD}")
  for character in json("data.json").characters {
    if outline(character) == empty-box [#metadata(character)<missing>]
  }
}
