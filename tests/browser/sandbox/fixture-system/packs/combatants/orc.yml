_id: orc0000000000000
_key: "!actors!orc0000000000000"
name: Orc
type: hero
img: icons/svg/mystery-man.svg
system: { slug: orc }
items:
  - _id: knife00000000000
    _key: "!actors.items!orc0000000000000.knife00000000000"
    name: Knife
    type: tool
