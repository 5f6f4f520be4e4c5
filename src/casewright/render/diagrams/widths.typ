// The width of each letter, in thousandths of an em. The bars keep a space from being trimmed.
#let data = json("data.json")
#set text(
  font: "Libertinus Serif",
  size: 1000pt,
  kerning: false,
  weight: if data.bold { "bold" } else { "regular" },
  style: if data.italic { "italic" } else { "normal" },
)
#context {
  let bars = measure("||").width
  [#metadata(data.letters.map(letter => calc.round((measure("|" + letter + "|").width - bars).pt()))) <widths>]
}
