/** The page and the command keep one history. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import {
  type Tree,
  openBrowserFolder,
  readBrowserFolder,
  save,
  treeOf,
  undoLast,
} from "./browser-folder";
import { classFile, classRecord } from "./designs";
import {
  DEMO,
  button,
  dclint,
  goToLine,
  makeDesign,
  pageTest,
  serve,
  showFile,
  shows,
} from "./harness";

const ORIGINAL: Tree = Object.fromEntries(
  Object.entries(treeOf(DEMO)).map(([name, text]) => [`Data/${name}`, text]),
);

async function type(page: Page, file: string): Promise<void> {
  await showFile(page, `Data/${file}`);
  await goToLine(page, "database file");
  await page.keyboard.type("x");
}

function renamed(): Tree {
  const folder = makeDesign(ORIGINAL);
  dclint(folder, "rename", "baseclass", "cleric", "priest");
  return treeOf(folder);
}

pageTest(
  "the command undoes each of the page's saves",
  async (page) => {
    await openBrowserFolder(page, ORIGINAL);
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
    await openBrowserFolder(page, renamed());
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
    await openBrowserFolder(page, tree);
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
