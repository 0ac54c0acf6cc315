/** Keeps the page and the disk in step. Where the browser cannot write, saving is a download. */
import { listHandles } from "../files/entries";
import { askToWrite, checkUnchanged, findChanged, writeFiles } from "../files/saving";
import type { Files } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { count, fileName, shortPath } from "../text/words";
import { downloadChanges, toDownload } from "./download";
import { type Notice, complain, dismiss, notice } from "./notice";
import { openListing } from "./opening";
import type { Session } from "./session";

const busy = new WeakSet<Session>();
let aboutDisk: Notice | undefined;

export function saveLabel({ unsaved, savesInPlace }: Session): string {
  if (unsaved.value.size === 0) return "Nothing to save";
  return `${savesInPlace ? "Save" : "Download"} ${count(unsaved.value.size, "file")}`;
}

async function saveInPlace(session: Session, changed: Files): Promise<void> {
  const { source } = session;
  const answer = await askToWrite(source, [...changed.keys()]);
  if (answer !== "granted")
    throw new Refusal(
      answer === "refused"
        ? "Nothing was saved, since the browser did not get your permission. Save again to be asked again."
        : "Nothing is saved yet. The browser asks about each file, so save again for the next. " +
            "If you open the design's folder, it asks only once.",
    );
  await writeFiles(source, changed, session.expects, (written) =>
    session.markSaved(new Map([...changed].filter(([path]) => path === written))),
  );
  const what = changed.size === 1 ? fileName([...changed.keys()].join()) : `${changed.size} files`;
  notice.value = {
    text: `Saved ${what}. The game gets the changes once you import them in its editor.`,
  };
}

async function saveByDownload(session: Session): Promise<void> {
  const { source, expects, downloaded } = session;
  const paths = [...toDownload(session).keys()];
  await checkUnchanged(
    source,
    paths.filter((path) => !downloaded.has(path)),
    expects,
  );
  // The page cannot see whether it was an earlier download that changed the others.
  const hasChanged = (await findChanged(source, paths, expects)) !== undefined;
  downloadChanges(session, hasChanged ? "may have changed" : "replace");
}

export async function save(session: Session): Promise<void> {
  const changed = session.unsaved.value;
  if (changed.size === 0 || busy.has(session)) return;
  busy.add(session);
  try {
    await (session.savesInPlace ? saveInPlace(session, changed) : saveByDownload(session));
  } catch (error) {
    const run = () => downloadChanges(session, "compare");
    complain(error, { label: "Download my version", run });
  } finally {
    busy.delete(session);
  }
}

/** For when the user comes back from another program, which may have changed the design. */
export async function noticeChangesOnDisk(session: Session): Promise<void> {
  const { source, saved, downloaded, savesInPlace, root } = session;
  const seen = saved.value;
  const paths = [...seen.keys()].filter((path) => savesInPlace || !downloaded.has(path));
  const path = await findChanged(source, paths, session.expects);
  if (busy.has(session) || saved.value !== seen || session.isClosed) return;
  if (aboutDisk) dismiss(aboutDisk);
  if (path === undefined) return;
  const text = `\`${shortPath(path, root)}\` has changed on disk since you opened it.`;
  const run = () => openListing(() => listHandles(source.handles));
  notice.value = aboutDisk = savesInPlace
    ? { text, isProblem: true, action: { label: "Read the design again", run } }
    : { text: `${text} Open the design again to check the new version.`, isProblem: true };
}
