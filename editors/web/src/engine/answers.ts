/** What the C bridge says, as JSON. Offsets count bytes, and lines count from 1. */

export const SEVERITIES = ["error", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Rule {
  id: string;
  summary: string;
  explanation: string;
  example: string | null;
  cure: string | null;
}

export interface Kind {
  id: string;
  noun: string;
  stem: string;
  header: string;
}

export interface About {
  version: string;
  rules: Rule[];
  kinds: Kind[];
}

export interface Span {
  start: number;
  end: number;
}

export interface Place extends Span {
  file: string;
  line: number;
  /** In a level or game.dat, whose lines mean nothing: where to look in the editor. */
  site?: string;
}

/** As in the command's JSON, but for a span of bytes in place of columns. */
export interface Finding extends Place {
  /** Names the finding in questions about it, until a file changes. */
  index: number;
  fingerprint: string;
  rule: string;
  severity: Severity;
  record_name?: string;
  message: string;
  /** The two parts of `message`. */
  problem: string;
  advice: string;
  mended_by_joining: boolean;
  /** What it does to the game. The highest is the worst. */
  impact: number;
  impact_heading: string;
  /** Equal for findings that are one mistake in several places. */
  mistake: string;
  related?: Place & { message: string };
  fix?: { title: string; safe: boolean };
}

export interface DesignFile {
  path: string;
  design: number;
  encoding: string;
  /** A .dat file. It is shown as the text that the editor would export, and cannot be edited. */
  saved: boolean;
  /** A level or game.dat, which is saved too. */
  level: boolean;
}

export interface Notice {
  text: string;
  failure: boolean;
  /** A line that a change leaves for the user to judge. */
  mention: boolean;
  file?: string;
  /** Or 0. */
  line: number;
}

export interface Design {
  folder: string;
  /** The folder that keeps its history. */
  home: string;
  /** What to say if none of its files was checked. */
  unchecked: string | null;
  /** The kinds whose absence left some checks undone. */
  skipped: string[];
}

export interface Report {
  designs: Design[];
  files: DesignFile[];
  findings: Finding[];
  /** Findings past the most that the page lists. */
  unlisted: Record<Severity, number>;
  /** Findings that the baseline accepts. */
  accepted: number;
  notices: Notice[];
  /** The files that the workspace would have read, had they been sent. */
  wanted: string[];
}

export interface Token extends Span {
  type: string;
}

export interface Completion extends Span {
  label: string;
  detail: string;
  explanation: string;
  text: string;
  filter: string;
  rank: number;
}

export interface HoverLine {
  type: "paragraph" | "head" | "row";
  pieces: { text: string; strong: boolean }[];
}

export interface Hover extends Span {
  lines: HoverLine[];
}

export interface Mention {
  name: string;
  kind: string;
  noun: string;
}
