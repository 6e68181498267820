# Mail's RD of 5 is the rules'. Every other figure, and what each piece covers, is a house default.
couro:
  icon: leather-armor
  locations: { torso: { rd: 2 }, leftArm: { rd: 2 }, rightArm: { rd: 2 }, leftLeg: { rd: 2 }, rightLeg: { rd: 2 } }

cota-de-malha:
  icon: mail-shirt
  locations: { torso: { rd: 5 }, leftArm: { rd: 5 }, rightArm: { rd: 5 } }

elmo:
  icon: visored-helm
  locations: { head: { rd: 5 } }

peitoral-de-placas:
  icon: chest-armor
  locations: { torso: { rd: 7 } }

manto-runico:
  icon: cloak
  magical: true
  locations: { torso: { rd: 3 }, leftArm: { rd: 3 }, rightArm: { rd: 3 } }

escudo:
  icon: round-shield
  block: 1
