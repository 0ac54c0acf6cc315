import { Refusal } from "./refusal";
import { number } from "./words";

const CONTEXT = 20;

/** Those that text from the web or a word processor brings along. */
const INVISIBLE: Record<string, string> = {
  "\u00a0": "a no-break space",
  "\u00ad": "a soft hyphen",
  "\u2009": "a thin space",
  "\u200b": "a zero-width space",
  "\u200c": "a zero-width non-joiner",
  "\u200d": "a zero-width joiner",
  "\u200e": "a left-to-right mark",
  "\u200f": "a right-to-left mark",
  "\u2028": "a line separator",
  "\u202f": "a narrow no-break space",
  "\u2060": "a word joiner",
  "\ufeff": "a byte order mark",
};

function nameOf(character: string): string {
  if (/[^\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(character))
    return `“${character}”`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const name = INVISIBLE[character] ?? "a character that cannot be seen by itself";
  return `U+${code}, ${name}`;
}

function placeOf(text: string, start: number): string {
  const lines = text.slice(0, start).split("\n");
  const before = Array.from(lines.at(-1) ?? "").slice(-CONTEXT);
  const where = before.length > 0 ? `after “${before.join("")}”` : "at the start";
  return `It is in line ${number(lines.length)} of the new text, ${where}.`;
}

/** Text with a character that a code page lacks, from `start` to `end`. */
export class Unwritable extends Refusal {
  readonly end;

  constructor(
    page: string,
    text: string,
    readonly start: number,
  ) {
    const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
    super(
      `This design's code page, ${page}, has no ${nameOf(character)}, so the game could not read it. ` +
        (text === character ? "Use another character." : placeOf(text, start)),
    );
    this.end = start + character.length;
  }
}
