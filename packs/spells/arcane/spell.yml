# Every figure here is a house default.
dardo-arcano:
  icon: ringed-beam
  skill: conjuracao
  mana: 1
  casting: { difficulty: moderado }
  range: 40
  type: piercing
  damageBonus: 3

lingua-de-fogo:
  icon: fire-spell-cast
  skill: conjuracao
  mana: 2
  casting: { difficulty: moderado }
  area: { template: gota }
  type: fire
  damageBonus: 3

bola-de-fogo:
  icon: fireball
  skill: conjuracao
  mana: 4
  casting: { difficulty: dificil, time: 2 }
  range: 45
  area: { template: large }
  type: fire
  damageBonus: 7

sopro-do-inverno:
  icon: ice-spell-cast
  skill: conjuracao
  mana: 3
  casting: { difficulty: dificil }
  area: { template: cone }
  type: cold
  damageBonus: 4

nevoa-corrosiva:
  icon: acid-blob
  skill: conjuracao
  mana: 4
  casting: { difficulty: dificil, time: 2 }
  area: { template: nuvem }
  type: acid
  damageBonus: 0
  ongoingDamage: true

leque-de-laminas:
  icon: thrown-daggers
  skill: conjuracao
  mana: 3
  casting: { difficulty: dificil }
  area: { template: leque, reach: 2 }
  type: slashing
  damageBonus: 3

escudo-arcano:
  icon: magic-shield
  skill: conjuracao
  mana: 1
  casting: { difficulty: facil }
  range: 0
  does: none
  modifier: { target: defence, amount: 2, rounds: 3 }

torpor:
  icon: sleepy
  skill: conjuracao
  mana: 2
  casting: { difficulty: moderado }
  does: none
  modifier: { target: attack, amount: -2, rounds: 2 }
