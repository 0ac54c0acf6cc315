import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { count, number } from "../text/words";

/** More at once would be slow to draw. */
const STEP = 1000;

interface Props<T> {
  items: T[];
  first: number;
  noun: string;
  children: (item: T, index: number) => ComponentChild;
}

/** The start of a long list, and a button for more of it. */
export function Paged<T>({ items, first, noun, children }: Props<T>) {
  const [limit, setLimit] = useState(first);
  const left = items.length - limit;
  return (
    <>
      {items.slice(0, limit).map(children)}
      {left > 0 && (
        <button type="button" class="link show-more" onClick={() => setLimit(limit + STEP)}>
          Show {count(Math.min(left, STEP), `more ${noun}`)}
          {left > STEP && ` of ${number(left)}`}
        </button>
      )}
    </>
  );
}
