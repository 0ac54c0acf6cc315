import { capitalised } from "../text/words";

const STARTS_WITH_A_FILE = /^\S*\w\.(txt|dat|json)\b/;

/** Where a message names the command for it, the page has a button. */
function quoted(words: string) {
  return words === "dclint export FOLDER" ? <strong>Turn into text…</strong> : <code>{words}</code>;
}

/** The libraries put what a design says in backticks. It is shown as code, and always as text. */
export function Marked({ text }: { text: string }) {
  const parts = text.split("`");
  if (parts.length % 2 === 0) return <>{text}</>;
  return <>{parts.map((part, index) => (index % 2 ? quoted(part) : part))}</>;
}

/** A library's message, which has neither a capital nor a full stop of its own. */
export function Sentence({ text }: { text: string }) {
  return (
    <Marked
      text={
        (STARTS_WITH_A_FILE.test(text) ? text : capitalised(text)) +
        (/[.?!…]$|^$/.test(text) ? "" : ".")
      }
    />
  );
}

export function Sentences({ texts }: { texts: string[] }) {
  if (texts.length === 0) return null;
  return (
    <ul class="sentences">
      {texts.map((text) => (
        <li>
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}
