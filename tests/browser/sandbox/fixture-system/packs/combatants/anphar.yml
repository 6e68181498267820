_id: anphar0000000000
_key: "!actors!anphar0000000000"
name: Anphar
type: hero
img: icons/svg/mystery-man.svg
system: { slug: anphar }
items:
  - _id: knife00000000000
    _key: "!actors.items!anphar0000000000.knife00000000000"
    name: Knife
    type: tool
