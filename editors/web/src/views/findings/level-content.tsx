/** A level or game.dat has no text. It is shown as what it names, as `dclint show` lists that. */
import { useEffect, useRef } from "preact/hooks";
import type { LevelReference } from "../../engine/record-answers";
import type { Session } from "../../state/session";
import { capitalised } from "../../text/words";
import { Caution } from "../change-view";
import { RecordLink } from "../links";
import { Paged } from "../paged";
import { useAnswer } from "../use-answer";

const PAGE = 500;

export function LevelContent({ session, path }: { session: Session; path: string }) {
  const { value, refusal, isFresh } = useAnswer(() => session.ask("level", path), [path]);
  const list = useRef<HTMLDivElement>(null);
  const target = session.target.value;
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
  }, [target, isFresh]);
  if (refusal) return <Caution text={refusal} isFailure />;
  if (!value || !isFresh) return null;

  const isTarget = ({ start, end }: LevelReference) =>
    target?.file === path && target.end > 0 && start <= target.start && target.start <= end;
  const shown = value.filter((reference) => reference.use !== "idle" || isTarget(reference));
  const row = (reference: LevelReference, index: number) => {
    const { site = "", label, kind, name } = reference;
    return (
      <>
        {site !== shown[index - 1]?.site && <h2>{capitalised(site)}</h2>}
        <div class="reference" aria-current={isTarget(reference)}>
          <span class="quiet">{label}</span>
          {session.kind(kind) ? (
            <RecordLink session={session} record={reference} />
          ) : (
            <pre>{name}</pre>
          )}
        </div>
      </>
    );
  };
  const first = Math.max(PAGE, shown.findIndex(isTarget) + 1);
  return (
    <div ref={list} class="level" tabIndex={0}>
      <Paged key={first} items={shown} first={first} noun="name">
        {row}
      </Paged>
      {shown.length === 0 && (
        <p class="empty quiet">Nothing here names a record or has a script.</p>
      )}
    </div>
  );
}
