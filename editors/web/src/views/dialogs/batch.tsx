/** Changes that take in whole designs. They are shown first. */
import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { ChangeView } from "../change-view";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

const BATCHES = {
  fixAll: {
    title: "Make all the safe fixes?",
    lead: "A safe fix keeps what the editor stores, or mends a line in the only way possible.",
    step: "the safe fixes",
    done: "Made the safe fixes.",
  },
  join: {
    title: "Join the fragments again?",
    lead: "Each joined file is rebuilt from its folder. What is only in the joined file is lost.",
    step: "the joining",
    done: "Rebuilt the joined files.",
  },
  export: {
    title: "Turn the saved databases into text?",
    lead: "Each database that has only a .dat file gets a text file beside it, which you can edit here and then import in the Dungeon Craft editor. The .dat files stay as they are.",
    step: "the turning into text",
    done: "Made the text files.",
  },
};

export type Batch = keyof typeof BATCHES;

interface Props {
  session: Session;
  batch: Batch;
  onClose: () => void;
}

export function BatchDialog({ session, batch, onClose }: Props) {
  const { title, lead, step, done } = BATCHES[batch];
  const change = useAnswer(() => session.ask(batch), []);
  const run = () => {
    if (!change.value) return;
    session.list.select(undefined);
    // A .dat file's text takes over from it.
    const file = change.value.files[0]?.path ?? "";
    const showText = () => (session.target.value = { file, start: 0, end: 0 });
    void session.accept(step, change.value, batch === "export" ? showText : undefined);
    notice.value = { text: `${done} They are not saved yet.` };
  };
  return (
    <Dialog
      title={title}
      action={{ label: "Make these changes", disabled: !change.value?.files.length, run }}
      onClose={onClose}
    >
      <p class="quiet">{lead}</p>
      <ChangeView change={change} root={session.root} />
    </Dialog>
  );
}
