/** No test can work the system's folder dialog, so it gives a real folder of the browser's own. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { button, contentOf, opened, shows } from "./harness";

/** By path, with one character for each byte. */
export type Tree = Record<string, string>;

export function treeOf(folder: string): Tree {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, contentOf(folder, path)]));
}

export function writeBrowserFolder(page: Page, tree: Tree): Promise<void> {
  return page.evaluate(async (files) => {
    const create = { create: true };
    const top = await (await navigator.storage.getDirectory()).getDirectoryHandle("Marsh", create);
    window.showDirectoryPicker = () => Promise.resolve(top);
    for (const [path, text] of Object.entries(files)) {
      const parts = path.split("/");
      let folder = top;
      for (const name of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(name, create);
      const stream = await (
        await folder.getFileHandle(parts.at(-1) ?? "", create)
      ).createWritable();
      await stream.write(Uint8Array.from(text, (character) => character.charCodeAt(0)));
      await stream.close();
    }
  }, tree);
}

export function readBrowserFolder(page: Page): Promise<Tree> {
  return page.evaluate(async () => {
    const tree: Tree = {};
    const queue = [{ path: "", folder: await showDirectoryPicker() }];
    for (const { path, folder } of queue)
      for await (const child of folder.values())
        if (child.kind === "directory")
          queue.push({ path: `${path}${child.name}/`, folder: child });
        else {
          const bytes = new Uint8Array(await (await child.getFile()).arrayBuffer());
          tree[path + child.name] = String.fromCharCode(...bytes);
        }
    return tree;
  });
}

export async function openBrowserFolder(page: Page, tree: Tree): Promise<void> {
  await writeBrowserFolder(page, tree);
  await button(page, "Choose a folder…").click();
  await opened(page);
}

export async function save(page: Page): Promise<void> {
  await page.keyboard.press("Control+s");
  await button(page, "Nothing to save").waitFor();
}

export async function undoLast(page: Page, command: RegExp): Promise<void> {
  await button(page, "History…").click();
  await shows(page.locator("dialog tr").first(), command);
  await button(page, "Undo the last one").click();
}
