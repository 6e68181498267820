# Every figure here is a house default.
sheny:
  icon: footprint
  kind: especie

olhos-de-aguia:
  icon: eagle-head
  kind: marca
  modifiers: [{ target: percepcao, amount: 1 }, { target: vision, amount: 15 }]

humano: { icon: person, kind: especie }

elfo: { icon: elf-ear, kind: especie }

anao: { icon: dwarf-face, kind: especie }

sentinela: { icon: guards, kind: arquetipo, modifiers: [{ target: defence, amount: 1 }] }

ferreiro: { icon: blacksmith, kind: ocupacao, modifiers: [{ target: fibra, amount: 1 }] }

mensageiro: { icon: tied-scroll, kind: ocupacao, modifiers: [{ target: taxa, amount: 2 }] }

veterano: { icon: tattered-banner, kind: vivencia, modifiers: [{ target: coragem, amount: 1 }] }

cria-das-ruas: { icon: village, kind: vivencia, modifiers: [{ target: reflexos, amount: 1 }] }

montanhes: { icon: mountains, kind: regional, modifiers: [{ target: vigor, amount: 1 }] }
