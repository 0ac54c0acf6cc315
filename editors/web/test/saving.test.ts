/** Saving loses nothing, and changes only what was edited. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { bytesOf } from "../src/text/bytes";
import { readBrowserFolder, writeBrowserFolder } from "./browser-folder";
import { classFile, classRecord } from "./designs";
import {
  DEMO,
  button,
  chooseFiles,
  downloaded,
  drop,
  goToLine,
  makeDesign,
  openFolder,
  opened,
  pageTest,
  serve,
  showFile,
  shows,
} from "./harness";

/** Three kinds of line end, a byte that the code page lacks, and a Ctrl-Z. */
const UNTIDY = `${classFile(classRecord("N\xe4kki"))}// \x81 \n// odd\r\r\n\x1a`;
const EDITED = UNTIDY.replace("N\xe4kki", "N\xe4kki \x80\r\n// new");

async function edit(page: Page): Promise<void> {
  await goToLine(page, "name = Näkki");
  await page.keyboard.insertText(" €\n// new");
}

async function browserFile(page: Page, content?: string): Promise<string | undefined> {
  if (content !== undefined) await writeBrowserFolder(page, { "classes.txt": content });
  return (await readBrowserFolder(page))["classes.txt"];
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
    await shows(page.locator(".notice"), /your version\. Compare it/);
    await browserFile(page, EDITED);
    await button(page, "Save 1 file").click();
    await shows(page.locator(".notice"), /Saved classes\.txt/);
    await page.locator(".save:focus").waitFor();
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
  await shows(page.locator(".notice"), /numbered.*Copy it into the folder Marsh\.dsn, over/);
  await button(page, "Download 1 file").waitFor();
  await button(page, "I have the download").click();
  await button(page, "Nothing to save").waitFor();
});

pageTest(
  "no download is to be copied over a file that has changed since the last",
  async (page) => {
    const folder = makeDesign({ "classes.txt": UNTIDY });
    await openFolder(page, folder);
    await edit(page);
    await downloaded(page, button(page, "Download 1 file"));
    writeFileSync(join(folder, "classes.txt"), "theirs");
    await downloaded(page, button(page, "Download 1 file"));
    await shows(page.locator(".notice"), /has changed on disk.*compare the two/);
  },
);

pageTest("the demo's download is not for a design", async (page) => {
  await button(page, "Try the demo").click();
  await page.locator(".cm-line").first().click();
  await page.keyboard.type("x");
  await downloaded(page, button(page, "Download 1 file"));
  await shows(page.locator(".notice"), /keep it out of your own design/);
});

pageTest("only a changed file's permission is asked, and asked again after a no", async (page) => {
  const folder = makeDesign({ "classes.txt": UNTIDY }, DEMO);
  const asked: string[] = [];
  await page.exposeFunction("noteAsked", (name: string) => asked.push(name));
  await page.evaluate(`FileSystemHandle.prototype.requestPermission = async function () {
    await noteAsked(this.name);
    return "prompt";
  }; 0`);
  await drop(page, join(folder, "races.txt"), join(folder, "classes.txt"));
  await showFile(page, "classes.txt");
  await edit(page);
  await button(page, "Save 1 file").click();
  await downloaded(page, button(page, "Download my version"));
  await button(page, "Save 1 file").click();
  await shows(page.locator(".notice"), /Nothing was written/);
  assert.deepEqual(asked, ["classes.txt", "classes.txt"]);
});

pageTest("a name in a zip's old code page comes back as it was", async (page) => {
  const files = {
    "Marsh/classes/a.txt": classFile(),
    "Marsh/classes/N#kki.txt": classRecord("N\xe4kki"),
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])),
    { level: 0 },
  );
  const old = Buffer.from(zip).toString("latin1").replaceAll("N#kki", "N\x84kki");
  await chooseFiles(page, join(makeDesign({ "marsh.zip": old }), "marsh.zip"));
  await showFile(page, "classes/Näkki.txt");
  await edit(page);
  const { content } = await downloaded(page, button(page, "Download 1 file"));
  assert.deepEqual(Object.keys(unzipSync(bytesOf(content))), ["classes/N\x84kki.txt"]);
  assert.equal(content.split("classes/N\x84kki.txt").length, 3);
});

pageTest(
  "the question on leaving can save",
  async (page) => {
    await openAndEdit(page);
    await button(page, "Open another…").click();
    await button(page.locator("dialog"), "Save 1 file").click();
    await page.locator(".welcome :focus").waitFor();
    assert.equal(await browserFile(page), EDITED);
  },
  { address: serve },
);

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
