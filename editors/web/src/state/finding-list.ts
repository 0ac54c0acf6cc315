/** Which findings are listed, in what groups, and which one is being looked at. */
import { type ReadonlySignal, computed, signal } from "@preact/signals";
import { type Finding, type Report, SEVERITIES, type Severity } from "../engine/answers";
import { shortPath } from "../text/words";

export const GROUPINGS = {
  impact: "Worst first",
  file: "By file",
  rule: "By rule",
  record: "By record",
};
export type Grouping = keyof typeof GROUPINGS;

/** With more findings than this, the worst come first, and the list starts as a summary. */
export const FEW = 25;

export interface Group {
  title: string;
  findings: Finding[];
  /** The same, with the repeats of a mistake after its first, where the grouping gathers them. */
  entries: Finding[][];
}

function worstFirst(a: Finding, b: Finding): number {
  const graver = SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
  return b.impact - a.impact || graver || a.rule.localeCompare(b.rule, "en");
}

function gather<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const lists = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  }
  return lists;
}

export function mistakeOf({ mistake, severity }: Finding): string {
  return `${mistake} ${severity}`;
}

export function worstSeverity(findings: Finding[]): Severity {
  return SEVERITIES.find((worst) => findings.some(({ severity }) => severity === worst)) ?? "note";
}

/** A key outlasts a check, and changes only when the finding's own line does. */
function keysOf(findings: Finding[]): Map<Finding, string> {
  const repeats = new Map<string, number>();
  return new Map(
    findings.map((finding) => {
      const key = `${finding.file} ${finding.fingerprint}`;
      const repeat = repeats.get(key) ?? 0;
      repeats.set(key, repeat + 1);
      return [finding, `${key} ${repeat}`];
    }),
  );
}

export class FindingList {
  readonly search = signal("");
  readonly hidden = signal<Severity[]>([]);
  readonly onlyFixable = signal(false);
  readonly grouping = signal<Grouping>("file");
  private readonly chosen = signal<{ key?: string; was: Finding; place: number } | undefined>(
    undefined,
  );
  private readonly keys = computed(() => keysOf(this.report.value.findings));

  readonly groups = computed((): Group[] => {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const listed = this.report.value.findings.filter((finding) => this.isListed(finding, words));
    const isByImpact = this.grouping.value === "impact";
    if (isByImpact) listed.sort(worstFirst);
    return Array.from(
      gather(listed, (finding) => this.titleOf(finding)),
      ([title, all]) => {
        const entries = isByImpact ? [...gather(all, mistakeOf).values()] : all.map((one) => [one]);
        return { title, findings: entries.flat(), entries };
      },
    );
  });

  readonly inOrder = computed(() => this.groups.value.flatMap(({ findings }) => findings));

  readonly fixable = computed(() => this.inOrder.value.filter(({ fix }) => fix));

  /** It stays selected while its line is edited, for as long as that line breaks the rule. */
  readonly selected = computed((): Finding | undefined => {
    if (!this.chosen.value) return undefined;
    const { key, was } = this.chosen.value;
    const { findings } = this.report.value;
    return (
      findings.find((finding) => this.keys.value.get(finding) === key) ??
      findings.find(
        ({ rule, file, line }) => rule === was.rule && file === was.file && line === was.line,
      )
    );
  });

  readonly wasMended = computed(() => !!this.chosen.value && !this.selected.value);

  constructor(
    private readonly report: ReadonlySignal<Report>,
    private readonly root: string,
  ) {
    if (report.value.findings.length > FEW) this.grouping.value = "impact";
  }

  select(finding: Finding | undefined): void {
    this.chosen.value = finding && {
      key: this.keys.value.get(finding),
      was: finding,
      place: this.inOrder.value.indexOf(finding),
    };
  }

  /** The listed finding after or before the selected one, going round at the ends. */
  neighbour(step: 1 | -1): Finding | undefined {
    const findings = this.inOrder.value;
    const selected = this.selected.value;
    if (selected && findings.includes(selected))
      return findings.at((findings.indexOf(selected) + step) % findings.length);
    // The next one has moved up into the place of one that was mended.
    const place = Math.max(this.chosen.value?.place ?? 0, 0);
    return step === 1 ? (findings[place] ?? findings[0]) : (findings[place - 1] ?? findings.at(-1));
  }

  /** Notes the place of the selected finding. The result finds the next fix, after any change. */
  bookmark(): () => Finding | undefined {
    const keyOf = (finding: Finding) => this.keys.value.get(finding);
    const place = this.inOrder.value.findIndex((finding) => finding === this.selected.value);
    const passed = new Set(this.inOrder.value.slice(0, place + 1).map(keyOf));
    return () => this.inOrder.value.find((finding) => finding.fix && !passed.has(keyOf(finding)));
  }

  private isListed(finding: Finding, words: string[]): boolean {
    if (this.hidden.value.includes(finding.severity)) return false;
    if (this.onlyFixable.value && !finding.fix) return false;
    if (words.length === 0) return true;
    const { problem, advice, rule, record_name = "", file } = finding;
    const text = [problem, advice, rule, record_name, shortPath(file, this.root)].join(" ");
    return words.every((word) => text.toLowerCase().includes(word));
  }

  private titleOf({ rule, record_name, file: path, impact_heading }: Finding): string {
    const file = shortPath(path, this.root);
    return { impact: impact_heading, file, rule, record: record_name ?? file }[this.grouping.value];
  }
}
