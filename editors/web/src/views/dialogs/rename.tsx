import { useEffect, useState } from "preact/hooks";
import type { Mention } from "../../engine/answers";
import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { count } from "../../text/words";
import { ChangeView } from "../change-view";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

/** A rename checks the design again, so none is tried between two quick keys. */
const TYPING_PAUSE = 200;

export interface Renamed extends Mention {
  path: string;
}

interface RenameProps {
  session: Session;
  renamed: Renamed;
  onClose: () => void;
}

export function RenameDialog({ session, renamed, onClose }: RenameProps) {
  const { path, name, noun } = renamed;
  const [newName, setNewName] = useState(name);
  const [typed, setTyped] = useState(name);
  useEffect(() => {
    const timer = setTimeout(() => setNewName(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  const isNew = newName !== name;
  const change = useAnswer(
    () => (isNew ? session.ask("rename", path, renamed, newName) : undefined),
    [newName],
  );
  const isReady = isNew && typed === newName && change.isFresh && !!change.value;
  const run = () => {
    if (!change.value) return;
    void session.accept(`the renaming of ${name}`, change.value);
    const lines = change.value.notices.filter(({ line }) => line > 0);
    session.leftovers.value = lines.length > 0 ? { name, lines } : undefined;
    const where = count(change.value.files.length, "file");
    notice.value = { text: `Renamed \`${name}\` to \`${newName}\` in ${where}.` };
  };
  const onOpen = (file: string, line: number) => {
    onClose();
    session.showLine(file, line);
  };
  return (
    <Dialog
      title={`Rename the ${noun} “${name}”`}
      action={{ label: "Rename", disabled: !isReady, run }}
      onClose={onClose}
    >
      <label>
        New name
        <input
          value={typed}
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="rename-preview" aria-live="polite">
        {isNew ? (
          <ChangeView change={change} root={session.root} onOpen={onOpen} />
        ) : (
          <p class="quiet">
            Every line that uses the name changes with it. You will see them here.
          </p>
        )}
      </div>
    </Dialog>
  );
}
