/** Changes that make files: text for a saved design, a new record, a baseline. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { bytesOf } from "../src/text/bytes";
import {
  type Tree,
  openBrowserFolder,
  readBrowserFolder,
  save,
  treeOf,
  undoLast,
  writeBrowserFolder,
} from "./browser-folder";
import { assertSameFindings, classFile, classRecord, commandFindings } from "./designs";
import {
  TOP,
  button,
  chooseFiles,
  dclint,
  downloaded,
  drop,
  goToLine,
  makeDesign,
  openFolder,
  pageTest,
  serve,
  shows,
} from "./harness";

const SAVED: Tree = Object.fromEntries(
  Object.entries(treeOf(join(TOP, "testdata/conformance/saved-design")))
    .filter(([name]) => name.endsWith(".dat"))
    .map(([name, bytes]) => [`Data/${name}`, bytes]),
);

function withoutHistory(tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).filter(([path]) => !path.includes(".dclint/")));
}

/** What the command makes of a tree. */
function after(tree: Tree, ...commands: string[][]): Tree {
  const folder = makeDesign(tree);
  for (const command of commands) dclint(folder, ...command);
  return withoutHistory(treeOf(folder));
}

function zipOf(tree: Tree): string {
  const files = Object.entries(tree).map(([path, text]) => [path, bytesOf(text)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })).toString("latin1");
}

async function downloadedZip(page: Page): Promise<Tree> {
  const { content } = await downloaded(page, button(page, /^Download \d files/));
  const files = Object.entries(unzipSync(bytesOf(content)));
  return Object.fromEntries(
    files.map(([path, bytes]) => [path, Buffer.from(bytes).toString("latin1")]),
  );
}

async function turnIntoText(page: Page): Promise<void> {
  await button(page, "Turn into text…").click();
  await button(page, "Make these changes").click();
}

async function nameTheCopy(page: Page, name: string, baseclass = ""): Promise<void> {
  await page.getByLabel("Its name").and(page.locator(":focus")).waitFor();
  await page.keyboard.type(name);
  await page.keyboard.press("Tab");
  await page.keyboard.type(baseclass);
  await page.locator("dialog .primary:enabled").waitFor();
  await page.keyboard.press("Enter");
  await shows(page.locator(".notice"), /Made the class/);
}

pageTest(
  "a playable class is built from .dat files alone, and the command agrees and undoes it",
  async (page) => {
    await openBrowserFolder(page, SAVED);
    await button(page, "Classes").click();
    await button(page, "New class from this one…").click();
    await turnIntoText(page);
    await nameTheCopy(page, "Reeve", "reeve");
    await page.keyboard.press("End");
    await page.keyboard.type("\nStarting Equipment = Reed Bow");
    await button(page, "Classes").click();
    await page.locator(".grid tr", { hasText: "Reeve" }).locator(".cell").first().click();
    await shows(page.locator(".sheet-title, .offer"), /ValefolkReeve.*\nOffered/);
    await button(page, "Changes").click();
    await shows(page.locator(".change-file"), /Added class Reeve\nAdded baseclass reeve/);
    await save(page);

    const saved = await readBrowserFolder(page);
    const expected = after(
      SAVED,
      ["export"],
      ["copy", "class", "Warden", "Reeve", "--with-baseclass=reeve"],
    );
    const classes = expected["Data/classes.txt"]?.replace(
      "= Reeve\r\n",
      "$&Starting Equipment = Reed Bow\r\n",
    );
    assert.deepEqual(withoutHistory(saved), { ...expected, "Data/classes.txt": classes });
    const folder = makeDesign(saved);
    assert.match(dclint(folder, "table"), /^Reeve +any +any +any$/m);
    await button(page, "Findings").click();
    await assertSameFindings(page, folder);
    dclint(folder, "undo");
    assert.deepEqual(treeOf(folder), SAVED);
  },
  { address: serve },
);

pageTest(
  "new files are undone by Ctrl+Z until they are saved, and then by the history",
  async (page) => {
    await openBrowserFolder(page, SAVED);
    await turnIntoText(page);
    await shows(page.getByLabel("File", { exact: true }), /classes\.txt •/);
    await page.keyboard.press("Control+z");
    await button(page, "Nothing to save").waitFor();
    await button(page, "Turn into text…").waitFor();
    await assertSameFindings(page, makeDesign(SAVED));
    await page.keyboard.press("Control+y");
    await button(page, "Save 8 files").waitFor();
    await save(page);
    assert.deepEqual(withoutHistory(await readBrowserFolder(page)), after(SAVED, ["export"]));
    await page.keyboard.press("Control+z");
    await shows(page.locator(".notice"), /under History/);
    await undoLast(page, /saved in the page/);
    await shows(page.locator(".notice"), /in 8 files/);
    assert.deepEqual(await readBrowserFolder(page), SAVED);
  },
  { address: serve },
);

pageTest(
  "a new file is not saved over one that another program has made meanwhile",
  async (page) => {
    await openBrowserFolder(page, SAVED);
    await turnIntoText(page);
    await writeBrowserFolder(page, { "Data/races.txt": "theirs" });
    await button(page, "Save 8 files").click();
    await shows(page.locator(".notice"), /races\.txt has changed on disk/);
    assert.deepEqual(await readBrowserFolder(page), { ...SAVED, "Data/races.txt": "theirs" });
  },
  { address: serve },
);

pageTest("the text of a file that was dropped alone is downloaded", async (page) => {
  const folder = makeDesign(SAVED);
  await drop(page, join(folder, "Data/races.dat"));
  await turnIntoText(page);
  assert.deepEqual(await downloaded(page, button(page, "Download 1 file")), {
    name: "races.txt",
    content: after(SAVED, ["export"])["Data/races.txt"],
  });
  await shows(page.locator(".notice"), /Copy it into your design, under the name/);
});

pageTest("a new fragment goes into the zip, in its folder as that is spelt", async (page) => {
  const files = { "classes/a.txt": classFile(), "classes/Monk.txt": classRecord("Monk") };
  const joined = after(files, ["join"]);
  const inZip = Object.entries(joined).map(([path, text]) => [`Marsh/D#ta/${path}`, text] as const);
  const zip = zipOf(Object.fromEntries(inZip)).replaceAll("D#ta", "D\x84ta");
  await chooseFiles(page, join(makeDesign({ "marsh.zip": zip }), "marsh.zip"));
  await button(page, "Records").click();
  await button(page, "New class from this one…").click();
  await nameTheCopy(page, "Nun");
  await shows(page.locator(".cm-content"), /name = Nun/);
  const made = Object.entries(after(joined, ["copy", "class", "Monk", "Nun"]));
  const changed = made.filter(([path, text]) => joined[path] !== text);
  assert.equal(changed.length, 2);
  assert.deepEqual(
    await downloadedZip(page),
    Object.fromEntries(changed.map(([path, text]) => [`D\x84ta/${path}`, text])),
  );
});

pageTest("a copy under a name that is taken is refused with the reason", async (page) => {
  await button(page, "Try the demo").click();
  await button(page, "Classes").click();
  await button(page, "New class from this one…").click();
  await page.keyboard.type("Ranger");
  await shows(page.locator("dialog .failure"), /Ranger/);
  await page.keyboard.press("Enter");
  await button(page, "Cancel").click();
  await button(page, "Nothing to save").waitFor();
});

const MANY = {
  "classes.txt": classFile(
    ...Array.from({ length: 30 }, (_, index) => classRecord(`Monk ${index}/Thief`)),
  ),
};

pageTest(
  "today's findings are accepted as the command accepts them, and a new one shows",
  async (page) => {
    await openBrowserFolder(page, MANY);
    await button(page, "Accept findings…").click();
    await shows(page.locator("dialog"), /30 findings will be set aside, and none will stay/);
    await button(page, "Accept them").click();
    await shows(page.locator(".groups"), /no new faults/);
    await save(page);
    const saved = await readBrowserFolder(page);
    assert.deepEqual(withoutHistory(saved), after(MANY, ["accept"]));
    await goToLine(page, "name = Monk 1/Thief");
    await page.keyboard.type("\nColour = red");
    await shows(page.locator(".finding"), /^error: .*Colour.*$/);
    const folder = makeDesign(saved);
    dclint(folder, "undo");
    assert.deepEqual(treeOf(folder), MANY);
  },
  { address: serve },
);

pageTest("only what the old design has is accepted, beside a baseline out of use", async (page) => {
  const own = { "classes.txt": MANY["classes.txt"] + classRecord("Mine/Rogue") };
  const tree = after(own, ["--write-baseline=dclint-baseline.json"]);
  const old = makeDesign(MANY);
  await openFolder(page, makeDesign(tree));
  await button(page, "Accept findings…").click();
  await page.getByLabel("the design that I started from").click();
  await chooseFiles(page, join(makeDesign({ "letter.txt": "Dear players" }), "letter.txt"));
  await shows(page.locator("dialog .failure"), /no Dungeon Craft databases/);
  await chooseFiles(page, join(makeDesign({ "old.zip": zipOf(MANY) }), "old.zip"));
  await shows(page.locator("dialog"), /30 findings will be set aside, and 1 will stay/);
  await button(page, "Accept them").click();
  await shows(page.locator(".finding"), /^.*Mine.*$/);
  const files = { ...tree, ...(await downloadedZip(page)) };
  assert.deepEqual(files, after(tree, ["accept", `--from=${old}`]));
  assert.equal(commandFindings(makeDesign(files)).length, 1);
});

pageTest(
  "a baseline above the settings is renewed where it is",
  async (page) => {
    const settings = JSON.stringify({ version: 1, baseline: "../known.json" });
    const first = after(
      { "Data/classes.txt": classFile(classRecord("Old/Rogue")), "Data/dclint.json": settings },
      ["accept"],
    );
    const tree = { ...first, "Data/classes.txt": MANY["classes.txt"] };
    await openBrowserFolder(page, tree);
    await button(page, "Accept findings…").click();
    await shows(page.locator("dialog"), /drops 1 that you have mended/);
    await button(page, "Accept them").click();
    await shows(page.locator(".groups"), /no new faults/);
    await save(page);
    assert.deepEqual(withoutHistory(await readBrowserFolder(page)), after(tree, ["accept"]));
    await undoLast(page, /known\.json/);
    await shows(page.locator(".notice"), /in 1 file/);
    assert.deepEqual(await readBrowserFolder(page), tree);
  },
  { address: serve },
);

pageTest(
  "the settings for a folder of fragments that was opened alone go beside it",
  async (page) => {
    const tree = { "classes/all.txt": MANY["classes.txt"] };
    await drop(page, join(makeDesign(tree), "classes"));
    await button(page, "Accept findings…").click();
    await button(page, "Accept them").click();
    assert.deepEqual({ ...tree, ...(await downloadedZip(page)) }, after(tree, ["accept"]));
    await shows(page.locator(".notice"), /Unpack it in your design\./);
  },
);
