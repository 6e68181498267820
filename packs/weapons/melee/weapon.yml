# House defaults. The rules say only that the war axe, war spear, bastard sword and katana have some Potência.
adaga:
  icon: plain-dagger
  damage: 3
  type: piercing
  size: small
  skill: combate-armado-perfuracao

espada-curta:
  icon: gladius
  damage: 5
  type: piercing
  size: small
  skill: combate-armado-perfuracao

espada-longa:
  icon: broadsword
  versatile: true
  damage: 6
  type: slashing
  skill: combate-armado-corte

espada-bastarda:
  icon: two-handed-sword
  damage: 8
  type: slashing
  potencia: 2
  hands: 2
  size: large
  skill: combate-armado-corte

machado:
  icon: battered-axe
  damage: 5
  type: slashing
  skill: combate-armado-corte

machado-de-guerra:
  icon: battle-axe
  versatile: true
  damage: 6
  type: slashing
  potencia: 2
  skill: combate-armado-corte

lanca-de-guerra:
  icon: barbed-spear
  damage: 6
  type: piercing
  potencia: 1
  size: large
  skill: combate-armado-perfuracao

clava:
  icon: wood-club
  damage: 4
  type: bludgeoning
  skill: combate-armado-concussao

maca:
  icon: flanged-mace
  damage: 6
  type: bludgeoning
  skill: combate-armado-concussao

bordao:
  icon: bo
  damage: 4
  type: bludgeoning
  hands: 2
  size: large
  double: true
  skill: combate-armado-concussao

katana: { icon: katana, damage: 6, type: slashing, potencia: 1, versatile: true, skill: combate-armado-corte }

espada-de-duas-laminas:
  icon: dervish-swords
  damage: 5
  type: slashing
  hands: 2
  size: large
  double: true
  skill: combate-armado-corte

alabarda:
  icon: halberd
  damage: 7
  type: slashing
  potencia: 1
  hands: 2
  size: large
  grapples: true
  skill: combate-armado-corte

martelo-de-guerra:
  icon: warhammer
  damage: 5
  type: bludgeoning
  potencia: 3
  versatile: true
  skill: combate-armado-concussao

chicote: { icon: whip, damage: 1, type: slashing, size: small, grapples: true, skill: combate-armado-corte }

banqueta:
  icon: wooden-chair
  damage: 3
  type: bludgeoning
  durability: { value: 2, max: 2 }
  skill: combate-armado-concussao

lamina-runica:
  icon: rune-sword
  damage: 3
  type: slashing
  magical: true
  durability: { value: 15, max: 15 }
  skill: combate-armado-corte
