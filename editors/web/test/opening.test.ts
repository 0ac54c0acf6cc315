/** Every way in gives the command's findings. */
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { assertSameFindings, classFile, classRecord, commandFindings, plain } from "./designs";
import {
  DEMO,
  PAGE,
  TOP,
  button,
  chooseFiles,
  contentOf,
  dclint,
  drop,
  eventually,
  makeDesign,
  openFolder,
  opened,
  pageTest,
  serve,
  shows,
} from "./harness";

const FAULTY = classFile(classRecord("Warden/Ranger", "StrengthBonusDice = 2D100"));

test("the page is one small file that forbids the network and carries its licences", () => {
  const html = readFileSync(PAGE, "utf8");
  assert.ok(statSync(PAGE).size < 3_000_000);
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(html)?.[1] ?? "";
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|https?:|\*|'self'|'unsafe-eval'/);
  const { dependencies } = JSON.parse(contentOf("package.json")) as { dependencies: object };
  for (const name of ["PCRE2", "Jansson", "Emscripten", "musl", ...Object.keys(dependencies)])
    assert.ok(html.includes(`---- ${name} ----`), name);
});

pageTest("the demo has the command's findings, advice included", async (page) => {
  await button(page, "Try the demo").click();
  await assertSameFindings(page, DEMO);
  for (const { message } of commandFindings(DEMO)) {
    const parts = page.locator(".detail-title h2, .advice");
    await eventually(async () =>
      assert.equal((await parts.allTextContents()).map(plain).join("; "), plain(message)),
    );
    await page.keyboard.press("F8");
  }
});

for (const name of ["2023", "2023-fragments", "2023-dat"]) {
  const stock = join(TOP, "../shared/stock", name);
  pageTest(
    `the stock design ${name} has the command's findings`,
    async (page) => {
      await openFolder(page, stock);
      await assertSameFindings(page, stock);
    },
    { skip: !existsSync(stock) },
  );
}

pageTest("a dropped folder is checked, and its art and sound are not read", async (page) => {
  const others = {
    "Resources/title.png": "x",
    "Resources/theme.mid": "x",
  };
  const folder = makeDesign({ "Data/classes.txt": FAULTY, ...others });
  const read: string[] = [];
  await page.exposeFunction("noteRead", (name: string) => read.push(name));
  await page.evaluate(`{
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      await noteRead(this.name);
      return arrayBuffer.call(this);
    };
  }`);
  await drop(page, folder);
  await assertSameFindings(page, folder);
  assert.deepEqual(read, ["classes.txt"]);
});

const WITHOUT_HANDLES = "delete DataTransferItem.prototype.getAsFileSystemHandle";

pageTest(
  "a dropped folder opens in a browser that has no file handles",
  async (page) => {
    await page.evaluate(WITHOUT_HANDLES);
    await drop(page, DEMO);
    await assertSameFindings(page, DEMO);
  },
  { address: serve },
);

// Chromium denies the older interface to a page that was opened from disk.
pageTest(
  "a folder that the browser will not list is refused, and its files still open",
  async (page) => {
    await page.evaluate(WITHOUT_HANDLES);
    await drop(page, DEMO);
    await shows(page.locator(".notice"), /would not look inside/);
    await drop(page, ...readdirSync(DEMO).map((name) => join(DEMO, name)));
    await assertSameFindings(page, DEMO);
  },
);

pageTest("a folder of many faulty designs has the command's findings", async (page) => {
  const folder = join(TOP, "testdata/faults");
  await openFolder(page, folder);
  await assertSameFindings(page, folder);
});

pageTest("a zip opens, whichever way its slashes lean", async (page) => {
  const files = readdirSync(DEMO).map(
    (name) => [`Marsh\\${name}`, readFileSync(join(DEMO, name))] as const,
  );
  const folder = makeDesign({ "marsh.ZIP": zipSync(Object.fromEntries(files)) });
  await chooseFiles(page, join(folder, "marsh.ZIP"));
  await assertSameFindings(page, DEMO);
  await button(page, "Open another…").click();
  await openFolder(page, makeDesign({ "readme.txt": "Unpack me" }, folder));
  await assertSameFindings(page, DEMO);
});

pageTest("a single file is known by its first line, whatever its name", async (page) => {
  const folder = makeDesign({ "my new class.txt": FAULTY });
  await chooseFiles(page, join(folder, "my new class.txt"));
  await assertSameFindings(page, folder, "my new class.txt");
  await shows(page.locator(".remarks"), /skipped.*baseclass/);
});

pageTest("two designs in one folder are each checked", async (page) => {
  const folder = makeDesign({
    "a/classes.txt": FAULTY,
    "b/Data/CLASSES.TXT": classFile(classRecord("Monk/Thief")),
  });
  await openFolder(page, folder);
  await assertSameFindings(page, folder);
  await page.locator(".finding").last().click();
  await shows(page.locator(".detail .change"), /Monk/);
});

pageTest("a pasted class is checked without a first line", async (page) => {
  await button(page, "Paste a class…").click();
  await page.getByLabel("The text to check").fill(classRecord("Warden/Ranger"));
  await button(page, "Check it").click();
  await opened(page);
  assert.deepEqual(
    await page.locator(".finding").evaluateAll((rows) => rows.map((row) => row.dataset.rule)),
    ["colour-code"],
  );
});

pageTest("dclint.json and its baseline count", async (page) => {
  const folder = makeDesign({ "classes.txt": FAULTY, "notes/plot.txt": "" });
  dclint(folder, "--write-baseline=notes/known faults.dat");
  const settings = {
    version: 1,
    baseline: "notes/known faults.dat",
    encoding: "windows-1251",
    rules: { "name-case": "error" },
  };
  const changed = makeDesign({
    "classes.txt": FAULTY + classRecord("monk \xc6/Thief"),
    "notes/known faults.dat": contentOf(folder, "notes/known faults.dat"),
    "dclint.json": JSON.stringify(settings),
  });
  await openFolder(page, changed);
  await assertSameFindings(page, changed);
  await shows(page.locator(".groups"), /monk Ж/);
  await page.getByLabel("Show the 2 findings that your baseline accepts").check();
  await assertSameFindings(page, changed, "--no-baseline");
  await page.getByLabel("your baseline accepts").uncheck();
  await assertSameFindings(page, changed);
});

pageTest("where nothing was checked, the page says so as the command does", async (page) => {
  const settings = JSON.stringify({ version: 1, exclude: ["*.txt"] });
  const folder = makeDesign({ "classes.txt": FAULTY, "dclint.json": settings });
  await openFolder(page, folder);
  const said = (await page.locator(".groups").textContent()) ?? "";
  assert.match(said, /^Nothing was checked/);
  assert.ok(plain(dclint(folder)).replace(/\s+/g, " ").includes(plain(said)));
});

pageTest("bad settings are named, and the design is still checked", async (page) => {
  await openFolder(page, makeDesign({ "classes.txt": FAULTY, "dclint.json": "{ nonsense" }));
  await shows(page.locator(".groups .caution"), /dclint\.json/);
  await shows(page.locator(".finding"), /Wardenanger/);
});

pageTest("wrong and huge input is refused with the reason, and the page works on", async (page) => {
  const folder = makeDesign({
    "letter.txt": "Dear players",
    "bad.zip": "PK\x03\x04 not really",
    "marsh.7z": "7z",
    "Monk.txt": classRecord("Monk"),
    "two.zip": "",
    "huge/classes.txt": FAULTY,
    "empty/classes.dat": "",
    "empty/races.dat": "",
    "other/classes.dat": "",
  });
  truncateSync(join(folder, "huge/classes.txt"), 200 * 2 ** 20);
  const reasons = {
    "letter.txt": /no Dungeon Craft databases/,
    "bad.zip": /zip cannot be opened/,
    "marsh.7z": /cannot unpack marsh\.7z/,
    "Monk.txt": /Monk\.txt looks like a fragment/,
    "huge/classes.txt": /more than 64 MB/,
    "empty/classes.dat": /classes\.dat/,
  };
  for (const [name, reason] of Object.entries(reasons)) {
    await chooseFiles(page, join(folder, name));
    await shows(page.locator(".notice"), reason);
  }
  await chooseFiles(page, join(folder, "bad.zip"), join(folder, "two.zip"));
  await shows(page.locator(".notice"), /several zips/);
  await chooseFiles(page, join(folder, "empty/classes.dat"), join(folder, "empty/races.dat"));
  await shows(page.locator(".notice li"), /^.*classes\.dat.*\n.*races\.dat.*$/);
  await chooseFiles(page, join(folder, "empty/classes.dat"), join(folder, "other/classes.dat"));
  await shows(page.locator(".notice"), /Two of those files are named classes\.dat/);
  await button(page, "Try the demo").click();
  await opened(page);
});

pageTest("a flood of one mistake is counted, and hides no other", async (page) => {
  const flood = Array.from({ length: 5000 }, (_, index) => classRecord(`Monk ${index}/Thief`));
  await openFolder(
    page,
    makeDesign({ "classes.txt": classFile(...flood, classRecord("Last", "Colour = red")) }),
  );
  await shows(page.locator(".remarks"), /4,000 more findings/);
  await button(page, "5,000 warnings").waitFor();
  await page.getByLabel("Search the findings").fill("unknown-key");
  await shows(page.locator(".finding"), /^error: .*Colour.*$/);
  await button(page, "Classes").click();
  await shows(page.locator(".roster .legend"), /other 4,851 classes/);
});

pageTest("a long list has the command's order, and shows a repeated mistake once", async (page) => {
  const repeats = Array.from({ length: 30 }, (_, index) =>
    classRecord(`Monk ${index}`, "Colour = red"),
  );
  const folder = makeDesign(
    { "classes.txt": contentOf(DEMO, "classes.txt") + repeats.join("") },
    DEMO,
  );
  await openFolder(page, folder);
  const report = dclint(folder);
  const found = (pattern: RegExp) => Array.from(report.matchAll(pattern), ([, words]) => words);
  assert.deepEqual(
    await page.locator(".group-title > span:not(.amount)").allTextContents(),
    found(/^==== (.*) ====$/gm),
  );
  await page.locator(".finding[aria-current=true]").waitFor();
  const closed = page.locator(".group-title[aria-expanded=false]");
  while (await closed.count()) await closed.first().click();
  const rules = () =>
    page.locator(".finding").evaluateAll((rows) => rows.map((row) => row.dataset.rule));
  const entries = found(/^\S+ (?:error|warning|note): .* \[(.*)\]$/gm);
  assert.deepEqual(await rules(), entries);
  await page.locator(".finding[data-rule=unknown-key]").click();
  await page.keyboard.press("F8");
  await shows(page.locator(".finding[aria-current=true]"), /Monk 1/);
  assert.equal((await rules()).length, entries.length + 29);
  await page.locator(".repeats[aria-expanded=true]").click();
  await eventually(async () => assert.deepEqual(await rules(), entries));
});
