import { useEffect, useState } from "preact/hooks";
import { reasonFor } from "../state/notice";

const TYPING_PAUSE = 200;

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

/** What was typed, once the keys pause. For a question that checks the design again. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
