// Each picture of data.json on a page of its own size.
#import "picture.typ": picture

#for it in json("data.json") {
  page(
    width: calc.floor(it.width * it.scale) * 1pt,
    height: calc.floor(it.height * it.scale) * 1pt,
    margin: 0pt,
    place(top + left, picture(it, it.scale * 1pt)),
  )
}
