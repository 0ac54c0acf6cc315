/** Small designs, and what the page and the command each say of one. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { dclint, eventually } from "./harness";

export function record(...lines: string[]): string {
  return ["\\(BEGIN)", ...lines, "\\(END)", ""].join("\r\n");
}

export function classRecord(name: string, ...lines: string[]): string {
  return record(`name = ${name}`, "HitDiceBaseclass = *Average*", "Baseclass = warden", ...lines);
}

export function classFile(...records: string[]): string {
  return `// Class database file\r\n// Marsh\r\n${records.join("")}`;
}

interface Finding {
  file: string;
  line: number;
  severity: string;
  rule: string;
  message: string;
}

/** The page draws backticks as code, and makes sentences of messages. */
export function plain(message: string): string {
  return message.replaceAll("`", "").replace(/\.$/, "").toLowerCase();
}

export function commandFindings(folder: string, ...paths: string[]): Finding[] {
  return (JSON.parse(dclint(folder, "--format=json", ...paths)) as { findings: Finding[] })
    .findings;
}

/** Opens every group of the list, and reads its rows. */
async function listed(page: Page): Promise<Finding[]> {
  await page.getByLabel("Group the findings").selectOption("file");
  await page.evaluate(() => {
    const closed = document.querySelectorAll<HTMLElement>(".groups [aria-expanded=false], .more");
    for (const button of Array.from(closed)) button.click();
  });
  return page.locator(".finding").evaluateAll((rows) =>
    rows.map((row) => {
      const [, severity = "", message = ""] =
        /^(\w+): (.*)/s.exec(row.querySelector(".problem")?.textContent ?? "") ?? [];
      return {
        file: row.parentElement?.querySelector(".group-title span")?.textContent ?? "",
        line: Number(row.dataset.line),
        rule: row.dataset.rule ?? "",
        severity,
        message,
      };
    }),
  );
}

export async function assertSameFindings(
  page: Page,
  folder: string,
  ...paths: string[]
): Promise<void> {
  // The page has fragments in the order in which they are joined.
  const byFile = (a: Finding, b: Finding) => a.file.localeCompare(b.file);
  const expected = commandFindings(folder, ...paths).sort(byFile);
  assert.notEqual(expected.length, 0);
  const place = ({ file, line, severity, rule }: Finding) =>
    `${file.replace(/^\.\//, "")}:${line} ${severity} ${rule}`;
  await eventually(async () => {
    const actual = (await listed(page)).sort(byFile);
    assert.deepEqual(actual.map(place), expected.map(place));
    // A row has the problem, and the command's message goes on to the advice.
    actual.forEach(({ message }, index) => {
      const whole = plain(expected[index]?.message ?? "");
      assert.ok(whole.startsWith(`${plain(message)}; `), `${message} / ${whole}`);
    });
  });
}
