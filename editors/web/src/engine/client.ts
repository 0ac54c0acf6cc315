/** The page's end of the worker. A worker that dies or hangs is replaced at the next question. */
import type { Files } from "../text/bytes";
import { Refusal } from "../text/refusal";
import type { Questions } from "./questions";
import type { Reply, Request } from "./worker";

const PATIENCE = 60_000;

export type Asked<Name extends keyof Questions> = Parameters<Questions[Name]>;
export type Answer<Name extends keyof Questions> = Promise<Awaited<ReturnType<Questions[Name]>>>;

/** The path of every file in it. Each new object gets a new workspace. */
export interface Folder {
  paths: readonly string[];
  /** Of the files whose size matters before they are read. */
  sizes?: Record<string, number>;
  noBaseline?: boolean;
}

interface Waiting {
  resolve: (answer: never) => void;
  reject: (error: Error) => void;
}

export class Engine {
  private readonly address: string;
  private worker?: Worker;
  private sent?: { folder: Folder; files: Files };
  private waiting: Waiting[] = [];
  private watchdog?: number;

  constructor(script: string) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  /** A question that needs no design. */
  ask<Name extends keyof Questions>(name: Name, ...values: Asked<Name>): Answer<Name> {
    const { folder, files } = this.sent ?? { folder: { paths: [] }, files: new Map() };
    return this.askOf(folder, files, name, ...values);
  }

  /** Only the files that the worker does not have yet are sent. */
  askOf<Name extends keyof Questions>(
    folder: Folder,
    files: Files,
    name: Name,
    ...values: Asked<Name>
  ): Answer<Name> {
    this.worker ??= this.start();
    const known = this.knownOf(folder, files);
    const { paths, sizes, noBaseline } = folder;
    const request: Request = {
      name,
      values,
      folder: known ? undefined : { paths, sizes, noBaseline },
      changed: new Map([...files].filter(([path, bytes]) => known?.get(path) !== bytes)),
    };
    this.sent = { folder, files };
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.watch();
    });
  }

  /** The worker starts afresh for another folder, and when a file has gone. */
  private knownOf(folder: Folder, files: Files): Files | undefined {
    const known = this.sent?.folder === folder ? this.sent.files : undefined;
    return known === files || [...(known?.keys() ?? [])].every((path) => files.has(path))
      ? known
      : undefined;
  }

  private start(): Worker {
    const worker = new Worker(this.address);
    worker.onerror = (event) => this.fail(event.message);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("failure" in data) {
        this.fail(data.failure);
        return;
      }
      const asker = this.waiting.shift();
      this.watch();
      if ("refusal" in data) asker?.reject(new Refusal(data.refusal));
      else asker?.resolve(data.answer as never);
    };
    return worker;
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.length > 0)
      this.watchdog = window.setTimeout(() => this.fail("it took over a minute"), PATIENCE);
  }

  private fail(cause: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent = undefined;
    const error = new Refusal(
      `The checker had to stop (${cause}). Nothing is lost, and the dclint program may manage.`,
    );
    for (const asker of this.waiting.splice(0)) asker.reject(error);
    this.watch();
  }
}
