import type { Notice } from "../engine/answers";
import type { Change } from "../engine/questions";
import { type ChangedLine, piecesOf } from "../text/difference";
import { shortPath } from "../text/words";
import { Icon } from "./icon";
import { Paged } from "./paged";
import { Sentence } from "./sentence";
import type { Answered } from "./use-answer";

type Opener = (file: string, line: number) => void;

function Line({ type, number, pieces }: ChangedLine & { pieces: ReturnType<typeof piecesOf> }) {
  const Changed = type === "added" ? "ins" : "del";
  return (
    <div class={`changed-line ${type}`}>
      <span class="line-number">{number}</span>
      <span role="img" aria-label={type}>
        {{ added: "+", removed: "−", kept: "" }[type]}
      </span>
      <span>{pieces.map(({ text, changed }) => (changed ? <Changed>{text}</Changed> : text))}</span>
    </div>
  );
}

export function Lines({ lines }: { lines: ChangedLine[] }) {
  return (
    <Paged items={lines} first={60} noun="line">
      {(line, index) => <Line {...line} pieces={piecesOf(lines, index)} />}
    </Paged>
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

function shortRemark(text: string, root: string): string {
  return shortPath(text.replace(/^\.\//, ""), root);
}

/** A remark on one line, which leads there. */
export function LineRemark({
  notice,
  root,
  onOpen,
}: {
  notice: Notice;
  root: string;
  onOpen: Opener;
}) {
  return (
    <button
      type="button"
      class="link line-remark"
      onClick={() => onOpen(notice.file ?? "", notice.line)}
    >
      {shortRemark(notice.text, root)}
    </button>
  );
}

interface ChangeProps {
  change: Answered<Change>;
  root: string;
  /** The file that goes without saying, if it is the only one. */
  here?: string;
  onOpen?: Opener;
}

/** The lines that a change would take out and put in, or why it cannot be made. */
export function ChangeView({ change: { value, refusal }, root, here, onOpen }: ChangeProps) {
  if (refusal) return <Caution text={refusal} isFailure />;
  if (!value) return null;
  const { files, notices } = value;
  return (
    <>
      <Paged items={notices.filter((notice) => !notice.mention)} first={20} noun="remark">
        {({ text, failure }) => <Caution text={shortRemark(text, root)} isFailure={failure} />}
      </Paged>
      {onOpen && (
        <Paged items={notices.filter(({ mention }) => mention)} first={3} noun="mention">
          {(notice) => <LineRemark {...{ notice, root, onOpen }} />}
        </Paged>
      )}
      <div class="change">
        <Paged items={files} first={30} noun="file">
          {({ path, lines, isNew }) => (
            <>
              {(files.length > 1 || path !== here) && (
                <div class="change-file">
                  {shortPath(path, root)} {isNew && <span class="tag">new</span>}
                </div>
              )}
              {lines && <Lines lines={lines} />}
              {lines?.length === 0 && <div class="change-more">Only the line ends change.</div>}
            </>
          )}
        </Paged>
      </div>
    </>
  );
}
