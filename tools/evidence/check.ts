/** Holds the evidence file against what the system uses. */
import { stringify } from "yaml";

const VERSIONS = ["v13", "v14"] as const;

interface Source {
  repository?: string;
  commit?: string;
  /** The generations of Foundry that its manifest declares at that commit. */
  versions?: number[];
}

type Entry = Partial<Record<(typeof VERSIONS)[number] | "both" | "note", unknown>>;

export interface Evidence {
  sources: Record<string, Source | undefined>;
  uses: Record<string, Entry | null>;
}

/** What is wrong with one version's line, if anything. */
function faultIn(line: unknown, version: string, { sources }: Evidence): string | undefined {
  if (typeof line !== "string" || line.trim() === "") return "has neither evidence nor a way to cope";
  if (/^(unconfirmed|unused)\b/.test(line)) return /^\w+\. \S/.test(line) ? undefined : "doesn't say how we cope";
  if (/^https:\/\/(foundryvtt\.com|github\.com\/foundryvtt\/foundryvtt)\/\S+$/.test(line)) return undefined;
  const [, name = ""] = /^(\S+) \S+$/.exec(line) ?? [];
  const source = sources[name];
  if (!source?.repository || !source.commit) return `cites "${line}", which is no listed source's file`;
  return source.versions?.includes(Number(version.slice(1))) ? undefined : `cites ${name}, which doesn't run there`;
}

export function problemsWith(evidence: Evidence, used: ReadonlyMap<string, string[]>): string[] {
  const missing = [...used]
    .filter(([name]) => !(name in evidence.uses))
    .map(([name, places]) => `${name} has no entry. It is used in ${places.join(", ")}.`);
  const faulty = Object.entries(evidence.uses).flatMap(([name, entry]) => {
    if (!used.has(name)) return [`${name} has an entry, but nothing uses it.`];
    return VERSIONS.flatMap((version) => {
      const fault = faultIn(entry?.[version] ?? entry?.both, version, evidence);
      return fault ? [`${name} on ${version} ${fault}.`] : [];
    });
  });
  return [...missing, ...faulty];
}

export const unconfirmedIn = ({ uses }: Evidence): string[] =>
  Object.keys(uses).filter((name) =>
    VERSIONS.some((version) => String(uses[name]?.[version] ?? uses[name]?.both).startsWith("unconfirmed")),
  );

/** Blank entries for what has none, ready to go under `uses`. */
export function skeletonsFor({ uses }: Evidence, used: ReadonlyMap<string, string[]>): string {
  return [...used]
    .filter(([name]) => !(name in uses))
    .map(([name, [place]]) => `  # ${place ?? ""}\n  ${stringify(name).trim()}:\n    v13:\n    v14:\n`)
    .join("");
}
