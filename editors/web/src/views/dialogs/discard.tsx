import { onDiscard } from "../../state/opening";
import { save, saveLabel } from "../../state/save";
import type { Session } from "../../state/session";
import { count } from "../../text/words";
import { Dialog } from "./dialog";

export function DiscardDialog({ session }: { session: Session }) {
  const leave = onDiscard.value;
  // After a download the page stays, since only the user can tell that it arrived.
  const saveAndLeave = async () => {
    await save(session);
    if (session.unsaved.value.size === 0) leave?.();
  };
  return (
    <Dialog
      title="Leave without saving?"
      closeLabel="Keep working"
      other={{ label: "Discard my changes", run: () => leave?.() }}
      action={{ label: saveLabel(session), run: () => void saveAndLeave() }}
      onClose={() => (onDiscard.value = undefined)}
    >
      <p>
        You have changed {count(session.unsaved.value.size, "file")} in {session.source.name}. If
        you leave now, those changes are lost
        {session.downloaded.size > 0 && ", but for what you have in your downloads"}.
      </p>
    </Dialog>
  );
}
