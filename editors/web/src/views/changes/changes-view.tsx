/** What differs from another design, as `dclint compare` lists it. */
import { useMemo, useState } from "preact/hooks";
import type { Session } from "../../state/session";
import { Caution } from "../change-view";
import { DesignChoice, OriginalChoice } from "../design-choice";
import { AcceptDialog } from "../dialogs/accept";
import { useAnswer } from "../use-answer";
import { Differences } from "./differences";

function Changes({ session }: { session: Session }) {
  const [isAccepting, setAccepting] = useState(false);
  const { source, opened, original } = session;
  const design = session.design.value;
  const asOpened = useMemo(
    () => ({ folder: { paths: source.paths }, files: opened, design }),
    [opened, design],
  );
  const old = original.value ?? asOpened;
  const { value, refusal, isFresh } = useAnswer(
    () => session.ask("compare", design, old),
    [design, old, session.files.value],
  );
  return (
    <div class="two-panes">
      <section class="side" aria-label="What to compare with">
        <h2>Compare with another design</h2>
        <p class="quiet">
          Choose the one that you started from, or an older copy, as text or as .dat files. It is
          only read.
        </p>
        <OriginalChoice session={session} />
        {original.value && (
          <button class="link" onClick={() => (original.value = undefined)}>
            Compare with this design as you opened it
          </button>
        )}
        {source.type !== "paste" && (
          <>
            <h2>Inherited findings</h2>
            <p class="quiet">Set aside those that are not your own, so that only new ones show.</p>
            <button onClick={() => setAccepting(true)}>Accept findings…</button>
          </>
        )}
        {isAccepting && <AcceptDialog session={session} onClose={() => setAccepting(false)} />}
      </section>
      <section class="sheet" aria-label="The changes" aria-busy={!isFresh} tabIndex={0}>
        <h2>What changed since {original.value?.name ?? "you opened this design"}</h2>
        {!isFresh && <p class="quiet">Comparing…</p>}
        {isFresh && refusal && <Caution text={refusal} isFailure />}
        {isFresh && value && <Differences session={session} comparison={value} />}
      </section>
    </div>
  );
}

export function ChangesView({ session }: { session: Session }) {
  if (session.view.value !== "changes") return null;
  return (
    <div class="view changes-view">
      <DesignChoice session={session} />
      <Changes session={session} />
    </div>
  );
}
