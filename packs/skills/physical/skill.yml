# Every figure here is a house default.
acrobacia: { icon: acrobatic, attribute: agilidade }
atletismo: { icon: sprint, attribute: forca }
escalar: { icon: mountain-climbing, attribute: forca }
nadar: { icon: big-wave, attribute: forca }
cavalgar: { icon: horse-head, attribute: agilidade }
furtividade: { icon: hooded-figure, attribute: agilidade }
prestidigitacao: { icon: snatch, attribute: agilidade, kind: incomum }
