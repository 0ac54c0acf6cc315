import { useState } from "preact/hooks";
import type { Mention } from "../../engine/answers";
import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { count } from "../../text/words";
import { ChangeView } from "../change-view";
import { useAnswer, useSettled } from "../use-answer";
import { Dialog } from "./dialog";

interface RenameProps {
  session: Session;
  renamed: Mention;
  onClose: () => void;
}

export function RenameDialog({ session, renamed, onClose }: RenameProps) {
  const { name, noun } = renamed;
  const [typed, setTyped] = useState(name);
  const newName = useSettled(typed);
  const isNew = newName !== name;
  const change = useAnswer(
    () => (isNew ? session.ask("rename", session.design.value, renamed, newName) : undefined),
    [newName],
  );
  const isReady = isNew && typed === newName && change.isFresh && !!change.value;
  const run = () => {
    if (!change.value) return;
    void session.accept(`the renaming of ${name}`, change.value);
    session.listMentions(`The rename left \`${name}\` in these lines`, change.value);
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
      <div class="rename-preview" aria-live="polite" tabIndex={0}>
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
