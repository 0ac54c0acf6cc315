/** Setting findings aside in a baseline, as `dclint accept` does. */
import { useState } from "preact/hooks";
import type { Accepting } from "../../engine/questions";
import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { count, number } from "../../text/words";
import { ChangeView } from "../change-view";
import { DesignChoice, OriginalChoice } from "../design-choice";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

function outcomeOf({ accepted, open, gone, files }: Accepting): string {
  if (files.length === 0)
    return accepted > 0 ? "The baseline accepts those already." : "There is nothing to accept.";
  const dropped = gone > 0 ? ` The baseline drops ${number(gone)} that you have mended.` : "";
  return `${count(accepted, "finding")} will be set aside, and ${open > 0 ? number(open) : "none"} will stay in the list.${dropped}`;
}

export function AcceptDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [design, original] = [session.design.value, session.original.value];
  const [isInherited, setInherited] = useState(!!original);
  const old = isInherited ? original : undefined;
  const change = useAnswer(
    () => (isInherited && !old ? undefined : session.askReading("accept", design, old)),
    [design, isInherited, old],
  );
  const accepting = change.isFresh ? change.value : undefined;
  const run = () => {
    if (!accepting) return;
    session.list.select(undefined);
    if (session.folder.value.noBaseline) session.setShowsAccepted(false);
    void session.accept("the accepting of findings", accepting);
    notice.value = {
      text: `Accepted ${count(accepting.accepted, "finding")}. Save, so that they stay accepted.`,
    };
  };
  const choice = (value: boolean, words: string) => (
    <label class="in-line">
      <input
        type="radio"
        name="accepted"
        checked={isInherited === value}
        onChange={() => setInherited(value)}
      />
      {words}
    </label>
  );
  return (
    <Dialog
      title="Accept findings"
      action={{ label: "Accept them", disabled: !accepting?.files.length, run }}
      onClose={onClose}
    >
      <p class="quiet">
        Accepted findings are left out of later checks, here and in the dclint program, so that only
        new ones show. The game still has those mistakes.
      </p>
      <DesignChoice session={session} />
      {choice(false, "All that there are today")}
      {choice(
        true,
        `Only those that ${original?.name ?? "the design that I started from"} has too`,
      )}
      <div class="accept-preview" aria-live="polite" tabIndex={0}>
        {isInherited && <OriginalChoice session={session} />}
        {accepting && <p>{outcomeOf(accepting)}</p>}
        {change.isFresh && <ChangeView change={change} root={session.root} />}
      </div>
    </Dialog>
  );
}
