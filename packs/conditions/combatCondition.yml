# One entry for each grade in module/variants/conditions/rules/table.ts.
cond-amputation: { icon: amputation, kind: amputation }
cond-anxiety: { icon: worried-eyes, kind: anxiety }
cond-fit: { icon: strong, kind: fit }
cond-frightened: { icon: screaming, kind: frightened }
cond-stun: { icon: knocked-out-stars, kind: stun }
cond-blessing: { icon: prayer, kind: blessing }
cond-prone: { icon: falling, kind: prone }
cond-camouflage-1: { icon: hidden, kind: camouflage, grade: 1 }
cond-camouflage-2: { icon: hidden, kind: camouflage, grade: 2 }
cond-camouflage-3: { icon: hidden, kind: camouflage, grade: 3 }
cond-camouflage-4: { icon: hidden, kind: camouflage, grade: 4 }
cond-blindness-1: { icon: blindfold, kind: blindness, grade: 1 }
cond-blindness-2: { icon: blindfold, kind: blindness, grade: 2 }
cond-cover-1: { icon: brick-wall, kind: cover, grade: 1 }
cond-cover-2: { icon: brick-wall, kind: cover, grade: 2 }
cond-confusion: { icon: misdirection, kind: confusion }
cond-freezing-1: { icon: frozen-block, kind: freezing, grade: 1 }
cond-freezing-2: { icon: frozen-block, kind: freezing, grade: 2 }
cond-controlled: { icon: puppet, kind: controlled }
cond-faint: { icon: knockout, kind: faint }
cond-poisoned-1: { icon: poison-bottle, kind: poisoned, grade: 1 }
cond-poisoned-2: { icon: poison-bottle, kind: poisoned, grade: 2 }
cond-poisoned-3: { icon: poison-bottle, kind: poisoned, grade: 3 }
cond-poisoned-4: { icon: poison-bottle, kind: poisoned, grade: 4 }
cond-exhaustion: { icon: tired-eye, kind: exhaustion }
cond-drained: { icon: crystal-shine, kind: drained }
cond-flanking: { icon: encirclement, kind: flanking }
cond-fracture: { icon: broken-bone, kind: fracture }
cond-mutilation-1: { icon: ragged-wound, kind: mutilation, grade: 1 }
cond-mutilation-2: { icon: ragged-wound, kind: mutilation, grade: 2 }
cond-fury: { icon: enrage, kind: fury }
cond-haemorrhage-1: { icon: bleeding-wound, kind: haemorrhage, grade: 1 }
cond-haemorrhage-2: { icon: bleeding-wound, kind: haemorrhage, grade: 2 }
cond-haemorrhage-3: { icon: bleeding-wound, kind: haemorrhage, grade: 3 }
cond-haemorrhage-4: { icon: bleeding-wound, kind: haemorrhage, grade: 4 }
cond-haemorrhage-5: { icon: bleeding-wound, kind: haemorrhage, grade: 5 }
cond-internal-1: { icon: internal-injury, kind: internal, grade: 1 }
cond-internal-2: { icon: internal-injury, kind: internal, grade: 2 }
cond-internal-3: { icon: internal-injury, kind: internal, grade: 3 }
cond-internal-4: { icon: internal-injury, kind: internal, grade: 4 }
cond-internal-5: { icon: internal-injury, kind: internal, grade: 5 }
cond-immobilised: { icon: crossed-chains, kind: immobilised }
cond-fire-1: { icon: flame, kind: fire, grade: 1 }
cond-fire-2: { icon: flame, kind: fire, grade: 2 }
cond-fire-3: { icon: flame, kind: fire, grade: 3 }
cond-incorporeal: { icon: ghost, kind: incorporeal }
cond-curse: { icon: cursed-star, kind: curse }
cond-burn-1: { icon: burning-embers, kind: burn, grade: 1 }
cond-burn-2: { icon: burning-embers, kind: burn, grade: 2 }
cond-burn-3: { icon: burning-embers, kind: burn, grade: 3 }
cond-paralysis-1: { icon: frozen-body, kind: paralysis, grade: 1 }
cond-paralysis-2: { icon: frozen-body, kind: paralysis, grade: 2 }
cond-brink: { icon: life-in-the-balance, kind: brink }
cond-height: { icon: hill-conquest, kind: height }
cond-bleeding-1: { icon: drop, kind: bleeding, grade: 1 }
cond-bleeding-2: { icon: drop, kind: bleeding, grade: 2 }
cond-bleeding-3: { icon: drop, kind: bleeding, grade: 3 }
cond-drowsy: { icon: sleepy, kind: drowsy }
cond-suffocation-1: { icon: drowning, kind: suffocation, grade: 1 }
cond-suffocation-2: { icon: drowning, kind: suffocation, grade: 2 }
cond-deafness: { icon: hearing-disabled, kind: deafness }
cond-trance: { icon: meditation, kind: trance }
