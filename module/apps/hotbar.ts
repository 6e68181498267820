import { findDocument } from "../documents/find.ts";

async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  // By uuid, so that the macro outlives a renaming, and no user's text is ever run.
  const command = `await game.ultenor.useItem(${JSON.stringify(item.uuid)}, { event });`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = existing ?? (await Macro.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An actor's weapon, skill or spell that is dropped on the hotbar becomes a macro that uses it. The rest is Foundry's. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const found = findDocument("uuid" in data && typeof data.uuid === "string" ? data.uuid : "");
    const item = found instanceof Item ? found.actor?.items.get(found.id ?? "") : undefined;
    if (!item || !(item.is("weapon") || item.is("skill") || item.is("spell"))) return true;
    void assignMacro(item, slot);
    return false;
  });
}
