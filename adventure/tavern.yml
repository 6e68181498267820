# Every length is in centimetres, as in the viewBox of assets/maps/tavern.svg.
name: 1. Taverna · Tavern
size: [50, 35]
colour: "#1d1a17"
walls:
  solid:
    - 6,20 6,3 47,3 47,29 41,29
    - 37,29 29,29
    - 25,29 18,29
    - 14,29 6,29 6,24
    # The storeroom, the hearth and two posts.
    - 38,3 38,4.5
    - 38,8 38,12 47,12
    - 6,9.5 8.5,9.5 8.5,16.5 6,16.5
    - 19.3,15.3 20.7,15.3 20.7,16.7 19.3,16.7 19.3,15.3
    - 34.3,15.3 35.7,15.3 35.7,16.7 34.3,16.7 34.3,15.3
  door: ["38,4.5 38,8"]
  openDoor: ["14,29 18,29"]
  # The windows and the counter.
  low: ["6,20 6,24", "25,29 29,29", "37,29 41,29", "21,3 21,9 33.5,9"]
  # The table that lies on its side.
  cover: ["35.6,23.4 36.4,27.8"]
tokens:
  - { actor: guerreira, at: [24.5, 19.5], facing: 270 }
  - { actor: templario, at: [23, 24], facing: 270 }
  - { actor: patrulheira, at: [15.5, 19], facing: 270 }
  - { actor: mago, at: [17.5, 24.5], facing: 270 }
  - { actor: ladina, at: [27, 14.5], facing: 270 }
  - { actor: brigao, at: [27, 19.5], facing: 90 }
  - { actor: brigao, at: [25.5, 24], facing: 90 }
  - { actor: brigao, at: [29.5, 14.5], facing: 90 }
  - { actor: bandido, at: [38.2, 23.6], facing: 90 }
  - { actor: taverneiro, at: [28, 6.4], facing: 0, neutral: true }
