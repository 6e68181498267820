# They use only what docs/api.md lists, and Foundry's own API.
attack:
  picture: types/weapon
  command: |
    const model = canvas.tokens?.controlled[0]?.actor ?? game.user.character;
    if (!model) return ui.notifications.warn({{noActor}});
    const weapons = model.items.filter((item) => item.type === "weapon" && item.system.equipped);
    const weapon = weapons.find((item) => item.system.hand === "primary") ?? weapons[0];
    if (!weapon) return ui.notifications.warn({{attack.unarmed}});
    await game.ultenor.useItem(weapon.uuid);

observe:
  picture: icons/observar
  command: |
    const model = canvas.tokens?.controlled[0]?.actor ?? game.user.character;
    if (!model) return ui.notifications.warn({{noActor}});
    const skill = model.items.find((item) => item.type === "skill" && item.system.slug === "observar");
    if (!skill) return ui.notifications.warn({{observe.untrained}});
    await game.ultenor.useItem(skill.uuid);

fall:
  picture: icons/pisotear
  command: |
    const tokens = canvas.tokens.controlled.filter((token) => token.actor);
    if (!tokens.length) return ui.notifications.warn({{noActor}});
    for (const token of tokens) {
      const { total } = await new Roll("2d6").evaluate();
      await game.ultenor.applyDamage(token.actor, { type: "impact", amount: total, armour: false });
    }

trap:
  picture: icons/virotes
  command: |
    const tokens = canvas.tokens.controlled.filter((token) => token.actor);
    if (!tokens.length) return ui.notifications.warn({{noActor}});
    for (const token of tokens) await game.ultenor.applyDamage(token.actor, { type: "piercing", amount: 9 });

odds:
  picture: types/skill
  command: |
    const ranks = [0, 1, 2, 3, 4, 5];
    const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
    const odds = (needed) => ranks.map((rank) => Math.round(100 * game.ultenor.rules.chance(rank, needed)));
    const rows = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14].map((needed) => row("td", [`${needed}+`, ...odds(needed)]));
    const table = `<table>${row("th", ["2d6", ...ranks])}${rows.join("")}</table>`;
    await ChatMessage.create({ content: "<p>" + {{odds.caption}} + "</p>" + table, whisper: [game.user.id] });

money:
  picture: icons/barganhar
  command: |
    await new Roll("2d6 * 5").toMessage({ speaker, flavor: {{money.name}} });
