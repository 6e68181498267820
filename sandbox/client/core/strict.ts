// Promises, JSON and Handlebars probe any object for these.
const PROBED = new Set(["then", "toJSON", "toHTML"]);

/** Wraps a namespace so that reading a key it lacks throws. To test for a key, use `in`. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "string" && !(key in target) && !PROBED.has(key)) {
        throw new Error(`The sandbox has no ${name}.${key}.`);
      }
      return Reflect.get(target, key, receiver);
    },
  });
}
