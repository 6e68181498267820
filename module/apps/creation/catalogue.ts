/** What a new character may choose from, and what its choices bring with them. */
import { basicSkills, STARTING_KIT } from "../../compendia/stock.ts";
import { readable, visiblePacks } from "../../compendia/visible.ts";
import type { ItemType } from "../../documents/item.ts";
import { byName } from "../../i18n.ts";
import type { Draft } from "./draft.ts";

type AnyItem = Item.Implementation;

/** The stock armour that is a beast's own skin. */
const HIDES = ["pele-grossa", "escamas"];

const isNatural = (item: AnyItem): boolean =>
  (item.is("weapon") && item.system.hands === 0) || (item.is("armour") && HIDES.includes(item.system.slug));

export class Catalogue {
  private constructor(
    private readonly items: AnyItem[],
    private readonly basicIds: unknown[],
  ) {}

  /** From every compendium of items that this user may see, and from the world's items. */
  static async load(): Promise<Catalogue> {
    const packs = visiblePacks().filter(({ documentName }) => documentName === "Item");
    // Only compendia of items are read.
    const documents = (await Promise.all(packs.map(async (pack) => pack.getDocuments()))) as AnyItem[][];
    const items = [...documents.flat(), ...readable(game.items.contents)].filter((item) => !isNatural(item));
    items.sort(byName);
    return new Catalogue(
      items,
      (await basicSkills()).map(({ _id }) => _id),
    );
  }

  ofType<Type extends ItemType>(type: Type): Item.OfType<Type>[] {
    // The typings can't narrow by a type that is still generic.
    return this.items.filter((item): boolean => item.type === type) as never;
  }

  /** One for each slug, since the rules find a skill by it. */
  get skills(): Item.OfType<"skill">[] {
    const all = this.ofType("skill").sort((a, b) => Number(this.#isBasic(a)) - Number(this.#isBasic(b)));
    const bySlug = new Map(all.map((skill) => [skill.system.slug || skill.uuid, skill]));
    return [...bySlug.values()].sort(byName);
  }

  get kit(): AnyItem[] {
    return STARTING_KIT.flatMap((slug) => this.#gear(slug));
  }

  picked({ picked }: Draft): AnyItem[] {
    return [...picked].flatMap((uuid) => this.items.find((item) => item.uuid === uuid) ?? []);
  }

  /** The skills that it has whether or not they were chosen: everyone's, and those of its weapons and spells. */
  givenSkills(draft: Draft): Item.OfType<"skill">[] {
    const needed = this.picked(draft).map((item) => (item.is("weapon") || item.is("spell")) && item.system.skill);
    return this.skills.filter(
      (skill) => this.#isBasic(skill) || (skill.system.slug && needed.includes(skill.system.slug)),
    );
  }

  knownSkills(draft: Draft): { skill: Item.OfType<"skill">; rank: number }[] {
    const given = this.givenSkills(draft);
    return this.skills
      .filter((skill) => given.includes(skill) || draft.ranks.has(skill.uuid))
      .map((skill) => ({ skill, rank: draft.ranks.get(skill.uuid) ?? 0 }));
  }

  /** Its weapons' ammunition, and the kit. */
  gear(draft: Draft): AnyItem[] {
    const shot = this.picked(draft).flatMap((item) => (item.is("weapon") ? this.#gear(item.system.ammunition) : []));
    return [...new Set([...shot, ...(draft.kit ? this.kit : [])])];
  }

  #isBasic({ id }: AnyItem): boolean {
    return this.basicIds.includes(id);
  }

  #gear(slug: string): AnyItem[] {
    return this.ofType("gear")
      .filter(({ system }) => slug && system.slug === slug)
      .slice(0, 1);
  }
}
