/** What the C bridge says of the design in play. include/dclint/play.h has the meanings. */
import type { Place } from "./answers";

export interface Named {
  index: number;
  name: string;
  /** The name as the game draws it. */
  runs: { text: string; colour?: string; highlighted: boolean }[];
  hidden: boolean;
}

export interface Roster {
  races: Named[];
  classes: Named[];
  baseclasses: Named[];
  /** The kinds that are not at hand. */
  skipped: string[];
  abilities: string[];
  alignments: string[];
  saves: string[];
}

export type Scores = [min: number, max: number];

/** A row of `dclint table --format=json`, with its verdict explained. */
export interface Cell {
  offered: boolean;
  reason: string;
  playable: boolean;
  verdict: string;
  explanation: string;
  /** The line that decides, or the record that lacks one. */
  place: Place | null;
  abilities: Record<string, Scores>;
  /** The highest level in each baseclass, or null for no limit. */
  level_caps: Record<string, number | null>;
}

export interface Playable extends Named {
  place: Place | null;
  abilities: Record<string, Scores>;
  alignments: string[];
  /** One that does not exist has no index. */
  baseclasses: { name: string; index?: number }[];
}

export interface Pairing {
  race: Playable | null;
  class: Playable | null;
  cell: Cell | null;
}

export interface Figure {
  value: number;
  least?: number;
  most?: number;
  place: Place | null;
}

/** A level as in `dclint dump`, with the lines that give its figures. */
export interface Level {
  experience: number;
  thac0: number;
  hit_points: { least: number; mean: number; most: number };
  hit_dice: { count: number; sides: number; bonus: number };
  saves: Record<string, number | null>;
  /** For each school, by spell level. */
  spell_slots: Record<string, number[]>;
  places: Record<"experience" | "thac0" | "hit_points", Place | null>;
}

export interface Baseclass extends Playable {
  levels: Level[];
  schools: string[];
}
