# Every figure here is a house default.
guerreira:
  icon: swordwoman
  colour: "#b5482f"
  resources: { virtude: { value: 2, max: 2 }, brigandinas: 35 }
  attributes: { agilidade: 7, forca: 8, intelecto: 5, porte: 6, percepcao: 6 }
  secondaries: { vigor: 5, reflexos: 4, coragem: 4, fibra: 5 }
  items:
    espada-e-combate:
    humano:
    veterano:
    ferreiro:
    golpe-poderoso:
    espada-longa: { equipped: true }
    escudo: { equipped: true }
    adaga:
    cota-de-malha: { equipped: true }
    elmo: { equipped: true }
    combate-armado-corte: { rank: 2 }
    bloqueio-com-armas: { rank: 2 }
    luta-corporal: { rank: 1 }
    bloqueio-luta-corporal:
    desvio:
    primeiros-socorros:
    atletismo: { rank: 1 }
    intimidar: { rank: 1 }
    trabalhos-manuais: { rank: 1 }
    tonico-de-ervas:
    mochila:
    saco-de-dormir:
    odre:
    racoes:
    corda:
    tochas:
    pederneira:

templario:
  icon: black-knight-helm
  colour: "#b8962f"
  resources: { virtude: { value: 3, max: 3 }, brigandinas: 25 }
  attributes: { agilidade: 6, forca: 7, intelecto: 7, porte: 7, percepcao: 5 }
  secondaries: { vigor: 5, reflexos: 3, coragem: 4, fibra: 5 }
  items:
    leis-divinas:
    anao:
    sentinela:
    montanhes:
    esconjurar:
    fe-inabalavel:
    passo-lento:
    maca: { equipped: true }
    escudo-de-guerra: { equipped: true }
    brunea: { equipped: true }
    elmo: { equipped: true }
    combate-armado-concussao: { rank: 2 }
    bloqueio-com-armas: { rank: 1 }
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:
    preces: { rank: 2 }
    primeiros-socorros: { rank: 2 }
    persuadir: { rank: 1 }
    toque-curativo:
    martelo-da-fe:
    hino-de-batalha:
    simbolo-sagrado:
    suprimentos-de-cura:
    mochila:
    saco-de-dormir:
    odre:
    racoes:
    corda:
    tochas:
    pederneira:

patrulheira:
  icon: archer
  colour: "#3f8f45"
  resources: { virtude: { value: 2, max: 2 }, brigandinas: 30 }
  attributes: { agilidade: 8, forca: 6, intelecto: 6, porte: 5, percepcao: 7 }
  secondaries: { vigor: 4, reflexos: 5, coragem: 3, fibra: 3 }
  items:
    natureza:
    elfo:
    olhos-de-aguia:
    olho-de-cacador:
    arco-longo: { equipped: true }
    flechas:
    espada-curta:
    couro: { equipped: true }
    capuz-de-couro: { equipped: true }
    combate-de-alcance-arco: { rank: 2 }
    combate-armado-perfuracao: { rank: 1 }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio: { rank: 1 }
    primeiros-socorros: { rank: 1 }
    observar: { rank: 1 }
    rastrear: { rank: 2 }
    sobrevivencia: { rank: 1 }
    magia-natural: { rank: 1 }
    pele-de-carvalho:
    chuva-de-espinhos:
    suprimentos-de-cura:
    mochila:
    saco-de-dormir:
    odre:
    racoes:
    corda:
    tochas:
    pederneira:

mago:
  icon: wizard-face
  colour: "#4a4fb0"
  resources: { virtude: { value: 2, max: 2 }, brigandinas: 40 }
  attributes: { agilidade: 6, forca: 5, intelecto: 9, porte: 6, percepcao: 7 }
  secondaries: { vigor: 3, reflexos: 3, coragem: 3, fibra: 3 }
  items:
    conhecimento-e-conjuracao:
    humano:
    vista-curta:
    bordao: { equipped: true }
    gibao: { equipped: true }
    conjuracao: { rank: 3 }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio:
    primeiros-socorros: { rank: 1 }
    historia: { rank: 2 }
    herbalismo: { rank: 1 }
    dardo-arcano:
    lingua-de-fogo:
    bola-de-fogo:
    escudo-arcano:
    torpor:
    grimorio:
    pocao-de-cura:
    mochila:
    saco-de-dormir:
    odre:
    racoes:
    corda:
    tochas:
    pederneira:

ladina:
  icon: hooded-assassin
  colour: "#7a3f8f"
  size: pequeno
  resources: { virtude: { value: 2, max: 2 }, brigandinas: 50 }
  attributes: { agilidade: 8, forca: 6, intelecto: 6, porte: 6, percepcao: 7 }
  secondaries: { vigor: 3, reflexos: 5, coragem: 3, fibra: 3 }
  items:
    trapaca-e-patifaria:
    sheny:
    cria-das-ruas:
    ambidestria:
    jogo-de-pernas:
    espada-curta: { equipped: true }
    adaga: { equipped: true, hand: secondary }
    faca-de-arremesso:
    couro: { equipped: true }
    combate-armado-perfuracao: { rank: 2 }
    combate-de-alcance-arremesso: { rank: 1 }
    bloqueio-com-armas:
    luta-corporal:
    bloqueio-luta-corporal:
    desvio: { rank: 2 }
    primeiros-socorros:
    acrobacia: { rank: 1 }
    furtividade: { rank: 2 }
    abrir-fechaduras: { rank: 2 }
    prestidigitacao: { rank: 1 }
    enganar: { rank: 1 }
    gazuas:
    mochila:
    saco-de-dormir:
    odre:
    racoes:
    corda:
    tochas:
    pederneira:
