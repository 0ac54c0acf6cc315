import { type Bytes, joinBytes } from "./bytes";
import type { CodePage } from "./code-page";

const CR = 13;
const LF = 10;

export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/**
 * A file as an editor shows it, with "\n" for every line end. It knows which bytes each character
 * came from, so an edit replaces those bytes and no others.
 */
export class FileText {
  readonly text: string;
  /** The byte offset of each UTF-16 unit of `text`, and of its end. */
  private readonly offsets: Uint32Array;

  constructor(
    readonly bytes: Bytes,
    readonly page: CodePage,
  ) {
    const units = new Uint16Array(bytes.length);
    const offsets = new Uint32Array(bytes.length + 1);
    let count = 0;
    for (let at = 0; at < bytes.length;) {
      const byte = bytes[at] ?? 0;
      if (byte < 0x80 && byte !== CR) {
        units[count] = byte;
        offsets[count++] = at++;
      } else if (byte === CR) {
        // Lines are counted as dcl_position counts them.
        let end = at;
        while (bytes[end] === CR) end++;
        const length = bytes[end] === LF ? end + 1 - at : 1;
        for (; at < end; at += length) {
          units[count] = LF;
          offsets[count++] = at;
        }
      } else {
        const [character, length] = page.characterAt(bytes, at);
        for (let unit = 0; unit < character.length; unit++) {
          units[count] = character.charCodeAt(unit);
          offsets[count++] = at;
        }
        at += length;
      }
    }
    offsets[count] = bytes.length;
    this.offsets = offsets.subarray(0, count + 1);
    this.text = new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units.subarray(0, count));
  }

  offsetOf(position: number): number {
    return this.offsets[position] ?? this.bytes.length;
  }

  offsetOfLine(line: number): number {
    const before = this.text.split("\n", line - 1);
    return this.offsetOf(before.reduce((sum, { length }) => sum + length + 1, 0));
  }

  /** Of the first character that starts at or after a byte offset. */
  positionOf(offset: number): number {
    let low = 0;
    for (let high = this.text.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.offsetOf(middle) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The edits are in order and do not overlap. Refuses a character that the code page lacks. */
  edited(edits: TextEdit[]): Bytes {
    const pieces: Uint8Array[] = [];
    let kept = 0;
    for (const { from, to, insert } of edits) {
      const text = insert.replaceAll("\n", () => this.lineEndNear(from));
      pieces.push(this.bytes.subarray(kept, this.offsetOf(from)), this.page.encode(text));
      kept = this.offsetOf(to);
    }
    return joinBytes([...pieces, this.bytes.subarray(kept)]);
  }

  /** A new line ends as the one that it is typed in does. */
  private lineEndNear(position: number): string {
    const next = this.text.indexOf("\n", position);
    const end = next >= 0 ? next : this.text.lastIndexOf("\n");
    if (end < 0) return "\r\n";
    return this.page.decode(this.bytes.subarray(this.offsetOf(end), this.offsetOf(end + 1)));
  }
}
