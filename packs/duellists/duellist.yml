alrik:
  icon: barbute
  colour: "#3f6f8f"
  linked: true
  pv: { value: 30, max: 30 }
  protection: 3
  constitution: 12
  endurance: 30
  weapons:
    - { slug: duel-axe, state: held, initiative: 6, attack: 11, parry: 7, bonus: 4 }
    - { slug: duel-dagger, initiative: 5, attack: 8, parry: 6, bonus: 1 }

ork:
  icon: troll
  colour: "#5d7a35"
  pv: { value: 20, max: 20 }
  protection: 2
  constitution: 9
  speed: 8
  rm: 1
  weapons:
    - { slug: duel-club, state: held, initiative: 5, attack: 10, parry: 8, bonus: 1 }
