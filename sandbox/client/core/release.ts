import type { Generation } from "../../shared/seats.ts";

/** The Foundry version being played. The server writes it into the page, so that modules can read it as they load. */
export const generation: Generation = document.documentElement.dataset.generation === "14" ? 14 : 13;

const build = { 13: 351, 14: 367 }[generation];

export const release = { generation, build, version: `${generation}.${build}` };
