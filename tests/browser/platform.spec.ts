/** Where Foundry, or a module, does something around the system that no other scenario brings about. */
import { ANFALOR, field, openActor, showPage, stored, type } from "./sheets/helpers.ts";
import { expect, scriptDice, test } from "./support/test.ts";
import * as ui from "./support/ui.ts";

test("Foundry's editor keeps its toolbar's look, and its button reveals a secret", async ({ table }) => {
  const gm = await table.join("gm");
  const notes = '<section id="secret-heir" class="secret"><p>Heir to the throne</p></section>';
  await gm.evaluate(
    async ([id, notes]) => void (await game.actors.get(id).update({ system: { notes } })),
    [ANFALOR, notes],
  );
  const sheet = await openActor(gm, ANFALOR);
  await showPage(sheet, "notes");
  await sheet.locator("secret-block button").click();
  await expect(sheet.locator("secret-block .secret.revealed")).toBeVisible();
  expect((await stored(gm)).system.notes).toContain('class="secret revealed"');

  // The same markup in an editor outside our windows has Foundry's styles alone.
  const [ours, theirs] = await sheet.locator("prose-mirror").evaluate((editor) =>
    [editor, document.body.appendChild(document.createElement("prose-mirror"))].map((host) => {
      host.insertAdjacentHTML("afterbegin", "<menu><li><button type='button'>B</button><ul></ul></li></menu>");
      return [...host.querySelectorAll("menu :is(button, ul)")].map((part) => {
        const { padding, minHeight, borderRadius } = getComputedStyle(part);
        return { padding, minHeight, borderRadius };
      });
    }),
  );
  expect(ours).toEqual(theirs);
});

test("a sheet that is detached into its own window saves what is typed, and redraws in place", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, ANFALOR);
  const opening = gm.waitForEvent("popup");
  await sheet.evaluate((element) => {
    const { document: detached, HTMLInputElement: Theirs } = window.open("", "", "width=950,height=850");
    detached.body.append(element);
    // A browser gives a node the classes of the window in which a script first meets it. This takes the worst case.
    for (const input of element.querySelectorAll("input")) Object.setPrototypeOf(input, Theirs.prototype);
  });
  const detached = (await opening).locator(".ultenor-sheet");
  const forca = field(detached, "attributes.forca");
  await type(forca, "12");
  await expect.poll(async () => (await stored(gm)).system.attributes.forca).toBe(12);

  await gm.evaluate(async (id) => void (await game.actors.get(id).update({ "system.attributes.forca": 7 })), ANFALOR);
  await expect(forca).toHaveValue("7");
  await expect(forca).toBeFocused();
});

test("colouring 3D dice doesn't show a private roll's faces, and no card is said aloud", async ({ table }) => {
  const gm = await table.join("gm", { diceSoNice: true });
  const player = await table.join("player", { diceSoNice: true });
  await ui.pickRollMode(gm, "gm");
  await scriptDice(gm, [1, 4, 2]);
  await ui.typeInChat(gm, "/r 2d6pal1");
  await expect(ui.chatMessages(player)).toHaveCount(1);
  const faces = (page) => page.evaluate(() => game.dice3d.shown.map(({ faces }) => faces));
  expect([await faces(gm), await faces(player)]).toEqual([[[1, 4, 2]], []]);

  await gm.evaluate(() =>
    Hooks.once("preCreateChatMessage", (_message, _data, options) => void (window.asked = options)),
  );
  await scriptDice(gm, [3, 4]);
  await (await openActor(gm, ANFALOR)).getByRole("button", { name: "Test Força 9" }).click();
  await expect(ui.chatMessages(player)).toHaveCount(2);
  expect(await gm.evaluate(() => window.asked.chatBubble)).toBe(false);
});
