/** A change to a file, as the lines to show. */
import { diffArrays, diffWordsWithSpace } from "diff";
import { sharedEnds } from "./bytes";

const MOST_LINES = 60;
const MOST_EDITS = 2000;
const LONGEST_LINE = 2000;
/** Of a long stretch that stays the same, this many characters are shown at each end. */
const CONTEXT = 26;

export interface ChangedLine {
  type: "removed" | "added";
  number: number;
  pieces: { text: string; changed: boolean }[];
}

export interface Difference {
  lines: ChangedLine[];
  /** Changed lines that `lines` leaves out. */
  more: number;
}

function changedLines(before: string[], after: string[]): ChangedLine[] {
  const { head, tail } = sharedEnds(before, after);
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const runs = diffArrays(removed, added, { maxEditLength: MOST_EDITS }) ?? [
    { value: removed, removed: true, added: false },
    { value: added, removed: false, added: true },
  ];
  const next = { removed: head + 1, added: head + 1 };
  return runs.flatMap((run) => {
    const type = run.added ? "added" : "removed";
    const first = next[type];
    if (!run.added) next.removed += run.value.length;
    if (!run.removed) next.added += run.value.length;
    if (!run.added && !run.removed) return [];
    return run.value.map((text, index) => ({
      type,
      number: first + index,
      pieces: [{ text: shortened(text), changed: false }],
    }));
  });
}

function shortened(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

function abridged(unchanged: string): string {
  if (unchanged.length <= 4 * CONTEXT) return unchanged;
  return `${unchanged.slice(0, CONTEXT)} … ${unchanged.slice(-CONTEXT)}`;
}

/** Where one line takes the place of another, marks the words that differ. */
function markWords(lines: ChangedLine[]): void {
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    if (line.type !== "removed" || next?.type !== "added" || lines[index - 1]?.type === "removed")
      return;
    const words = diffWordsWithSpace(line.pieces[0]?.text ?? "", next.pieces[0]?.text ?? "");
    const pieces = (other: "added" | "removed") =>
      words
        .filter((word) => !word[other])
        .map((word) => {
          const changed = word.added || word.removed;
          return {
            text: changed || words.length === 1 ? word.value : abridged(word.value),
            changed,
          };
        });
    line.pieces = pieces("added");
    next.pieces = pieces("removed");
  });
}

export function differenceOf(before: string, after: string): Difference {
  const all = changedLines(before.split("\n"), after.split("\n"));
  const lines = all.slice(0, MOST_LINES);
  markWords(lines);
  return { lines, more: all.length - lines.length };
}
