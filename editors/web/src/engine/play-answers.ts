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

export interface Scores {
  min: number;
  max: number;
}

export interface Cell {
  offered: boolean;
  reason: string;
  explanation: string;
  /** The highest level in each baseclass, or null for no limit. */
  caps: (number | null)[];
}

export interface Playable extends Named {
  place: Place | null;
  abilities: Scores[];
  alignments: string[];
  /** One that does not exist has no index. */
  baseclasses: { name: string; index?: number }[];
}

export interface Pairing {
  race: Playable | null;
  class: Playable | null;
  cell: (Cell & { place: Place | null; abilities: Scores[] }) | null;
}

export interface Figure {
  value: number;
  least?: number;
  most?: number;
  place: Place | null;
}

export interface Level {
  experience: Figure;
  thac0: Figure;
  hitPoints: Figure;
  dice: { count: number; sides: number; bonus: number };
  saves: (number | null)[];
  /** For each school, by spell level. */
  slots: number[][];
}

export interface Baseclass extends Playable {
  levels: Level[];
  schools: string[];
}
