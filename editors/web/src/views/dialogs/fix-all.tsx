import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { ChangeView } from "../change-view";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

export function FixAllDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const change = useAnswer(() => session.ask("fixAll"), []);
  const run = () => {
    if (!change.value) return;
    session.list.select(undefined);
    void session.accept("the safe fixes", change.value);
    notice.value = { text: "Made the safe fixes. They are not saved yet." };
  };
  return (
    <Dialog
      title="Make all the safe fixes?"
      action={{ label: "Make these changes", disabled: !change.value?.files.length, run }}
      onClose={onClose}
    >
      <p class="quiet">
        A safe fix keeps what the editor stores, or mends a line in the only way possible.
      </p>
      <ChangeView change={change} root={session.root} />
    </Dialog>
  );
}
