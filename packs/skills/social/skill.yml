# Every figure here is a house default.
persuadir: { icon: conversation, attribute: porte }
intimidar: { icon: shouting, attribute: porte }
enganar: { icon: duality-mask, attribute: porte }
barganhar: { icon: two-coins, attribute: porte }
atuacao: { icon: lyre, attribute: porte }
intuicao: { icon: third-eye, attribute: percepcao }
