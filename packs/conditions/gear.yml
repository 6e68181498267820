cond-antidote: { icon: round-potion }
