/** All that the page can ask its worker. */
import { listZip, unpack } from "../files/zip";
import { type Bytes, type Files, joinBytes } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { type ChangedLine, changedLines } from "../text/difference";
import { FileText } from "../text/file-text";
import type { About, Completion, Hover, Mention, Notice, Report, Token } from "./answers";
import type { Borrowed, Bridge } from "./bridge";
import type { Folder } from "./client";
import type { PastChange, Step, Writing } from "./history-answers";
import type { Baseclass, Cell, Pairing, Roster } from "./play-answers";

export interface Change {
  files: { path: string; bytes: Bytes; lines: ChangedLine[] }[];
  notices: Notice[];
}

export class Questions {
  private files = new Map<string, Bytes>();

  constructor(private readonly bridge: Bridge) {}

  /** With a folder, it starts afresh. */
  update(folder: Folder | undefined, changed: Files): void {
    if (folder) {
      this.files = new Map();
      this.bridge.ask("open", folder);
    }
    for (const [path, bytes] of changed) {
      this.files.set(path, bytes);
      this.bridge.ask("setFile", { path }, bytes);
    }
    if (folder) this.bridge.ask("add");
  }

  listZip = listZip;
  unpack = unpack;

  about() {
    return this.bridge.ask("about") as About;
  }

  encoding(path: string) {
    return this.bridge.ask("encoding", { path }) as string;
  }

  kindFromHeader(bytes: Bytes) {
    return this.bridge.ask("kindFromHeader", {}, bytes) as string | null;
  }

  check() {
    return this.bridge.ask("check") as Report;
  }

  complete(path: string, offset: number) {
    return this.bridge.ask("complete", { path, offset }) as Completion[];
  }

  hover(path: string, offset: number) {
    return this.bridge.ask("hover", { path, offset }) as Hover;
  }

  mention(path: string, offset: number) {
    return this.bridge.ask("mention", { path, offset }) as Mention | null;
  }

  highlight(path: string, start: number, end: number) {
    return this.bridge.ask("highlight", { path, start, end }) as Token[];
  }

  exported(path: string): Bytes {
    return this.bridge.copy(this.bridge.ask("exported", { path }) as Borrowed);
  }

  fix(index: number): Change {
    return this.change("fix", { index });
  }

  fixAll(): Change {
    return this.change("fixAll", {});
  }

  join(): Change {
    return this.change("join", {});
  }

  silencers(index: number) {
    return this.bridge.ask("silencers", { index }) as string[];
  }

  silence(index: number, choice: number): Change {
    return this.change("silence", { index, choice });
  }

  /** `path` is any file of the design. */
  rename(path: string, { kind, name }: Mention, newName: string): Change {
    return this.change("rename", { path, kind, oldName: name, newName });
  }

  roster(design: number) {
    return this.bridge.ask("roster", { design }) as Roster;
  }

  /** A row for each class. */
  cells(design: number, classes: number[], races: number[]) {
    return this.bridge.ask("cells", { design, classes, races }) as (Cell | null)[][];
  }

  pairing(design: number, classIndex: number, race = -1) {
    return this.bridge.ask("pairing", { design, class: classIndex, race }) as Pairing;
  }

  baseclass(design: number, index: number) {
    return this.bridge.ask("baseclass", { design, index }) as Baseclass | null;
  }

  /** The files that the workspace would have read, had they been sent. */
  wanted() {
    return this.bridge.ask("wanted") as string[];
  }

  record(home: string, run: number, steps: Step[]): Writing {
    const files = steps.map(({ path, before, after }) => ({
      path,
      before: before?.length,
      after: after?.length,
    }));
    const contents = steps.flatMap(({ before, after }) => [before, after]).filter((one) => !!one);
    return this.writing("record", { home, run, files }, joinBytes(contents));
  }

  history(home: string) {
    return this.bridge.ask("history", { home }) as PastChange[];
  }

  undo(home: string, run: number): Writing {
    return this.writing("undo", { home, run });
  }

  private writing(name: string, values: object, payload?: Bytes): Writing {
    const writing = this.bridge.ask(name, values, payload) as Writing<Borrowed>;
    const steps = writing.steps.map(({ path, before, after }) => ({
      path,
      before: before && this.bridge.copy(before),
      after: after && this.bridge.copy(after),
    }));
    return { ...writing, steps };
  }

  private change(name: string, values: object): Change {
    const { files, notices } = this.bridge.ask(name, values) as {
      files: { path: string; after: Borrowed }[];
      notices: Notice[];
    };
    // The next question takes the bytes away.
    const copies = files.map(({ path, after }) => ({ path, bytes: this.bridge.copy(after) }));
    return {
      files: copies.map((file) => ({ ...file, lines: this.difference(file.path, file.bytes) })),
      notices,
    };
  }

  private difference(path: string, after: Bytes): ChangedLine[] {
    const page = CodePage.named(this.encoding(path));
    const before = this.files.get(path) ?? new Uint8Array();
    return changedLines(new FileText(before, page).text, new FileText(after, page).text);
  }
}
