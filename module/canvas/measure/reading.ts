/** What the table says of one model as seen from another, in words. It tells nothing of the target's sheet. */
import { t } from "../../i18n.ts";
import { baseOf, sightingOf } from "../../play/table/bases.ts";
import { tableRules } from "../../play/table/settings.ts";
import { reaches } from "../../rules/table/measure.ts";
import type { Sighting } from "../../rules/table/sighting.ts";
import type { Base } from "../../rules/table/types.ts";
import { inCm, type Reach, rangesOf } from "./reaches.ts";

type TokenDoc = TokenDocument.Implementation;

export interface Fact {
  /** What it is about. */
  topic: "nearness" | "zone" | "range" | "sight" | "face";
  tone: "yes" | "no" | "note";
  text: string;
}

export interface Reading {
  gap: string;
  farGap: string;
  height: string;
  facts: Fact[];
}

const fact = (topic: Fact["topic"], tone: Fact["tone"], key: string, data?: Record<string, string>): Fact => ({
  topic,
  tone,
  text: t(`Table.${topic}.${key}`, data),
});

function nearness({ contact, adjacent }: Sighting): Fact {
  if (contact) return fact("nearness", "yes", "contact");
  return adjacent ? fact("nearness", "note", "adjacent") : fact("nearness", "no", "apart");
}

function range(from: Base, to: Base, { name, cm }: Reach): Fact {
  const data = { name, range: inCm(cm) };
  if (reaches(from, to, cm, true)) return fact("range", "yes", "whole", data);
  if (!reaches(from, to, cm)) return fact("range", "no", "out", data);
  return tableRules().wholeBaseInRange ? fact("range", "no", "notWhole", data) : fact("range", "yes", "edge", data);
}

function sight({ inFieldOfView, inSight, cover }: Sighting): Fact {
  if (!inFieldOfView) return fact("sight", "no", "outside");
  return fact("sight", inSight ? "yes" : "no", cover);
}

/** Refuses what can't be measured. */
export function readingOf(viewer: TokenDoc, target: TokenDoc): Reading {
  const seen = sightingOf(viewer, target);
  const [from, to] = [baseOf(viewer), baseOf(target)];
  const rise = to.elevation - from.elevation;
  return {
    gap: inCm(seen.gap),
    farGap: inCm(seen.farGap),
    height: rise === 0 ? "" : t(`Table.${rise > 0 ? "higher" : "lower"}`, { height: inCm(Math.abs(rise)) }),
    facts: [
      nearness(seen),
      ...(seen.inControlZone ? [fact("zone", "note", "inside")] : []),
      ...rangesOf(viewer.actor).map((reach) => range(from, to, reach)),
      // Only our own actors have a field of view.
      ...(viewer.actor && !viewer.actor.isUltenor ? [] : [sight(seen)]),
      fact("face", "note", seen.face),
    ],
  };
}
