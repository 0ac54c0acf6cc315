import { type UnzipFileInfo, unzipSync } from "fflate";
import type { Files } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { limitDesign, limitEntries, limitZip } from "./limits";

/** Old Windows programs put backslashes in a zip, and some put `./` or `/` first. */
function plainPath(name: string): string {
  const parts = name.split(/[\\/]/);
  return parts.filter((part) => !["", ".", ".."].includes(part)).join("/");
}

async function unzip(zip: Blob, wants: (path: string, size: number) => boolean): Promise<Files> {
  limitZip(zip.size);
  const filter = ({ name, originalSize }: UnzipFileInfo) =>
    !/[\\/]$/.test(name) && wants(plainPath(name), originalSize);
  try {
    const files = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter }));
    return new Map(files.map(([name, bytes]) => [plainPath(name), bytes.slice()]));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "That zip cannot be opened: it may be damaged, or have a password. " +
        "Unpack it, and open the design's folder.",
    );
  }
}

export async function listZip(zip: Blob): Promise<string[]> {
  const paths: string[] = [];
  await unzip(zip, (path) => {
    limitEntries(paths.push(path));
    return false;
  });
  return paths.filter(Boolean);
}

export function unpack(zip: Blob, wanted: ReadonlySet<string>): Promise<Files> {
  let total = 0;
  return unzip(zip, (path, size) => {
    if (wanted.has(path)) limitDesign((total += size));
    return wanted.has(path);
  });
}
