flechas: { icon: quiver, quantity: 20 }
virotes: { icon: arrow-cluster, quantity: 20 }
simbolo-sagrado: { icon: holy-symbol }
suprimentos-de-cura: { icon: first-aid-kit, supplies: true }
# The potion's two levels are a house default.
pocao-de-cura: { icon: health-potion, healing: 2 }
