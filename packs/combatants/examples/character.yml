# The two brawlers of the rules' worked example, which gives their size, Agilidade, Força and RD.
anphar:
  icon: cowled
  colour: "#2f8f6b"
  size: pequeno
  attributes: { agilidade: 8, forca: 6, intelecto: 7, porte: 6, percepcao: 8 }
  secondaries: { reflexos: 5, coragem: 4 }
  items:
    sheny:
    couro: { equipped: true }
    adaga:
    luta-corporal:
    bloqueio-luta-corporal:

anfalor:
  icon: barbute
  colour: "#3f6fb5"
  attributes: { agilidade: 8, forca: 9, intelecto: 6, porte: 7, percepcao: 6 }
  secondaries: { vigor: 5, coragem: 4, fibra: 4 }
  items:
    cota-de-malha: { equipped: true }
    espada-longa: { equipped: true }
    combate-armado-corte: { rank: 2 }
    bloqueio-com-armas: { rank: 1 }
    luta-corporal:
    bloqueio-luta-corporal:
    primeiros-socorros:
