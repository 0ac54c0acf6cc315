/** Joins the script, worker, WebAssembly, styles, demo and licences into one page. */
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { type Plugin, build } from "esbuild";

const TOP = "../..";
const LARGEST_PAGE = 3_000_000;

const [bridge, output] = process.argv.slice(2);
if (!bridge || !output) throw new Error("Run tools/build-web, which runs this.");

const packages = new Set<string>();

function read(path: string): string {
  return readFileSync(path, "utf8");
}

/** Supplies the modules that src/bundled.d.ts declares. */
function supplying(modules: Record<string, string>): Plugin {
  return {
    name: "bundled",
    setup(bundler) {
      bundler.onResolve({ filter: /^bundled:/ }, ({ path }) => ({ path, namespace: "bundled" }));
      bundler.onLoad({ filter: /./, namespace: "bundled" }, ({ path }) => ({
        contents: modules[path.slice("bundled:".length)],
      }));
    },
  };
}

function exporting(value: unknown): string {
  return `export default ${JSON.stringify(value)}`;
}

async function bundle(entry: string, modules: Record<string, string> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none",
    target: ["chrome109", "firefox115", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    plugins: [supplying(modules)],
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles.map(({ text }) => text).join("");
}

function demoFiles(): Record<string, string> {
  const folder = join(TOP, "testdata/demo");
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );
}

function entryOf(folder: string, pattern: RegExp): string {
  const name = readdirSync(folder).find((other) => pattern.test(other));
  if (!name) throw new Error(`${folder} has nothing like ${String(pattern)}.`);
  return join(folder, name);
}

function licences(): string {
  const licenceIn = (folder: string) => read(entryOf(folder, /^licen[cs]e/i));
  const subprojects = join(TOP, "subprojects");
  const emscripten = /^Files:\s+\*\n(.+\n)+/m.exec(read("/usr/share/doc/emscripten/copyright"));
  const mit = /Permission is hereby granted[^]*/.exec(licenceIn(TOP));
  if (!emscripten || !mit) throw new Error("Emscripten's licence cannot be found.");
  const texts = [
    ["dclint", licenceIn(TOP)],
    ["PCRE2", licenceIn(entryOf(subprojects, /^pcre2-\d/))],
    ["Jansson", licenceIn(entryOf(subprojects, /^jansson-\d/))],
    ["Emscripten", `${emscripten[0]}\n${mit[0]}`],
    ["musl", read("/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT")],
    ...[...packages]
      .sort()
      .map((folder) => [folder.split("node_modules/").pop(), licenceIn(folder)]),
  ] as [string, string][];
  return texts.map(([name, text]) => `---- ${name} ----\n\n${text.trim()}\n`).join("\n");
}

const worker = await bundle("src/engine/worker.ts", {
  "bridge.js": read(join(bridge, "bridge.js")),
  "bridge.wasm": exporting(
    deflateRawSync(readFileSync(join(bridge, "bridge.wasm"))).toString("base64"),
  ),
});
const script = await bundle("src/main.tsx", {
  worker: exporting(worker),
  demo: exporting(demoFiles()),
});
const style = await bundle("src/styles/index.css");

// The browser runs this script alone, and lets nothing be fetched or sent.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "font-src data:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts: Record<string, string> = {
  policy,
  style,
  script,
  licences: licences().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = read("src/page.html").replace(
  /\{\{(\w+)\}\}/g,
  (_, name: string) => parts[name] ?? "",
);
if (Buffer.byteLength(page) > LARGEST_PAGE) throw new Error("The page has grown past 3 MB.");
writeFileSync(output, page);
