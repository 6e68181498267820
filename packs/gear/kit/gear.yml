# Every figure here is a house default.
mochila: { icon: backpack }
saco-de-dormir: { icon: sleeping-bag }
odre: { icon: waterskin }
racoes: { icon: bread, quantity: 5 }
corda: { icon: rope-coil }
tochas: { icon: torch, quantity: 3 }
pederneira: { icon: flint-spark }
