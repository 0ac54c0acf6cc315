/** One opened design: its files as they are now, and what the libraries say of them. */
import { batch, computed, signal } from "@preact/signals";
import type { About, DesignFile, Finding, Notice, Place, Report } from "../engine/answers";
import type { Answer, Asked, Engine } from "../engine/client";
import type { Change, Questions } from "../engine/questions";
import { Disk } from "../files/disk";
import { DiskHistory } from "../files/disk-history";
import type { Expectation } from "../files/saving";
import type { Source } from "../files/source";
import { type Bytes, type Files, sameBytes } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { FileText } from "../text/file-text";
import { fileName } from "../text/words";
import { FindingList } from "./finding-list";
import { History, type Step } from "./history";
import { complain, notice, retireNotice } from "./notice";

const CHECK_DELAY = 150;

export interface Checked extends Report {
  /** The bytes that the report's offsets refer to. */
  of: Files;
}

/** A place for the editor to show. Each new object moves it, even to the same place. */
export interface Target extends Pick<Place, "file" | "start" | "end"> {
  focus?: boolean;
}

export type ViewName = "findings" | "classes";

export class Session {
  readonly history;
  readonly files;
  /** Each file as it was opened, last saved, or downloaded with the user's word that it arrived. */
  readonly saved;
  /** The versions of each file that the user may have copied into the design. */
  readonly downloaded = new Map<string, Bytes[]>();
  readonly disk;
  readonly diskHistory;
  readonly report;
  readonly list: FindingList;
  readonly view = signal<ViewName>("findings");
  readonly target = signal<Target | undefined>(undefined);
  /** The lines that the last rename left for the user to judge. */
  readonly leftovers = signal<{ name: string; lines: Notice[] } | undefined>(undefined);
  /** The folder that holds every file, with its closing slash; or nothing. */
  readonly root;

  readonly unsaved = computed((): Files => {
    const saved = this.saved.value;
    const files = [...this.files.value];
    return new Map(files.filter(([path, bytes]) => !sameBytes(bytes, saved.get(path))));
  });
  readonly isCurrent = computed((): boolean => this.report.value.of === this.files.value);
  readonly openFile = computed((): DesignFile | undefined => {
    const { files } = this.report.value;
    return files.find(({ path }) => path === this.target.value?.file) ?? files[0];
  });

  /** The selected finding, while its file is the open one. Only then may it be acted on. */
  readonly finding = computed((): Finding | undefined => {
    const selected = this.list.selected.value;
    return selected?.file === this.openFile.value?.path ? selected : undefined;
  });

  private timer?: number;
  private checking = Promise.resolve();
  private effects: (() => void)[] = [];
  isClosed = false;

  constructor(
    private readonly engine: Engine,
    readonly about: About,
    readonly source: Source,
    report: Report,
  ) {
    this.history = new History(source.files);
    this.files = this.history.files;
    this.saved = signal(source.files);
    this.disk = new Disk(source.handles);
    this.diskHistory = new DiskHistory(engine, this.disk);
    this.report = signal<Checked>({ ...report, of: source.files });
    this.root = sharedFolder([...source.files.keys()]);
    this.list = new FindingList(this.report, this.root);
    this.select(this.list.inOrder.value[0]);
  }

  /** For when it takes the screen, which it may never do. */
  start(): void {
    this.effects = [
      this.files.subscribe((files) => {
        clearTimeout(this.timer);
        if (files !== this.report.peek().of)
          this.timer = window.setTimeout(() => void this.check(), CHECK_DELAY);
      }),
      this.files.subscribe(retireNotice),
      this.view.subscribe(retireNotice),
    ];
  }

  get savesInPlace(): boolean {
    return this.source.handles.length > 0;
  }

  /** The folders whose history the page can reach. */
  get homes(): string[] {
    const all = new Set(this.report.value.designs.map(({ home }) => home));
    return [...all].filter((home) => this.disk.holds(home));
  }

  /** Whether the disk holds a version of a file that the page knows, so that none is lost. */
  readonly expects: Expectation = (path, now) => {
    const seen = this.savesInPlace ? this.saved.value : this.source.files;
    const known = [seen.get(path), ...(this.downloaded.get(path) ?? [])];
    return !!now && known.some((bytes) => sameBytes(now, bytes));
  };

  markSaved(files: Files): void {
    this.saved.value = new Map([...this.saved.value, ...files]);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const stop of this.effects) stop();
  }

  ask<Name extends keyof Questions>(name: Name, ...values: Asked<Name>): Answer<Name> {
    return this.engine.askOf(this.source, this.files.peek(), name, ...values);
  }

  /**
   * One check runs at a time, so typing in a large design builds no queue. `onReport` runs before
   * the new report is drawn.
   */
  check(onReport?: () => void): Promise<void> {
    return (this.checking = this.checking.then(async () => {
      const files = this.files.peek();
      if (files === this.report.peek().of) return;
      await this.ask("check").then((report) => {
        this.report.value = { ...report, of: files };
        onReport?.();
      }, complain);
    }));
  }

  select(finding: Finding | undefined, focus = false): void {
    batch(() => {
      this.list.select(finding);
      if (finding) this.show(finding, focus);
    });
  }

  show({ file, start, end }: Target, focus = false): void {
    batch(() => {
      this.view.value = "findings";
      this.target.value = { file, start, end, focus };
    });
  }

  showLine(file: string, line: number): void {
    const bytes = this.files.value.get(file);
    const encoding = this.report.value.files.find(({ path }) => path === file)?.encoding;
    if (!bytes || !encoding) return;
    const start = new FileText(bytes, CodePage.named(encoding)).offsetOfLine(line);
    this.show({ file, start, end: start }, true);
  }

  /** `change` must have been worked out for the files as they are now. */
  async accept(label: string, change: Change, onReport?: () => void): Promise<void> {
    this.history.change(label, new Map(change.files.map(({ path, bytes }) => [path, bytes])));
    await this.check(onReport);
  }

  undo(): void {
    this.reveal("Undid", this.history.undo());
  }

  redo(): void {
    this.reveal("Redid", this.history.redo());
  }

  private reveal(verb: string, step: Step | undefined): void {
    if (!step) return;
    if (step.label !== "typing") this.leftovers.value = undefined;
    const splice = step.splices.findLast(({ path }) => path === this.openFile.value?.path);
    const { path, start, inserted } = splice ?? step.splices[0] ?? {};
    if (path !== undefined && start !== undefined && inserted) {
      const end = start + inserted.length;
      this.target.value = { file: path, start: end, end };
    }
    if (step.label !== "typing") notice.value = { text: `${verb} ${step.label}.` };
    else if (!splice || this.view.value !== "findings")
      notice.value = { text: `${verb} typing in \`${fileName(path ?? "")}\`.` };
    void this.check();
  }
}

function sharedFolder(paths: string[]): string {
  const folder = /^[^/]*\//.exec(paths[0] ?? "")?.[0] ?? "";
  return paths.every((path) => path.startsWith(folder)) ? folder : "";
}
