// The page, type and spacing of Frayprint's handouts, as a function for a book's `show` rule.
#let accent = rgb("#9c2b21")
#let book(title: "", justify: false, body) = {
  // A state is far quicker than a query for the last heading on each page.
  let chapter = state("chapter", "")
  set document(title: title)
  set page(
    paper: "a4", margin: (x: 17mm, top: 20mm, bottom: 18mm), columns: 2,
    header: context align(right, text(7pt, luma(90), weight: 600, upper(chapter.get()))),
    footer: context align(right, text(8.5pt, accent, weight: 600, counter(page).display())),
  )
  set columns(gutter: 7mm)
  set text(
    font: "Fira Sans", stretch: 75%, size: 10.5pt, lang: "en", hyphenate: true,
    top-edge: 0.8em, bottom-edge: -0.2em,
  )
  set strong(delta: 200)
  // Frayprint weighs the whole paragraph in ragged text too, which Typst does only when asked.
  set par(leading: 0.28em, spacing: 0.78em, justify: justify, linebreaks: "optimized")
  show heading: set text(font: "Zilla Slab", weight: 700)
  show heading.where(level: 1): set text(14.5pt, accent)
  show heading.where(level: 1): set block(above: 19pt, below: 7pt)
  show heading.where(level: 1): it => chapter.update(it.body) + it
  show heading.where(level: 2): set text(12pt)
  show heading.where(level: 2): set block(above: 13pt, below: 5pt)
  place(top, float: true, scope: "parent", text(30pt, font: "Zilla Slab", weight: 700, title))
  body
}
