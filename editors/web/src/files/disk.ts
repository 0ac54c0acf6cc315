/** The opened folders and files as they are now, by path, where the browser can write to them. */
import type { Step, Writing } from "../engine/history-answers";
import { type Bytes, sameBytes } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { partsOf } from "../text/words";
import { limitDesign } from "./limits";

function ifAbsent(error: unknown): undefined {
  if (error instanceof DOMException && error.name === "NotFoundError") return undefined;
  throw error;
}

export function changedOnDisk(path: string): Refusal {
  return new Refusal(
    `\`${path}\` has changed on disk since you opened it, and saving over it would lose that ` +
      "work. Open the design again, or download your version to compare the two.",
  );
}

export class Disk {
  constructor(private readonly handles: FileSystemHandle[]) {}

  /** Whether a folder is one that the user gave, or lies in one. */
  holds(folder: string): boolean {
    return this.top(partsOf(folder)[0])?.kind === "directory";
  }

  /** Whether a file can be written, though it may not be there yet. */
  reaches(path: string): boolean {
    return !!this.top(partsOf(path)[0]);
  }

  /** Nothing if there is no such file. */
  async open(path: string): Promise<File | undefined> {
    return (await this.file(path).catch(ifAbsent))?.getFile().catch(ifAbsent);
  }

  async read(path: string): Promise<Bytes | undefined> {
    const file = await this.open(path);
    limitDesign(file?.size ?? 0);
    return file && new Uint8Array(await file.arrayBuffer());
  }

  /** The paths in a folder, which need not exist. */
  async list(path: string): Promise<string[]> {
    const paths = [];
    const folder = await this.folder(partsOf(path)).catch(ifAbsent);
    for await (const { name, kind } of folder?.values() ?? [])
      if (kind === "file") paths.push(`${path}/${name}`);
    return paths;
  }

  /** All the steps, or none. */
  async take({ steps, spares, folder }: Omit<Writing, "refusals">): Promise<void> {
    const taken: Step[] = [];
    try {
      for (const step of steps) {
        await this.takeStep(step);
        taken.unshift({ ...step, before: step.after, after: step.before });
      }
      for (const spare of spares) await this.remove(spare).catch(() => undefined);
    } catch (error) {
      // If this fails in turn, the history is left to say that the change is unfinished.
      for (const step of taken) await this.takeStep(step);
      throw error;
    } finally {
      // The browser refuses unless it is empty.
      if (folder) await this.remove(folder).catch(() => undefined);
    }
  }

  private async takeStep({ path, before, after }: Step): Promise<void> {
    const now = await this.read(path);
    if (now ? !sameBytes(now, before) : before) throw changedOnDisk(path);
    await (after ? this.write(path, after) : this.remove(path)).catch(async () => {
      if (!before) await this.remove(path).catch(() => undefined);
      throw new Refusal(
        `\`${path}\` could not be written. It may be read-only, or open in another program.`,
      );
    });
  }

  /** The browser writes to a file of its own, and puts that in place only when it is closed. */
  private async write(path: string, bytes: Bytes): Promise<void> {
    const stream = await (await this.file(path, true)).createWritable();
    await stream.write(bytes);
    await stream.close();
  }

  private async remove(path: string): Promise<void> {
    const parts = partsOf(path);
    await (await this.folder(parts.slice(0, -1))).removeEntry(parts.at(-1) ?? "");
  }

  private top(name: string | undefined): FileSystemHandle | undefined {
    return this.handles.find((handle) => handle.name === name);
  }

  private async folder([first, ...rest]: string[], create = false) {
    const top = this.top(first);
    if (!(top instanceof FileSystemDirectoryHandle))
      throw new Refusal(
        "That needs a file outside the folder that you opened. Open the one above.",
      );
    let folder = top;
    for (const name of rest) folder = await folder.getDirectoryHandle(name, { create });
    return folder;
  }

  private async file(path: string, create = false): Promise<FileSystemFileHandle> {
    const loose = this.top(path);
    if (loose instanceof FileSystemFileHandle) return loose;
    const parts = partsOf(path);
    const folder = await this.folder(parts.slice(0, -1), create);
    return folder.getFileHandle(parts.at(-1) ?? "", { create });
  }
}
