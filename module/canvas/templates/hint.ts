/** The strip that says what is being placed, who is under it and which keys work. */
import { element } from "../../dom.ts";
import { t } from "../../i18n.ts";

export interface Hint {
  say(title: string, status: string, refused: boolean): void;
  remove(): void;
}

/** While it is there, styles/canvas/placing.css hides our windows, so that the table under them can be reached. */
export function showHint(keys: string, cancel: () => void): Hint {
  const [title, status] = [element("strong", "ultenor-placing-title"), element("span", "ultenor-placing-status")];
  status.role = "status";
  const button = element("button", "", t("Area.cancel"));
  button.addEventListener("click", cancel);
  const strip = element("div", "ultenor ultenor-placing", title, status, button, element("small", "", keys));
  document.body.append(strip);
  return {
    say(name, text, refused) {
      title.textContent = name;
      // A screen reader would repeat it on every move.
      if (status.textContent !== text) status.textContent = text;
      status.classList.toggle("ultenor-problem", refused);
    },
    remove() {
      strip.remove();
    },
  };
}
