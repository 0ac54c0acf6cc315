import { useState } from "preact/hooks";
import { about, openPasted } from "../../state/opening";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

const EXAMPLE = "\\(BEGIN)\nname = Ranger\nBaseclass = ranger\n\\(END)";

export function PasteDialog(props: { text: string; onClose: () => void }) {
  const [text, setText] = useState(props.text);
  const [id, setId] = useState("class");
  const kinds = useAnswer(() => about, []).value?.kinds ?? [];
  const kind = kinds.find((other) => other.id === id);
  const run = () => {
    if (kind) openPasted(text.replaceAll("\r\n", "\n"), kind);
  };
  return (
    <Dialog
      title={`Paste ${id === "class" ? "a class" : "some text"}`}
      action={{ label: "Check it", disabled: !kind || !text.trim(), run }}
      onClose={props.onClose}
    >
      <textarea
        aria-label="The text to check"
        rows={11}
        spellcheck={false}
        placeholder={EXAMPLE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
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
