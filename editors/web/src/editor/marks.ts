/** Colours and findings, drawn over the text. They move with it until new ones arrive. */
import { type Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Finding, Token } from "../engine/answers";
import type { FileText } from "../text/file-text";
import { findingTip } from "./tips";

function replaceableMarks() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) =>
      effects.findLast((effect) => effect.is(replace))?.value ?? marks.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { replace, field };
}

const colours = replaceableMarks();
const spotlight = replaceableMarks();

/** A long list may wrap after a comma. Otherwise it would wrap in the middle of a number. */
const commas = new MatchDecorator({
  regexp: /,/g,
  decoration: Decoration.mark({ class: "comma" }),
});
const wrapPoints = ViewPlugin.define(
  (view) => ({
    found: commas.createDeco(view),
    update(update: ViewUpdate) {
      this.found = commas.updateDeco(update, this.found);
    },
  }),
  { decorations: ({ found }) => found },
);

export const marks = [wrapPoints, colours.field, spotlight.field];

export function colour(text: FileText, tokens: Token[]): StateEffect<DecorationSet> {
  const ranges = tokens.flatMap(({ type, start, end }) => {
    const [from, to] = [text.positionOf(start), text.positionOf(end)];
    return from < to ? Decoration.mark({ class: `token-${type}` }).range(from, to) : [];
  });
  return colours.replace.of(Decoration.set(ranges));
}

/** Tints the line of the finding that is being looked at. */
export function spotlightOn(text: FileText, finding?: Finding): StateEffect<DecorationSet> {
  if (!finding) return spotlight.replace.of(Decoration.none);
  const position = text.positionOf(finding.start);
  const lineStart = text.text.slice(0, position).lastIndexOf("\n") + 1;
  const line = Decoration.line({ class: `spotlight ${finding.severity}` });
  return spotlight.replace.of(Decoration.set(line.range(lineStart)));
}

export function diagnosticOf(text: FileText, finding: Finding): Diagnostic {
  return {
    from: text.positionOf(finding.start),
    to: text.positionOf(finding.end),
    severity: finding.severity === "note" ? "info" : finding.severity,
    message: finding.problem,
    renderMessage: () => findingTip(finding),
  };
}
