/** The built page in Chromium, and designs on disk to give it. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
  chromium,
} from "playwright-core";

/** Nothing waits this long unless it fails, however busy the machine is. */
const PATIENCE = 30_000;

export function setting(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set. Run .ci/web.`);
}

export const PAGE = setting("DCLINT_PAGE");
export const TOP = resolve("../..");
export const DEMO = join(TOP, "testdata/demo");

const scratch = mkdtempSync(join(tmpdir(), "dclint-page-"));
let browser: Promise<Browser> | undefined;

after(async () => {
  await (await browser)?.close();
  rmSync(scratch, { recursive: true });
});

function launch(): Promise<Browser> {
  const onPath = setting("PATH")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** As from a static host. */
export async function serve(): Promise<string> {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/dclint.html`;
}

/** The page is opened as a double click opens it. Any error or request to a network fails. */
export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  {
    skip,
    address,
    ...options
  }: BrowserContextOptions & { skip?: boolean; address?: () => Promise<string> } = {},
): void {
  test(name, { skip }, async () => {
    const context = await (
      await (browser ??= launch())
    ).newContext({
      viewport: { width: 1280, height: 720 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    try {
      context.setDefaultTimeout(PATIENCE);
      const page = await context.newPage();
      const url = (await address?.()) ?? pathToFileURL(PAGE).href;
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(String(error.stack)));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        if (request.url() !== url && !/^(blob|data):/.test(request.url()))
          faults.push(request.url());
      });
      await page.goto(url);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Tries until the assertion holds. The page answers in its own time, and no test guesses it. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((wake) => setTimeout(wake, 25));
    }
  }
}

export function shows(locator: Locator, pattern: RegExp): Promise<void> {
  return eventually(async () =>
    assert.match((await locator.allTextContents()).join("\n"), pattern),
  );
}

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Strings hold one character for each byte. */
export type Contents = Record<string, string | Uint8Array>;

export function makeDesign(files: Contents, base?: string): string {
  const folder = join(mkdtempSync(join(scratch, "case-")), "Marsh.dsn");
  mkdirSync(folder);
  if (base) cpSync(base, folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, "latin1");
  }
  return folder;
}

export function contentOf(...path: string[]): string {
  return readFileSync(join(...path), "latin1");
}

export function dclint(folder: string, ...options: string[]): string {
  const { stdout, stderr, status } = spawnSync(setting("DCLINT"), options, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

export async function opened(page: Page): Promise<void> {
  await page.locator(".findings-view").waitFor();
}

export function showFile(page: Page, name: string): Promise<unknown> {
  return page.getByLabel("File", { exact: true }).selectOption({ label: name });
}

export async function openFolder(page: Page, folder: string): Promise<void> {
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await opened(page);
}

export function chooseFiles(page: Page, ...paths: string[]): Promise<void> {
  return page.locator("input[multiple]").setInputFiles(paths);
}

/** A real drop, as from the system's file manager. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

/** Puts the cursor at the end of the last line that holds some text. */
export async function goToLine(page: Page, text: string): Promise<void> {
  await page.locator(".cm-line", { hasText: text }).last().click();
  await page.keyboard.press("End");
}

/** Through the system's clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

export async function downloaded(
  page: Page,
  start: Locator,
): Promise<{ name: string; content: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), start.click()]);
  return { name: download.suggestedFilename(), content: contentOf(await download.path()) };
}
