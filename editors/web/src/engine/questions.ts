/** All that the page can ask its worker. */
import { listZip, unpack } from "../files/zip";
import { type Bytes, type Files, joinBytes } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { type ChangedLine, changedLines } from "../text/difference";
import { FileText } from "../text/file-text";
import { plainPath } from "../text/words";
import type { About, Completion, Hover, Mention, Notice, Report, Token } from "./answers";
import type { Borrowed, Bridge } from "./bridge";
import type { Folder } from "./client";
import type { PastChange, Step, Writing } from "./history-answers";
import type { Baseclass, Cell, Pairing, Roster } from "./play-answers";
import type { Comparison, LevelReference, RecordName, Sheet, Usage } from "./record-answers";

export interface Change {
  /** `home` is the folder that keeps the file's history. */
  files: { path: string; home: string; bytes: Bytes; isNew: boolean; lines?: ChangedLine[] }[];
  notices: Notice[];
}

/** The counts are of findings: those that will still be listed are open. */
export type Accepting = Change & Record<"accepted" | "open" | "gone", number>;

/** A design to set beside the open one. */
export interface OldDesign {
  folder: Folder;
  files: Files;
  design: number;
}

export class Questions {
  private files = new Map<string, Bytes>();

  constructor(private readonly bridge: Bridge) {}

  /** With a folder, it starts afresh. */
  update(folder: Folder | undefined, changed: Files): void {
    if (folder) this.files = new Map();
    for (const [path, bytes] of changed) this.files.set(path, bytes);
    this.send(folder, changed);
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

  rename(design: number, { kind, name }: RecordName, newName: string): Change {
    return this.change("rename", { design, kind, oldName: name, newName });
  }

  /** Without a `baseclass`, a class shares those of its original. */
  copy(design: number, { kind, name }: RecordName, newName: string, baseclass: string): Change {
    return this.change("copy", { design, kind, oldName: name, newName, baseclass });
  }

  export(): Change {
    return this.plan("export", {});
  }

  accept(design: number, old?: OldDesign) {
    return this.plan("accept", { design, old: old && this.setBeside(old) }) as Accepting;
  }

  compare(design: number, old: OldDesign) {
    return this.bridge.ask("compare", { design, old: this.setBeside(old) }) as Comparison;
  }

  names(design: number, kind: string) {
    return this.bridge.ask("names", { design, kind }) as string[];
  }

  sheet(design: number, { kind, name }: RecordName) {
    return this.bridge.ask("sheet", { design, kind, record: name }) as Sheet;
  }

  uses(design: number, { kind, name }: RecordName) {
    return this.bridge.ask("uses", { design, kind, record: name }) as Usage;
  }

  level(path: string) {
    return this.bridge.ask("level", { path }) as LevelReference[];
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

  private send(folder: Folder | undefined, files: Files): void {
    if (folder) this.bridge.ask("open", folder);
    for (const [path, bytes] of files) this.bridge.ask("setFile", { path }, bytes);
    if (folder) this.bridge.ask("add");
  }

  private setBeside({ folder, files, design }: OldDesign): number {
    this.bridge.ask("swap");
    try {
      this.send(folder, files);
    } finally {
      this.bridge.ask("swap");
    }
    return design;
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

  /** A change whose lines nobody would read. */
  private plan(name: string, values: object): Change {
    const plan = this.bridge.ask(name, values) as {
      files: { path: string; home: string; after: Borrowed }[];
      notices: Notice[];
    };
    const files = plan.files.map(({ after, home, path: spelt }) => {
      const path = plainPath(spelt);
      return { path, home, bytes: this.bridge.copy(after), isNew: !this.files.has(path) };
    });
    return { ...plan, files };
  }

  private change(name: string, values: object): Change {
    const change = this.plan(name, values);
    for (const file of change.files) {
      const page = CodePage.named(this.encoding(file.path));
      const before = new FileText(this.files.get(file.path) ?? new Uint8Array(), page);
      file.lines = changedLines(before.text, new FileText(file.bytes, page).text);
    }
    return change;
  }
}
