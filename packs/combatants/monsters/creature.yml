# Every figure here is a house default.
fogo-fatuo:
  icon: spark-spirit
  colour: "#2f8a8f"
  size: minusculo
  anatomy: formless
  absent: { forca: true }
  taxa: 25
  vision: { range: 40, angle: 360 }
  defence: never
  attributes: { agilidade: 5, forca: 1, intelecto: 5, porte: 5, percepcao: 7 }
  secondaries: { vigor: 2, reflexos: 7, coragem: 2, fibra: 1 }
  items:
    centelha: { equipped: true }
    desvio: { rank: 1 }
    enganar: { rank: 1 }

ogro:
  icon: ogre
  colour: "#8a6a2f"
  size: grande
  defence: never
  attributes: { agilidade: 6, forca: 9, intelecto: 5, porte: 7, percepcao: 5 }
  secondaries: { vigor: 6, reflexos: 2, coragem: 5, fibra: 6 }
  items:
    clava: { equipped: true }
    pele-grossa: { equipped: true }
    bloqueio-com-armas:
    intimidar: { rank: 1 }
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

gigante:
  icon: giant
  colour: "#7a5f55"
  size: enorme
  taxa: 25
  vision: { range: 90 }
  attributes: { agilidade: 7, forca: 10, intelecto: 6, porte: 9, percepcao: 7 }
  secondaries: { vigor: 8, reflexos: 2, coragem: 6, fibra: 8 }
  items:
    clava: { equipped: true }
    pisotear: { equipped: true }
    pele-grossa: { equipped: true }
    combate-armado-concussao: { rank: 1 }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

grande-verme:
  icon: worm-mouth
  colour: "#8f5560"
  size: imenso
  anatomy: serpent
  absent: { intelecto: true }
  vision: { range: 40, angle: 360 }
  defence: never
  attributes: { agilidade: 7, forca: 11, intelecto: 1, porte: 9, percepcao: 7 }
  secondaries: { vigor: 9, reflexos: 1, coragem: 7, fibra: 9 }
  items:
    mordida: { equipped: true, damage: 2 }
    golpe-de-cauda: { equipped: true }
    pele-grossa: { equipped: true }
    luta-corporal: { rank: 1 }

dragao:
  icon: dragon-head
  colour: "#a82a22"
  size: colossal
  anatomy: winged
  taxa: 30
  vision: { range: 120 }
  attributes: { agilidade: 9, forca: 12, intelecto: 9, porte: 12, percepcao: 10 }
  secondaries: { vigor: 10, reflexos: 4, coragem: 9, fibra: 10 }
  items:
    mordida: { equipped: true, potencia: 2 }
    garras: { equipped: true }
    golpe-de-cauda: { equipped: true, area: { reach: 2 } }
    sopro-de-fogo: { equipped: true, damage: 0, area: { template: gotaGigante } }
    escamas: { equipped: true }
    luta-corporal: { rank: 3 }
    bloqueio-luta-corporal: { rank: 1 }
    desvio:
    intimidar: { rank: 4 }
    observar: { rank: 2 }
