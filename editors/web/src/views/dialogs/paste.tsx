import { useRef, useState } from "preact/hooks";
import { reasonFor } from "../../state/notice";
import { about, openPasted, pasted } from "../../state/opening";
import { Unwritable } from "../../text/unwritable";
import { Caution } from "../change-view";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

const EXAMPLE = "\\(BEGIN)\nname = Ranger\nBaseclass = ranger\n\\(END)";

export function PasteDialog(props: { text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(props.text.replace(/\r\n?/g, "\n"));
  const [refusal, setRefusal] = useState<{ text: string; reason: string }>();
  const [id, setId] = useState("class");
  const kinds = useAnswer(() => about, []).value?.kinds ?? [];
  const kind = kinds.find((other) => other.id === id);
  const refuse = (error: unknown) => {
    setRefusal({ text, reason: reasonFor(error) });
    if (!(error instanceof Unwritable)) return;
    // Taking the focus scrolls to the selection.
    field.current?.blur();
    field.current?.setSelectionRange(error.start, error.end);
    field.current?.focus();
  };
  const run = () => {
    if (kind) openPasted(text, kind).catch(refuse);
  };
  return (
    <Dialog
      title={`Paste ${id === "class" ? "a class" : "some text"}`}
      action={{ label: "Check it", disabled: !kind || !text.trim(), run, staysOpen: true }}
      onClose={() => (pasted.value = undefined)}
    >
      <textarea
        ref={field}
        aria-label="The text to check"
        rows={11}
        spellcheck={false}
        placeholder={EXAMPLE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {refusal?.text === text && (
        <div role="alert">
          <Caution text={refusal.reason} isFailure />
        </div>
      )}
      <label class="in-line">
        It comes from
        <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
          {kinds.map((other) => (
            <option value={other.id}>{other.stem}.txt</option>
          ))}
        </select>
      </label>
    </Dialog>
  );
}
