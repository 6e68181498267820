# Artista Marcial's bonus is the rules'. Every other modifier is a house default.
artista-marcial:
  icon: high-kick
  kind: talento
  modifiers: [{ target: unarmed, amount: 3 }]

ambidestria:
  icon: crossed-sabres
  kind: talento
  grants: ambidestria

esconjurar:
  icon: sun-priest
  kind: talento
  grants: esconjurar

golpe-poderoso: { icon: sword-brandish, activation: roll, rounds: 1, modifiers: [{ target: damage, amount: 2 }] }

olho-de-cacador: { icon: archery-target, activation: roll, rounds: 2, modifiers: [{ target: attack, amount: 1 }] }

jogo-de-pernas: { icon: wingfoot, activation: roll, rounds: 2, modifiers: [{ target: defence, amount: 2 }] }

fe-inabalavel:
  icon: prayer-beads
  activation: roll
  rounds: 3
  virtude: 1
  modifiers: [{ target: rd, amount: 2 }, { target: coragem, amount: 2 }]

saude-de-ferro: { icon: heart-armor, modifiers: [{ target: vigor, amount: 2 }] }
