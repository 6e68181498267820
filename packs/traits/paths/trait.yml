# Every figure here is a house default.
espada-e-combate:
  icon: swords-emblem
  kind: caminho
  modifiers: [{ target: attack, amount: 1 }]

leis-divinas: { icon: cross-shield, kind: caminho, modifiers: [{ target: coragem, amount: 2 }] }

natureza: { icon: oak-leaf, kind: caminho, modifiers: [{ target: percepcao, amount: 1 }] }

conhecimento-e-conjuracao: { icon: book-aura, kind: caminho, modifiers: [{ target: intelecto, amount: 1 }] }

trapaca-e-patifaria: { icon: cloak-dagger, kind: caminho, modifiers: [{ target: initiative, amount: 2 }] }
