/** The list, the editor, fixes, renames and undo. */
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { classFile, classRecord, record } from "./designs";
import {
  DEMO,
  TOP,
  button,
  contentOf,
  dclint,
  downloaded,
  eventually,
  goToLine,
  makeDesign,
  openFolder,
  pageTest,
  showFile,
  shows,
} from "./harness";

const THREE_FAULTS = classFile(
  classRecord("Warden/Ranger"),
  classRecord("Monk/Thief", "Colour = red"),
);

function hasRules(page: Page, ...rules: string[]): Promise<void> {
  return eventually(async () =>
    assert.deepEqual(
      await page.locator(".finding").evaluateAll((rows) => rows.map((row) => row.dataset.rule)),
      rules,
    ),
  );
}

/** The download must hold just the files that the command changes, byte for byte. */
async function assertSameChanges(
  page: Page,
  original: string,
  ...command: string[]
): Promise<void> {
  const { name, content } = await downloaded(page, button(page, /^Download \d/));
  const files = name.endsWith(".zip")
    ? Object.entries(unzipSync(Buffer.from(content, "latin1"))).map(
        ([path, bytes]) => [path, Buffer.from(bytes).toString("latin1")] as const,
      )
    : [[name, content] as const];
  const copy = makeDesign({}, original);
  dclint(copy, ...command);
  const changed = readdirSync(original).filter(
    (file) => contentOf(original, file) !== contentOf(copy, file),
  );
  assert.deepEqual(new Map(files), new Map(changed.map((file) => [file, contentOf(copy, file)])));
}

pageTest("findings are filtered and grouped", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": THREE_FAULTS }));
  await button(page, "2 warnings").click();
  await hasRules(page, "unknown-key");
  await button(page, "2 warnings").click();
  await page.getByLabel("Search the findings").fill("monk");
  await hasRules(page, "colour-code", "unknown-key");
  await page.getByLabel("Group the findings").selectOption("rule");
  await shows(page.locator(".group-title"), /^colour-code.+\.1\nunknown-key.+\.1$/);
  await page.getByLabel("Has a fix").check();
  await hasRules(page, "colour-code");
});

pageTest("typing is checked, marked in place, and undone", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": classFile(classRecord("N\xe4kki")) }));
  await shows(page.locator(".groups"), /Nothing to mend/);
  await goToLine(page, "name = Näkki");
  await page.keyboard.insertText("/Ranger");
  await hasRules(page, "colour-code");
  await shows(page.locator(".cm-lintRange"), /^\/R$/);
  await page.keyboard.press("Control+z");
  await hasRules(page);
  await button(page, "Nothing to save").waitFor();
  await page.keyboard.press("Control+y");
  await hasRules(page, "colour-code");
});

pageTest("the editor has colours, completion and hover", async (page) => {
  const races = `// Race database file\r\n// Marsh\r\n${record("name = Human")}`;
  await openFolder(
    page,
    makeDesign({ "classes.txt": classFile(classRecord("N\xe4kki Warden")), "races.txt": races }),
  );
  await page.getByLabel("File", { exact: true }).selectOption("Marsh.dsn/races.txt");
  await shows(page.locator(".token-name"), /^Human$/);
  await goToLine(page, "name = Human");
  await page.keyboard.type("\nAllowedMu");
  await page.getByRole("option", { name: "AllowedMultiClass" }).click();
  await page.keyboard.type("N");
  await page.getByRole("option", { name: "Näkki Warden" }).click();
  await shows(page.locator(".cm-line"), /^AllowedMultiClass = Näkki Warden$/m);
  await page.getByLabel("File", { exact: true }).selectOption("Marsh.dsn/classes.txt");
  await page.locator(".token-key", { hasText: "HitDiceBaseclass" }).hover();
  await shows(page.locator(".cm-tooltip-hover"), /hit.dice figure/);
});

pageTest("fixes are shown, skipped and accepted by keyboard", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": THREE_FAULTS }));
  await button(page, "Go through 2 fixes").press("Enter");
  await shows(page.locator(".detail .change .removed"), /Warden\/Ranger/);
  await page.locator("#accept:focus").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page.locator(".detail .change .removed"), /Monk\/Thief/);
  await page.keyboard.press("Control+.");
  await page.locator("#accept:focus[aria-disabled=false]").waitFor();
  await page.keyboard.press("Enter");
  await shows(page.locator(".notice"), /end of the list, with 1 fix left/);
  await hasRules(page, "colour-code", "unknown-key");
  await shows(page.locator(".cm-content"), /Warden\/Ranger.*Monk(?!\/T)/);
  await button(page, "Start from the top").click();
  await page.locator("#accept:focus[aria-disabled=false]").waitFor();
  await page.keyboard.press("Enter");
  await shows(page.locator(".notice"), /last fix/);
  await page.locator("main :focus").waitFor();
});

pageTest("a double click or a held Enter accepts one fix", async (page) => {
  const names = ["A", "B", "C", "D"].map((name) => classRecord(`${name}/Ranger`));
  await openFolder(page, makeDesign({ "classes.txt": classFile(...names) }));
  const isReadyFor = async (name: string) => {
    await shows(page.locator(".detail .change .removed"), new RegExp(`${name}/Ranger`));
    await page.locator("#accept[aria-disabled=false]").waitFor();
  };
  await isReadyFor("A");
  await page.locator("#accept").click();
  await isReadyFor("B");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.down("Enter");
  await isReadyFor("C");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  const { content } = await downloaded(page, button(page, "Download 1 file"));
  assert.deepEqual(content.match(/.(?=\/Ranger)/g), ["C", "D"]);
});

pageTest("no fix is offered for a file that is not shown, and F8 keeps the focus", async (page) => {
  await openFolder(page, DEMO);
  await page.locator(".row:focus").waitFor();
  await button(page, /^Go through/).click();
  await showFile(page, "races.txt");
  await goToLine(page, "name = Human");
  await page.keyboard.press("Control+.");
  await shows(page.locator(".notice"), /no fix here/);
  assert.equal(await page.locator("#accept").count(), 0);
  await page.keyboard.press("F8");
  await page.locator(".cm-content:focus:not([aria-label$='races.txt'])").waitFor();
});

pageTest("a long rename is shown whole, and the focus comes back", async (page) => {
  const classes = Array.from({ length: 70 }, (_, index) => classRecord(`Monk ${index}`));
  const baseclasses = `// BaseClass database file\r\n// Marsh\r\n${record("name = warden")}`;
  await openFolder(
    page,
    makeDesign({ "classes.txt": classFile(...classes), "baseclass.txt": baseclasses }),
  );
  await showFile(page, "baseclass.txt");
  await goToLine(page, "name = warden");
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("keeper");
  await button(page, "Show 80 more lines").click();
  await eventually(async () => assert.equal(await page.locator("dialog .added").count(), 71));
  await page.keyboard.press("Escape");
  await page.locator(".cm-content:focus").waitFor();
});

pageTest("the lines that a rename leaves lead to their places", async (page) => {
  const abilities =
    "// Special Abilities database file\r\n// Marsh\r\n" + record("name = Note", "who = Monk");
  await openFolder(
    page,
    makeDesign({
      "classes.txt": classFile(classRecord("Monk")),
      "specialAbilities.txt": abilities,
    }),
  );
  await showFile(page, "classes.txt");
  await goToLine(page, "name = Monk");
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("Friar");
  await shows(page.locator("dialog .line-remark"), /^specialAbilities\.txt:5: who = Monk$/);
  await button(page, "Rename").click();
  await page.locator(".leftovers .line-remark").click();
  await page.locator(".cm-content:focus[aria-label$='specialAbilities.txt']").waitFor();
  await shows(page.locator(".cm-lineNumbers .cm-activeLineGutter"), /^5$/);
});

pageTest("the safe fixes are those of --fix", async (page) => {
  await openFolder(page, DEMO);
  await button(page, "Make the safe ones…").click();
  await button(page, "Make these changes").click();
  await button(page, "Make the safe ones…").waitFor({ state: "detached" });
  await page.locator("main :focus").waitFor();
  await assertSameChanges(page, DEMO, "--fix");
});

pageTest(
  "a rename is the command's, is refused with its reason, and is undone at once",
  async (page) => {
    await openFolder(page, DEMO);
    await page.getByLabel("File", { exact: true }).selectOption("demo/classes.txt");
    await page
      .locator(".token-reference", { hasText: /^cleric$/ })
      .first()
      .click();
    await page.keyboard.press("F2");
    await page.getByLabel("New name").fill("ranger");
    await shows(page.locator(".rename-preview .failure"), /already/);
    await page.getByLabel("New name").fill("prêtre");
    await button(page, "Rename").click();
    await shows(page.locator(".cm-content"), /= prêtre/);
    await button(page, /^Undo the renaming/).click();
    await button(page, "Nothing to save").waitFor();
    await button(page, /^Redo/).click();
    await assertSameChanges(page, DEMO, "rename", "baseclass", "cleric", "prêtre");
  },
);

pageTest("fragments are joined as `dclint join` joins them", async (page) => {
  const [first, second] = [classFile(classRecord("Warden")), classRecord("Monk")];
  const folder = makeDesign({
    "classes/a.txt": first,
    "classes/b.txt": second,
    "classes.txt": first,
  });
  await openFolder(page, folder);
  await button(page, "Join the fragments again…").click();
  await button(page, "Make these changes").click();
  await hasRules(page);
  const { content } = await downloaded(page, button(page, "Download 1 file"));
  dclint(folder, "join");
  assert.equal(content, contentOf(folder, "classes.txt"));
});

pageTest("a finding is silenced by a comment", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": classFile(classRecord("Warden/Ranger")) }));
  await page.getByText("I meant it this way").click();
  await page.locator(".silencers [aria-disabled=false]").first().click();
  await hasRules(page);
  await shows(page.locator(".cm-content"), /\/\/ dclint: ignore colour-code/);
});

pageTest("a .dat file is shown as text, with its findings, and cannot be edited", async (page) => {
  const folder = makeDesign({});
  cpSync(join(TOP, "testdata/conformance/saved-design/classes.dat"), join(folder, "classes.dat"));
  await openFolder(page, folder);
  await hasRules(page, "colour-code");
  await shows(page.locator(".cm-lintRange"), /^\/C$/);
  await goToLine(page, "Warden/Cutpurse");
  await page.keyboard.type("x");
  await shows(page.locator(".cm-line"), /Cutpurse$/m);
  await button(page, "Nothing to save").waitFor();
  assert.deepEqual(await downloaded(page, button(page, "Download the text")), {
    name: "classes.txt",
    content: dclint(folder, "export", "classes.dat"),
  });
});

pageTest("markup in names stays text in every view", async (page) => {
  const name = "<img src=x onerror=alert(1)></script>&amp;/Red";
  await openFolder(page, makeDesign({ "<b>Data/classes.txt": classFile(classRecord(name)) }));
  await shows(page.locator(".detail .change"), /<img src=x onerror=alert\(1\)><\/script>&amp;/);
  await shows(page.locator(".group-title"), /<b>Data/);
  await page.locator(".cm-lintRange").first().hover();
  await shows(page.locator(".cm-tooltip-hover"), /<img/);
  assert.equal(await page.locator("img[src=x], b").count(), 0);
  await button(page, "Classes").click();
  await shows(page.locator(".sheet-title"), /<img src=x/);
  assert.equal(await page.locator("img[src=x], b").count(), 0);
});
