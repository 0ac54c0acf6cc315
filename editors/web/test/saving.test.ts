/** Saving loses nothing, and changes only what was edited. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { classFile, classRecord } from "./designs";
import {
  button,
  downloaded,
  drop,
  goToLine,
  makeDesign,
  openFolder,
  opened,
  pageTest,
  serve,
  shows,
} from "./harness";

/** Three kinds of line end, a byte that the code page lacks, and a Ctrl-Z. */
const UNTIDY = `${classFile(classRecord("N\xe4kki"))}// \x81 \n// odd\r\r\n\x1a`;
const EDITED = UNTIDY.replace("N\xe4kki", "N\xe4kki \x80\r\n// new");

async function edit(page: Page): Promise<void> {
  await goToLine(page, "name = Näkki");
  await page.keyboard.insertText(" €\n// new");
}

/** No test can work the system's folder dialog, so it gives a real folder of the browser's own. */
async function browserFile(page: Page, content?: string): Promise<string> {
  return page.evaluate(async (text) => {
    const folder = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle("Marsh", { create: true });
    window.showDirectoryPicker = () => Promise.resolve(folder);
    const file = await folder.getFileHandle("classes.txt", { create: true });
    if (text !== undefined) {
      const stream = await file.createWritable();
      await stream.write(Uint8Array.from(text, (character) => character.charCodeAt(0)));
      await stream.close();
    }
    return String.fromCharCode(...new Uint8Array(await (await file.getFile()).arrayBuffer()));
  }, content);
}

async function openAndEdit(page: Page): Promise<void> {
  await browserFile(page, UNTIDY);
  await button(page, "Choose a folder…").click();
  await opened(page);
  await edit(page);
}

pageTest(
  "saving writes to the folder, and an undone change can be saved back",
  async (page) => {
    await openAndEdit(page);
    await page.keyboard.press("Control+s");
    await shows(page.locator(".notice"), /Saved classes\.txt/);
    assert.equal(await browserFile(page), EDITED);
    await page.keyboard.press("Control+z");
    await button(page, "Save 1 file").click();
    await button(page, "Nothing to save").waitFor();
    assert.equal(await browserFile(page), UNTIDY);
  },
  { address: serve },
);

pageTest(
  "a file that changed on disk is not overwritten, and the edit can still be had",
  async (page) => {
    await openAndEdit(page);
    await browserFile(page, `${UNTIDY}theirs`);
    await button(page, "Save 1 file").click();
    await shows(page.locator(".notice"), /classes\.txt has changed on disk/);
    assert.equal(await browserFile(page), `${UNTIDY}theirs`);
    assert.equal((await downloaded(page, button(page, "Download my version"))).content, EDITED);
    await button(page, "Undo typing").click();
    assert.equal((await downloaded(page, button(page, "Download 1 file"))).content, UNTIDY);
  },
  { address: serve },
);

pageTest("coming back to a design that has changed offers to read it again", async (page) => {
  const folder = makeDesign({ "classes.txt": UNTIDY });
  await drop(page, folder);
  await opened(page);
  writeFileSync(join(folder, "classes.txt"), classFile(classRecord("Warden/Ranger")));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await button(page, "Read the design again").click();
  await shows(page.locator(".finding"), /Wardenanger/);
});

pageTest("without a folder to write to, the changed file is downloaded", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": UNTIDY }));
  await edit(page);
  assert.deepEqual(await downloaded(page, button(page, "Download 1 file")), {
    name: "classes.txt",
    content: EDITED,
  });
  await shows(page.locator(".notice"), /Copy it into the folder Marsh\.dsn, over/);
});

pageTest("a download is refused too if the file has changed on disk", async (page) => {
  const folder = makeDesign({ "classes.txt": UNTIDY });
  await openFolder(page, folder);
  await edit(page);
  writeFileSync(join(folder, "classes.txt"), "theirs");
  await button(page, "Download 1 file").click();
  await shows(page.locator(".notice"), /has changed on disk/);
});

pageTest("a character that the code page lacks is refused", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": UNTIDY }));
  await goToLine(page, "name = Näkki");
  await page.keyboard.type("Ж");
  await shows(page.locator(".notice"), /windows-1252, has no “Ж”/);
  await shows(page.locator(".cm-line"), /^name = Näkki$/m);
  await button(page, "Nothing to save").waitFor();
});

for (const [encoding, dragon, sword] of [
  ["cp932", "\x97\xb4", "\x8c\x95"],
  ["utf-8", "\xe9\xbe\x8d", "\xe5\x89\xa3"],
] as const)
  pageTest(`text in ${encoding} is shown, marked and saved in it`, async (page) => {
    const text = classFile(classRecord(`${dragon}/Ranger`));
    await openFolder(
      page,
      makeDesign({ "classes.txt": text, "dclint.json": JSON.stringify({ version: 1, encoding }) }),
    );
    await shows(page.locator(".cm-lintRange"), /^\/R$/m);
    await goToLine(page, "name = 龍");
    await page.keyboard.insertText("剣");
    const { content } = await downloaded(page, button(page, "Download 1 file"));
    assert.equal(content, text.replace("Ranger", `Ranger${sword}`));
  });

pageTest("leaving with unsaved changes asks first", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": UNTIDY }));
  await edit(page);
  await button(page, "Open another…").click();
  await button(page, "Keep working").click();
  await shows(page.locator(".cm-content"), /€/);

  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();

  await button(page, "Open another…").click();
  await button(page, "Discard my changes").click();
  await button(page, "Try the demo").waitFor();
});
