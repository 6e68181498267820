/** Opens a document's sheet. A module may have put one of the older kind in its place, which is left alone. */
export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
