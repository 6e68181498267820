/** Placing a template: one preview of our own, the same on both versions. */
import { t } from "../../i18n.ts";
import { isWorn, type Range, sceneFor, userOf } from "../../play/areas/laying.ts";
import type { Order } from "../../play/areas/procedure.ts";
import { baseOf } from "../../play/table/bases.ts";
import { toCm } from "../../play/table/scene.ts";
import { Refusal, warn } from "../../refusal.ts";
import { along } from "../../rules/table/measure.ts";
import { isGabarito, type Placement, STORM_MARKERS, TEMPLATES } from "../../rules/table/templates.ts";
import type { Point } from "../../rules/table/types.ts";
import { discard, viewedScene } from "../view.ts";
import { Aim } from "./aim.ts";
import { showHint } from "./hint.ts";
import { listen } from "./input.ts";
import { addSheet } from "./paint.ts";
import { drawPreview } from "./preview.ts";

/** How far ahead of its user a template is until the pointer moves, in cm. */
const AHEAD = 8;

let inHand: AbortController | undefined;

export const templateName = ({ kind, reach }: Pick<Placement, "kind" | "reach">): string =>
  TEMPLATES[kind].reaches ? t("Area.withReach", { name: t(`Template.${kind}`), reach }) : t(`Template.${kind}`);

function startOf(order: Order): Point {
  const user = userOf(order);
  if (!user) return toCm(sceneFor(order), canvas.stage?.pivot ?? { x: 0, y: 0 });
  const base = baseOf(user);
  return along(base, base.facing, base.diameter / 2 + AHEAD);
}

function keysFor(order: Order): string {
  if (order.kind === "tempestade") return t("Area.keys.storm");
  if (isGabarito(order.kind)) return t("Area.keys.gabarito");
  return t(isWorn(order, order.kind) ? "Area.keys.centred" : "Area.keys.marker");
}

export function requireInView(order: Order): Scene.Implementation {
  const scene = sceneFor(order);
  if (viewedScene() !== scene) throw new Refusal("area.otherScene", { scene: scene.name });
  return scene;
}

/** Where the user lays it, or null if they cancel, begin another or leave the scene. It changes nothing. */
export function place(order: Order, ranges: readonly Range[] = []): Promise<Placement | null> {
  const scene = requireInView(order);
  const aim = new Aim(order, startOf(order));
  inHand?.abort();
  const controller = (inHand = new AbortController());
  const { signal } = controller;
  const cancel = (): void => {
    controller.abort();
  };
  const [sheet, hint] = [addSheet("preview"), showHint(keysFor(order), cancel)];
  let problem: Refusal | null = null;
  let laid: Placement | null = null;

  function after(change?: () => void): void {
    if (signal.aborted) return;
    try {
      change?.();
      const said = drawPreview(sheet, { ...order, placement: aim.placement }, ranges);
      problem = said instanceof Refusal ? said : null;
      const count = order.kind === "tempestade" ? ` ${aim.markersLaid + 1}/${STORM_MARKERS}` : "";
      hint.say(templateName(order) + count, said instanceof Refusal ? said.message : said, problem !== null);
    } catch (error) {
      // Its user or the scene's scale has gone meanwhile.
      cancel();
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
    }
  }

  function confirm(): void {
    after();
    if (problem) warn(problem.message);
    else after(() => (laid = aim.lay()));
    if (laid) controller.abort();
  }

  // Many tokens that move at once make one redraw.
  const refresh = foundry.utils.debounce(() => {
    after();
  }, 20);
  const hooks = [
    ...(["createToken", "updateToken", "deleteToken"] as const).map(
      (hook) =>
        [
          hook,
          Hooks.on(hook, () => {
            refresh();
          }),
        ] as const,
    ),
    ["canvasTearDown", Hooks.on("canvasTearDown", cancel)] as const,
  ];
  listen(
    {
      point: (at) => {
        after(() => (aim.pointer = toCm(scene, at)));
      },
      nudge: ({ x, y }) => {
        after(() => (aim.pointer = { x: aim.pointer.x + x, y: aim.pointer.y + y }));
      },
      turn: (degrees) => {
        after(() => {
          aim.turn(degrees);
        });
      },
      takeBack: () => {
        after(() => {
          aim.takeBack();
        });
      },
      ...{ confirm, cancel },
    },
    signal,
  );
  // The button that began this would take Enter.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();

  return new Promise((resolve) => {
    signal.addEventListener("abort", () => {
      for (const [hook, id] of hooks) Hooks.off(hook, id);
      discard(sheet);
      hint.remove();
      resolve(laid);
    });
    after();
  });
}
