export interface TabsConfig {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs({ tabs, labelPrefix }: TabsConfig, group: string, current: string | null) {
  const described = tabs.map((tab) => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }] as const;
  });
  return Object.fromEntries(described);
}

/** Moves the `active` class. Links count only inside a `.tabs` element, and nothing is done for ARIA tabs. */
export function showTab(root: HTMLElement, tab: string, group: string): void {
  const links = [...root.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
  }
  for (const element of [...links, ...root.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
