/** The Classes view. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { classFile, classRecord, record } from "./designs";
import {
  DEMO,
  button,
  dclint,
  eventually,
  goToLine,
  makeDesign,
  openFolder,
  pageTest,
  shows,
} from "./harness";

const DESIGN = {
  "classes.txt": classFile(
    classRecord("Warden"),
    classRecord("Warden/Ranger", "Special Ability = class_ClassSuppress,1"),
  ),
  "races.txt":
    "// Race database file\r\n// Marsh\r\n" +
    record(
      "name = Dwarf",
      "AllowedMultiClass = Warden",
      "AbilityRequirement = Strength 8/17",
      "Skill = MaxLevel$SYS$,3",
    ) +
    record("name = Elf"),
  "baseclass.txt":
    "// BaseClass database file\r\n// Marsh\r\n" +
    record(
      "name = warden",
      "AbilityRequirement = Strength 12/18",
      "Base Spell Levels = 1,Cleric,2,1,0",
      "Base Spell Levels = 2,Cleric,2,0,0",
      "MaxSpellLevelByPrime = Cleric,Wisdom,9",
      ...[0, 2000, 4000, 800, 16000].map((points) => `ExpLevel = ${points}`),
    ),
};

async function openClasses(page: Page, folder: string): Promise<void> {
  await openFolder(page, folder);
  await button(page, "Classes").click();
}

pageTest("the table is that of `dclint table`", async (page) => {
  await openClasses(page, DEMO);
  const answer = JSON.parse(dclint(DEMO, "table", "--format=json")) as {
    table: { race: string; class: string; offered: boolean }[];
  };
  const expected = answer.table.map((row) => `${row.race} ${row.class} ${String(row.offered)}`);
  await eventually(async () => {
    const cells = await page.locator(".grid td").evaluateAll((all: HTMLTableCellElement[]) =>
      all.map((cell) => {
        const race = cell.closest("table")?.rows[0]?.cells[cell.cellIndex]?.title;
        const name = cell.parentElement?.querySelector("button")?.title;
        return [race, name, !!cell.querySelector(".offered")].join(" ");
      }),
    );
    assert.deepEqual(cells.sort(), expected.sort());
  });
});

pageTest(
  "cells give caps and reasons, and names are drawn as the game draws them",
  async (page) => {
    await openClasses(page, makeDesign(DESIGN));
    await shows(page.locator(".cell"), /^offered3\nnot allowed\nclass hidden\nclass hidden$/);
    await shows(page.locator(".grid [data-colour=red]"), /^anger$/);
    await shows(page.locator(".abilities tbody tr").first(), /^Strength12–178–1712–18$/);
    await page.locator(".cell").first().focus();
    await page.keyboard.press("ArrowRight");
    await shows(page.locator(".sheet-title h2"), /^ElfWarden$/);
    await shows(page.locator(".offer"), /^Not offered/);
    await page.keyboard.press("ArrowDown");
    await shows(page.locator(".sheet"), /how the game draws Warden\/Ranger/);
  },
);

pageTest("a pair that cannot be played is not green, and each leads to its cure", async (page) => {
  const baseclass = (name: string, alignment: string) =>
    record(`name = ${name}`, "Allowed Race = Elf", `Allowed Alignment = ${alignment}`);
  const design = {
    "classes.txt": classFile(
      classRecord("Warden"),
      classRecord("Torn", "Baseclass = imp"),
      record("name = Lost", "Baseclass = nobody"),
    ),
    "races.txt":
      "// Race database file\r\n// Marsh\r\n" +
      record("name = Elf", "Skill = MaxLevel$SYS$,0") +
      record("name = Dwarf", "AllowedMultiClass = Torn"),
    "baseclass.txt":
      "// BaseClass database file\r\n// Marsh\r\n" +
      baseclass("warden", "Lawful Good") +
      baseclass("imp", "Chaotic Evil"),
  };
  await openClasses(page, makeDesign(design));
  const cures = [
    /^Cannot be played.*level cap.*races\.txt, line 5$/,
    /^Not offered.*Allowed Race.*baseclass\.txt, line 4$/,
    /^Not offered.*AllowedMultiClass.*races\.txt, line 4$/,
    /^Cannot be played.*no alignment.*classes\.txt, line 9$/,
    /^Not offered.*baseclass that was not found.*classes\.txt, line 15$/,
  ];
  for (const [index, cure] of cures.entries()) {
    await page.locator(".cell").nth(index).click();
    await shows(page.locator(".offer"), cure);
  }
  assert.equal(await page.locator(".offered").count(), 0);
});

pageTest("the spells are in sight in the figures, and a lost one is marked", async (page) => {
  await openClasses(page, makeDesign(DESIGN));
  await page.getByText("All the figures").click();
  const lost = page.locator("tr:nth-child(2) .slots mark");
  await shows(lost, /^0$/);
  await eventually(async () => {
    const box = await lost.boundingBox();
    assert.ok(box && box.x + box.width < 1280 && box.y + box.height < 720);
  });
});

pageTest(
  "a wrong number stands out, leads to its line, and is redrawn when mended",
  async (page) => {
    await openClasses(page, makeDesign(DESIGN));
    const plot = page.locator(".plot", { hasText: "Experience" });
    const odd = plot.locator(".level:has(.against):has(.mark)");
    await odd.hover();
    await shows(plot.locator("figcaption"), /Level 4: 800, -3,200/);
    await odd.click();
    await page.locator(".cm-focused").waitFor();
    await shows(page.locator(".cm-lineNumbers .cm-activeLineGutter"), /^12$/);
    await goToLine(page, "ExpLevel = 800");
    await page.keyboard.insertText("0");
    await button(page, "Classes").click();
    await plot.waitFor();
    await plot.locator(".against, .mark").first().waitFor({ state: "detached" });
  },
);
