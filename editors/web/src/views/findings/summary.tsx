import { useState } from "preact/hooks";
import type { Session } from "../../state/session";
import { count, listed } from "../../text/words";
import { type Batch, BatchDialog } from "../dialogs/batch";
import { Sentences } from "../sentence";
import { goThroughFixes } from "./fix";

/** What the list leaves out, and the ways to its fixes. */
export function Summary({ session }: { session: Session }) {
  const [batch, setBatch] = useState<Batch>();
  const { designs, findings, notices, accepted, unlisted } = session.report.value;
  const more = unlisted.error + unlisted.warning + unlisted.note;
  const showsAccepted = !!session.folder.value.noBaseline;
  const fixable = session.list.fixable.value;
  const absent = session.about.kinds
    .filter(({ id }) => designs.some(({ skipped }) => skipped.includes(id)))
    .map(({ stem }) => `\`${stem}.txt\``);
  const remarks = [
    ...notices.filter(({ failure }) => !failure).map(({ text }) => text),
    ...(absent.length > 0 ? [`some checks were skipped, for lack of ${listed(absent)}`] : []),
    ...(more ? [`${count(more, "more finding")} will be listed as you mend these`] : []),
  ];
  return (
    <div class="summary">
      {remarks.length > 0 && (
        <div class="remarks quiet" tabIndex={0}>
          <Sentences texts={remarks} />
        </div>
      )}
      {(accepted > 0 || session.folder.value !== session.source) && (
        <label class="in-line quiet accepted">
          <input
            type="checkbox"
            checked={showsAccepted}
            onChange={(event) => session.setShowsAccepted(event.currentTarget.checked)}
          />
          Show {accepted > 0 ? `the ${count(accepted, "finding")} that` : "what"} your baseline
          accepts
        </label>
      )}
      {fixable.length > 0 && (
        <div class="buttons">
          <button onClick={() => goThroughFixes(session)}>
            Go through {count(fixable.length, "fix", "fixes")}
          </button>
          {findings.some(({ fix }) => fix?.safe) && (
            <button onClick={() => setBatch("fixAll")}>Make the safe ones…</button>
          )}
        </div>
      )}
      {findings.some((finding) => finding.mended_by_joining) && (
        <button onClick={() => setBatch("join")}>Join the fragments again…</button>
      )}
      {batch && <BatchDialog session={session} batch={batch} onClose={() => setBatch(undefined)} />}
    </div>
  );
}
