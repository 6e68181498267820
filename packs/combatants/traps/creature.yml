# Every figure here is a house default.
armadilha-de-laco:
  icon: wolf-trap
  colour: "#6b5a3a"
  anatomy: formless
  absent: { intelecto: true, porte: true }
  vision: { range: 10, angle: 360 }
  defence: never
  attributes: { agilidade: 7, forca: 5, intelecto: 1, porte: 1, percepcao: 5 }
  items:
    laco: { equipped: true }
