# Every figure here is a house default.
passo-lento:
  icon: turtle
  kind: desvantagem
  modifiers: [{ target: taxa, amount: -5 }, { target: initiative, amount: -1 }]

vista-curta: { icon: spectacles, kind: desvantagem, modifiers: [{ target: vision, amount: -20 }] }

medroso: { icon: screaming, kind: desvantagem, modifiers: [{ target: coragem, amount: -2 }] }

saude-fragil: { icon: broken-heart, kind: desvantagem, modifiers: [{ target: vigor, amount: -1 }] }
