/** A new record that plays as another does, as `dclint copy` makes it. */
import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { RecordName } from "../../engine/record-answers";
import { notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { ChangeView } from "../change-view";
import { useAnswer, useSettled } from "../use-answer";
import { useExportable } from "../use-exportable";
import { BatchDialog } from "./batch";
import { Dialog } from "./dialog";

/** The game knows these by their names, so a copy would do nothing. */
const UNCOPIED = ["ability", "special-ability"];

interface Props {
  session: Session;
  record: RecordName;
}

function Field({ label, text }: { label: string; text: Signal<string> }) {
  return (
    <label>
      {label}
      <input
        value={text.value}
        spellcheck={false}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </label>
  );
}

interface DialogProps extends Props {
  /** What is typed outlasts the dialog, which makes way for that of the export. */
  typed: Record<"name" | "baseclass", Signal<string>>;
  onExport: () => void;
  onClose: () => void;
}

function CopyDialog({ session, record, typed, onExport, onClose }: DialogProps) {
  const noun = session.kind(record.kind)?.noun ?? "";
  const [name, baseclass] = [useSettled(typed.name.value), useSettled(typed.baseclass.value)];
  const isExportable = useExportable(session);
  const change = useAnswer(
    () => (name ? session.ask("copy", session.design.value, record, name, baseclass) : undefined),
    [name, baseclass],
  );
  const isSettled = typed.name.value === name && typed.baseclass.value === baseclass;
  const isReady = isSettled && change.isFresh && !!change.value;
  const run = () => {
    if (!change.value) return;
    const made = change.value.notices.find(({ line, mention }) => line > 0 && !mention);
    typed.name.value = typed.baseclass.value = "";
    session.list.select(undefined);
    void session.accept(`the making of ${name}`, change.value, () => {
      if (made?.file) session.showLine(made.file, made.line);
      notice.value = { text: `Made the ${noun} \`${name}\`. Make it your own, and then save.` };
    });
    session.listMentions("These lines speak only of the original", change.value);
  };
  return (
    <Dialog
      title={`New ${noun} from “${record.name}”`}
      action={{ label: `Make the ${noun}`, disabled: !isReady, run }}
      other={isExportable ? { label: "Turn into text…", run: onExport } : undefined}
      onClose={onClose}
    >
      <div class="fields">
        <Field label="Its name" text={typed.name} />
        {record.kind === "class" && (
          <Field
            label="A name for a baseclass of its own, if you want one"
            text={typed.baseclass}
          />
        )}
      </div>
      <div class="rename-preview" aria-live="polite" tabIndex={0}>
        {name ? (
          <ChangeView change={change} root={session.root} />
        ) : (
          <p class="quiet">
            The copy plays as the original does, until you change it.
            {record.kind === "class" &&
              " Levels, hit dice, spells and races belong to the baseclass, so to change those, give it one of its own."}
            {isExportable &&
              " A database that has only a .dat file must be turned into text first."}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function CopyButton({ session, record }: Props) {
  const [isCopying, setCopying] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const typed = { name: useSignal(""), baseclass: useSignal("") };
  if (UNCOPIED.includes(record.kind)) return null;
  const resume = () => {
    setExporting(false);
    setCopying(true);
  };
  return (
    <>
      <button onClick={() => setCopying(true)}>
        New {session.kind(record.kind)?.noun} from this one…
      </button>
      {isCopying && (
        <CopyDialog
          {...{ session, record, typed }}
          onExport={() => setExporting(true)}
          onClose={() => setCopying(false)}
        />
      )}
      {isExporting && !isCopying && (
        <BatchDialog session={session} batch="export" onClose={resume} />
      )}
    </>
  );
}
