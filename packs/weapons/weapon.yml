# Every figure here is a house default. The rules say only that the war axe, the war spear and the bastard sword
# have some Potência.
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

rede:
  icon: fishing-net
  damage: 0
  type: bludgeoning
  range: 10
  thrown: true
  entangles: true
  skill: combate-de-alcance-arremesso

arco:
  icon: pocket-bow
  damage: 4
  indirectDamage: 2
  type: piercing
  hands: 2
  size: large
  range: 60
  ammunition: flechas
  skill: combate-de-alcance-arco

besta:
  icon: crossbow
  damage: 5
  type: piercing
  potencia: 2
  hands: 2
  range: 45
  ammunition: virotes
  skill: combate-de-alcance-arco

azagaia:
  icon: thrown-spear
  damage: 4
  type: piercing
  range: 20
  thrown: true
  quantity: 3
  skill: combate-de-alcance-arremesso

frasco-de-fogo:
  icon: fire-bottle
  damage: 3
  type: fire
  size: small
  range: 20
  thrown: true
  quantity: 2
  area: { template: small, difficulty: muitoFacil }
  skill: combate-de-alcance-arremesso

sopro-de-fogo:
  icon: fire-breath
  damage: 3
  type: fire
  hands: 0
  area: { template: gota }
