/* What bundle.ts supplies. */

declare module "bundled:worker" {
  const script: string;
  export default script;
}

declare module "bundled:demo" {
  /** By path, with one character for each byte. */
  const files: Record<string, string>;
  export default files;
}

declare module "bundled:bridge.wasm" {
  const base64: string;
  export default base64;
}

declare module "bundled:bridge.js" {
  /** What Emscripten makes of the C bridge. */
  export interface BridgeModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    addFunction(callback: (...values: number[]) => number, signature: string): number;
    _malloc(size: number): number;
    _free(address: number): void;
    _page_start(open: number, convert: number): void;
    _page_ask(question: number, bytes: number, length: number): number;
  }
  export default function load(settings: object): Promise<BridgeModule>;
}
