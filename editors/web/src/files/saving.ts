/** Puts changed files back in their folder, or hands them over as a download. */
import { zipSync } from "fflate";
import { type Bytes, type Files, sameBytes } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { fileName, shortPath } from "../text/words";
import { limitDesign } from "./limits";
import { type Source, readEntry } from "./source";

export async function mayWrite({ handles }: Source): Promise<boolean> {
  for (const handle of handles) {
    const answer = await handle.requestPermission({ mode: "readwrite" }).catch(() => "denied");
    if (answer !== "granted") return false;
  }
  return true;
}

/** One of `paths` that another program has changed or removed since the page saw it. */
export async function findChanged(
  source: Source,
  paths: string[],
  seen: Files,
): Promise<string | undefined> {
  for (const path of paths) {
    const origin = source.origins.get(path);
    if (!origin) continue;
    // Without a handle, the browser refuses to read a file again once it has changed.
    const now = await readEntry(origin, limitDesign).catch(() => undefined);
    if (!now || !sameBytes(now, seen.get(path))) return path;
  }
  return undefined;
}

export async function checkUnchanged(source: Source, paths: string[], seen: Files): Promise<void> {
  const path = await findChanged(source, paths, seen);
  if (path !== undefined)
    throw new Refusal(
      `\`${path}\` has changed on disk since you opened it, and saving over it would lose that ` +
        "work. Open the design again, or download your version to compare the two.",
    );
}

/** The browser writes to a file of its own, and puts that in place only when it is closed. */
async function stage(source: Source, path: string, bytes: Bytes) {
  const stream = await source.origins.get(path)?.handle?.createWritable();
  if (!stream) throw new Error("it is not in the folder");
  await stream.write(bytes);
  return stream;
}

/** No file is replaced until all are ready. `onWritten` hears of each one that is. */
export async function writeFiles(
  source: Source,
  changed: Files,
  seen: Files,
  onWritten: (path: string) => void,
): Promise<void> {
  const staged = new Map<string, FileSystemWritableFileStream>();
  const refuse = (path: string) => (): never => {
    throw new Refusal(
      `\`${path}\` could not be written. It may be read-only, or open in another program.`,
    );
  };
  try {
    for (const [path, bytes] of changed)
      staged.set(path, await stage(source, path, bytes).catch(refuse(path)));
    await checkUnchanged(source, [...changed.keys()], seen);
    for (const [path, stream] of staged) {
      await stream.close().catch(refuse(path));
      staged.delete(path);
      onWritten(path);
    }
  } finally {
    await Promise.allSettled(Array.from(staged.values(), (stream) => stream.abort()));
  }
}

/** One file goes as it is, and several as a zip to unpack in `root`. Gives the download's name. */
export function download(changed: Files, root: string): string {
  const files = Array.from(changed, ([path, bytes]) => [shortPath(path, root), bytes] as const);
  const [name, bytes] =
    files.length === 1 && files[0]
      ? files[0]
      : ["changed-files.zip", zipSync(Object.fromEntries(files), { level: 0 })];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = fileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
