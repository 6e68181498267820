# The orc's size and the goblin's Agilidade are the rules'. Every other figure is a house default.
orc:
  icon: orc-head
  colour: "#b23b30"
  attributes: { agilidade: 6, forca: 7, intelecto: 5, porte: 6, percepcao: 5 }
  secondaries: { vigor: 4, fibra: 4 }
  defence: best
  items:
    couro: { equipped: true }
    machado: { equipped: true }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:

goblin:
  icon: goblin-head
  colour: "#b9792a"
  size: pequeno
  attributes: { agilidade: 4, forca: 5, intelecto: 5, porte: 5, percepcao: 6 }
  secondaries: { vigor: 2, coragem: 2, fibra: 2 }
  defence: never
  items:
    adaga: { equipped: true }
    luta-corporal:
    bloqueio-luta-corporal:
