/** `npm run bench [name…]`. Each `<name>.bench.ts` here prints its figures and returns its goals. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

export interface Goal {
  wanted: string;
  measured: string;
  met: boolean;
}

const known = readdirSync(new URL(".", import.meta.url)).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The benchmarks are ${known.join(", ")}.`);
  process.exit(1);
}

await import("../tools/build.ts");
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
const goals: Goal[] = [];
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n== ${name}`);
  const { default: measure } = await import(`./${name}.bench.ts`);
  goals.push(...(await measure()));
}

console.log();
for (const { wanted, measured, met } of goals) console.log(`${met ? "met   " : "MISSED"}  ${wanted}: ${measured}`);
process.exitCode = goals.every(({ met }) => met) ? 0 : 1;
