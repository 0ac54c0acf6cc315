/** The one message that the page shows about what just happened. */
import { signal } from "@preact/signals";
import { Refusal } from "../text/refusal";

export interface Notice {
  text: string;
  isProblem?: boolean;
  /** Good news goes by itself, unless it holds instructions. */
  stays?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);

export function reasonFor(error: unknown): string {
  return error instanceof Refusal ? error.message : `Something went wrong: ${String(error)}`;
}

export function complain(error: unknown, action?: Notice["action"]): void {
  notice.value = { text: reasonFor(error), isProblem: true, action };
}
