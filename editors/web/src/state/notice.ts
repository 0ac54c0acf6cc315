/** The one message that the page shows about what just happened. */
import { signal } from "@preact/signals";
import { Refusal } from "../text/refusal";

/** A problem stays this long, or typing on would hide why a character was left out. */
const GLANCE = 3000;

export interface Notice {
  text: string;
  details?: string[];
  isProblem?: boolean;
  /** Good news goes by itself, unless it holds instructions. */
  stays?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);
let complainedAt = 0;

export function reasonFor(error: unknown): string {
  return error instanceof Refusal ? error.message : `Something went wrong: ${String(error)}`;
}

export function complain(error: unknown, action?: Notice["action"]): void {
  const details = error instanceof Refusal ? error.details : [];
  notice.value = { text: reasonFor(error), details, isProblem: true, action };
  complainedAt = performance.now();
}

/** Unless another has taken its place. */
export function dismiss(shown = notice.peek()): void {
  if (notice.peek() === shown) notice.value = undefined;
}

/** The user has gone on to something else. */
export function retireNotice(): void {
  const shown = notice.peek();
  const wait = complainedAt + GLANCE - performance.now();
  if (shown?.isProblem && wait > 0) setTimeout(() => dismiss(shown), wait);
  else dismiss();
}
