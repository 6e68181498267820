import { PageWindow } from "../page-window.ts";

/** A window of the compendium sidebar. */
export class Shelf extends PageWindow {
  protected readonly root = ".ultenor-shelf";
}
