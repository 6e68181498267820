# Every figure here is a house default.
observar: { icon: semi-closed-eye, attribute: percepcao }
primeiros-socorros: { icon: bandage-roll, attribute: intelecto }
trabalhos-manuais: { icon: anvil-impact, attribute: intelecto }
rastrear: { icon: boot-prints, attribute: percepcao }
sobrevivencia: { icon: campfire, attribute: percepcao }
abrir-fechaduras: { icon: key-lock, attribute: agilidade, kind: incomum }
lidar-com-animais: { icon: sitting-dog, attribute: porte }
