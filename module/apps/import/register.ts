import { addSidebarButton } from "../browser/sidebar.ts";
import { Importer } from "./importer.ts";

let importer: Importer | undefined;

export function registerImport(): void {
  const open = () => (importer ??= new Importer()).render({ force: true });
  addSidebarButton({ name: "Import", icon: "file-csv", gmOnly: true, open });
}
