/** What appears beside the pointer in the editor. */
import { type ComponentChild, render } from "preact";
import type { Finding, HoverLine } from "../engine/answers";
import { Sentence } from "../views/sentence";

function tip(content: ComponentChild): HTMLElement {
  const element = document.createElement("div");
  element.className = "tip";
  render(content, element);
  return element;
}

export function findingTip({ problem, advice }: Finding): HTMLElement {
  return tip(
    <>
      <p>
        <Sentence text={problem} />
      </p>
      <p class="quiet">
        <Sentence text={advice} />
      </p>
    </>,
  );
}

function pieces({ pieces }: HoverLine): ComponentChild[] {
  return pieces.map(({ text, strong }) => (strong ? <strong>{text}</strong> : text));
}

export function hoverTip(lines: HoverLine[]): HTMLElement {
  const blocks: HoverLine[][] = [];
  for (const line of lines)
    if (line.type === "row") blocks.at(-1)?.push(line);
    else blocks.push([line]);
  const row = (line: HoverLine) => (
    <tr>
      {pieces(line).map((cell) => (line.type === "head" ? <th>{cell}</th> : <td>{cell}</td>))}
    </tr>
  );
  return tip(
    blocks.map((block) =>
      block[0]?.type === "paragraph" ? <p>{pieces(block[0])}</p> : <table>{block.map(row)}</table>,
    ),
  );
}
