# Every figure here is a house default.
sopro-de-fogo:
  icon: fire-breath
  damage: 3
  type: fire
  hands: 0
  area: { template: gota }

mordida: { icon: fangs, damage: 4, type: piercing, grapples: true, hands: 0, skill: luta-corporal }

garras: { icon: claw-slashes, damage: 3, type: slashing, hands: 0, skill: luta-corporal }

presas-venenosas:
  icon: snake-bite
  damage: 3
  type: piercing
  potencia: 2
  coating: peconha-de-vibora
  hands: 0
  skill: luta-corporal

golpe-de-cauda:
  icon: spiked-tail
  damage: 0
  type: bludgeoning
  area: { template: meiaLua }
  hands: 0
  skill: luta-corporal

pisotear:
  icon: boot-stomp
  damage: 0
  type: impact
  area: { template: large, centred: true }
  hands: 0
  skill: luta-corporal

teia:
  icon: spider-web
  damage: 0
  type: bludgeoning
  range: 15
  entangles: true
  hands: 0
  skill: combate-de-alcance-arremesso

laco: { icon: lasso, damage: 0, type: bludgeoning, range: 5, entangles: true, hands: 0 }

toque-gelido: { icon: skeletal-hand, damage: 3, type: cold, magical: true, hands: 0, skill: luta-corporal }

centelha: { icon: lightning-trio, damage: 3, type: electric, magical: true, hands: 0, skill: luta-corporal }
