import { useEffect, useState } from "preact/hooks";
import { reasonFor } from "../state/notice";

export interface Answered<T> {
  /** The latest answer. It stays while a newer one is on its way, so that nothing flickers. */
  value?: T;
  refusal?: string;
  /** Whether it answers the question as it stands now. */
  isFresh: boolean;
}

/** Asks again whenever one of `inputs` changes. `ask` may put the question off by giving nothing. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: unknown[]): Answered<T> {
  const [last, setLast] = useState<{ value?: T; refusal?: string; inputs?: unknown[] }>({});
  useEffect(() => {
    let isWanted = true;
    ask()?.then(
      (value) => isWanted && setLast({ value, inputs }),
      (error: unknown) => isWanted && setLast({ refusal: reasonFor(error), inputs }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  const isFresh = last.inputs?.every((input, index) => input === inputs[index]) ?? false;
  return { value: last.value, refusal: last.refusal, isFresh };
}
