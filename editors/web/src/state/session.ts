/** One opened design: its files as they are now, and what the libraries say of them. */
import { batch, computed, signal } from "@preact/signals";
import type { About, DesignFile, Finding, Kind, Notice, Place, Report } from "../engine/answers";
import type { Answer, Asked, Engine, Folder } from "../engine/client";
import type { Change, OldDesign, Questions } from "../engine/questions";
import type { RecordName } from "../engine/record-answers";
import { Disk } from "../files/disk";
import { DiskHistory } from "../files/disk-history";
import { limitDesign } from "../files/limits";
import { type Source, readEntry } from "../files/source";
import { type Bytes, type Files, sameBytes } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { lineAfter } from "../text/difference";
import { FileText } from "../text/file-text";
import { Refusal } from "../text/refusal";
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

export type ViewName = "findings" | "classes" | "records" | "changes";

export class Session {
  readonly history;
  readonly files;
  /** Each file as it was first read. */
  opened: Files;
  /** Each file as it was opened, last saved, or downloaded with the user's word that it arrived. */
  readonly saved;
  /** The versions of each file that the user may have copied into the design. */
  readonly downloaded = new Map<string, Bytes[]>();
  /** Also of files that no report lists, such as the baseline. */
  readonly homeOfChanged = new Map<string, string>();
  readonly folder;
  readonly disk;
  readonly diskHistory;
  readonly report;
  readonly list: FindingList;
  readonly view = signal<ViewName>("findings");
  readonly target = signal<Target | undefined>(undefined);
  /** Of several in one folder, the one that the views are about. */
  readonly design = signal(0);
  /** The one that is being looked up. */
  readonly record = signal<RecordName | undefined>(undefined);
  /** The design that this one started from, once the user has chosen it. */
  readonly original = signal<(OldDesign & { name: string }) | undefined>(undefined);
  /** The lines that the last rename or copy left for the user to judge. */
  readonly leftovers = signal<{ title: string; lines: Notice[]; of: Files } | undefined>(undefined);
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
    this.folder = signal<Folder>(source);
    this.opened = source.files;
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

  /** Files that were dropped one by one can be written, but no new one can be put beside them. */
  get savesInPlace(): boolean {
    const paths = [...this.unsaved.value.keys()];
    return this.source.handles.length > 0 && paths.every((path) => this.disk.reaches(path));
  }

  /** The folders whose history the page can reach. */
  get homes(): string[] {
    const all = new Set(this.report.value.designs.map(({ home }) => home));
    return [...all].filter((home) => this.disk.holds(home));
  }

  /** Whether the disk holds a version of a file that the page knows, so that none is lost. */
  expects(path: string, now: Bytes | undefined): boolean {
    const seen = (this.disk.reaches(path) ? this.saved.value : this.opened).get(path);
    const known = [seen, ...(this.downloaded.get(path) ?? [])];
    return now ? known.some((bytes) => sameBytes(now, bytes)) : !seen;
  }

  /** One of `paths` that another program has changed or removed. */
  async findChanged(paths: string[]): Promise<string | undefined> {
    for (const path of paths) {
      const origin = this.source.origins.get(path);
      if (!origin && !this.disk.reaches(path)) continue;
      // Without a handle, the browser refuses to read a file again once it has changed.
      const reading = origin
        ? readEntry(origin, origin.handle && limitDesign)
        : this.disk.read(path);
      if (!this.expects(path, await reading.catch(() => undefined))) return path;
    }
    return undefined;
  }

  kind(id: string | undefined): Kind | undefined {
    return this.about.kinds.find((kind) => kind.id === id);
  }

  markSaved(files: Files): void {
    this.saved.value = new Map([...this.saved.value, ...files]);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const stop of this.effects) stop();
  }

  ask<Name extends keyof Questions>(name: Name, ...values: Asked<Name>): Answer<Name> {
    return this.engine.askOf(this.folder.peek(), this.files.peek(), name, ...values);
  }

  /** For a question that may need a file which no check does, such as a baseline out of use. */
  async askReading<Name extends keyof Questions>(name: Name, ...values: Asked<Name>): Answer<Name> {
    const answer = this.ask(name, ...values);
    const asked = this.ask("wanted");
    await answer.catch(() => undefined);
    const wanted = new Set((await asked).filter((path) => !this.opened.has(path)));
    if (wanted.size === 0) return answer;
    const read = await this.source.read(wanted);
    this.opened = new Map([...this.opened, ...read]);
    this.markSaved(read);
    this.files.value = new Map([...this.files.value, ...read]);
    return this.ask(name, ...values);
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

  lookUp(record: RecordName): void {
    batch(() => {
      this.view.value = "records";
      this.record.value = record;
    });
  }

  /** `line` is counted in `files`, which may have been edited since. */
  showLine(file: string, line: number, files = this.files.value): void {
    const [then, now] = [files.get(file), this.files.value.get(file)];
    const encoding = this.report.value.files.find(({ path }) => path === file)?.encoding;
    if (!then || !now || !encoding) return;
    const page = CodePage.named(encoding);
    const text = new FileText(now, page);
    const start = text.offsetOfLine(lineAfter(new FileText(then, page).text, text.text, line));
    this.show({ file, start, end: start }, true);
  }

  /** As `--no-baseline`. */
  setShowsAccepted(noBaseline: boolean): void {
    batch(() => {
      this.folder.value = { paths: this.source.paths, noBaseline };
      this.files.value = new Map(this.files.value);
    });
    void this.check();
  }

  /** `change` must have been worked out for the files as they are now. */
  async accept(label: string, change: Change, onReport?: () => void): Promise<void> {
    for (const { path, home } of change.files) this.homeOfChanged.set(path, home);
    this.history.change(label, new Map(change.files.map(({ path, bytes }) => [path, bytes])));
    await this.check(onReport);
  }

  /** For a change that has just been made. */
  listMentions(title: string, { notices }: Change): void {
    const lines = notices.filter(({ mention }) => mention);
    this.leftovers.value = lines.length > 0 ? { title, lines, of: this.files.value } : undefined;
  }

  undo(): void {
    const { lastMade } = this.history;
    const kept = lastMade.find((path) => this.saved.value.has(path) || this.downloaded.has(path));
    if (kept === undefined) this.reveal("Undid", this.history.undo());
    else complain(this.whyKept(kept));
  }

  redo(): void {
    this.reveal("Redid", this.history.redo());
  }

  /** A save never deletes a file. */
  private whyKept(path: string): Refusal {
    const way = this.downloaded.has(path)
      ? "Delete it from your design if you have put it there, and open the design again"
      : "Take that save back under History…";
    return new Refusal(
      `That step made \`${fileName(path)}\`, which has left the page since. ${way}`,
    );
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
