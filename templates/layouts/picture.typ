// A picture of the map, at so many points to one of its units. Its layers may be larger than it.
#let picture(it, scale) = box(
  width: it.width * scale,
  height: it.height * scale,
  clip: true,
  for layer in it.layers {
    let size = (width: layer.width * scale, height: layer.height * scale)
    place(
      top + left,
      dx: (layer.x - it.x) * scale,
      dy: (layer.y - it.y) * scale,
      box(..size, image(layer.file, ..size, fit: "stretch")),
    )
  },
)
