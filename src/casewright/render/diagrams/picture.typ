// A page of just the size of a diagram.
#let data = json("data.json")
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
#set document(title: data.title)
#image("diagram.svg", width: 100%, height: 100%)
