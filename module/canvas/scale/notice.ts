/** Tells each user, once, that the scene in view isn't a gridless table in centimetres. A GM's notice converts it. */
import { FormDialog, paragraphs } from "../../apps/dialogs/form.ts";
import { figure, t } from "../../i18n.ts";
import { scaleProblem } from "../../play/table/scene.ts";
import { describeCause, warn } from "../../refusal.ts";
import { viewedScene } from "../view.ts";
import { convertedDistance, isReady, setScale } from "./convert.ts";

/** The grid that each scene had when this user was told of it. */
const told = new WeakMap<Scene.Implementation, string>();
let open: { scene: Scene.Implementation; dialog: Promise<FormDialog> } | undefined;

function offerConversion(scene: Scene.Implementation): Promise<FormDialog> {
  const problem = scaleProblem(scene)?.key.replace("table.", "") ?? "grid";
  const data = { scene: scene.name, units: scene.grid.units, cm: figure(convertedDistance(scene)) };
  const parts = [problem, "offer", ...(problem === "grid" ? [] : ["rest"])];
  return new FormDialog({
    name: "conversion",
    title: t("Table.notice.title"),
    confirm: t("Table.notice.confirm"),
    fields: [],
    preview: () => paragraphs(...parts.map((part) => t(`Table.notice.${part}`, data))),
    submit: () => setScale(scene, convertedDistance(scene)),
  }).render({ force: true });
}

function checkScene(): void {
  const scene = viewedScene();
  if (!scene) return;
  const grid = [scene.grid.type, scene.grid.units, scene.grid.distance].join();
  const isNews = told.get(scene) !== grid;
  told.set(scene, grid);
  if (open && (isNews || open.scene !== scene)) {
    void open.dialog.then((dialog) => dialog.close());
    open = undefined;
  }
  if (!isNews || isReady(scene)) return;
  const problem = scaleProblem(scene);
  if (game.user.isGM) open = { scene, dialog: offerConversion(scene) };
  else if (problem) warn(describeCause(problem));
}

export function noticeOtherScales(): void {
  for (const hook of ["canvasReady", "updateScene"] as const) Hooks.on(hook, checkScene);
}
