/** The window in which the party is looked after between fights. */
import { SKILLS } from "../../data/item/skill.ts";
import { allActors, findActor } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { isTag } from "../../platform/nodes.ts";
import { once } from "../../play/cards/answer.ts";
import { post } from "../../play/cards/post.ts";
import { wardsAt } from "../../play/clock/wards.ts";
import { suppliesFor } from "../../play/healing/supplies.ts";
import { isOverruling } from "../../play/overrule.ts";
import { endOfPass, pass, type Pass } from "../../play/procedures/time.ts";
import { orElse, orWarn, Refusal } from "../../refusal.ts";
import { shownName } from "../../secrets.ts";
import { templatePath } from "../../system.ts";
import { redrawWithBar } from "../bar/bar.ts";
import { PageWindow } from "../page-window.ts";
import { selectedActors, targetedActors } from "../selection.ts";
import { timeLeft } from "../sheets/views/status.ts";
import { optionsFor } from "./options.ts";
import { patientView } from "./view.ts";

type AnyActor = Actor.Implementation;

const PASSES: readonly Pass[] = ["hour", "day", "next"];

function passView(span: Pass) {
  const label = t(`Dialog.span.${span}`);
  return orElse(
    () => {
      const end = endOfPass(span, game.time.worldTime);
      return { span, label, detail: span === "next" ? timeLeft(end) : "", why: "" };
    },
    ({ message }) => ({ span, label, detail: "", why: message }),
  );
}

/** This user's models that know Primeiros Socorros. A GM has the party's, and whichever are selected. */
function healers(): AnyActor[] {
  const party = allActors().filter((actor) => actor.isUltenor && actor.hasPlayerOwner);
  const all = new Set([...selectedActors(), ...(game.user.character ? [game.user.character] : []), ...party]);
  return [...all].filter(
    (actor) => actor.isUltenor && actor.isOwner && (actor.skill(SKILLS.firstAid) ?? isOverruling()),
  );
}

class Infirmary extends PageWindow {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-infirmary",
    classes: ["ultenor", "ultenor-infirmary"],
    position: { width: 880, height: 720, left: 130 },
    window: { title: "ULTENOR.Tool.infirmary", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("healing/infirmary") } };

  protected readonly root = ".ultenor-ward";
  /** The uuids of the healer that was picked, and of a patient whose sheet opened the window. */
  #healer = "";
  guest = "";

  get #chosenHealer(): AnyActor | undefined {
    const all = healers();
    return all.find(({ uuid }) => uuid === this.#healer) ?? all[0];
  }

  get #patients(): AnyActor[] {
    const wards = wardsAt(game.time.worldTime).filter((actor) => game.user.isGM || actor.hasPlayerOwner);
    const guest = findActor(this.guest);
    const all = new Set([...wards, ...(guest ? [guest] : []), ...selectedActors(), ...targetedActors()]);
    return [...all].sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  }

  protected override _prepareContext() {
    const healer = this.#chosenHealer;
    const supplies = healer && suppliesFor(healer).length > 0;
    return Promise.resolve({
      tabs: {},
      healers: healers().map((one) => ({ uuid: one.uuid, name: shownName(one.party), selected: one === healer })),
      supplies: healer && t(supplies ? "Care.hasSupplies" : "Care.lacksSupplies"),
      passes: game.user.isGM ? PASSES.map(passView) : [],
      patients: this.#patients.map((patient) => patientView(patient, healer)),
    });
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) this.#healer = target.value;
      void this.render();
    });
    this.element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLElement>("[data-care], [data-pass]");
      // The second half of a double click would pass the time, or treat, again.
      if (button && detail < 2) void once("infirmary", () => orWarn(() => this.#press(button)));
    });
    return Promise.resolve();
  }

  #press({ dataset: { care, patient, pass: wanted } }: HTMLElement): unknown {
    const span = PASSES.find((known) => known === wanted);
    if (span) return post(pass, {}, { span });
    const actor = findActor(patient);
    if (!actor) throw new Refusal("gone.target");
    return optionsFor(actor, this.#chosenHealer)
      .find(({ id }) => id === care)
      ?.run();
  }
}

let infirmary: Infirmary | undefined;

/** `guest` is listed besides the party. */
export async function openInfirmary(guest?: AnyActor): Promise<void> {
  infirmary ??= new Infirmary();
  infirmary.guest = guest?.uuid ?? "";
  await infirmary.render({ force: true });
}

export function keepInfirmaryCurrent(): void {
  const redraw = () => infirmary?.redrawSoon();
  redrawWithBar(redraw);
  // A patient or a healer need have no token.
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, redraw);
}
