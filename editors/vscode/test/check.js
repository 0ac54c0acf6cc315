// Uses the installed extension in a browser, as a person would. tools/check-vscode sets it up.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { chromium } = require("playwright-core");

const [browserPath, address, design, userData, dclint, screenshot] = process.argv.slice(2);

function write(folder, name, content) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, name), content);
}

function prepare() {
  write(path.join(design, "items"), "prices.txt", "Dice cost 3 €\n");
  write(design, "old-races.txt", fs.readFileSync(path.join(design, "races.txt")));
  write(path.join(userData, "Machine"), "settings.json", "{}");
  const looks = {
    "chat.disableAIFeatures": true,
    "editor.minimap.enabled": false,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
  };
  write(path.join(userData, "User"), "settings.json", JSON.stringify(looks));
}

function see(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

async function choose(page, typed, label) {
  await page.keyboard.press("Control+P");
  await page.locator(".quick-input-box input").fill(typed);
  await see(page, ".quick-input-list .focused", label);
  await page.keyboard.press("Enter");
}

async function open(page, name, line = 1, column = 1) {
  await choose(page, `${name}:${line}:${column}`, name);
  await see(page, ".tab.active", name);
  await see(page, ".statusbar", `Ln ${line}, Col ${column}`);
}

const steps = {
  async "reports on the folder's design, with no setting and no open file"(page) {
    await choose(page, ">View: Focus Problems", "Focus Problems");
    await see(page, ".markers-panel", "colour-code");
  },

  async "leaves an unrelated text alone"(page) {
    await open(page, "prices.txt");
    await see(page, ".statusbar", "Plain Text");
    await see(page, ".view-line", "€");
  },

  async "says that the dclint of its setting is missing"(page) {
    await open(page, "classes.txt");
    write(path.join(userData, "Machine"), "settings.json", '{"dclint.path": "no-such-program"}');
    await see(page, ".notification-toast", "The dclint program was not found");
    await see(page, ".markers-panel", "No problems");
  },

  async "shows findings once it is told where dclint is"(page) {
    await page.getByRole("button", { name: "Find dclint..." }).click();
    await see(page, ".quick-input-list", "..");
    await page.locator(".quick-input-box input").fill(`${path.dirname(dclint)}/`);
    const files = page.locator(".quick-input-list");
    await files.getByText(path.basename(dclint), { exact: true }).click();
    await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
    await see(page, ".markers-panel", "colour-code");
  },

  async "explains a bonus table on hover"(page) {
    await open(page, "classes.txt", 6, 76);
    await choose(page, ">Show or Focus Hover", "Show or Focus Hover");
    await see(page, ".monaco-hover", "This value is for Constitution 15");
    if (screenshot) {
      await page.screenshot({ path: screenshot });
    }
    await page.keyboard.press("Escape");
  },

  async "knows a database by its first line, and reads it as Windows-1252"(page) {
    await open(page, "old-races.txt");
    await see(page, ".statusbar", "Dungeon Craft");
    await see(page, ".view-line", "Näkki");
  },

  async "knows it again after it has been closed"(page) {
    await choose(page, ">View: Close All Editors", "Close All Editors");
    await page.locator(".tab.active").waitFor({ state: "detached" });
    await open(page, "old-races.txt");
    await see(page, ".statusbar", "Dungeon Craft");
    await see(page, ".view-line", "Näkki");
  },

  async "keeps a language that the user picks"(page) {
    await choose(page, ">Change Language Mode", "Change Language Mode");
    await page.getByPlaceholder("Select Language Mode").fill("Plain Text");
    await see(page, ".quick-input-list .focused", "Plain Text");
    await page.keyboard.press("Enter");
    await open(page, "classes.txt");
    await see(page, ".statusbar", "Dungeon Craft");
    await open(page, "old-races.txt");
    await see(page, ".statusbar", "Plain Text");
  },

  async "renames across files, and saves them as Windows-1252"(page) {
    await open(page, "monsters.txt", 8, 9);
    await page.keyboard.press("F2");
    await page.locator("input.rename-input").fill("Näcken");
    await page.keyboard.press("Enter");
    await see(page, ".view-line", "Näcken");
    await choose(page, ">File: Save All Files", "Save All");
    const saved = () => fs.readFileSync(path.join(design, "baseclass.txt"), "latin1");
    for (let tries = 0; tries < 100 && !saved().includes("Näcken"); tries++) {
      await page.waitForTimeout(200);
    }
    assert.match(saved(), /Allowed Race = Näcken\r\n/);
  },

  async "completes a hook, a function and an item in a script"(page) {
    async function pick(typed, label) {
      await page.keyboard.type(typed, { delay: 100 });
      await see(page, ".suggest-widget .focused", label);
      await page.keyboard.press("Tab");
    }
    await open(page, "specialAbilities.txt", 5, 1);
    await page.keyboard.press("Control+Enter");
    await pick("[CanAi", "CanAim");
    await pick("$GIVE_CHAR_I", "$GIVE_CHAR_ITEM");
    await pick("($CharacterCon", "$CharacterContext");
    await pick('(),"Oak', "Oak Staff");
    await see(page, ".view-line", /\[CanAim\]\s=\s\$GIVE_CHAR_ITEM\(\$CharacterContext\(\),"Oak\sStaff"\)$/);
  },

  async "inserts a record from the snippet"(page) {
    await open(page, "spells.txt", 3, 1);
    await page.keyboard.type("record");
    await see(page, ".suggest-widget .focused", "record");
    await page.keyboard.press("Tab");
    await see(page, ".view-lines", /\\\(BEGIN\).*\\\(BEGIN\)/);
    await see(page, ".view-line", /^name\s=\sName$/);
  },
};

async function main() {
  prepare();
  const browser = await chromium.launch({ executablePath: browserPath });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${address}?folder=${encodeURIComponent(design)}`);
    await see(page, ".explorer-item", "classes.txt");
    for (const [name, step] of Object.entries(steps)) {
      await step(page).catch(async (error) => {
        console.log(`not ok ${name}; the window says:\n${await page.innerText("body")}`);
        throw error;
      });
      console.log(`ok ${name}`);
    }
  } finally {
    await browser.close();
  }
}

main();
