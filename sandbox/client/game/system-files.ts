import english from "../../lang/en.json";
import portuguese from "../../lang/pt-BR.json";
import { seat } from "../core/seat.ts";
import { fetchJson } from "./connection.ts";
import { game } from "./game.ts";

const urlOf = (path: string) => `/systems/${game.system.id}/${path}`;

/** A system's styles go in a layer above the shell's, as in Foundry. */
export function loadStyles(): Promise<unknown> {
  const sources = (game.system.styles ?? []).map((style) => (typeof style === "string" ? style : style.src));
  const style = document.createElement("style");
  style.textContent = sources.map((source) => `@import "${urlOf(source)}" layer(system);`).join("\n");
  return new Promise((resolve) => {
    // A missing file is on the console already.
    Object.assign(style, { onload: resolve, onerror: resolve });
    if (sources.length) document.head.append(style);
    else resolve(null);
  });
}

export async function loadModules(): Promise<void> {
  for (const path of game.system.esmodules ?? []) await import(/* @vite-ignore */ urlOf(path));
}

/**
 * The shell's strings and the system's, the later over the earlier. French falls back on English, as every language
 * does in Foundry. Portuguese doesn't, so that a missing string shows.
 */
export async function fetchStrings(): Promise<object[]> {
  const wanted = seat.lang === "fr" ? ["en", "fr"] : [seat.lang];
  const files = wanted.flatMap((one) => (game.system.languages ?? []).filter(({ lang }) => lang === one));
  const strings = await Promise.all(files.map(({ path }) => fetchJson<object>(urlOf(path))));
  return [seat.lang === "pt-BR" ? portuguese : english, ...strings];
}
