// Sets each drawing on a small, clear page and answers with its shape. It fails if Typst cannot print one of them.

#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for file in json("data.json") {
  page(context {
    let size = measure(image(file))
    [#metadata(size.width / size.height)<aspect>]
    if size.width > size.height { image(file, width: 400pt) } else { image(file, height: 400pt) }
  })
}
