/** Choosing which design a view is about, and which one that started from. */
import { useState } from "preact/hooks";
import type { Listing } from "../files/entries";
import { reasonFor } from "../state/notice";
import { openOriginal } from "../state/opening";
import type { Session } from "../state/session";
import { shortPath } from "../text/words";
import { Caution } from "./change-view";
import { Pickers } from "./pickers";

export function DesignChoice({ session: { report, design, root, source } }: { session: Session }) {
  const { designs } = report.value;
  if (designs.length < 2) return null;
  return (
    <label class="in-line design-choice">
      Design
      <select
        value={design.value}
        onChange={(event) => (design.value = +event.currentTarget.value)}
      >
        {designs.map(({ folder }, index) => (
          <option value={index}>{shortPath(folder, root) || source.name}</option>
        ))}
      </select>
    </label>
  );
}

export function OriginalChoice({ session }: { session: Session }) {
  const [refusal, setRefusal] = useState<string>();
  const open = async (list: () => Listing) => {
    setRefusal(undefined);
    try {
      await openOriginal(session, list());
    } catch (error) {
      setRefusal(reasonFor(error));
    }
  };
  return (
    <>
      <div class="buttons">
        <Pickers onChosen={(list) => void open(list)} />
      </div>
      {refusal && <Caution text={refusal} isFailure />}
    </>
  );
}
