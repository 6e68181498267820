/**
 * Figures that follow another while they are left blank. Effects are applied between `fillBlanks` and `followBlanks`,
 * and one that added to a blank would count from 0.
 */
import { isReplacedByEffect } from "../platform/effects.ts";
import { tableFigures } from "../play/table/settings.ts";

type System = Actor.Implementation["system"];

/** By their paths, each after any that it follows. */
const FOLLOWS = Object.entries<(system: System) => number | null>({
  "resources.mana.max": ({ attributes }) => attributes.intelecto,
  "resources.mana.value": ({ resources }) => resources.mana.max,
  "resources.energiaVital.max": ({ attributes }) => attributes.forca,
  "resources.energiaVital.value": ({ resources }) => resources.energiaVital.max,
  taxa: () => tableFigures().taxa,
  diameter: ({ size }) => tableFigures()[size],
});

const filled = new WeakMap<System, (() => void)[]>();

export function fillBlanks(actor: Actor.Implementation): void {
  const { system } = actor;
  const { getProperty, setProperty } = foundry.utils;
  const blanks = FOLLOWS.filter(([path]) => getProperty(system._source, path) === null);
  const steps = blanks.map(([path, follow]) => {
    const before = Number(follow(system));
    setProperty(system, path, before);
    return (): void => {
      if (isReplacedByEffect(actor, `system.${path}`)) return;
      const bonus = Number(getProperty(system, path)) - before;
      // Macros have always read a pool as a number, and these two as blank.
      const staysBlank = bonus === 0 && !path.startsWith("resources");
      setProperty(system, path, staysBlank ? null : Number(follow(system)) + bonus);
    };
  });
  filled.set(system, steps);
}

/** What they follow may have had effects of its own. */
export function followBlanks({ system }: Actor.Implementation): void {
  for (const step of filled.get(system) ?? []) step();
}
