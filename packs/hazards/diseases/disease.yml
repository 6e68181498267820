# Every figure here is a house default.
febre-do-esgoto:
  icon: thermometer-hot
  hazard:
    symptom: fever
    onset: { amount: "1", unit: day }
    potency: 0
    level: ferido
    interval: { amount: "1d3", unit: day }
    difficulty: facil

tremedeira-do-brejo:
  icon: swamp
  hazard:
    symptom: chills
    onset: { amount: "1d3", unit: day }
    potency: 2
    level: none
    fadiga: 2
    interval: { amount: "1", unit: day }
    difficulty: facil

mal-do-poco:
  icon: vomiting
  hazard:
    symptom: vomiting
    onset: { amount: "2d6", unit: hour }
    potency: 2
    level: none
    paralysis: true
    interval: { amount: "1d3", unit: day }
    difficulty: muitoFacil

podridao-da-tumba:
  icon: tombstone
  hazard:
    symptom: wasting
    onset: { amount: "1", unit: day }
    potency: 2
    level: muitoFerido
    interval: { amount: "1d6", unit: day }
    difficulty: moderado

suor-rubro:
  icon: plague-doctor-profile
  hazard:
    symptom: bloodySweat
    onset: { amount: "1d6", unit: day }
    potency: 3
    level: incapacitado
    fadiga: 3
    interval: { amount: "1d3", unit: day }
    difficulty: dificil

coracao-de-pedra:
  icon: mineral-heart
  hazard:
    symptom: cardiacArrest
    onset: { amount: "1d6+2", unit: day }
    potency: 0
    level: morte
    interval: { amount: "1", unit: day }
    difficulty: dificil
