/** Keeps the keyboard's place, and keeps one press from counting twice. */

/** Where the focus goes when its element has gone: the first of these on the screen. */
const HOMES = [
  ".records-view .sheet",
  ".findings-view .row[tabindex='0']",
  ".grid [tabindex='0']",
  ".welcome .primary",
  "main",
];

function isOnScreen(element: Element | null | undefined): boolean {
  return !!element?.getClientRects().length;
}

/** Once it has been drawn, and before the next key. */
export function focusSoon(id: string): void {
  queueMicrotask(() => document.getElementById(id)?.focus());
}

/** The arrow keys, for a list of `.row` buttons. */
export function moveThroughRows(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const rows = Array.from(event.currentTarget.querySelectorAll<HTMLElement>(".row"));
  const at = rows.findIndex((row) => row === event.target);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  rows[next]?.focus();
}

export function keepFocus(page: HTMLElement): void {
  let last: Element | undefined;
  page.addEventListener("focusin", ({ target }) => (last = target as Element));
  new MutationObserver(() => {
    const active = document.activeElement;
    if (isOnScreen(active === document.body ? last : active)) return;
    const homes = HOMES.flatMap((home) => Array.from(page.querySelectorAll<HTMLElement>(home)));
    homes.find(isOnScreen)?.focus({ preventScroll: true });
  }).observe(page, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}

/** By the second press, a button may stand for another change, which nobody has read. */
export function ignoreRepeats(): void {
  let enteredIn: EventTarget | null = null;
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    if (!event.repeat) enteredIn = event.target;
    else if (event.target !== enteredIn || event.target instanceof HTMLButtonElement) ignore(event);
  };
  const onClick = (event: MouseEvent) => {
    const button = (event.target as Element).closest(".primary, .detail-body button");
    if (button && event.detail > 1) ignore(event);
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
