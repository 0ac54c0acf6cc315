/**
 * CodeMirror on one file. The session's bytes are the truth: typing is spliced into them, and
 * whatever else changes them shows up here.
 */
import { defaultKeymap, insertNewline } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";
import {
  EditorView,
  type ViewUpdate,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { effect, signal } from "@preact/signals";
import type { DesignFile } from "../engine/answers";
import { complain } from "../state/notice";
import type { Session, Target } from "../state/session";
import { type Bytes, sharedEnds } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { FileText, type TextEdit } from "../text/file-text";
import { Unwritable } from "../text/unwritable";
import { assistance, helpKeys } from "./assistance";
import { colour, diagnosticOf, marks, spotlightOn } from "./marks";

/** Characters beyond the visible ones that are coloured too, ready for scrolling. */
const COLOUR_MARGIN = 4000;

export class FileEditor {
  private readonly view: EditorView;
  private readonly text;
  private readonly effects: (() => void)[];
  private isColouring = false;

  /** For a .dat file, `bytes` is its exported text. */
  constructor(
    parent: HTMLElement,
    private readonly session: Session,
    private readonly file: DesignFile,
    bytes: Bytes,
  ) {
    this.text = signal(new FileText(bytes, CodePage.named(file.encoding)));
    this.view = new EditorView({
      parent,
      doc: this.text.peek().text,
      extensions: this.extensions(),
      dispatchTransactions: (transactions) => this.dispatch(transactions),
    });
    this.effects = [effect(() => this.followFile()), effect(() => this.showFindings())];
    void this.colourIn();
  }

  get cursorOffset(): number {
    return this.text.peek().offsetOf(this.view.state.selection.main.head);
  }

  /** The editor must be on the screen, or it can neither scroll nor take the focus. */
  show(target: Target | undefined): void {
    if (target?.file !== this.file.path) return;
    this.followFile();
    const anchor = this.text.peek().positionOf(target.start);
    const { top, bottom } = this.view.scrollDOM.getBoundingClientRect();
    const place = this.view.coordsAtPos(anchor);
    const isInSight = place && place.top >= top && place.bottom + 40 <= bottom;
    this.view.dispatch({
      selection: { anchor },
      effects: isInSight ? [] : EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    if (target.focus) this.view.focus();
  }

  get hasFocus(): boolean {
    return this.view.dom.contains(document.activeElement);
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    for (const stop of this.effects) stop();
    this.view.destroy();
  }

  private extensions(): Extension {
    const { path, saved } = this.file;
    const breakLine = (view: EditorView) => saved || insertNewline(view);
    return [
      lintGutter(),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      search({ top: true }),
      marks,
      helpKeys,
      saved ? [] : assistance(this.session, path, () => this.text.peek()),
      // A database's lines are never indented, so Enter only breaks the line.
      keymap.of([
        { key: "Enter", run: breakLine, shift: breakLine },
        { key: "Mod-.", run: () => (this.selectFindingAtCursor(), false) },
        ...defaultKeymap,
        ...searchKeymap,
      ]),
      EditorState.readOnly.of(saved),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of((update) => this.onUpdate(update)),
      EditorView.domEventHandlers({
        // A dropped file is a design to open, and not text to insert.
        drop: (event) => !!event.dataTransfer?.files.length,
        beforeinput: (event) => this.takeInput(event),
      }),
    ];
  }

  /**
   * CodeMirror lets the browser change the page, and then works out what changed. With several
   * lines, and only part of the file on the page, it can get that wrong.
   */
  private takeInput({ inputType, data, cancelable }: InputEvent): boolean {
    if (!cancelable || inputType !== "insertText" || !data || !/[\r\n]/.test(data)) return false;
    if (!this.file.saved) this.insert(data);
    return true;
  }

  private insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true });
    this.view.focus();
  }

  private refuse(error: unknown, transaction: Transaction, [edit]: TextEdit[]): void {
    const rest = this.text.peek().page.withoutLacking(edit?.insert ?? "");
    const mayRetry = error instanceof Unwritable && transaction.isUserEvent("input.paste") && rest;
    const run = () => this.view.dom.isConnected && this.insert(rest);
    complain(error, mayRetry ? { label: "Paste without such characters", run } : undefined);
  }

  /** An edit that cannot be written in the file's code page never reaches the screen. */
  private dispatch(transactions: readonly Transaction[]): void {
    for (const transaction of transactions) {
      const edits: TextEdit[] = [];
      transaction.changes.iterChanges((from, to, _from, _to, insert) =>
        edits.push({ from, to, insert: insert.toString() }),
      );
      let bytes: Bytes | undefined;
      try {
        if (edits.length > 0) bytes = this.text.peek().edited(edits);
      } catch (error) {
        this.refuse(error, transaction, edits);
        this.view.update([]);
        return;
      }
      this.view.update([transaction]);
      if (bytes) this.session.history.type(this.file.path, bytes);
    }
  }

  private followFile(): void {
    const bytes = this.session.files.value.get(this.file.path);
    if (this.file.saved || !bytes || bytes === this.text.peek().bytes) return;
    const next = new FileText(bytes, this.text.peek().page);
    const shown = this.view.state.doc.toString();
    if (shown !== next.text) {
      const { head, tail } = sharedEnds(shown, next.text);
      const insert = next.text.slice(head, next.text.length - tail);
      const changes = { from: head, to: shown.length - tail, insert };
      this.view.update([this.view.state.update({ changes })]);
    }
    this.text.value = next;
    void this.colourIn();
  }

  private showFindings(): void {
    const { report, list } = this.session;
    const { path, saved } = this.file;
    const text = this.text.value;
    if (!saved && report.value.of.get(path) !== text.bytes) return;
    const diagnostics = report.value.findings
      .filter(({ file }) => file === path)
      .map((finding) => diagnosticOf(text, finding));
    const selected = list.selected.value;
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics), {
      effects: spotlightOn(text, selected?.file === path ? selected : undefined),
    });
  }

  private onUpdate(update: ViewUpdate): void {
    if (update.viewportMoved && !update.docChanged) void this.colourIn();
    if (update.transactions.some((transaction) => transaction.isUserEvent("select.pointer")))
      queueMicrotask(() => this.selectFindingAtCursor());
  }

  private selectFindingAtCursor(): void {
    const { report, list, isCurrent } = this.session;
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head).number;
    const onLine = report.value.findings.filter(
      (finding) => finding.file === this.file.path && finding.line === line,
    );
    const finding = onLine.findLast(({ start }) => start <= this.cursorOffset) ?? onLine[0];
    if (finding && isCurrent.value) list.select(finding);
  }

  /** Asks again if the text or the visible part changed while the library was at work. */
  private async colourIn(): Promise<void> {
    if (this.isColouring) return;
    this.isColouring = true;
    const text = this.text.peek();
    const { from, to } = this.view.viewport;
    const start = text.offsetOf(Math.max(from - COLOUR_MARGIN, 0));
    const end = text.offsetOf(to + COLOUR_MARGIN);
    const tokens = await this.session.ask("highlight", this.file.path, start, end).catch(() => []);
    this.isColouring = false;
    if (!this.view.dom.isConnected) return;
    if (text === this.text.peek()) this.view.dispatch({ effects: colour(text, tokens) });
    const now = this.view.viewport;
    if (text !== this.text.peek() || now.from !== from || now.to !== to) void this.colourIn();
  }
}
