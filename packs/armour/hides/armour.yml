# Every figure here is a house default.
pele-grossa:
  icon: animal-hide
  locations:
    head: { rd: 1 }
    torso: { rd: 1 }
    leftArm: { rd: 1 }
    rightArm: { rd: 1 }
    leftLeg: { rd: 1 }
    rightLeg: { rd: 1 }

escamas:
  icon: dorsal-scales
  locations:
    head: { rd: 3 }
    torso: { rd: 3 }
    leftArm: { rd: 3 }
    rightArm: { rd: 3 }
    leftLeg: { rd: 3 }
    rightLeg: { rd: 3 }
