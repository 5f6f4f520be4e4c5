// Fails if Typst cannot print one of the pictures.

#for file in json("data.json") { image(file, width: 1cm, height: 1cm) }
