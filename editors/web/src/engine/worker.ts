/** Runs the libraries away from the page, which therefore never waits. Replies come in order. */
import type { Files } from "../text/bytes";
import { Refusal } from "../text/refusal";
import { Bridge } from "./bridge";
import type { Folder } from "./client";
import { Questions } from "./questions";

export interface Request {
  name: keyof Questions;
  values: unknown[];
  /** Where it is another than last time. */
  folder?: Folder;
  changed: Files;
}

export type Reply = { answer: unknown } | { refusal: string } | { failure: string };

const ready = Bridge.load().then((bridge) => new Questions(bridge));
let queue = Promise.resolve();

async function reply({ name, values, folder, changed }: Request): Promise<Reply> {
  try {
    const questions = await ready;
    questions.update(folder, changed);
    return { answer: await (questions[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.message } : { failure: String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  queue = queue.then(async () => postMessage(await reply(data)));
});
