/** What saving needs of the browser: permission, a look at the files, and downloads. */
import type { Files } from "../text/bytes";
import { fileName } from "../text/words";
import type { Source } from "./source";
import { pack } from "./zip";

/**
 * Asks for as little as holds `paths`. A browser asks only in answer to a click, and one click may
 * not last for several questions.
 */
export async function askToWrite(
  { handles }: Source,
  paths: string[],
): Promise<"granted" | "refused" | "needs a click"> {
  const tops = new Set(paths.map((path) => path.split("/")[0]));
  for (const handle of handles.filter(({ name }) => tops.has(name))) {
    const answer = await handle.requestPermission({ mode: "readwrite" }).catch(() => undefined);
    if (answer !== "granted") return answer ? "refused" : "needs a click";
  }
  return "granted";
}

/** A download's name cannot be spelt in an old code page, so such a file goes in a zip even alone. */
export function download(changed: Files, root: string, { spellings }: Source): string {
  const [first] = changed;
  const [name, bytes] =
    first && changed.size === 1 && !spellings.has(first[0])
      ? first
      : ["changed-files.zip", pack(changed, root, spellings)];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = fileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
