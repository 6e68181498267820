_id: anfalor000000000
_key: "!actors!anfalor000000000"
name: Anfalor
type: hero
img: icons/svg/mystery-man.svg
system: { slug: anfalor }
items:
  - _id: knife00000000000
    _key: "!actors.items!anfalor000000000.knife00000000000"
    name: Knife
    type: tool
