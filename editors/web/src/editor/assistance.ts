/** Completion and hover text. The library decides both, and this turns its offsets around. */
import {
  type Completion as Option,
  type CompletionContext,
  type CompletionResult,
  acceptCompletion,
  autocompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type Tooltip, hoverTooltip, keymap } from "@codemirror/view";
import type { Session } from "../state/session";
import type { FileText } from "../text/file-text";
import { hoverTip } from "./tips";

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
      apply(view) {
        // What has been typed since the question lies within the span, and moves its end.
        const typed = view.state.doc.length - text.text.length;
        const start = text.positionOf(completion.start);
        view.dispatch({
          changes: {
            from: start,
            to: text.positionOf(completion.end) + typed,
            insert: completion.text,
          },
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
    autocompletion({ override: [complete], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
    hoverTooltip((_, position) => hover(position), { hideOnChange: true }),
  ];
}
