/** Runs in the page. Gives the path of each stored value that the loaded documents lack, or have changed. */
export async function losses(saved): Promise<string[]> {
  const compare = (stored, loaded, path: string): string[] => {
    if (typeof stored !== "object" || stored === null)
      return stored === loaded ? [] : [`${path}: ${stored} → ${loaded}`];
    if (typeof loaded !== "object" || loaded === null) return [`${path} is gone`];
    if (Array.isArray(stored) && stored.length !== loaded.length) return [`${path} has another length`];
    // v14 itself moves an effect's changes, and ours have none. A token's delta is compared through its actor.
    const skipped = ["_stats", "delta", ...("statuses" in stored && !stored.changes?.length ? ["changes"] : [])];
    const keys = Object.keys(stored).filter((key) => !skipped.includes(key));
    return keys.flatMap((key) => compare(stored[key], loaded[key], `${path}.${key}`));
  };
  const among = (sources, documents, path: string) =>
    sources
      .filter(({ _tombstone }) => !_tombstone)
      .flatMap((one) => compare(one, documents.find(({ id }) => id === one._id)?.toObject(), `${path}.${one._id}`));

  const collections = Object.keys(saved).filter((key) => !["packs", "settings"].includes(key));
  const lost = collections.flatMap((key) => among(saved[key], game[key], key));
  for (const scene of saved.scenes) {
    for (const { _id, delta } of scene.tokens) {
      const { actor } = game.scenes.get(scene._id).tokens.get(_id);
      const { items = [], effects = [], ...own } = delta;
      lost.push(...compare(own, actor.toObject(), _id), ...among(items, actor.items, _id));
      lost.push(...among(effects, actor.effects, _id));
    }
  }
  for (const { _id, contents } of saved.packs)
    lost.push(...among(Object.values(contents).flat(), await game.packs.get(`world.${_id}`).getDocuments(), _id));
  for (const { key, value } of saved.settings.filter(({ key }) => key.startsWith("ultenor.")))
    lost.push(...compare(JSON.parse(value), game.settings.get(...key.split(".")), key));
  return lost;
}
