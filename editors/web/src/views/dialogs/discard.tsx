import { onDiscard } from "../../state/opening";
import type { Session } from "../../state/session";
import { count } from "../../text/words";
import { Dialog } from "./dialog";

export function DiscardDialog({ session }: { session: Session }) {
  return (
    <Dialog
      title="Leave without saving?"
      closeLabel="Keep working"
      action={{ label: "Discard my changes", run: () => onDiscard.value?.() }}
      onClose={() => (onDiscard.value = undefined)}
    >
      <p>
        You have changed {count(session.unsaved.value.size, "file")} in {session.source.name}. If
        you leave now, those changes are lost.
      </p>
    </Dialog>
  );
}
