# Every figure here is a house default.
escudo:
  icon: round-shield
  block: 1

escudo-de-guerra: { icon: templar-shield, block: 2 }
