# Every figure here is a house default.
seiva-de-espinheiro:
  icon: crown-of-thorns
  hazard:
    delivery: wound
    onset: { amount: "1d3", unit: round }
    potency: 2
    level: injuriado
    interval: { amount: "2d6+1", unit: round }
    difficulty: muitoFacil

peconha-de-vibora:
  icon: snake-jar
  hazard:
    delivery: injected
    onset: { amount: "1d6", unit: round }
    potency: 2
    level: ferido
    interval: { amount: "2d6+1", unit: round }
    difficulty: facil

peconha-de-aranha:
  icon: hanging-spider
  hazard:
    delivery: injected
    onset: { amount: "1", unit: round }
    potency: 0
    level: none
    paralysis: true
    interval: { amount: "2d6+1", unit: round }
    difficulty: facil

esporos-do-sono:
  icon: spotted-mushroom
  hazard:
    delivery: inhaled
    onset: { amount: "0", unit: round }
    potency: 3
    level: none
    fadiga: 1
    interval: { amount: "1d6", unit: round }
    difficulty: muitoFacil

limo-negro:
  icon: dripping-goo
  hazard:
    delivery: touch
    onset: { amount: "1d3", unit: turno }
    potency: 3
    level: none
    necrosis: tissue
    interval: { amount: "2d6", unit: round }
    difficulty: moderado

lagrima-da-viuva:
  icon: death-juice
  hazard:
    delivery: wound
    onset: { amount: "1", unit: round }
    potency: 5
    level: muitoFerido
    fadiga: 1
    interval: { amount: "1d6+2", unit: round }
    difficulty: dificil
