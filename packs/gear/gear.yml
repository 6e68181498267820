flechas: { icon: quiver, quantity: 20 }
virotes: { icon: arrow-cluster, quantity: 20 }
