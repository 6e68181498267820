export { type Dice, scriptedDice, seededDice } from "./dice/sources.ts";
