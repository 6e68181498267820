import { parseArgs } from "node:util";
import type { Generation } from "../../sandbox/shared/seats.ts";

export const FLAGS_HELP = `  --generation 13|14   the Foundry version to play (default 14)
  --port <number>      the port to listen on (default 30013; 0 takes any free one)
  --reset              discard the saved world and start the adventure afresh
  --no-open            do not open the browser
  --help               show this`;

export const USAGE = `Usage: npm start -- [flags]\n${FLAGS_HELP}`;

export interface Flags {
  generation: Generation;
  port: number;
  reset: boolean;
  open: boolean;
  help: boolean;
}

export function parseFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      generation: { type: "string", default: "14" },
      port: { type: "string", default: "30013" },
      reset: { type: "boolean", default: false },
      "no-open": { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  const { generation, port, reset, help } = values;
  if (generation !== "13" && generation !== "14")
    throw new Error(`--generation must be 13 or 14, not "${generation}".`);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port must be from 0 to 65535, not "${port}".`);
  return { generation: generation === "13" ? 13 : 14, port: Number(port), reset, open: !values["no-open"], help };
}
