/** Completion and hover text. The library decides both, and this turns its offsets around. */
import {
  type Completion as Option,
  type CompletionContext,
  type CompletionResult,
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import {
  type EditorView,
  type Tooltip,
  activateHover,
  closeHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import type { Session } from "../state/session";
import type { FileText } from "../text/file-text";
import { hoverTip } from "./tips";

function acceptFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

function explainAtCursor(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  activateHover(view, head, head === view.state.doc.lineAt(head).to ? -1 : 1, {
    until: ({ docChanged, selection }) => docChanged || !!selection,
  });
  return true;
}

function stopExplaining(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

export const helpKeys = keymap.of([
  { key: "F1", run: explainAtCursor },
  { key: "Escape", run: stopExplaining },
]);

export function assistance(session: Session, path: string, current: () => FileText): Extension {
  async function complete({ pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const text = current();
    const completions = await session.ask("complete", path, text.offsetOf(pos));
    if (completions.length === 0) return null;
    // CodeMirror matches every option from one place, so those that start later get a lead-in.
    const from = text.positionOf(
      completions.reduce((at, { start }) => Math.min(at, start), Infinity),
    );
    if (from === pos && !explicit && !/[=,] ?$/.test(text.text.slice(Math.max(pos - 2, 0), pos)))
      return null;
    const options = completions.map((completion): Option => ({
      label: text.text.slice(from, text.positionOf(completion.start)) + completion.filter,
      displayLabel: completion.label,
      detail: completion.detail === completion.label ? undefined : completion.detail,
      info: completion.explanation || undefined,
      boost: completion.rank,
      apply(view) {
        const start = text.positionOf(completion.start);
        const { head } = view.state.selection.main;
        // What follows the cursor stays, unless it is the end of this very word.
        const rest = text.text.slice(pos, text.positionOf(completion.end));
        const to = completion.text.endsWith(rest) ? head + rest.length : head;
        view.dispatch({
          changes: { from: start, to, insert: completion.text },
          selection: { anchor: start + completion.text.length },
          userEvent: "input.complete",
        });
      },
    }));
    return { from, options };
  }

  async function hover(position: number): Promise<Tooltip | null> {
    const text = current();
    const { lines, start, end } = await session.ask("hover", path, text.offsetOf(position));
    if (lines.length === 0 || text !== current()) return null;
    const [pos, last] = [text.positionOf(start), text.positionOf(end)];
    return { pos, end: last, create: () => ({ dom: hoverTip(lines) }) };
  }

  return [
    // Nothing is selected until an arrow key says so, or Enter would not end the line.
    autocompletion({
      override: [complete],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
    }),
    keymap.of([{ key: "Tab", run: acceptFirst }]),
    hoverTooltip((_, position) => hover(position), { hideOnChange: true }),
  ];
}
