/** Keeps the page and the disk in step. Where the browser cannot write, saving is a download. */
import { listHandles } from "../files/entries";
import { checkUnchanged, download, findChanged, mayWrite, writeFiles } from "../files/saving";
import type { Files } from "../text/bytes";
import { count, fileName, shortPath } from "../text/words";
import { complain, notice } from "./notice";
import { openListing } from "./opening";
import type { Session } from "./session";

const busy = new WeakSet<Session>();

function markSaved({ saved }: Session, files: Files): void {
  saved.value = new Map([...saved.value, ...files]);
}

/** Earlier downloads may never have been copied in, so each one holds every change so far. */
function downloadChanges(session: Session): void {
  for (const path of session.unsaved.value.keys()) session.downloaded.add(path);
  const files = new Map([...session.files.value].filter(([path]) => session.downloaded.has(path)));
  const name = download(files, session.root);
  markSaved(session, files);
  const [first = ""] = files.keys();
  const folder = files.size === 1 ? first.slice(0, -name.length) : session.root;
  const place = folder ? `the folder \`${folder.slice(0, -1)}\`` : "your design";
  const text =
    files.size === 1
      ? `Downloaded \`${name}\`. Copy it into ${place}, over the old one.`
      : `Downloaded \`${name}\`, with ${count(files.size, "file")}. Unpack it in ${place}, over the old ones.`;
  notice.value = { text, stays: true };
}

async function saveChanges(session: Session, changed: Files): Promise<void> {
  const { source, saved, downloaded } = session;
  if (!session.savesInPlace || !(await mayWrite(source))) {
    // A file that was downloaded before is expected to have been replaced since.
    const paths = [...changed.keys()].filter((path) => !downloaded.has(path));
    await checkUnchanged(source, paths, saved.value);
    downloadChanges(session);
    return;
  }
  await writeFiles(source, changed, saved.value, (written) =>
    markSaved(session, new Map([...changed].filter(([path]) => path === written))),
  );
  const what = changed.size === 1 ? fileName([...changed.keys()].join()) : `${changed.size} files`;
  notice.value = {
    text: `Saved ${what}. The game gets the changes once you import them in its editor.`,
  };
}

export async function save(session: Session): Promise<void> {
  if (session.unsaved.value.size === 0 || busy.has(session)) return;
  busy.add(session);
  try {
    await saveChanges(session, session.unsaved.value);
  } catch (error) {
    complain(error, { label: "Download my version", run: () => downloadChanges(session) });
  } finally {
    busy.delete(session);
  }
}

/** For when the user comes back from another program, which may have changed the design. */
export async function noticeChangesOnDisk(session: Session): Promise<void> {
  const { source, saved, downloaded, root } = session;
  const seen = saved.value;
  const paths = [...seen.keys()].filter((path) => !downloaded.has(path));
  const path = await findChanged(source, paths, seen);
  if (path === undefined || busy.has(session) || saved.value !== seen || session.isClosed) return;
  const text = `\`${shortPath(path, root)}\` has changed on disk since you opened it.`;
  const run = () => openListing(() => listHandles(source.handles));
  notice.value =
    source.handles.length > 0
      ? { text, isProblem: true, action: { label: "Read the design again", run } }
      : { text: `${text} Open the design again to check the new version.`, isProblem: true };
}
