/** Reads what the user chose. The workspace says which of the files are worth reading. */
import type { Report } from "../engine/answers";
import type { Engine, Folder } from "../engine/client";
import type { Bytes, Files } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { count, fileName } from "../text/words";
import type { Entry, Listing } from "./entries";
import { limitDesign } from "./limits";
import { type Spellings, isZip } from "./zip";

/** Files that are read at once. */
const READERS = 32;

export interface Source extends Folder {
  type: "disk" | "zip" | "paste" | "demo";
  name: string;
  /** Those that were read. */
  files: Files;
  /** Where each file came from. A zip, a paste and the demo have none. */
  origins: ReadonlyMap<string, Entry>;
  handles: FileSystemHandle[];
  spellings: Spellings;
  read: Reader;
}

export interface Opened {
  source: Source;
  report: Report;
}

/** Leaves out a file that cannot be read. The workspace then says what that costs. */
type Reader = (wanted: ReadonlySet<string>) => Promise<Files>;

function unread(type: Source["type"], name: string, paths: string[]): Source {
  const none = new Map<string, never>();
  const read = () => Promise.resolve(none);
  return { type, name, paths, files: none, origins: none, handles: [], spellings: none, read };
}

/** One file may lead to another, as dclint.json leads to a baseline, so this goes in rounds. */
async function readWanted(engine: Engine, source: Source): Promise<Opened> {
  const tried = new Set<string>();
  for (;;) {
    const report = await engine.askOf(source, source.files, "check");
    const wanted = new Set(report.wanted.filter((path) => !tried.has(path)));
    if (wanted.size === 0) return { source, report };
    for (const path of wanted) tried.add(path);
    const files = new Map([...source.files, ...(await source.read(wanted))]);
    limitDesign([...files.values()].reduce((sum, { length }) => sum + length, 0));
    source = { ...source, files };
  }
}

export function openInMemory(
  engine: Engine,
  type: Source["type"],
  name: string,
  files: Files,
): Promise<Opened> {
  return readWanted(engine, { ...unread(type, name, [...files.keys()]), files });
}

/** Nothing if the browser cannot read it. */
export async function readEntry(
  entry: Entry,
  limit?: (size: number) => void,
): Promise<Bytes | undefined> {
  const file = await entry.open().catch(() => undefined);
  limit?.(file?.size ?? 0);
  const buffer = await file?.arrayBuffer().catch(() => undefined);
  return buffer && new Uint8Array(buffer);
}

async function readEntries(entries: Entry[]): Promise<Files> {
  const files = new Map<string, Bytes>();
  const left = entries.values();
  let total = 0;
  const limit = (size: number) => limitDesign((total += size));
  // Asking a file's size takes as long as reading a fragment, so many files are measured afterwards.
  const isFew = entries.length <= READERS;
  const reader = async () => {
    for (const entry of left) {
      const bytes = await readEntry(entry, isFew ? limit : undefined);
      if (bytes && !isFew) limit(bytes.length);
      if (bytes) files.set(entry.path, bytes);
    }
  };
  await Promise.all(Array.from({ length: READERS }, reader));
  return files;
}

function nameOf(paths: string[]): string {
  const tops = new Set(paths.map((path) => path.split("/")[0] ?? path));
  return tops.size === 1 ? [...tops].join() : count(paths.length, "file");
}

async function openZip(engine: Engine, entry: Entry): Promise<Opened> {
  const zip = await entry.open();
  const { paths, spellings } = await engine.ask("listZip", zip);
  const read: Reader = (wanted) => engine.ask("unpack", zip, wanted);
  return readWanted(engine, { ...unread("zip", fileName(entry.path), paths), spellings, read });
}

/** Where there is no database but one zip, that is opened. */
export async function openEntries(engine: Engine, listing: Listing): Promise<Opened> {
  const [zip, ...otherZips] = listing.entries.filter(({ path }) => isZip(path));
  if (zip && listing.entries.length === 1) return openZip(engine, zip);
  const opened = await openFiles(engine, listing);
  const isEmpty = opened.report.designs.length === 0;
  return zip && isEmpty && otherZips.length === 0 ? openZip(engine, zip) : opened;
}

function openFiles(engine: Engine, { entries, handles }: Listing): Promise<Opened> {
  const origins = new Map(entries.map((entry) => [entry.path, entry]));
  const twin = entries.find((entry) => origins.get(entry.path) !== entry);
  if (twin)
    throw new Refusal(
      `Two of those files are named \`${twin.path}\`. Open one design at a time, or the folder that holds them all.`,
    );
  const paths = [...origins.keys()];
  const read: Reader = (wanted) => readEntries(entries.filter(({ path }) => wanted.has(path)));
  return readWanted(engine, { ...unread("disk", nameOf(paths), paths), origins, handles, read });
}
