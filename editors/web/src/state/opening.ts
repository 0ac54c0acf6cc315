/** The ways into a design. Each ends in a new session, or in a notice that says why not. */
import { batch, signal } from "@preact/signals";
import demo from "bundled:demo";
import workerScript from "bundled:worker";
import type { Kind } from "../engine/answers";
import { Engine } from "../engine/client";
import { type Listing, listHandles } from "../files/entries";
import { whyEmpty } from "../files/empty";
import { limitDesign } from "../files/limits";
import { type Opened, openEntries, openInMemory } from "../files/source";
import { bytesOf } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { Refusal } from "../text/refusal";
import { complain, dismiss, notice } from "./notice";
import { Session } from "./session";

const engine = new Engine(workerScript);
let latest = 0;

/** Asking now also starts the worker, while the user looks for a folder. */
export const about = engine.ask("about");
export const session = signal<Session | undefined>(undefined);
export const isOpening = signal(false);
/** What the dialog for pasted text starts with, while it is open. */
export const pasted = signal<string | undefined>(undefined);
/** What to do if the user agrees to lose unsaved changes. */
export const onDiscard = signal<(() => void) | undefined>(undefined);

function replaceSession(next: Session | undefined, news?: string): void {
  session.value?.close();
  batch(() => {
    dismiss();
    session.value = next;
  });
  next?.start();
  if (news) notice.value = { text: news };
}

function whenSafe(action: () => void): void {
  if (session.value?.unsaved.value.size) onDiscard.value = action;
  else action();
}

async function sessionOf({ source, report }: Opened): Promise<Session> {
  if (report.files.length > 0) return new Session(engine, await about, source, report);
  throw whyEmpty(source, report);
}

/** Reads the design that the open one started from. Nothing in it is ever changed. */
export async function openOriginal(of: Session, listing: Listing): Promise<void> {
  const { source, report } = await openEntries(engine, listing);
  if (report.files.length === 0) throw whyEmpty(source, report);
  if (report.designs.length > 1)
    throw new Refusal(`That holds ${report.designs.length} designs. Choose the folder of one.`);
  const { name, paths, files } = source;
  of.original.value = { name, folder: { paths }, files, design: 0 };
}

function open(read: () => Promise<Opened>, news?: string): void {
  const turn = ++latest;
  isOpening.value = true;
  dismiss();
  void read()
    .then(sessionOf)
    .then((next) => {
      if (turn === latest) whenSafe(() => replaceSession(next, news));
    })
    .catch(complain)
    .finally(() => {
      if (turn === latest) isOpening.value = false;
    });
}

export function closeDesign(): void {
  whenSafe(() => replaceSession(undefined));
}

export function openListing(list: () => Listing | Promise<Listing>, news?: string): void {
  open(async () => openEntries(engine, await list()), news);
}

/** `fallBack` runs where the browser has no picker that can write, or will not show it. */
export async function pickFolder(fallBack: () => void): Promise<void> {
  try {
    const folder = await showDirectoryPicker({ id: "design" });
    openListing(() => listHandles([folder]));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) fallBack();
  }
}

export function openDemo(): void {
  const files = Object.entries(demo).map(([path, content]) => [path, bytesOf(content)] as const);
  open(() => openInMemory(engine, "demo", "Demo design", new Map(files)));
}

/** Records pasted without the two opening lines get those of `kind`, so that they make a whole file. */
export async function openPasted(text: string, kind: Kind): Promise<void> {
  limitDesign(text.length);
  const { kinds } = await about;
  const page = CodePage.named(
    await engine.askOf({ paths: [] }, new Map(), "encoding", `${kind.stem}.txt`),
  );
  const id = await engine.ask("kindFromHeader", page.encode(text));
  const own = kinds.find((other) => other.id === id);
  const whole = own ? text : `${kind.header}\n// Pasted text\n${text}`;
  const bytes = page.encode(`${whole.trimEnd()}\n`.replaceAll("\n", "\r\n"));
  const files = new Map([[`${(own ?? kind).stem}.txt`, bytes]]);
  pasted.value = undefined;
  open(() => openInMemory(engine, "paste", "Pasted text", files));
}
