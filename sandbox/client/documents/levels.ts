/** On v14 every scene has a first Level with this id. It is where tokens stand, and the only one that the sandbox shows. */
export const DEFAULT_LEVEL = "defaultLevel0000";
