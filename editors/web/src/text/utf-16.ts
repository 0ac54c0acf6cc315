/** The text of a file that Notepad saved as "Unicode", in which no code page's bytes belong. */
export function utf16Text(bytes: Uint8Array): string | undefined {
  const starts = (start: string) => String.fromCharCode(...bytes.subarray(0, 2)) === start;
  if (starts("\xff\xfe") || (bytes[1] === 0 && bytes[3] === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if (starts("\xfe\xff") || (bytes[0] === 0 && bytes[2] === 0))
    return new TextDecoder("utf-16be").decode(bytes);
  return undefined;
}
