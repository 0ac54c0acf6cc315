/** The libraries, as WebAssembly. ../../bridge/bridge.h is the other end. */
import load, { type BridgeModule } from "bundled:bridge.js";
import wasm from "bundled:bridge.wasm";
import { inflateSync } from "fflate";
import { type Bytes, bytesOf } from "../text/bytes";
import { CodePage } from "../text/code-page";
import { Refusal } from "../text/refusal";

/** Bytes in the libraries' memory. They last until the next question. */
export interface Borrowed {
  address: number;
  length: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Bridge {
  /** The libraries know a code page by its position here, counted from 1. */
  private readonly pages: CodePage[] = [];
  /** An answer may point into its question, so that is kept until the next. */
  private readonly lent: number[] = [];

  static async load(): Promise<Bridge> {
    return new Bridge(await load({ wasmBinary: inflateSync(bytesOf(atob(wasm))) }));
  }

  private constructor(private readonly module: BridgeModule) {
    module._page_start(
      module.addFunction(this.openCodePage.bind(this), "ii"),
      module.addFunction(this.convert.bind(this), "iiiiiii"),
    );
  }

  ask(name: string, values: object = {}, payload: Uint8Array = new Uint8Array()): unknown {
    for (const address of this.lent.splice(0)) this.module._free(address);
    const question = this.lend(encoder.encode(JSON.stringify({ name, ...values }, wellFormed)));
    const bytes = this.lend(payload);
    const address = this.module._page_ask(question, bytes, payload.length);
    const reply = JSON.parse(this.stringAt(address)) as { answer?: unknown; refusal?: string };
    if (reply.refusal !== undefined) throw new Refusal(reply.refusal);
    return reply.answer;
  }

  copy({ address, length }: Borrowed): Bytes {
    return this.module.HEAPU8.slice(address, address + length);
  }

  /** A copy in the libraries' memory, with a NUL after it. */
  private lend(bytes: Uint8Array): number {
    const address = this.module._malloc(bytes.length + 1);
    if (address === 0) throw new Error("out of memory");
    this.module.HEAPU8.set(bytes, address);
    this.module.HEAPU8[address + bytes.length] = 0;
    this.lent.push(address);
    return address;
  }

  private stringAt(address: number): string {
    const memory = this.module.HEAPU8;
    return decoder.decode(memory.subarray(address, memory.indexOf(0, address)));
  }

  private openCodePage(name: number): number {
    const page = CodePage.find(this.stringAt(name));
    if (page && !this.pages.includes(page)) this.pages.push(page);
    return page ? this.pages.indexOf(page) + 1 : 0;
  }

  private convert(
    position: number,
    fromUtf8: number,
    address: number,
    length: number,
    out: number,
    isWhole: number,
  ): number {
    const page = this.pages[position - 1];
    if (!page) throw new Error("no such code page");
    const text = (fromUtf8 ? decoder : page).decode(this.copy({ address, length }));
    const { bytes, lacking } = fromUtf8
      ? page.encodeLossily(text)
      : { bytes: encoder.encode(text), lacking: text.includes("\ufffd") };
    this.module.HEAPU8.set(bytes, out);
    if (lacking && isWhole !== 0) this.module.HEAPU8[isWhole] = 0;
    return bytes.length;
  }
}

/** JSON may hold half of a surrogate pair, which Jansson refuses. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
