import { useState } from "preact/hooks";
import { closeDesign } from "../state/opening";
import { save, saveLabel } from "../state/save";
import type { Session } from "../state/session";
import { switchTheme } from "../state/theme";
import { HelpDialog } from "./dialogs/help";
import { HistoryDialog } from "./dialogs/history";
import { Icon, IconButton } from "./icon";
import { VIEWS } from "./views";

function Views({ session: { view } }: { session: Session }) {
  return (
    <nav aria-label="Views">
      {VIEWS.map(({ name, label }) => (
        <button aria-current={view.value === name && "page"} onClick={() => (view.value = name)}>
          {label}
        </button>
      ))}
    </nav>
  );
}

function SavedChanges({ session }: { session: Session }) {
  const [isOpen, setOpen] = useState(false);
  if (session.homes.length === 0) return null;
  return (
    <>
      <button class="plain" onClick={() => setOpen(true)}>
        History…
      </button>
      {isOpen && <HistoryDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

function Changes({ session }: { session: Session }) {
  const [done, undone] = [session.history.done.value.at(-1), session.history.undone.value.at(-1)];
  const unsaved = session.unsaved.value.size;
  return (
    <>
      <IconButton
        icon="undo"
        label={`Undo ${done?.label ?? ""}`.trim()}
        disabled={!done}
        onClick={() => session.undo()}
      />
      <IconButton
        icon="redo"
        label={`Redo ${undone?.label ?? ""}`.trim()}
        disabled={!undone}
        onClick={() => session.redo()}
      />
      <button
        class={unsaved > 0 ? "primary save" : "save"}
        aria-disabled={unsaved === 0}
        onClick={() => void save(session)}
      >
        {saveLabel(session)}
      </button>
    </>
  );
}

export function Header({ session }: { session?: Session }) {
  const [isHelping, setHelping] = useState(false);
  return (
    <header>
      <span class="brand">
        <Icon name="gate" />
        <span>dclint</span>
      </span>
      {session && (
        <>
          <Views session={session} />
          <span class="design-name">{session.source.name}</span>
          <button class="plain" onClick={closeDesign}>
            Open another…
          </button>
          <SavedChanges session={session} />
          <Changes session={session} />
        </>
      )}
      <span class="extras">
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        <IconButton icon="help" label="Help" onClick={() => setHelping(true)} />
      </span>
      {isHelping && <HelpDialog onClose={() => setHelping(false)} />}
    </header>
  );
}
