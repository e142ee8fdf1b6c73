// A picture of the map, at so many points to one of its units. Its layers may be larger than it.
#let picture(it, scale) = box(width: it.width * scale, height: it.height * scale, {
  for (index, layer) in it.layers.enumerate() {
    // The ground stops short of the top layer's edge, or a hairline of it would show there.
    let inset = if index == 0 and it.layers.len() > 1 { 2 } else { 0 }
    let size = (width: layer.width * scale, height: layer.height * scale)
    place(top + left, dx: inset * scale, dy: inset * scale, box(
      width: (it.width - 2 * inset) * scale,
      height: (it.height - 2 * inset) * scale,
      clip: true,
      place(
        top + left,
        dx: (layer.x - it.x - inset) * scale,
        dy: (layer.y - it.y - inset) * scale,
        box(..size, image(layer.file, ..size, fit: "stretch")),
      ),
    ))
  }
})
