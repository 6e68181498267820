# Every figure here is a house default.
elmo:
  icon: visored-helm
  locations: { head: { rd: 5 } }

peitoral-de-placas:
  icon: chest-armor
  locations: { torso: { rd: 7 } }

capuz-de-couro: { icon: light-helm, locations: { head: { rd: 2 } } }

bracadeiras: { icon: bracers, locations: { leftArm: { rd: 4 }, rightArm: { rd: 4 } } }

grevas: { icon: greaves, locations: { leftLeg: { rd: 4 }, rightLeg: { rd: 4 } } }
