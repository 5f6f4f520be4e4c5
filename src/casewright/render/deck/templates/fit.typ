// Sets each front on a page of its own, and answers with what its parts found of their room.
// In a trial of a designer's template the pages are looked at too, and each back that it draws follows its front.

#import "faces.typ": *
#show: styled
#let (cards, has_backs, pictures) = json("data.json")

// A page need not carry a copy of each picture. A colour tells where one lies, which it is and how it is fitted.
#show image: it => {
  let index = if type(it.source) == str { pictures.position(name => name == it.source.split("/").last()) }
  // A block grows beyond its room only if it is told to. A share of the room would count twice, unless both sides are given.
  let given = (width: it.width, height: it.height).pairs().filter(((_, side)) => side != auto)
  let shares = if given.len() == 1 { given.map(array.last).filter(side => type(side) != fraction and side.ratio != 0%) } else { () }
  let is-known = index != none and shares.all(side => side.ratio <= 100% and side.length == 0pt)
  let mark = if is-known { rgb(2, index, ("cover", "contain", "stretch").position(fit => fit == it.fit), 4) } else { picture-mark }
  block(fill: mark, ..if shares == () { given.to-dict() }, hide(it))
}

// To compile a pattern takes as long as to set a back, so each is made once.
#let digits = regex("[0-9]+")
#let pattern(words) = regex("(?i)(^|\\b)" + words.replace(regex("[\\\\.+*?()|\\[\\]{}^$]"), it => "\\" + it.text) + "($|\\b)")

#let found(piece, it) = context if text.stroke == none { marked(0, piece, it) } else { it }

#let with-number(sign, piece, body) = {
  let is-word = type(sign) == str and not is-digits(sign)
  show if is-word { pattern(sign) } else { digits }: it => if is-word or it.text.trim("0", at: start) == sign { found(piece, it) } else { it }
  body
}

#let marked-back(each) = {
  let (sign, caption) = each.card.back
  with-number(sign, "number", if caption == "" { face(each, "back") } else {
    show pattern(caption): found.with("caption")
    face(each, "back")
  })
}

#for (at, each) in cards.enumerate() {
  let m = measures(each.card.shape)
  set page(width: m.width, height: m.height, margin: 0mm)
  let front = face(each, "front", report: answer => [#metadata((at, answer))<casewright-fit>])
  let number = plain(each.card.front.corner)
  let is-on-the-back = look.layout != "fronts" and type(each.card.back.sign) == str
  page(if look.is_trial and number != "" and not is-on-the-back { with-number(number, "corner", front) } else { front })
  if has_backs and "back" in own-design { page(marked-back(each)) }
}
