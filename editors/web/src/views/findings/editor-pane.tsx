import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileEditor } from "../../editor/file-editor";
import type { DesignFile } from "../../engine/answers";
import { LARGEST_EDITED_FILE } from "../../files/limits";
import { download } from "../../files/saving";
import { complain, notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { Refusal } from "../../text/refusal";
import { CodePage } from "../../text/code-page";
import { utf16Text } from "../../text/utf-16";
import { megabytes, shortPath } from "../../text/words";
import { RenameDialog, type Renamed } from "../dialogs/rename";
import { Icon } from "../icon";
import { Sentence } from "../sentence";
import { useAnswer } from "../use-answer";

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
function useContent(session: Session, { path, saved }: DesignFile) {
  const exported = useAnswer(() => (saved ? session.ask("exported", path) : undefined), [path]);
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
  const [renamed, setRenamed] = useState<Renamed>();
  const { bytes, refusal, wide } = useContent(session, file);
  const { path, saved } = file;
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

  async function rename(): Promise<void> {
    if (saved || !bytes) return;
    const offset = editor.current?.cursorOffset ?? 0;
    const mention = await session.ask("mention", path, offset);
    if (!mention) throw new Refusal("Click on a name in the text first, then choose Rename.");
    setRenamed({ ...mention, path });
  }

  return (
    <section
      class="editor-pane"
      aria-label="Editor"
      onKeyDown={(event) => event.key === "F2" && void rename().catch(complain)}
    >
      <div class="file-bar">
        <FileChoice session={session} file={file} />
        {saved ? (
          <>
            <span class="quiet read-only">
              <Icon name="lock" />
              <span>Shown as text, and cannot be edited here</span>
            </span>
            <button class="plain" disabled={!bytes} onClick={downloadText}>
              Download the text
            </button>
          </>
        ) : (
          <>
            <span class="quiet encoding">{file.encoding}</span>
            <button class="plain" disabled={!bytes} onClick={() => void rename().catch(complain)}>
              Rename a name…
            </button>
          </>
        )}
      </div>
      {refusal && (
        <p class="empty quiet">
          <Sentence text={refusal} />
        </p>
      )}
      {wide !== undefined && <Conversion session={session} file={file} text={wide} />}
      <div ref={parent} class="editor" />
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
