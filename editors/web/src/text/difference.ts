/** A change to a file, as the lines to show. */
import { diffArrays, diffWordsWithSpace } from "diff";
import { sharedEnds } from "./bytes";

const MOST_EDITS = 2000;
const LONGEST_LINE = 2000;
/** Of a long stretch that stays the same, this many characters are shown at each end. */
const CONTEXT = 26;

export interface ChangedLine {
  type: "removed" | "added" | "kept";
  number?: number;
  text: string;
}

interface Piece {
  text: string;
  changed: boolean;
}

/** For a change too large to compare. One that keeps the count of lines, as a rename does, is exact. */
function roughRuns(removed: string[], added: string[]) {
  const swap = (from: string[], to: string[]) => [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
  if (removed.length !== added.length) return swap(removed, added);
  return removed.flatMap((line, index) =>
    line === added[index]
      ? { value: [line], removed: false, added: false }
      : swap([line], added.slice(index, index + 1)),
  );
}

export function changedLines(beforeText: string, afterText: string): ChangedLine[] {
  const [before, after] = [beforeText.split("\n"), afterText.split("\n")];
  const { head, tail } = sharedEnds(before, after);
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const runs =
    diffArrays(removed, added, { maxEditLength: MOST_EDITS }) ?? roughRuns(removed, added);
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
      text: shortened(text),
    }));
  });
}

/** Where a line of one text stands in the other. */
export function lineAfter(beforeText: string, afterText: string, line: number): number {
  let shift = 0;
  for (const { type, number = 0 } of changedLines(beforeText, afterText)) {
    if (type === "removed" ? number >= line : number > line + shift) break;
    shift += type === "removed" ? -1 : 1;
  }
  return line + shift;
}

function shortened(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

function abridged(unchanged: string): string {
  if (unchanged.length <= 4 * CONTEXT) return unchanged;
  return `${unchanged.slice(0, CONTEXT)} … ${unchanged.slice(-CONTEXT)}`;
}

/** Where one line takes the place of another, its pieces tell which words differ. */
export function piecesOf(lines: ChangedLine[], index: number): Piece[] {
  const own = lines[index];
  const first = own?.type === "added" ? index - 1 : index;
  const [removed, added] = [lines[first], lines[first + 1]];
  const whole = [{ text: own?.text ?? "", changed: false }];
  if (removed?.type !== "removed" || added?.type !== "added") return whole;
  if (lines[first - 1]?.type === "removed") return whole;
  const words = diffWordsWithSpace(removed.text, added.text);
  return words
    .filter((word) => !(own === added ? word.removed : word.added))
    .map((word) => {
      const changed = word.added || word.removed;
      return { text: changed || words.length === 1 ? word.value : abridged(word.value), changed };
    });
}
