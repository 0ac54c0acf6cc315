/** What is typed or pasted arrives as it was meant, or is refused with its place. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { classFile, classRecord } from "./designs";
import {
  DEMO,
  button,
  downloaded,
  goToLine,
  makeDesign,
  openFolder,
  opened,
  pageTest,
  paste,
  showFile,
  shows,
} from "./harness";

const MONK = classFile(classRecord("Monk"));

async function edited(page: Page): Promise<string> {
  return (await downloaded(page, button(page, "Download 1 file"))).content;
}

pageTest(
  "a completion takes Enter only when it was picked, and overwrites nothing",
  async (page) => {
    await openFolder(page, DEMO);
    await showFile(page, "classes.txt");
    const offered = (name: string) => page.getByRole("option", { name }).first().waitFor();
    await page.locator(".cm-line", { hasText: /^name = Cleric$/ }).click();
    await page.keyboard.type("\nBaseclass = cleric");
    await offered("cleric");
    await page.keyboard.type("\nBaseclass = ran");
    await offered("ranger");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("Spec");
    await offered("Special Ability");
    await page.keyboard.press("Tab");
    await page.keyboard.type("x\n");
    assert.match(
      await edited(page),
      /Cleric\r\nBaseclass = cleric\r\nBaseclass = ranger\r\nSpecial Ability = x\r\nHitDiceLevelBonus = /,
    );
  },
);

pageTest("lines put at the end of a long file change nothing above", async (page) => {
  const text = classFile(...Array.from({ length: 300 }, (_, at) => classRecord(`Monk ${at}`)));
  await openFolder(page, makeDesign({ "classes.txt": text }));
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(classRecord("Typed").replaceAll("\r", ""));
  await paste(page, classRecord("Pasted"));
  assert.equal(await edited(page), text + classRecord("Typed") + classRecord("Pasted"));
});

pageTest("a paste on the first screen arrives once, and is kept if it is refused", async (page) => {
  const text = classRecord("Mo\u200bnk").replaceAll("\r", "");
  await button(page, "Try the demo").waitFor();
  await paste(page, text);
  await button(page, "Check it").click();
  await shows(page.locator("dialog .failure"), /U\+200B, a zero-width space.*line 2.*“name = Mo”/);
  assert.equal(await page.getByLabel("The text to check").inputValue(), text);
  await page.keyboard.press("Delete");
  await button(page, "Check it").click();
  await opened(page);
  await goToLine(page, "name = Monk");
  await page.keyboard.type("s");
  assert.equal((await edited(page)).split("BEGIN").length, 2);
  await shows(page.locator(".notice"), /only what you pasted.*do not replace/);
});

pageTest("a refused paste in the editor can be had without its character", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": MONK }));
  await goToLine(page, "name = Monk");
  await paste(page, "\n// a\ufeffb");
  await shows(page.locator(".notice"), /byte order mark.*line 2.*“\/\/ a”/);
  await button(page, "Paste without such characters").click();
  assert.equal(await edited(page), MONK.replace("Monk", "Monk\r\n// ab"));
});

pageTest("an undo out of sight is told, until the user goes on", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": MONK }));
  await goToLine(page, "name = Monk");
  await page.keyboard.type("s");
  await button(page, "Classes").click();
  await page.keyboard.press("Control+z");
  await shows(page.locator(".notice"), /Undid typing in classes\.txt/);
  const [view, bar] = [page.locator("main"), page.locator(".notice")];
  const [above, below] = await Promise.all([view.boundingBox(), bar.boundingBox()]);
  assert.ok(above && below && above.y + above.height <= below.y);
  await button(page, "Findings").click();
  assert.equal(await bar.count(), 0);
});

pageTest("F1 explains what is at the cursor", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": MONK }));
  await goToLine(page, "HitDiceBaseclass");
  await page.mouse.move(0, 0);
  await page.keyboard.press("Home");
  await page.keyboard.press("F1");
  await shows(page.locator(".cm-tooltip-hover"), /hit.dice figure/);
  await page.keyboard.press("Escape");
  await page.locator(".cm-tooltip-hover").waitFor({ state: "detached" });
});

pageTest("a UTF-16 file cannot be typed in until it is converted", async (page) => {
  const text = classFile(classRecord("N\xe4kki"));
  await openFolder(page, makeDesign({ "classes.txt": Buffer.from(`\ufeff${text}`, "utf16le") }));
  await button(page, "Convert it to windows-1252").waitFor();
  assert.equal(await page.locator(".cm-content").count(), 0);
  await button(page, "Convert it to windows-1252").click();
  assert.equal(await edited(page), text);
  await page.keyboard.press("Control+z");
  await page.locator(".cm-content").waitFor({ state: "detached" });
});
