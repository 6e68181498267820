# Artista Marcial's bonus is the rules'. Every other modifier is a house default.
artista-marcial:
  icon: high-kick
  kind: talento
  modifiers: [{ target: unarmed, amount: 3 }]

espada-e-combate:
  icon: swords-emblem
  kind: caminho
  modifiers: [{ target: attack, amount: 1 }]

sheny:
  icon: footprint
  kind: especie

olhos-de-aguia:
  icon: eagle-head
  kind: marca
  modifiers: [{ target: percepcao, amount: 1 }, { target: vision, amount: 15 }]

passo-lento:
  icon: turtle
  kind: desvantagem
  modifiers: [{ target: taxa, amount: -5 }, { target: initiative, amount: -1 }]

ambidestria:
  icon: crossed-sabres
  kind: talento
  grants: ambidestria

esconjurar:
  icon: sun-priest
  kind: talento
  grants: esconjurar
