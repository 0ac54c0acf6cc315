/** What the C bridge says of a design's history. include/dclint/history.h has the meanings. */
import type { Bytes } from "../text/bytes";

/** Without bytes, there is no file. */
export interface Step<Content = Bytes> {
  path: string;
  before?: Content;
  after?: Content;
}

export interface Writing<Content = Bytes> {
  folder?: string;
  steps: Step<Content>[];
  spares: string[];
  refusals: string[];
}

export interface PastChange {
  home: string;
  /** In microseconds since 1970. */
  run: number;
  command: string | null;
  is_unfinished: boolean;
  files: string[];
}
