/** Undo and redo for typing, fixes and renames alike. It keeps bytes, so undoing is exact. */
import { signal } from "@preact/signals";
import { type Bytes, type Files, joinBytes, sharedEnds } from "../text/bytes";

/** Keys pressed within this many milliseconds of each other are undone together. */
const TYPING_PAUSE = 800;

interface Splice {
  path: string;
  start: number;
  removed: Bytes;
  inserted: Bytes;
  file?: "made" | "deleted";
}

export interface Step {
  /** Completes "Undo …". */
  label: string;
  splices: Splice[];
}

function spliceBetween(path: string, before: Bytes | undefined, after: Bytes): Splice {
  if (!before) return { path, start: 0, removed: new Uint8Array(), inserted: after, file: "made" };
  const { head, tail } = sharedEnds(before, after);
  return {
    path,
    start: head,
    removed: before.slice(head, before.length - tail),
    inserted: after.slice(head, after.length - tail),
  };
}

function reversed({ label, splices }: Step): Step {
  const swap = (splice: Splice): Splice => ({
    ...splice,
    removed: splice.inserted,
    inserted: splice.removed,
    file: splice.file && (splice.file === "made" ? "deleted" : "made"),
  });
  return { label, splices: splices.map(swap).reverse() };
}

export class History {
  readonly files;
  readonly done = signal<Step[]>([]);
  readonly undone = signal<Step[]>([]);
  private lastTyped?: { path: string; time: number };

  constructor(files: Files) {
    this.files = signal(files);
  }

  change(label: string, changed: Files): void {
    this.lastTyped = undefined;
    this.record(changed, (splices) => [...this.done.value, { label, splices }]);
  }

  type(path: string, bytes: Bytes): void {
    const time = performance.now();
    const runsOn = this.lastTyped?.path === path && time - this.lastTyped.time < TYPING_PAUSE;
    const earlier = runsOn ? (this.done.value.at(-1)?.splices ?? []) : [];
    this.lastTyped = { path, time };
    this.record(new Map([[path, bytes]]), (splices) => [
      ...(runsOn ? this.done.value.slice(0, -1) : this.done.value),
      { label: "typing", splices: [...earlier, ...splices] },
    ]);
  }

  /** The files that an undo would take away. */
  get lastMade(): string[] {
    const splices = this.done.value.at(-1)?.splices ?? [];
    return splices.filter(({ file }) => file === "made").map(({ path }) => path);
  }

  /** Both give the step as it was just carried out, if there was one. */
  undo(): Step | undefined {
    return this.move(this.done, this.undone);
  }

  redo(): Step | undefined {
    return this.move(this.undone, this.done);
  }

  private record(changed: Files, steps: (splices: Splice[]) => Step[]): void {
    const files = this.files.value;
    this.done.value = steps(
      Array.from(changed, ([path, bytes]) => spliceBetween(path, files.get(path), bytes)),
    );
    this.undone.value = [];
    this.files.value = new Map([...files, ...changed]);
  }

  private move(from: typeof this.done, to: typeof this.done): Step | undefined {
    const last = from.value.at(-1);
    if (!last) return undefined;
    const step = reversed(last);
    const files = new Map(this.files.value);
    for (const { path, start, removed, inserted, file } of step.splices) {
      const bytes = files.get(path) ?? new Uint8Array();
      const rest = bytes.subarray(start + removed.length);
      if (file === "deleted") files.delete(path);
      else files.set(path, joinBytes([bytes.subarray(0, start), inserted, rest]));
    }
    this.lastTyped = undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, step];
    this.files.value = files;
    return step;
  }
}
