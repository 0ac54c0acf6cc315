/** What the C bridge says of records. They are as in the command's JSON, with places of bytes. */
import type { Finding, Place } from "./answers";

export interface RecordName {
  kind: string;
  name: string;
}

export interface SheetRow {
  label: string;
  text: string;
  /** Of the records that it names. */
  kind?: string;
  names?: string[];
  /** How many more there are. */
  unnamed?: number;
}

export interface Sheet {
  place: Place | null;
  rows: SheetRow[];
}

export interface Use extends Place {
  /** Of the record that it lies in. */
  kind?: string;
  record_name?: string;
  text: string;
  /** Otherwise it is the same word, which may mean something else. */
  certain: boolean;
}

export interface Usage {
  uses: Use[];
  notes: string[];
}

/** A name or a script in a level or game.dat. */
export interface LevelReference extends Place, RecordName {
  label: string;
  use: "live" | "idle" | "maybe" | "defines";
}

export interface KeyChange {
  key: string;
  old: string | null;
  new: string | null;
  /** For a script or a table. Each line starts with a space, `-` or `+`, or is `...`. */
  diff?: string;
}

export interface RecordChange extends RecordName {
  change: "added" | "removed" | "changed";
  keys?: KeyChange[];
}

export interface Comparison {
  records: RecordChange[];
  findings_added: Omit<Finding, "index">[];
  findings_removed: Omit<Finding, "index">[];
  notes: string[];
}
