# The orc's size and the goblin's Agilidade are the rules'. Every other figure is a house default.
orc:
  icon: orc-head
  colour: "#b23b30"
  attributes: { agilidade: 6, forca: 7, intelecto: 5, porte: 6, percepcao: 5 }
  secondaries: { vigor: 4, fibra: 4 }
  defence: best
  items:
    couro: { equipped: true }
    machado: { equipped: true }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:

goblin:
  icon: goblin-head
  colour: "#b9792a"
  size: pequeno
  attributes: { agilidade: 4, forca: 5, intelecto: 5, porte: 5, percepcao: 6 }
  secondaries: { vigor: 2, coragem: 2, fibra: 2 }
  defence: never
  items:
    adaga: { equipped: true }
    luta-corporal:
    bloqueio-luta-corporal:

bandido:
  icon: robber-mask
  colour: "#7a4a2f"
  attributes: { agilidade: 6, forca: 5, intelecto: 5, porte: 5, percepcao: 6 }
  secondaries: { vigor: 3, reflexos: 3, coragem: 2, fibra: 3 }
  items:
    espada-curta: { equipped: true }
    couro: { equipped: true }
    bloqueio-com-armas:
    furtividade:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

arqueiro-bandido:
  icon: bowman
  colour: "#6b6a2f"
  attributes: { agilidade: 6, forca: 5, intelecto: 5, porte: 5, percepcao: 7 }
  secondaries: { vigor: 3, reflexos: 4, coragem: 2, fibra: 2 }
  items:
    arco: { equipped: true }
    flechas:
    adaga:
    gibao: { equipped: true }
    combate-de-alcance-arco: { rank: 1 }
    bloqueio-com-armas:
    furtividade: { rank: 1 }
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

brigao:
  icon: fist
  colour: "#a8552a"
  defence: never
  attributes: { agilidade: 5, forca: 6, intelecto: 5, porte: 5, percepcao: 5 }
  secondaries: { vigor: 4, reflexos: 2, coragem: 4, fibra: 4 }
  items:
    luta-corporal: { rank: 1 }
    bloqueio-luta-corporal:
    desvio:
    banqueta:
    intimidar:

taverneiro:
  icon: beer-stein
  colour: "#9a7a35"
  attributes: { agilidade: 5, forca: 6, intelecto: 6, porte: 7, percepcao: 6 }
  secondaries: { vigor: 4, reflexos: 2, coragem: 3, fibra: 3 }
  items:
    clava:
    bloqueio-com-armas:
    barganhar: { rank: 2 }
    intuicao: { rank: 1 }
    primeiros-socorros:
    suprimentos-de-cura:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

guarda:
  icon: guards
  colour: "#55657a"
  attributes: { agilidade: 6, forca: 6, intelecto: 5, porte: 6, percepcao: 6 }
  secondaries: { vigor: 4, reflexos: 3, coragem: 4, fibra: 4 }
  items:
    alabarda: { equipped: true }
    cota-de-malha: { equipped: true }
    capuz-de-couro: { equipped: true }
    combate-armado-corte: { rank: 1 }
    bloqueio-com-armas: { rank: 1 }
    observar: { rank: 1 }
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:

cultista:
  icon: warlock-hood
  colour: "#5f2f6b"
  attributes: { agilidade: 5, forca: 5, intelecto: 7, porte: 6, percepcao: 6 }
  secondaries: { vigor: 2, reflexos: 3, coragem: 5, fibra: 3 }
  items:
    adaga: { equipped: true }
    conjuracao: { rank: 1 }
    dardo-arcano:
    torpor:
    lingua-de-fogo:
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:
