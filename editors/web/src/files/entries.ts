/** Lists the files behind whatever the browser hands over, without reading any of them. */
import { Refusal } from "../text/refusal";
import { limitEntries } from "./limits";

export interface Entry {
  path: string;
  open: () => Promise<File>;
  /** Only some browsers give one. With it, the file can be written. */
  handle?: FileSystemFileHandle;
}

export interface Listing {
  entries: Entry[];
  /** What the user chose: permission to write is asked for these. */
  handles: FileSystemHandle[];
}

export function listFiles(files: File[]): Listing {
  limitEntries(files.length);
  const entries = files.map((file) => ({
    path: file.webkitRelativePath || file.name,
    open: () => Promise.resolve(file),
  }));
  return { entries, handles: [] };
}

export async function listHandles(handles: FileSystemHandle[]): Promise<Listing> {
  const entries: Entry[] = [];
  let seen = 0;
  async function walk(handle: FileSystemHandle, folder: string): Promise<void> {
    const path = folder + handle.name;
    limitEntries(++seen);
    if (handle instanceof FileSystemFileHandle)
      entries.push({ path, handle, open: () => handle.getFile() });
    else if (handle instanceof FileSystemDirectoryHandle)
      for await (const child of handle.values()) await walk(child, `${path}/`);
  }
  for (const handle of handles) await walk(handle, "");
  return { entries, handles };
}

/** The older interface for dropped folders, which Firefox and Safari have. It only reads. */
async function listDroppedEntries(roots: FileSystemEntry[]): Promise<Listing> {
  const entries: Entry[] = [];
  let seen = 0;
  async function walk(entry: FileSystemEntry): Promise<void> {
    limitEntries(++seen);
    if (entry.isFile) {
      const open = () =>
        new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      entries.push({ path: entry.fullPath.slice(1), open });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let some = await readSome(); some.length > 0; some = await readSome())
      for (const child of some) await walk(child);
  }
  for (const root of roots) await walk(root);
  return { entries, handles: [] };
}

/** Call this within the drop event: the browser empties `transfer` afterwards. */
export async function listDropped(transfer: DataTransfer): Promise<Listing> {
  const items = Array.from(transfer.items).filter((item) => item.kind === "file");
  const files = Array.from(transfer.files);
  const entries = items.map((item) => item.webkitGetAsEntry());
  if ("getAsFileSystemHandle" in DataTransferItem.prototype) {
    const asked = items.map((item) => item.getAsFileSystemHandle().catch(() => null));
    const handles = await Promise.all(asked);
    if (handles.every((handle) => !!handle)) return listHandles(handles);
  }
  if (!entries.some((entry) => entry?.isDirectory)) return listFiles(files);
  return listDroppedEntries(entries.filter((entry) => !!entry)).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "The browser would not look inside that folder. Copy the design to your Documents folder " +
        "and drop it from there, or drop a zip of it.",
    );
  });
}
