import type { Change } from "../engine/questions";
import type { ChangedLine } from "../text/difference";
import { count, shortPath } from "../text/words";
import { Icon } from "./icon";
import { Sentence } from "./sentence";
import type { Answered } from "./use-answer";

const MOST_FILES = 30;
const MOST_NOTICES = 20;

function Line({ line: { type, number, pieces } }: { line: ChangedLine }) {
  const Changed = type === "added" ? "ins" : "del";
  return (
    <div class={`changed-line ${type}`}>
      <span class="line-number">{number}</span>
      <span role="img" aria-label={type}>
        {type === "added" ? "+" : "−"}
      </span>
      <span>{pieces.map(({ text, changed }) => (changed ? <Changed>{text}</Changed> : text))}</span>
    </div>
  );
}

export function Caution({ text, isFailure }: { text: string; isFailure?: boolean }) {
  return (
    <p class={isFailure ? "caution failure" : "caution"}>
      <Icon name={isFailure ? "error" : "note"} />
      <span>
        <Sentence text={text} />
      </span>
    </p>
  );
}

interface ChangeProps {
  change: Answered<Change>;
  root: string;
  /** The file that goes without saying, if it is the only one. */
  here?: string;
}

/** The lines that a change would take out and put in, or why it cannot be made. */
export function ChangeView({ change: { value, refusal }, root, here }: ChangeProps) {
  if (refusal) return <Caution text={refusal} isFailure />;
  if (!value) return null;
  const { files, notices } = value;
  return (
    <>
      {notices.slice(0, MOST_NOTICES).map(({ text, failure }) => (
        <Caution text={text} isFailure={failure} />
      ))}
      {notices.length > MOST_NOTICES && (
        <p class="quiet">and {count(notices.length - MOST_NOTICES, "more remark")}</p>
      )}
      <div class="change">
        {files.slice(0, MOST_FILES).map(({ path, lines, more }) => (
          <>
            {(files.length > 1 || path !== here) && (
              <div class="change-file">{shortPath(path, root)}</div>
            )}
            {lines.map((line) => (
              <Line line={line} />
            ))}
            {lines.length === 0 && <div class="change-more">Only the line ends change.</div>}
            {more > 0 && <div class="change-more">and {count(more, "more line")}</div>}
          </>
        ))}
        {files.length > MOST_FILES && (
          <div class="change-more">and {count(files.length - MOST_FILES, "more file")}</div>
        )}
      </div>
    </>
  );
}
