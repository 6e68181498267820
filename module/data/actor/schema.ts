import { byKey } from "../../rules/by-key.ts";
import { ATTRIBUTES, LOCATIONS, SECONDARIES, SIDES, SIZES } from "../../rules/terms.ts";
import { centimetres, centimetresOrNull, choice, flag, html, text, whole, wholeOrNull } from "../fields.ts";
import { identitySchema } from "../identity.ts";

const { SchemaField } = foundry.data.fields;

/** What an actor does when attacked: its owner is asked, it never rolls a defence, or it takes the better odds. */
const DEFENCE_POLICIES = ["ask", "never", "best"] as const;
export type DefencePolicy = (typeof DEFENCE_POLICIES)[number];

/** House: the body plans, each with its own names for the six locations. The rules read the same tables for all. */
const ANATOMIES = ["humanoid", "quadruped", "winged", "serpent", "arachnid", "formless"] as const;

/** A null `max` follows the pool's attribute, and a null `value` is a full pool. */
const pool = () => new SchemaField({ value: wholeOrNull(), max: wholeOrNull() });

export const actorSchema = (defence: DefencePolicy) => ({
  ...identitySchema(),
  attributes: new SchemaField(byKey(ATTRIBUTES, () => whole(5))),
  /** An absent attribute doesn't count for the rule that a zeroed attribute incapacitates. */
  absent: new SchemaField(byKey(ATTRIBUTES, () => flag())),
  secondaries: new SchemaField(byKey(SECONDARIES, () => whole(3))),
  resources: new SchemaField({
    mana: pool(),
    energiaVital: pool(),
    virtude: new SchemaField({ value: whole(0), max: whole(0) }),
    reputacao: whole(5),
    corrupcao: whole(0),
    fadiga: whole(0),
    pontos: whole(0),
    brigandinas: whole(0, 0, 999_999_999),
  }),
  size: choice(SIZES, "medio"),
  /** Of its base. Null follows its size. */
  diameter: centimetresOrNull(),
  /** Null follows the world's default. */
  taxa: centimetresOrNull(0),
  vision: new SchemaField({ range: centimetres(60), angle: whole(180, 0, 360), eyeless: flag(), findsHidden: flag() }),
  primaryHand: choice(SIDES, "right"),
  defence: choice(DEFENCE_POLICIES, defence),
  /** Its level, if it is undead. */
  undead: wholeOrNull(),
  anatomy: choice(ANATOMIES, "humanoid"),
  /** A creature's own names for its locations; blank keeps the one that its anatomy gives. */
  locationNames: new SchemaField(byKey(LOCATIONS, text)),
  notes: html(),
});

export type ActorSchema = ReturnType<typeof actorSchema>;
