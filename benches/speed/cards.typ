// The peer: the 12 pages of cards, as someone would write them by hand.
#let faces = sys.inputs.faces.split(",")
#let fit = sys.inputs.fit
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.1mm))

#let front(face, ink, width, height) = box(width: width, height: height, fill: ink, inset: 3.5mm,
  box(radius: 3mm, clip: true, fill: white, image(face, width: 100%, height: 100%, fit: fit)))
#let back(ink, width, height) = box(width: width, height: height, align(center + horizon)[
  #image("emblem.svg", width: 50%)
  #text(fill: ink, weight: "bold", size: width / 7)[Grimaces]
])
#let sheet(cards) = page(grid(columns: 3, ..cards))

#for ink in (rgb("#d7352f"), rgb("#2f9e4f")) {
  for nine in faces.chunks(9) {
    sheet(nine.map(face => front(face, ink, 63.5mm, 88.9mm)))
    sheet(nine.map(_ => back(ink, 63.5mm, 88.9mm)))
  }
  sheet(faces.map(face => rotate(90deg, reflow: true, front(face, ink, 44.45mm, 63.5mm))))
  sheet(faces.map(_ => rotate(-90deg, reflow: true, back(ink, 44.45mm, 63.5mm))))
}
