# Every length is in centimetres, as in the viewBox of assets/maps/forest.svg.
name: 2. Floresta · Forest
size: [75, 50]
colour: "#1c2a19"
walls:
  # The ruined shrine.
  solid: ["52,11 52,4.5 62,4.5 62,13 58.5,13"]
  # The felled trunk.
  low: ["43,21 45,32"]
  # Four boulders and the overturned cart.
  cover:
    - 30,14.5 32,12.8 34.6,13.6 35,16.2 32.8,17.6 30.4,16.8 30,14.5
    - 41,13 43,11.3 45.6,12.1 46,14.7 43.8,16.1 41.4,15.3 41,13
    - 33,37 35,35.3 37.6,36.1 38,38.7 35.8,40.1 33.4,39.3 33,37
    - 15,19.5 17,17.8 19.6,18.6 20,21.2 17.8,22.6 15.4,21.8 15,19.5
    - 23,33 29,33 29,36.4 23,36.4 23,33
tokens:
  - { actor: guerreira, at: [30, 26.5], facing: 270 }
  - { actor: templario, at: [28, 30], facing: 270 }
  - { actor: patrulheira, at: [24.5, 26], facing: 270 }
  - { actor: mago, at: [21.5, 30], facing: 270 }
  - { actor: ladina, at: [18, 27.5], facing: 270 }
  - { actor: bandido, at: [41, 26.5], facing: 90 }
  - { actor: bandido, at: [47.5, 28.5], facing: 90 }
  - { actor: arqueiro-bandido, at: [36.6, 15.4], facing: 45 }
  - { actor: arqueiro-bandido, at: [47.6, 15.6], facing: 60 }
  - { actor: lobo, at: [40.6, 35.4], facing: 115 }
  - { actor: lobo, at: [31.2, 35], facing: 150 }
  - { actor: esqueleto, at: [54.6, 8.6], facing: 0, hidden: true }
  - { actor: ogro, at: [58.5, 37], facing: 120, hidden: true }
