/** Finds the items that a spreadsheet names. */
import { fold, words } from "../../fold.ts";

export interface Known {
  uuid: string;
  type: string;
  /** In the reader's language. */
  name: string;
  /** In every language that it has one in. */
  names: string[];
  slug: string;
  img: string;
}

export class Library {
  readonly #items = new Map<string, Known>();

  /** Of two items with one name, the later wins. */
  constructor(items: Known[]) {
    for (const item of items) {
      this.#items.set(`${item.type} slug ${item.slug}`, item);
      for (const name of item.names) {
        this.#items.set(`${item.type} name ${fold(name)}`, item);
        this.#items.set(`${item.type} words ${words(name)}`, item);
      }
    }
  }

  /** With the same punctuation. */
  exactly(type: string, name: string): Known | undefined {
    return this.#items.get(`${type} name ${fold(name)}`);
  }

  /** Punctuation counts only where it tells two items apart. */
  named(type: string, name: string): Known | undefined {
    return this.exactly(type, name) ?? this.#items.get(`${type} words ${words(name) || name}`);
  }

  withSlug(type: string, slug: string): Known | undefined {
    return slug ? this.#items.get(`${type} slug ${slug}`) : undefined;
  }
}
