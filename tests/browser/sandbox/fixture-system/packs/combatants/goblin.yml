_id: goblin0000000000
_key: "!actors!goblin0000000000"
name: Goblin
type: hero
img: icons/svg/mystery-man.svg
system: { slug: goblin }
items:
  - _id: knife00000000000
    _key: "!actors.items!goblin0000000000.knife00000000000"
    name: Knife
    type: tool
