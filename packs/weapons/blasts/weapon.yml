# Every figure here is a house default.
frasco-de-fogo:
  icon: fire-bottle
  damage: 3
  type: fire
  size: small
  range: 20
  thrown: true
  quantity: 2
  area: { template: small, difficulty: muitoFacil }
  skill: combate-de-alcance-arremesso

frasco-de-acido:
  icon: acid-tube
  damage: 2
  type: acid
  size: small
  range: 20
  thrown: true
  quantity: 2
  area: { template: small }
  skill: combate-de-alcance-arremesso

bomba-alquimica:
  icon: unlit-bomb
  damage: 5
  type: impact
  range: 15
  thrown: true
  area: { template: large, difficulty: facil }
  skill: combate-de-alcance-arremesso
