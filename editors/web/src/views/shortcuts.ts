/** The keys that work anywhere on the page. */
import { notice } from "../state/notice";
import { session } from "../state/opening";
import { save } from "../state/save";
import type { Session } from "../state/session";

/** For the help. Keys that belong to one part of the page are handled there. */
export const KEYS: [keys: string, meaning: string][] = [
  ["F8, Shift+F8", "Go to the next or the previous finding"],
  ["Ctrl+.", "Move to the finding's fix; Enter then accepts it"],
  ["F2", "Rename the name at the cursor, everywhere"],
  ["Ctrl+Space", "List what can be typed here"],
  ["Ctrl+F", "Find and replace in the file"],
  ["Ctrl+Z, Ctrl+Y", "Undo or redo typing, a fix or a rename"],
  ["Ctrl+S", "Save"],
  ["Arrow keys", "Move through the findings, or the table of classes"],
];

function actionFor(event: KeyboardEvent, design: Session): (() => void) | undefined {
  // AltGr, which types letters on many keyboards, arrives as Ctrl+Alt.
  const isControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  // On a Russian or Greek keyboard, the key in Z's place types another letter.
  const name = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const key = (isControl ? "Ctrl+" : "") + name.toUpperCase();
  const hasOwnUndo = event.target instanceof HTMLInputElement;
  switch (key) {
    case "Ctrl+S":
      return () => void save(design);
    case "Ctrl+Z":
      if (hasOwnUndo) return undefined;
      return () => (event.shiftKey ? design.redo() : design.undo());
    case "Ctrl+Y":
      return hasOwnUndo ? undefined : () => design.redo();
    case "Ctrl+.":
      return () => document.getElementById("accept")?.focus();
    case "F8":
      return () => design.select(design.list.neighbour(event.shiftKey ? -1 : 1));
    default:
      return undefined;
  }
}

export function onShortcut(event: KeyboardEvent): void {
  if (event.key === "Escape") notice.value = undefined;
  if (!session.value || document.querySelector("dialog[open]")) return;
  const action = actionFor(event, session.value);
  if (!action) return;
  event.preventDefault();
  action();
}
