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
    void session.accept(step, change.value);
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
