# Every figure here is a house default.
suprimentos-de-cura: { icon: first-aid-kit, supplies: true }
pocao-de-cura: { icon: health-potion, healing: 2 }
tonico-de-ervas: { icon: round-potion, healing: 1 }
elixir-de-cura: { icon: magic-potion, healing: 4 }
