/** Times the page on the folders in $DESIGNS, which take turns. Each is given against the first. */
import { basename, delimiter } from "node:path";
import type { Page } from "playwright-core";
import { openFolder, pageTest, setting } from "./harness";

const RUNS = 9;

/** From an event that `act` causes, until `selector` is first on the screen. */
async function time(page: Page, event: string, selector: string, act: () => Promise<unknown>) {
  const timer = await page.evaluateHandle(
    ([type, wanted]) => ({
      elapsed: new Promise<number>((resolve) => {
        const look = (start: number) => {
          if (document.querySelector(wanted)) setTimeout(() => resolve(performance.now() - start));
          else requestAnimationFrame(() => look(start));
        };
        addEventListener(type, ({ timeStamp }) => look(timeStamp), { capture: true, once: true });
      }),
    }),
    [event, selector] as const,
  );
  await act();
  return timer.evaluate(({ elapsed }) => elapsed);
}

/** Spoils the key of a class's name, which gives a finding that is listed at once. */
async function timeKeystroke(page: Page): Promise<number> {
  const files = page.getByLabel("File", { exact: true });
  const labels = await files.locator("option").allTextContents();
  await files.selectOption({
    label:
      labels.find((label) => /^classes\/[a-z]/i.test(label)) ??
      labels.find((label) => label === "classes.txt"),
  });
  await page.getByLabel("Search the findings").fill("Qname");
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.locator(".cm-line", { hasText: /^name/i }).last().click();
  await page.keyboard.press("Home");
  return time(page, "keydown", ".finding", () => page.keyboard.press("Q"));
}

pageTest("the time to findings", async (page) => {
  const designs = setting("DESIGNS")
    .split(delimiter)
    .map((folder) => ({ folder, opening: Infinity, keystroke: Infinity }));
  page.on("dialog", (question) => void question.accept());
  for (let run = 0; run < RUNS; run++)
    for (const best of designs) {
      await page.reload();
      const opening = await time(page, "change", ".findings-view", () =>
        openFolder(page, best.folder),
      );
      best.opening = Math.min(best.opening, opening);
      best.keystroke = Math.min(best.keystroke, await timeKeystroke(page));
    }
  for (const { folder, opening, keystroke } of designs) {
    const ratio = (opening / (designs[0]?.opening ?? 1)).toFixed(2);
    console.log(
      `${basename(folder)}: opens in ${opening.toFixed()} ms (${ratio} times the first), ` +
        `a keystroke takes ${keystroke.toFixed()} ms`,
    );
  }
});
