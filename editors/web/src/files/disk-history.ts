/** The history in a design's `.dclint` folder, which the page shares with the command. */
import type { Answer, Asked, Engine } from "../engine/client";
import type { PastChange, Step } from "../engine/history-answers";
import type { Bytes } from "../text/bytes";
import { Refusal } from "../text/refusal";
import type { Disk } from "./disk";

export class DiskHistory {
  constructor(
    private readonly engine: Engine,
    private readonly disk: Disk,
  ) {}

  /** Where the design's home is out of reach, the files are written without a history. */
  async write(home: string, run: number, steps: Step[]): Promise<void> {
    await this.disk.take(
      this.disk.holds(home)
        ? await this.ask(home, [], "record", home, run, steps)
        : { steps, spares: [] },
    );
  }

  /** The last one first. A run that changed several designs is there once for each. */
  async list(homes: string[]): Promise<PastChange[]> {
    const changes = [];
    for (const home of homes) changes.push(...(await this.ask(home, [], "history", home)));
    return changes.sort((a, b) => b.run - a.run);
  }

  async undo(parts: PastChange[]): Promise<void> {
    const writings = [];
    for (const { home, run, files } of parts)
      writings.push(await this.ask(home, files, "undo", home, run));
    // A refused one sets out the old copies that it names.
    const refused = writings.filter(({ refusals }) => refusals.length > 0);
    for (const writing of refused.length > 0 ? refused : writings) await this.disk.take(writing);
    if (refused.length > 0)
      throw new Refusal(
        "The change cannot be undone.",
        refused.flatMap(({ refusals }) => refusals),
      );
  }

  /** Of a workspace that sees the history and `others` as they are on disk. It reads in rounds. */
  private async ask<Name extends "record" | "history" | "undo">(
    home: string,
    others: string[],
    name: Name,
    ...values: Asked<Name>
  ): Answer<Name> {
    const sizes: Record<string, number> = {};
    for (const path of [...(await this.disk.list(`${home}/.dclint`)), ...others]) {
      const file = await this.disk.open(path);
      if (file) sizes[path] = file.size;
    }
    const folder = { paths: [`${home}/`, ...Object.keys(sizes)], sizes };
    for (let files = new Map<string, Bytes>(); ;) {
      const answer = this.engine.askOf(folder, files, name, ...values);
      const asked = this.engine.askOf(folder, files, "wanted");
      await answer.catch(() => undefined);
      const wanted = (await asked).filter((path) => !files.has(path));
      if (wanted.length === 0) return answer;
      files = new Map(files);
      for (const path of wanted) files.set(path, (await this.disk.read(path)) ?? new Uint8Array());
    }
  }
}
