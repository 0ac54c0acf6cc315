/** The changes that were saved in the design, by this page or by the command. */
import type { PastChange } from "../../engine/history-answers";
import { undoOnDisk } from "../../state/save";
import type { Session } from "../../state/session";
import { count, listed, shortPath } from "../../text/words";
import { Caution } from "../change-view";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

const MOST_NAMED = 4;

const time = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function Row({ change, root }: { change: PastChange; root: string }) {
  const { run, command, files, is_unfinished } = change;
  const names = files.map((path) => shortPath(path, root));
  return (
    <tr>
      <th scope="row">{time.format(Math.min(Math.max(run / 1000, 0), 8e15))}</th>
      <td>
        {command ?? "dclint"}
        {is_unfinished && " (unfinished)"}
      </td>
      <td class="quiet">
        {names.length > MOST_NAMED ? count(names.length, "file") : listed(names)}
      </td>
    </tr>
  );
}

export function HistoryDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { value: changes, refusal } = useAnswer(() => session.diskHistory.list(session.homes), []);
  const last = changes?.filter(({ run }) => run === changes[0]?.run) ?? [];
  const isUnsaved = session.unsaved.value.size > 0;
  return (
    <Dialog
      title="The design's saved changes"
      closeLabel="Close"
      action={{
        label: "Undo the last one",
        disabled: last.length === 0 || isUnsaved,
        run: () => void undoOnDisk(session, last),
      }}
      onClose={onClose}
    >
      <p class="quiet">
        {changes?.length === 0
          ? "There are none yet. What you save here, and what the dclint program changes, can be undone later."
          : "The last one is first. Undoing it changes the files on disk at once, and cannot be redone."}
      </p>
      {refusal && <Caution text={refusal} isFailure />}
      {last.length > 0 && isUnsaved && (
        <Caution text="You have unsaved changes. Take them back with Ctrl+Z first, or open the design again" />
      )}
      <table class="keys">
        {changes?.map((change) => (
          <Row change={change} root={session.root} />
        ))}
      </table>
    </Dialog>
  );
}
