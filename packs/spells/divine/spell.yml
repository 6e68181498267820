# Every figure here is a house default.
toque-curativo:
  icon: healing
  skill: preces
  mana: 2
  casting: { difficulty: moderado }
  range: 0
  does: healing
  heals: 1

circulo-de-cura:
  icon: holy-grail
  skill: preces
  mana: 4
  casting: { difficulty: dificil, time: 1, unit: rounds }
  area: { template: large, centred: true }
  does: healing
  heals: 2

martelo-da-fe:
  icon: thor-hammer
  skill: preces
  mana: 2
  casting: { difficulty: moderado }
  range: 20
  type: bludgeoning
  damageBonus: 5

hino-de-batalha:
  icon: trumpet-flag
  skill: preces
  mana: 2
  casting: { difficulty: moderado }
  area: { template: small, centred: true }
  does: none
  modifier: { target: attack, amount: 1, rounds: 3 }
