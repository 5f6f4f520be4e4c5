// Answers with the shape of each drawing, and fails if Typst cannot print one of them.

#for file in json("data.json") {
  image(file, width: 1cm, height: 1cm)
  context {
    let size = measure(image(file))
    [#metadata(size.width / size.height)<aspect>]
  }
}
