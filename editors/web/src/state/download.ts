/** A page never learns a download's name, nor whether it arrived. So it claims neither. */
import { download } from "../files/saving";
import { isZip } from "../files/zip";
import type { Files } from "../text/bytes";
import { notice } from "./notice";
import type { Session } from "./session";

/** What the download is to the design on disk. */
type Use = "replace" | "may have changed" | "compare";

/** Earlier downloads may never have been copied in, so each one holds every change so far. */
export function toDownload({ files, unsaved, downloaded }: Session): Files {
  const isWanted = (path: string) => unsaved.value.has(path) || downloaded.has(path);
  return new Map([...files.value].filter(([path]) => isWanted(path)));
}

function adviceOn(
  { source, opened }: Session,
  files: Files,
  root: string,
  name: string,
  use: Use,
): string {
  if (source.type === "demo") return "It belongs to the demo, so keep it out of your own design.";
  if (source.type === "paste")
    return "It holds only what you pasted. Copy its records into your design's file, and do not replace that file.";
  if (use === "compare")
    return "It is your version. Compare it with what the design has now before you replace anything.";
  if (use === "may have changed")
    return "The design has changed on disk. Unless you only copied in an earlier download, compare the two before you replace anything.";
  const [first = ""] = files.keys();
  const folder = isZip(name) ? root : first.slice(0, -name.length);
  const place = folder ? `the folder \`${folder.slice(0, -1)}\`` : "your design";
  const old = [...files.keys()].filter((path) => opened.has(path)).length;
  const over = old > 0 ? `, over the old ${old === 1 ? "one" : "files"}` : "";
  return isZip(name)
    ? `Unpack it in ${place}${over}.`
    : `Copy it into ${place}${over}, under the name \`${name}\`.`;
}

export function downloadChanges(session: Session, use: Use): void {
  const { source, downloaded } = session;
  const files = toDownload(session);
  // A new file may belong beside a folder of fragments that was opened alone.
  const root = [...files.keys()].every((path) => path.startsWith(session.root)) ? session.root : "";
  const name = download(files, root, source);
  for (const [path, bytes] of files) downloaded.set(path, [...(downloaded.get(path) ?? []), bytes]);
  const numbered = name.replace(/\.\w*$/, " (1)$&");
  const run = () => session.markSaved(files);
  notice.value = {
    text:
      `Take your newest download: \`${name}\`, which the browser may have numbered, as in ` +
      `\`${numbered}\`. ${adviceOn(session, files, root, name, use)}`,
    stays: true,
    action: session.savesInPlace ? undefined : { label: "I have the download", run },
  };
}
