import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { type Bytes, type Files, bytesOf } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { fileName } from "../text/words";
import { limitDesign, limitEntries, limitZip } from "./limits";
import { oldNames, readableName, respell } from "./zip-names";

/** By path: the name in the zip, with a character for each byte, where that is not UTF-8. */
export type Spellings = ReadonlyMap<string, string>;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Old Windows programs put backslashes in a zip, and some put `./` or `/` first. */
function pathInZip(name: string): string {
  const parts = name.split(/[\\/]/);
  return parts.filter((part) => !["", ".", ".."].includes(part)).join("/");
}

async function unzip(zip: Blob, wants: (path: string, size: number) => boolean) {
  limitZip(zip.size);
  try {
    const bytes = new Uint8Array(await zip.arrayBuffer());
    const old = oldNames(bytes);
    const pathOf = (name: string) => pathInZip(old.has(name) ? readableName(name) : name);
    const filter = ({ name, originalSize }: UnzipFileInfo) =>
      !/[\\/]$/.test(name) && wants(pathOf(name), originalSize);
    const files = Object.entries(unzipSync(bytes, { filter }));
    return {
      files: new Map(files.map(([name, content]) => [pathOf(name), content.slice()])),
      spellings: new Map(Array.from(old, (name) => [pathOf(name), name])),
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "That zip cannot be opened: it may be damaged, or have a password. " +
        "Unpack it, and open the design's folder.",
    );
  }
}

export async function listZip(zip: Blob): Promise<{ paths: string[]; spellings: Spellings }> {
  const paths: string[] = [];
  const { spellings } = await unzip(zip, (path) => {
    limitEntries(paths.push(path));
    return false;
  });
  return { paths: paths.filter(Boolean), spellings };
}

export async function unpack(zip: Blob, wanted: ReadonlySet<string>): Promise<Files> {
  let total = 0;
  const { files } = await unzip(zip, (path, size) => {
    if (wanted.has(path)) limitDesign((total += size));
    return wanted.has(path);
  });
  return files;
}

/** A new file's folder is spelt as it is for the files that were there already. */
function spellingOf(path: string, spellings: Spellings): string | undefined {
  if (spellings.has(path)) return spellings.get(path);
  const name = fileName(path);
  const folder = path.slice(0, -name.length);
  if (isAscii(folder) || !isAscii(name)) return undefined;
  const [, beside] = [...spellings].find(([other]) => other === folder + fileName(other)) ?? [];
  return beside?.replace(/[^\\/]*$/, () => name);
}

function isAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** A zip to unpack in the folder `root`. Each name is spelt as it was in the zip that was opened. */
export function pack(files: Files, root: string, spellings: Spellings): Bytes {
  const standIns = new Map<string, Bytes>();
  const nameOf = (path: string) => {
    const spelt = spellingOf(path, spellings);
    if (spelt === undefined) return path.slice(root.length);
    const name = root ? spelt.replace(/^(\.*[\\/])*[^\\/]+[\\/]+/, "") : spelt;
    // fflate writes only UTF-8, so ASCII of the same length keeps the name's place.
    const standIn = `?${standIns.size.toString(36)}`.padEnd(name.length, "?");
    standIns.set(standIn, bytesOf(name));
    return standIn;
  };
  const named = Array.from(files, ([path, bytes]) => [nameOf(path), bytes] as const);
  return respell(zipSync(Object.fromEntries(named), { level: 0 }), standIns);
}
