/** The Save button: to the folder where the browser allows it, and otherwise as a download. */
import { checkUnchanged, download, mayWrite, writeFiles } from "../files/saving";
import type { Files } from "../text/bytes";
import { count, fileName } from "../text/words";
import { complain, notice } from "./notice";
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
  const text =
    files.size === 1
      ? `Downloaded ${name}. Copy it into your design, over the old one.`
      : `Downloaded ${name}, with ${count(files.size, "file")}. Unpack it over your design.`;
  notice.value = { text, stays: true };
}

async function saveChanges(session: Session, changed: Files): Promise<void> {
  const { source, saved, downloaded } = session;
  if (downloaded.size > 0 || !(await mayWrite(source))) {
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
  notice.value = { text: `Saved ${what}.` };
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
