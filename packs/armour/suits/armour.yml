# Mail's RD of 5 is the rules'. Every other figure, and what each piece covers, is a house default.
couro:
  icon: leather-armor
  locations: { torso: { rd: 2 }, leftArm: { rd: 2 }, rightArm: { rd: 2 }, leftLeg: { rd: 2 }, rightLeg: { rd: 2 } }

cota-de-malha:
  icon: mail-shirt
  locations: { torso: { rd: 5 }, leftArm: { rd: 5 }, rightArm: { rd: 5 } }

manto-runico:
  icon: cloak
  magical: true
  locations: { torso: { rd: 3 }, leftArm: { rd: 3 }, rightArm: { rd: 3 } }

gibao: { icon: leather-vest, locations: { torso: { rd: 1 }, leftArm: { rd: 1 }, rightArm: { rd: 1 } } }

brunea:
  icon: scale-mail
  locations:
    torso: { rd: 4 }
    leftArm: { rd: 4 }
    rightArm: { rd: 4 }
    leftLeg: { rd: 4 }
    rightLeg: { rd: 4 }

armadura-completa:
  icon: shoulder-armor
  locations:
    torso: { rd: 7 }
    leftArm: { rd: 7 }
    rightArm: { rd: 7 }
    leftLeg: { rd: 7 }
    rightLeg: { rd: 7 }
