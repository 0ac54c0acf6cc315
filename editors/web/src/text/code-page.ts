/** Converts between a design's bytes and text, with the browser's own tables. */
import { Unwritable } from "./unwritable";

const UNKNOWN = "\ufffd";
const LONGEST_CHARACTER = 4;

/** Windows code pages that browsers know by another name than `windows-NUMBER`. */
const LABELS: Record<string, string> = {
  866: "ibm866",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  65001: "utf-8",
};

function labelOf(name: string): string {
  const number = /^(?:cp|windows)?-?(\d+)$/i.exec(name)?.[1];
  return number ? (LABELS[number] ?? `windows-${number}`) : name;
}

export class CodePage {
  private static readonly opened = new Map<string, CodePage>();
  private readonly decoder: TextDecoder;
  private readonly singles: string[];
  private spellings?: Map<string, number[]>;

  /** Throws a RangeError if the browser does not know the name. */
  static named(name: string): CodePage {
    const page = CodePage.opened.get(name) ?? new CodePage(name);
    CodePage.opened.set(name, page);
    return page;
  }

  static find(name: string): CodePage | undefined {
    try {
      return CodePage.named(name);
    } catch {
      return undefined;
    }
  }

  private constructor(readonly name: string) {
    this.decoder = new TextDecoder(labelOf(name), { ignoreBOM: true });
    this.singles = Array.from({ length: 256 }, (_, byte) => this.decode(Uint8Array.of(byte)));
  }

  decode(bytes: Uint8Array): string {
    return this.decoder.decode(bytes);
  }

  /** The character that starts at an offset, and how many bytes it takes. */
  characterAt(bytes: Uint8Array, offset: number): [string, number] {
    const single = this.singles[bytes[offset] ?? 0] ?? UNKNOWN;
    if (single !== UNKNOWN) return [single, 1];
    for (let length = 2; length <= LONGEST_CHARACTER; length++) {
      const character = this.decode(bytes.subarray(offset, offset + length));
      if (!character.includes(UNKNOWN)) return [character, length];
    }
    return [UNKNOWN, 1];
  }

  /** Refuses a character that the code page lacks. */
  encode(text: string): Uint8Array<ArrayBuffer> {
    const { bytes, lacking } = this.encodeLossily(text);
    if (lacking === undefined) return bytes;
    throw new Unwritable(this.name, text, text.indexOf(lacking));
  }

  withoutLacking(text: string): string {
    return text.replace(/[^\0-\x7f]/gu, (one) => (this.encodeLossily(one).lacking ? "" : one));
  }

  /** Puts `?` for each character that the code page lacks, and names the first. */
  encodeLossily(text: string): { bytes: Uint8Array<ArrayBuffer>; lacking?: string } {
    if (this.decoder.encoding === "utf-8") return { bytes: new TextEncoder().encode(text) };
    this.spellings ??= this.listSpellings();
    const bytes: number[] = [];
    let lacking: string | undefined;
    for (const character of text) {
      const spelling = this.spellings.get(character);
      if (!spelling) lacking ??= character;
      bytes.push(...(spelling ?? ["?".charCodeAt(0)]));
    }
    return { bytes: Uint8Array.from(bytes), lacking };
  }

  /** Browsers encode only UTF-8, so this runs the decoder backwards. */
  private listSpellings(): Map<string, number[]> {
    const spellings = new Map<string, number[]>();
    const add = (bytes: number[]) => {
      const character = this.decode(Uint8Array.from(bytes));
      if (!character.includes(UNKNOWN) && !spellings.has(character))
        spellings.set(character, bytes);
    };
    this.singles.forEach((single, first) => {
      if (single !== UNKNOWN) add([first]);
      else for (let second = 0; second < 256; second++) add([first, second]);
    });
    return spellings;
  }
}
