/** Keeps the page and the disk in step. Where the browser cannot write, saving is a download. */
import type { PastChange, Step } from "../engine/history-answers";
import { changedOnDisk } from "../files/disk";
import { listHandles } from "../files/entries";
import { askToWrite } from "../files/saving";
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

async function requirePermission({ source }: Session, paths: string[]): Promise<void> {
  const answer = await askToWrite(source, paths);
  if (answer === "refused")
    throw new Refusal(
      "Nothing was written, since the browser did not get your permission. Try again to be asked again.",
    );
  if (answer === "needs a click")
    throw new Refusal(
      "Nothing was saved yet. The browser asks about each file, so save again for the next. " +
        "If you open the design's folder, it asks only once.",
    );
}

/** By the home of each file's design. */
async function stepsFor(session: Session, changed: Files): Promise<Map<string, Step[]>> {
  const { designs, files } = session.report.value;
  const homes = new Map(files.map(({ path, design }) => [path, designs[design]?.home]));
  const steps = new Map<string, Step[]>();
  for (const [path, after] of changed) {
    const before = await session.disk.read(path);
    if (!session.expects(path, before)) throw changedOnDisk(path);
    const home = homes.get(path) ?? session.homeOfChanged.get(path) ?? "";
    const own = steps.get(home) ?? [];
    own.push({ path, before, after });
    steps.set(home, own);
  }
  return steps;
}

async function saveInPlace(session: Session, changed: Files): Promise<void> {
  await requirePermission(session, [...changed.keys()]);
  const run = Date.now() * 1000;
  let hasHistory = true;
  for (const [home, steps] of await stepsFor(session, changed)) {
    await session.diskHistory.write(home, run, steps);
    session.markSaved(new Map(steps.flatMap(({ path, after }) => (after ? [[path, after]] : []))));
    hasHistory &&= session.disk.holds(home);
  }
  const what = changed.size === 1 ? fileName([...changed.keys()].join()) : `${changed.size} files`;
  const caution = hasHistory
    ? ""
    : " You can undo them only while this page is open; open the design's folder to keep a history.";
  notice.value = {
    text: `Saved ${what}. The game gets the changes once you import them in its editor.${caution}`,
    stays: !hasHistory,
  };
}

/** `parts` are those of the last change on disk, which may be the command's. */
export async function undoOnDisk(session: Session, parts: PastChange[]): Promise<void> {
  if (busy.has(session)) return;
  busy.add(session);
  try {
    await requirePermission(
      session,
      parts.map(({ home }) => home),
    );
    await session.diskHistory.undo(parts);
    const files = parts.flatMap((part) => part.files);
    openListing(
      () => listHandles(session.source.handles),
      `Undid the last change, in ${count(files.length, "file")}.`,
    );
  } catch (error) {
    complain(error);
  } finally {
    busy.delete(session);
  }
}

async function saveByDownload(session: Session): Promise<void> {
  const paths = [...toDownload(session).keys()];
  const lost = await session.findChanged(paths.filter((path) => !session.downloaded.has(path)));
  if (lost !== undefined) throw changedOnDisk(lost);
  // The page cannot see whether it was an earlier download that changed the others.
  const hasChanged = (await session.findChanged(paths)) !== undefined;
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
  const path = await session.findChanged(paths);
  if (busy.has(session) || saved.value !== seen || session.isClosed) return;
  if (aboutDisk) dismiss(aboutDisk);
  if (path === undefined) return;
  const text = `\`${shortPath(path, root)}\` has changed on disk since you opened it.`;
  const run = () => openListing(() => listHandles(source.handles));
  notice.value = aboutDisk = savesInPlace
    ? { text, isProblem: true, action: { label: "Read the design again", run } }
    : { text: `${text} Open the design again to check the new version.`, isProblem: true };
}
