import type { Named } from "../../engine/play-answers";

/** A name as the game draws it: on black, in its colours, and without what the game drops. */
export function GameName({ named }: { named: Named }) {
  return (
    <span class="game-name">
      {named.runs.map(({ text, colour, highlighted }) => (
        <span data-colour={colour} class={highlighted ? "highlighted" : undefined}>
          {text}
        </span>
      ))}
    </span>
  );
}

export function isDrawnAsWritten({ name, runs }: Named): boolean {
  return runs.length === 1 && runs[0]?.text === name;
}
