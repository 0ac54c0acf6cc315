/** Every view passes axe's checks of labels and contrast, and fits a small laptop's window. */
import assert from "node:assert/strict";
import type Axe from "axe-core";
import type { Page } from "playwright-core";
import { button, contentOf, pageTest, shows } from "./harness";

declare const axe: typeof Axe;

async function assertUsable(page: Page, landmark: string): Promise<void> {
  await page.locator(landmark).first().waitFor();
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ preload: false });
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ];
  });
  assert.deepEqual(faults, []);
}

for (const colorScheme of ["light", "dark"] as const)
  pageTest(
    `every view is usable in ${colorScheme}`,
    async (page) => {
      await page.evaluate(contentOf("node_modules/axe-core/axe.min.js"));
      await assertUsable(page, `[data-theme=${colorScheme}] .welcome`);
      await button(page, "Try the demo").click();
      await button(page, /^Go through/).click();
      await assertUsable(page, ".changed-line");
      await button(page, "Classes").click();
      await assertUsable(page, ".plot");
      await button(page, "New class from this one…").click();
      await page.keyboard.type("Templar");
      await assertUsable(page, "dialog .changed-line");
      await button(page, "Make the class").click();
      await shows(page.locator(".notice"), /Made the class/);
      await button(page, "Records").click();
      await assertUsable(page, ".records-view .facts");
      await button(page, "Changes").click();
      await assertUsable(page, ".totals");
      await button(page, "Help").click();
      await shows(page.locator("dialog h2"), /^dclint \d/);
      await assertUsable(page, "dialog");
    },
    { colorScheme, viewport: { width: 1024, height: 560 } },
  );
