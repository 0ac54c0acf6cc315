/** The page and the command keep one history. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { type Tree, readBrowserFolder, treeOf, writeBrowserFolder } from "./browser-folder";
import { classFile, classRecord } from "./designs";
import {
  DEMO,
  button,
  dclint,
  goToLine,
  makeDesign,
  opened,
  pageTest,
  serve,
  showFile,
  shows,
} from "./harness";

const ORIGINAL: Tree = Object.fromEntries(
  Object.entries(treeOf(DEMO)).map(([name, text]) => [`Data/${name}`, text]),
);

async function open(page: Page, tree: Tree): Promise<void> {
  await writeBrowserFolder(page, tree);
  await button(page, "Choose a folder…").click();
  await opened(page);
}

async function type(page: Page, file: string): Promise<void> {
  await showFile(page, `Data/${file}`);
  await goToLine(page, "database file");
  await page.keyboard.type("x");
}

async function save(page: Page): Promise<void> {
  await page.keyboard.press("Control+s");
  await button(page, "Nothing to save").waitFor();
}

async function undoLast(page: Page, command: RegExp): Promise<void> {
  await button(page, "History…").click();
  await shows(page.locator("dialog tr").first(), command);
  await button(page, "Undo the last one").click();
}

function renamed(): Tree {
  const folder = makeDesign(ORIGINAL);
  dclint(folder, "rename", "baseclass", "cleric", "priest");
  return treeOf(folder);
}

pageTest(
  "the command undoes each of the page's saves",
  async (page) => {
    await open(page, ORIGINAL);
    await type(page, "classes.txt");
    await type(page, "races.txt");
    await save(page);
    const first = await readBrowserFolder(page);
    await type(page, "classes.txt");
    await save(page);
    const folder = makeDesign(await readBrowserFolder(page));
    assert.match(dclint(join(folder, ".."), "undo", "--list", "Marsh.dsn"), /saved in the page/);
    for (const earlier of [first, ORIGINAL]) {
      assert.notDeepEqual(treeOf(folder), earlier);
      dclint(folder, "undo");
      assert.deepEqual(treeOf(folder), earlier);
    }
  },
  { address: serve },
);

pageTest(
  "the page undoes its own save, and then the command's change",
  async (page) => {
    await open(page, renamed());
    await type(page, "classes.txt");
    await save(page);
    await undoLast(page, /saved in the page.*Data\/classes\.txt/);
    await shows(page.locator(".notice"), /Undid the last change, in 1 file/);
    await undoLast(page, /dclint rename baseclass/);
    await shows(page.locator(".notice"), /in \d files/);
    assert.deepEqual(await readBrowserFolder(page), ORIGINAL);
  },
  { address: serve },
);

pageTest(
  "an undo that would lose later work, and a save that fails halfway, change nothing",
  async (page) => {
    const tree = { ...renamed(), "Data/classes.txt": classFile(classRecord("Later")) };
    await open(page, tree);
    await undoLast(page, /dclint rename/);
    await shows(page.locator(".notice"), /classes\.txt has been edited since/);
    await type(page, "classes.txt");
    await type(page, "races.txt");
    await page.evaluate(`{
      const { createWritable } = FileSystemFileHandle.prototype;
      FileSystemFileHandle.prototype.createWritable = function () {
        return this.name === "races.txt" ? Promise.reject(new Error()) : createWritable.call(this);
      };
    }; 0`);
    await button(page, "Save 2 files").click();
    await shows(page.locator(".notice"), /races\.txt could not be written/);
    assert.deepEqual(await readBrowserFolder(page), tree);
  },
  { address: serve },
);
