/**
 * Windows zips a name in its old code page, and does not say which. Only the very same bytes are
 * sure to unpack over the same file. fflate neither tells of such names nor writes them.
 */
import { strFromU8 } from "fflate";
import { type Bytes, bytesOf } from "../text/bytes";

/** The upper half of code page 437, which the format names, and browsers lack. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

const END = { mark: 0x06054b50, length: 22, directory: 16 };
const ENTRY = { mark: 0x02014b50, length: 46, flags: 8, sizes: 28, header: 42 };
const HEADER_LENGTH = 30;
const IS_UTF8 = 1 << 11;

/** The zip's directory. A name has a character for each byte, and lies at both `places`. */
function* entriesOf(zip: Bytes) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const [short, long] = [
    (at: number) => view.getUint16(at, true),
    (at: number) => view.getUint32(at, true),
  ];
  let end = zip.length - END.length;
  while (long(end) !== END.mark) end--;
  for (let at = long(end + END.directory); at < end && long(at) === ENTRY.mark;) {
    const start = at + ENTRY.length;
    const length = short(at + ENTRY.sizes);
    yield {
      name: strFromU8(zip.subarray(start, start + length), true),
      isUtf8: !!(short(at + ENTRY.flags) & IS_UTF8),
      places: [start, long(at + ENTRY.header) + HEADER_LENGTH],
    };
    at = start + length + short(at + ENTRY.sizes + 2) + short(at + ENTRY.sizes + 4);
  }
}

export function oldNames(zip: Bytes): Set<string> {
  const old = [...entriesOf(zip)].filter(({ name, isUtf8 }) => !isUtf8 && /[^ -~]/.test(name));
  return new Set(old.map(({ name }) => name));
}

/** Only for showing. A Mac writes UTF-8 without saying so. */
export function readableName(name: string): string {
  const text = new TextDecoder().decode(bytesOf(name));
  if (!text.includes("\ufffd")) return text;
  return name.replace(/[\x80-\xff]/g, (byte) => CP437.charAt(byte.charCodeAt(0) - 0x80));
}

/** Writes over some names, with bytes of the same length. */
export function respell(zip: Bytes, names: ReadonlyMap<string, Bytes>): Bytes {
  for (const { name, places } of entriesOf(zip))
    for (const place of places) zip.set(names.get(name) ?? [], place);
  return zip;
}
