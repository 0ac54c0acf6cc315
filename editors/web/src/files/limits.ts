import { Refusal } from "../text/refusal";
import { megabytes, number } from "../text/words";

const MEGABYTE = 2 ** 20;
const MOST_ENTRIES = 100_000;
const LARGEST_DESIGN = 64 * MEGABYTE;
const LARGEST_ZIP = 512 * MEGABYTE;

/** A larger file is checked, but typing in it would lag. */
export const LARGEST_EDITED_FILE = 8 * MEGABYTE;

export function limitEntries(count: number): void {
  if (count > MOST_ENTRIES)
    throw new Refusal(
      `That holds more than ${number(MOST_ENTRIES)} files. Choose the folder of one design.`,
    );
}

export function limitDesign(size: number): void {
  if (size > LARGEST_DESIGN)
    throw new Refusal(
      `The text and databases there come to more than ${megabytes(LARGEST_DESIGN)}, ` +
        "which is too much for this page. Choose one design, or use the dclint program.",
    );
}

export function limitZip(size: number): void {
  if (size > LARGEST_ZIP)
    throw new Refusal(
      `That zip is over ${megabytes(LARGEST_ZIP)}. Unpack it, and open the design's folder.`,
    );
}
