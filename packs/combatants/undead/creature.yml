# House defaults. What the dead can do without is absent, so that losing it doesn't incapacitate them.
esqueleto:
  icon: skeleton
  colour: "#7a7565"
  undead: 1
  absent: { intelecto: true, porte: true }
  attributes: { agilidade: 6, forca: 5, intelecto: 1, porte: 1, percepcao: 5 }
  secondaries: { vigor: 5, reflexos: 3, coragem: 4, fibra: 6 }
  items:
    espada-curta: { equipped: true, durability: { value: 4 } }
    escudo: { equipped: true }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

zumbi:
  icon: shambling-zombie
  colour: "#55704a"
  undead: 1
  absent: { intelecto: true, porte: true }
  taxa: 8
  defence: never
  attributes: { agilidade: 5, forca: 7, intelecto: 1, porte: 1, percepcao: 5 }
  secondaries: { vigor: 6, reflexos: 1, coragem: 5, fibra: 8 }
  items:
    mordida: { equipped: true, damage: 2, coating: podridao-da-tumba }
    pele-grossa: { equipped: true }

espectro:
  icon: spectre
  colour: "#3f5f70"
  undead: 4
  taxa: 20
  attributes: { agilidade: 8, forca: 5, intelecto: 6, porte: 8, percepcao: 7 }
  secondaries: { vigor: 6, reflexos: 5, coragem: 6, fibra: 6 }
  items:
    toque-gelido: { equipped: true }
    luta-corporal: { rank: 1 }
    bloqueio-luta-corporal:
    desvio: { rank: 2 }
    intimidar: { rank: 2 }
