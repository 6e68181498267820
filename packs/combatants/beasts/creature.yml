# House defaults. A beast's Intelecto is absent, or its first wound would bring that to 0 and incapacitate it.
rato-pestilento:
  icon: rat
  colour: "#6b5f55"
  size: minimo
  anatomy: quadruped
  absent: { intelecto: true }
  taxa: 10
  defence: never
  attributes: { agilidade: 4, forca: 2, intelecto: 1, porte: 3, percepcao: 7 }
  secondaries: { vigor: 3, reflexos: 5, coragem: 1, fibra: 1 }
  items:
    mordida: { equipped: true, damage: 6, potencia: 2, grapples: false, coating: febre-do-esgoto }
    desvio:

vibora:
  icon: snake
  colour: "#5a7a2f"
  size: minimo
  anatomy: serpent
  absent: { intelecto: true }
  taxa: 10
  defence: never
  attributes: { agilidade: 5, forca: 3, intelecto: 1, porte: 3, percepcao: 6 }
  secondaries: { vigor: 2, reflexos: 6, coragem: 3, fibra: 2 }
  items:
    presas-venenosas: { equipped: true, damage: 5 }
    furtividade: { rank: 2 }
    desvio:

cao-de-guarda:
  icon: hound
  colour: "#8a6a45"
  size: miudo
  anatomy: quadruped
  absent: { intelecto: true }
  taxa: 20
  defence: never
  attributes: { agilidade: 5, forca: 5, intelecto: 2, porte: 5, percepcao: 8 }
  secondaries: { vigor: 3, reflexos: 4, coragem: 4, fibra: 3 }
  items:
    mordida: { equipped: true }
    rastrear: { rank: 2 }
    desvio:

lobo:
  icon: wolf-head
  colour: "#66707a"
  size: pequeno
  anatomy: quadruped
  absent: { intelecto: true }
  taxa: 20
  defence: never
  attributes: { agilidade: 6, forca: 6, intelecto: 2, porte: 5, percepcao: 8 }
  secondaries: { vigor: 4, reflexos: 5, coragem: 3, fibra: 3 }
  items:
    mordida: { equipped: true }
    luta-corporal: { rank: 1 }
    rastrear: { rank: 2 }
    furtividade: { rank: 1 }
    desvio:

urso:
  icon: bear-head
  colour: "#6b4528"
  size: grande
  anatomy: quadruped
  absent: { intelecto: true }
  taxa: 18
  defence: never
  attributes: { agilidade: 6, forca: 9, intelecto: 2, porte: 7, percepcao: 6 }
  secondaries: { vigor: 6, reflexos: 3, coragem: 5, fibra: 6 }
  items:
    garras: { equipped: true }
    mordida: { equipped: true }
    pele-grossa: { equipped: true }
    luta-corporal: { rank: 1 }

aranha-gigante:
  icon: long-legged-spider
  colour: "#4a3a55"
  anatomy: arachnid
  absent: { intelecto: true }
  vision: { range: 30, angle: 360 }
  defence: never
  attributes: { agilidade: 7, forca: 5, intelecto: 1, porte: 5, percepcao: 7 }
  secondaries: { vigor: 3, reflexos: 5, coragem: 3, fibra: 3 }
  items:
    presas-venenosas: { equipped: true, coating: peconha-de-aranha }
    teia: { equipped: true }
    pele-grossa: { equipped: true }
    escalar: { rank: 3 }
    desvio:
