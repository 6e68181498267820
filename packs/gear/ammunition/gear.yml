# Every figure here is a house default.
flechas: { icon: quiver, quantity: 20 }
virotes: { icon: arrow-cluster, quantity: 20 }
pedras-de-funda: { icon: stone-pile, quantity: 20 }
