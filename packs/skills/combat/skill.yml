# Every figure here is a house default.
luta-corporal: { icon: punch, attribute: agilidade }
bloqueio-luta-corporal: { icon: forearm, attribute: agilidade }
bloqueio-com-armas: { icon: sword-clash, attribute: agilidade }
desvio: { icon: dodging, attribute: agilidade }
combate-armado-corte: { icon: sword-slice, attribute: agilidade }
combate-armado-perfuracao: { icon: piercing-sword, attribute: agilidade }
combate-armado-concussao: { icon: hammer-drop, attribute: agilidade }
combate-de-alcance-arco: { icon: bow-arrow, attribute: agilidade }
combate-de-alcance-arremesso: { icon: throwing-ball, attribute: agilidade }
