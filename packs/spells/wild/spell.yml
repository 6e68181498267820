# Every figure here is a house default.
chuva-de-espinhos:
  icon: thorny-vine
  skill: magia-natural
  mana: 2
  casting: { difficulty: moderado }
  area: { template: small }
  type: piercing
  damageBonus: 4

onda-de-terra:
  icon: earth-crack
  skill: magia-natural
  mana: 2
  casting: { difficulty: moderado }
  area: { template: meiaLua }
  type: impact
  damageBonus: 3

vendaval:
  icon: wind-slap
  skill: magia-natural
  mana: 4
  casting: { difficulty: dificil, time: 2 }
  area: { template: gotaGigante }
  type: impact
  damageBonus: 4

tempestade-de-raios:
  icon: lightning-storm
  skill: magia-natural
  mana: 6
  casting: { difficulty: muitoDificil, time: 2, unit: rounds }
  range: 60
  area: { template: tempestade }
  type: electric
  damageBonus: 8

pele-de-carvalho:
  icon: oak
  skill: magia-natural
  mana: 2
  casting: { difficulty: facil }
  range: 0
  does: none
  modifier: { target: rd, amount: 2, rounds: 3 }
