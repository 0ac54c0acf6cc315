/** What the page says of records, and of changes to them, is what the command says. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Comparison, Sheet, Usage } from "../src/engine/record-answers";
import { treeOf } from "./browser-folder";
import { classFile, classRecord } from "./designs";
import {
  DEMO,
  TOP,
  button,
  contentOf,
  dclint,
  eventually,
  goToLine,
  makeDesign,
  openFolder,
  pageTest,
  showFile,
  shows,
} from "./harness";

const DESIGN = join(TOP, "testdata/conformance/saved-design");

function hasTexts(page: Page, selector: string, expected: string[]): Promise<void> {
  assert.notEqual(expected.length, 0);
  return eventually(async () =>
    assert.deepEqual(await page.locator(selector).allTextContents(), expected),
  );
}

function hasUses(page: Page, folder: string, kind: string, name: string): Promise<void> {
  const { uses } = JSON.parse(dclint(folder, "uses", kind, name, "--format=json")) as Usage;
  return hasTexts(
    page,
    ".use code",
    uses.map(({ text }) => text),
  );
}

function hasSheet(page: Page, within: string, file: string, name: string): Promise<void> {
  const json = dclint(DESIGN, "show", file, name, "--format=json");
  const rows = (JSON.parse(json) as { sheets: Sheet[] }).sheets[0]?.rows ?? [];
  const texts = rows.map(({ label, text, names = [] }) =>
    [label, text, ...names].join("").replaceAll("`", ""),
  );
  return hasTexts(page, `${within} .facts tr`, texts);
}

pageTest("the sheets are those of `dclint show`, and their names lead on", async (page) => {
  await openFolder(page, DESIGN);
  await button(page, "Classes").click();
  await button(page, "Hedge Witch").click();
  await hasSheet(page, ".classes-view", "classes.txt", "Hedge Witch");
  await button(page, "Thorn Volley").click();
  await hasSheet(page, ".records-view", "spells.txt", "Thorn Volley");
  await page.getByLabel("Database").selectOption("monster");
  await button(page, "Bog Rat").click();
  await page.keyboard.press("ArrowDown");
  await hasSheet(page, ".records-view", "monsters.txt", "Toll Bandit");
  await page.getByLabel("Database").selectOption("item");
  await page.getByLabel("Search the names").fill("wand");
  await page.locator(".records-view .row").click();
  await hasSheet(page, ".records-view", "items.txt", "Thorn Wand");
  await button(page, /^items\.txt, line/).click();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.press("F4");
  await shows(page.locator(".records-view h2"), /^Thorn Wand item$/);
});

for (const ending of ["txt", "dat"])
  pageTest(`a name in a .${ending} file has the uses that the command lists`, async (page) => {
    const files = Object.entries(treeOf(DESIGN)).filter(([name]) => name.endsWith(ending));
    const folder = makeDesign(Object.fromEntries(files));
    await openFolder(page, folder);
    await showFile(page, `classes.${ending}`);
    await goToLine(page, "database file");
    await button(page, "Used by").click();
    await shows(page.locator(".notice"), /Click on a name/);
    await page
      .locator(".cm-line", { hasText: /^Baseclass = warden$/ })
      .first()
      .getByText("warden")
      .click();
    await button(page, "Used by").click();
    await hasUses(page, folder, "baseclass", "warden");
    await button(page, /^baseclass\.\w+, line/)
      .first()
      .waitFor();
    await page.locator(".use", { hasText: "Reed Bow" }).getByText(`items.${ending}`).click();
    await page.locator(".cm-focused .cm-line", { hasText: /^name = Reed Bow/ }).waitFor();
    await page.keyboard.press("F4");
    await shows(page.locator(".records-view h2"), /^warden baseclass$/);
  });

pageTest("a name outside ASCII is looked up in the design's code page", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": classFile(classRecord("N\xe4kki")) }));
  await button(page, "Records").click();
  await shows(
    page.locator(".records-view .sheet"),
    /^Näkki classclasses\.txt, line 4.*Nothing that was searched names it/,
  );
});

pageTest("a level shows what it names, and a use in it leads to its event", async (page) => {
  await openFolder(page, join(TOP, "testdata/events"));
  await shows(page.locator(".level [aria-current=true]"), /^NPCOld Wick$/);
  await button(page, "Mire Hag").click();
  await hasUses(page, join(TOP, "testdata/events"), "monster", "Mire Hag");
  await button(page, "Level 1, square (9,1), Combat event 3").click();
  await shows(page.locator(".level [aria-current=true]"), /Mire Hag/);
});

pageTest("the changes are those of `dclint compare`", async (page) => {
  const folder = makeDesign(
    {
      "classes.txt": contentOf(DEMO, "classes.txt").replace("Cleric/Ranger", "Templar"),
      "items.txt": contentOf(DEMO, "items.txt").replace("baseclass = cleric", "baseclass = clerk"),
    },
    DEMO,
  );
  await openFolder(page, folder);
  await button(page, "Changes").click();
  await shows(page.locator(".totals"), /^The records are the same\. The findings are the same\.$/);
  await page.locator("input[webkitdirectory]").setInputFiles(DEMO);
  await hasTexts(
    page,
    ".totals",
    dclint(folder, "compare", DEMO, ".").trimEnd().split("\n").slice(-1),
  );
  const { records } = JSON.parse(
    dclint(folder, "compare", DEMO, ".", "--format=json"),
  ) as Comparison;
  await hasTexts(
    page,
    ".changes-view .change-file :is(code, .link)",
    records.map(({ name }) => name),
  );
  await shows(
    page.locator(".changes-view .changed-line"),
    /^−baseclass = cleric\n\+baseclass = clerk$/m,
  );
  await page.locator(".compared-finding", { hasText: "clerk" }).getByRole("button").click();
  await page.locator(".cm-focused .cm-line", { hasText: "clerk" }).waitFor();
});
