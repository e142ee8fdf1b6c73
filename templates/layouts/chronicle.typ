// Sets a chronicle's tree, which chronicle/pdf.j2 describes. What a report also has is set as in a report.
#import "report.typ": data, walk, parts, role, fitted, small, sans, capitals, caption, ink, faint, rule, red

#let title-of(node) = block(width: 100%, below: 9pt, sticky: role(node) == "flows", stroke: (bottom: 1.2pt + ink), inset: (bottom: 6pt), {
  // Only these headings are bookmarks, and the contents find their pages by the id.
  place(hide([#metadata(node.id)<part>#heading(level: 1, bookmarked: true, node.title)]))
  text(size: 20pt, weight: "bold", node.title) + h(1fr) + small(size: 10pt, node.note)
})

#let contents(node) = context {
  let places = query(<part>).map(each => (each.value, each.location())).to-dict()
  let entries = parts(node).map(entry => {
    let at = places.at(entry.id)
    link(at, [#entry.title #box(width: 1fr, text(fill: rule, repeat(gap: 2pt)[.])) #at.page()])
  })
  let deep = calc.ceil(entries.len() / 3)
  title-of((id: "contents", title: node.title, note: ""))
  set text(size: 10.5pt)
  set par(leading: 0.7em)
  let columns = entries.chunks(deep).map(each => each.join(linebreak()))
  block(below: 28pt, grid(columns: (1fr,) * 3, gutter: 22pt, ..columns))
}

// A picture as wide as its place, and no higher than `height`.
#let plate(node, height) = layout(room => align(center, block(breakable: false, {
  fitted(node.picture, room.width, height, if role(node) == "drawing" { 0.7pt } else { 1pt })
  if node.caption != "" { caption(node.caption) }
})))

#let battles(node) = {
  let (head, ..rows) = parts(parts(node).first()).map(row => {
    parts(row).map(cell => [#cell.body.map(walk).join()])
  })
  set text(font: "Source Sans Pro", size: 9.5pt)
  set par(leading: 0.42em)
  block(above: 8pt, table(
    columns: (auto, 1.2fr, 1.15fr, 1fr, auto, auto, auto, 2.6fr),
    inset: (left: 0pt, right: 6pt, y: 3.2pt),
    stroke: (x, y) => (bottom: if y == 0 { 0.6pt + ink } else { 0.3pt + rule }),
    table.header(..head.map(text.with(size: 8pt, fill: faint))),
    ..rows.flatten().map(table.cell.with(breakable: false)),
  ))
}

#let set-out(node) = {
  let inner() = parts(node).map(set-out)
  if node.tag == "cover" {
    page(footer: none, margin: (x: 20mm, top: 26mm, bottom: 20mm), {
      set align(center)
      let rules(a, b) = stack(spacing: 2pt, ..(a, b).map(weight => line(length: 100%, stroke: weight + ink)))
      rules(2pt, 0.5pt)
      block(above: 20pt, below: 18pt, text(size: 1.25em, capitals(node.name)))
      block(below: 16pt, {
        let (name, ..rest) = node.title.split(": ")
        block(below: 14pt, text(size: 44pt, weight: "bold", name))
        text(size: 24pt, rest.join(": "))
      })
      block(below: 20pt, text(size: 18pt, style: "italic", node.subtitle))
      rules(0.5pt, 2pt)
      v(1fr)
      for (part, made) in parts(node).zip(inner()) {
        if part.tag == "score" { block(width: 62%, above: 14pt, align(left, made)) } else if part.tag == "plate" {
          plate(part, if data.paper == "letter" { 350pt } else { 390pt })
        } else { made }
        if part.tag in ("score", "plate") { v(1fr) }
      }
    })
  } else if node.tag == "contents" {
    contents(node)
  } else if node.tag == "part" {
    if role(node) == "flows" { v(24pt, weak: true) } else if node.id != "course" { pagebreak(weak: true) }
    title-of(node) + inner().join()
  } else if node.tag == "turn" {
    pagebreak(weak: true)
    let (front, ..rest) = parts(node)
    let (head, account) = (title-of(node), rest.map(set-out).join())
    // The map gives way to a long account, but only while its counters can be read.
    layout(room => {
      let left = room.height - measure(head + account, width: room.width).height - 22pt
      head
      align(center, block(fitted(front.picture, room.width, calc.max(left, 330pt), 0.7pt)))
      account
    })
  } else if node.tag == "account" {
    set text(size: 10.5pt)
    let (news, ..score, inset) = parts(node)
    let plaques = score.map(parts).flatten().filter(part => part.tag == "score").map(walk).join()
    block(above: 10pt, grid(columns: (1fr, 182pt), gutter: 16pt, walk(news), {
      block(below: 7pt, plaques)
      grid(
        columns: (auto, 1fr),
        gutter: 7pt,
        align: bottom,
        fitted(inset.picture, 118pt, 112pt, 1pt), par(leading: 0.4em, small(size: 8.5pt, inset.caption)),
      )
    }))
  } else if node.tag == "reckoning" {
    inner().slice(1).join()
  } else if node.tag == "section" and parts(node).any(part => part.tag == "inset") {
    heading(level: 1, node.title) + inner().join()
  } else if node.tag == "charts" {
    block(above: 14pt, grid(columns: (1fr, 1fr), gutter: 14pt, ..inner()))
  } else if node.tag in ("plate", "inset") {
    plate(node, if node.tag == "plate" { if data.paper == "letter" { 540pt } else { 590pt } } else { 300pt })
  } else if node.tag == "battles" { battles(node) } else { walk(node) }
}

#set document(title: data.tree.title, date: none)
#set text(font: "Libertinus Serif", size: 11pt, fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.52em, spacing: 0.8em)
#set page(
  paper: if data.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 14mm, top: 14mm, bottom: 18mm),
  footer: context {
    let ends = (data.tree.title, counter(page).display())
    small(size: 8.5pt, (if calc.even(here().page()) { ends.rev() } else { ends }).join(h(1fr)))
  },
)
#set heading(bookmarked: false)
#show heading.where(level: 1): it => block(
  width: 100%,
  above: 16pt,
  below: 8pt,
  sticky: true,
  stroke: (bottom: 0.5pt + rule),
  inset: (bottom: 4pt),
  capitals(it.body),
)
#show heading.where(level: 3): set text(size: 11pt)
#show heading.where(level: 3): set block(above: 10pt, below: 6pt)

#parts(data.tree).map(set-out).join()
