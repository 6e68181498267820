import { ferido, HARMLESS, incapacitado, injuriado, morte, muito, ORGAN, type Column } from "./cell.ts";
import {
  burnt,
  cannot,
  cannotHold,
  diesIn,
  drops,
  eitherSide,
  frozen,
  harmed,
  knockout,
  loses,
  losesEye,
  oneOf,
  ONGOING,
  permanent,
  scar,
  span,
  stunned,
  useless,
} from "./words.ts";

const burntArm = (side: "primary" | "secondary") => [burnt("arm", side), drops(side), cannotHold(side)];

const HANDS_OR_FEET = oneOf([frozen("hand", "both"), cannotHold("both")], [frozen("foot", "both"), cannot("walk")]);
const FROZEN_LIMB = oneOf([eitherSide((side) => [frozen("arm", side)])], [eitherSide((side) => [frozen("leg", side)])]);

/** In the order of the location die. */
const FROZEN_LOCATION = oneOf(
  [frozen("leg", "left")],
  [frozen("leg", "right")],
  [frozen("arm", "left")],
  [frozen("arm", "right")],
  [frozen("torso")],
  [frozen("head")],
);

export const FIRE_AND_COLD: Record<"fire" | "cold", Column> = {
  fire: [
    /*  1 */ HARMLESS,
    /*  2 */ injuriado(),
    /*  3 */ injuriado(),
    /*  4 */ injuriado(),
    /*  5 */ injuriado(scar("arm", "both")),
    /*  6 */ injuriado(burnt("arm", "both")),
    /*  7 */ injuriado(scar("torso"), knockout("1d3")),
    /*  8 */ ferido(burntArm("secondary")),
    /*  9 */ muito(burntArm("primary")),
    /* 10 */ muito(burntArm("secondary")),
    /* 11 */ muito(burnt("torso"), knockout("1d6")),
    /* 12 */ muito(burnt("body"), knockout("1d6")),
    /* 13 */ muito(burnt("scalp"), scar("face"), permanent(loses("porte", 2))),
    /* 14 */ incapacitado(burnt("scalp"), scar("face"), permanent(loses("porte", 4))),
    /* 15 */ incapacitado(burnt("arm", "both"), burnt("leg", "both"), ONGOING),
    /* 16 */ incapacitado(burnt("torso"), scar("face")),
    /* 17 */ incapacitado(burnt("body"), scar("face"), losesEye("left")),
    /* 18 */ incapacitado(burnt("body"), scar("face"), losesEye("both")),
    /* 19 */ morte(burnt("head")),
    /* 20 */ morte(burnt("body")),
  ],
  cold: [
    /*  1 */ HARMLESS,
    /*  2 */ injuriado(),
    /*  3 */ injuriado(),
    /*  4 */ injuriado(),
    /*  5 */ ferido(),
    /*  6 */ ferido(stunned(span("1d3"))),
    /*  7 */ ferido(FROZEN_LOCATION),
    /*  8 */ ferido(HANDS_OR_FEET, knockout("1d3")),
    /*  9 */ ferido(FROZEN_LIMB, knockout(5)),
    /* 10 */ ferido(HANDS_OR_FEET, knockout("1d6+1"), ONGOING),
    /* 11 */ muito(HANDS_OR_FEET, knockout("1d6+1"), ONGOING),
    /* 12 */ muito(ORGAN),
    /* 13 */ muito(frozen("arm", "right"), useless("arm", "right"), ONGOING),
    /* 14 */ muito(frozen("arm", "left"), useless("arm", "left"), ONGOING),
    /* 15 */ muito(knockout(3)),
    /* 16 */ muito(knockout(3)),
    /* 17 */ incapacitado(ORGAN),
    /* 18 */ incapacitado(frozen("heart"), diesIn("1d3+1")),
    /* 19 */ incapacitado(harmed("heart"), diesIn("1d3")),
    /* 20 */ morte(harmed("brain")),
  ],
};
