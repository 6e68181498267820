# Every figure here is a house default.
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

rede:
  icon: fishing-net
  damage: 0
  type: bludgeoning
  range: 10
  thrown: true
  entangles: true
  skill: combate-de-alcance-arremesso

arco-longo:
  icon: high-shot
  damage: 5
  indirectDamage: 3
  type: piercing
  potencia: 1
  hands: 2
  size: large
  range: 90
  ammunition: flechas
  skill: combate-de-alcance-arco

funda:
  icon: sling
  damage: 2
  indirectDamage: 1
  type: bludgeoning
  size: small
  range: 40
  ammunition: pedras-de-funda
  skill: combate-de-alcance-arremesso

faca-de-arremesso:
  icon: thrown-knife
  damage: 2
  type: piercing
  size: small
  range: 15
  thrown: true
  quantity: 4
  skill: combate-de-alcance-arremesso

boleadeira:
  icon: bolas
  damage: 1
  type: bludgeoning
  size: small
  range: 20
  thrown: true
  entangles: true
  skill: combate-de-alcance-arremesso
