/** The keys that work anywhere on the page. */
import { dismiss, notice } from "../state/notice";
import { session } from "../state/opening";
import { save } from "../state/save";
import type { Session } from "../state/session";
import { focusSoon } from "./focus";

/** For the help. Keys that belong to one part of the page are handled there. */
export const KEYS: [keys: string, meaning: string][] = [
  ["F8, Shift+F8", "Go to the next or the previous finding"],
  ["Ctrl+.", "Move to the finding's fix; Enter then accepts it"],
  ["F1", "Explain what is at the cursor"],
  ["F2", "Rename the name at the cursor, everywhere"],
  ["F4", "Look up the name at the cursor, and what uses it"],
  ["Ctrl+Space", "List what can be typed here; Tab takes the first"],
  ["Ctrl+F", "Find and replace in the file"],
  ["Ctrl+Z, Ctrl+Y", "Undo or redo typing, a fix or a rename"],
  ["Ctrl+S", "Save"],
  ["Arrow keys", "Move through the findings, the records, or the table of classes"],
];

function goToFix(design: Session): void {
  const finding = design.finding.value;
  if (!finding?.fix) {
    notice.value = { text: "There is no fix here. Choose a finding that is marked “fix” first." };
    return;
  }
  design.select(finding);
  focusSoon("accept");
}

function actionFor(event: KeyboardEvent, design: Session): (() => void) | undefined {
  // AltGr, which types letters on many keyboards, arrives as Ctrl+Alt.
  const isControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  // On a Russian or Greek keyboard, the key in Z's place types another letter.
  const name = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const key = (isControl ? "Ctrl+" : "") + name.toUpperCase();
  const hasOwnUndo = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  switch (key) {
    case "Ctrl+S":
      return () => void save(design);
    case "Ctrl+Z":
      if (hasOwnUndo) return undefined;
      return () => (event.shiftKey ? design.redo() : design.undo());
    case "Ctrl+Y":
      return hasOwnUndo ? undefined : () => design.redo();
    case "Ctrl+.":
      return () => goToFix(design);
    case "F8":
      return () => design.select(design.list.neighbour(event.shiftKey ? -1 : 1));
    default:
      return undefined;
  }
}

export function onShortcut(event: KeyboardEvent): void {
  if (event.key === "Escape") dismiss();
  if (!session.value || document.querySelector("dialog[open]")) return;
  const action = actionFor(event, session.value);
  if (!action) return;
  event.preventDefault();
  action();
}
