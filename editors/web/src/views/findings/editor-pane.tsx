import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileEditor } from "../../editor/file-editor";
import type { DesignFile, Mention } from "../../engine/answers";
import { LARGEST_EDITED_FILE } from "../../files/limits";
import { download } from "../../files/saving";
import { complain, notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { Refusal } from "../../text/refusal";
import { CodePage } from "../../text/code-page";
import { utf16Text } from "../../text/utf-16";
import { megabytes, shortPath } from "../../text/words";
import { RenameDialog } from "../dialogs/rename";
import { Icon } from "../icon";
import { Sentence } from "../sentence";
import { useAnswer } from "../use-answer";
import { LevelContent } from "./level-content";

function FileChoice({ session, file }: { session: Session; file: DesignFile }) {
  return (
    <select
      aria-label="File"
      value={file.path}
      onChange={(event) => session.show({ file: event.currentTarget.value, start: 0, end: 0 })}
    >
      {session.report.value.files.map(({ path }) => (
        <option value={path}>
          {shortPath(path, session.root) + (session.unsaved.value.has(path) ? " •" : "")}
        </option>
      ))}
    </select>
  );
}

function Conversion({ session, file, text }: { session: Session; file: DesignFile; text: string }) {
  const convert = () => {
    try {
      const bytes = CodePage.named(file.encoding).encode(text);
      session.history.change("the conversion", new Map([[file.path, bytes]]));
    } catch (error) {
      complain(error);
    }
  };
  return (
    <div class="empty">
      <p class="quiet">This file is saved as UTF-16 (“Unicode”), and cannot be edited like that.</p>
      <button onClick={convert}>Convert it to {file.encoding}</button>
    </div>
  );
}

/** The bytes to start an editor on, or why there can be none. */
function useContent(session: Session, { path, saved, level }: DesignFile) {
  const exported = useAnswer(
    () => (saved && !level ? session.ask("exported", path) : undefined),
    [path],
  );
  if (saved && !exported.isFresh) return {};
  const bytes = saved ? exported.value : session.files.value.get(path);
  if (!bytes) return { refusal: exported.refusal };
  const wide = utf16Text(bytes);
  if (wide !== undefined) return { wide };
  if (bytes.length <= LARGEST_EDITED_FILE) return { bytes };
  return {
    refusal:
      `At ${megabytes(bytes.length)}, this file is too large to edit here. ` +
      "It is still checked, and its fixes still work.",
  };
}

function Pane({ session, file }: { session: Session; file: DesignFile }) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<FileEditor | undefined>(undefined);
  const hadFocus = useRef(false);
  const [renamed, setRenamed] = useState<Mention>();
  const { bytes, refusal, wide } = useContent(session, file);
  const { path, saved, level } = file;
  const target = session.target.value;

  useLayoutEffect(() => {
    if (!bytes || !parent.current) return undefined;
    const made = (editor.current = new FileEditor(parent.current, session, file, bytes));
    if (hadFocus.current) made.focus();
    return () => {
      hadFocus.current = made.hasFocus;
      made.destroy();
      editor.current = undefined;
    };
  }, [path, !bytes]);
  useLayoutEffect(() => editor.current?.show(target), [path, !bytes, target]);

  function downloadText(): void {
    if (!bytes) return;
    const name = download(
      new Map([[path.replace(/\.\w*$/, ".txt"), bytes]]),
      session.root,
      session.source,
    );
    const text = `Look for \`${name}\` in your downloads. Before you import it, look for comments that start \`Left out\`: they say what no text can hold.`;
    notice.value = { text, stays: true };
  }

  async function withName(button: string, use: (mention: Mention) => void): Promise<void> {
    if (!bytes) return;
    const mention = await session.ask("mention", path, editor.current?.cursorOffset ?? 0);
    if (!mention) throw new Refusal(`Click on a name in the text first, then choose ${button}.`);
    session.design.value = file.design;
    use(mention);
  }
  const rename = () => saved || void withName("Rename", setRenamed).catch(complain);
  const lookUp = () => void withName("Used by", (name) => session.lookUp(name)).catch(complain);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "F2") rename();
    if (key === "F4") lookUp();
  }

  const action = (label: string, run: () => void) => (
    <button class="plain" disabled={!bytes} onClick={run}>
      {label}
    </button>
  );
  return (
    <section class="editor-pane" aria-label="Editor" onKeyDown={onKeyDown}>
      <div class="file-bar">
        <FileChoice session={session} file={file} />
        {saved ? (
          <span class="quiet read-only">
            <Icon name="lock" />
            <span>
              {level
                ? "Its names and scripts. Change them in the Dungeon Craft editor"
                : "Shown as text, and cannot be edited here"}
            </span>
          </span>
        ) : (
          <span class="quiet encoding">{file.encoding}</span>
        )}
        {!level && action("Used by", lookUp)}
        {!level && saved && action("Download the text", downloadText)}
        {!saved && action("Rename a name…", rename)}
      </div>
      {level && <LevelContent session={session} path={path} />}
      {refusal && (
        <p class="empty quiet">
          <Sentence text={refusal} />
        </p>
      )}
      {wide !== undefined && <Conversion session={session} file={file} text={wide} />}
      <div ref={parent} class="editor" hidden={level} />
      {renamed && (
        <RenameDialog session={session} renamed={renamed} onClose={() => setRenamed(undefined)} />
      )}
    </section>
  );
}

export function EditorPane({ session }: { session: Session }) {
  const file = session.openFile.value;
  return file ? <Pane session={session} file={file} /> : null;
}
