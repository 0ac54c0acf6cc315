import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listDropped } from "../files/entries";
import { isOpening, onDiscard, openListing, pasted, session } from "../state/opening";
import { noticeChangesOnDisk } from "../state/save";
import { DiscardDialog } from "./dialogs/discard";
import { PasteDialog } from "./dialogs/paste";
import { Header } from "./header";
import { NoticeBar } from "./notice-bar";
import { onShortcut } from "./shortcuts";
import { VIEWS } from "./views";
import { Welcome } from "./welcome";

/** Whether files are being held over the window. Dropping them opens them. */
function useDropping(): boolean {
  const depth = useSignal(0);
  useEffect(() => {
    const withFiles = (handle: (transfer: DataTransfer) => void) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
    };
    window.ondragenter = withFiles(() => depth.value++);
    window.ondragleave = withFiles(() => depth.value--);
    window.ondragover = withFiles((transfer) => (transfer.dropEffect = "copy"));
    window.ondrop = withFiles((transfer) => {
      depth.value = 0;
      openListing(() => listDropped(transfer));
    });
  }, []);
  return depth.value > 0;
}

export function App() {
  const design = session.value;
  const isDropping = useDropping();

  useEffect(() => addEventListener("keydown", onShortcut), []);
  useEffect(() => {
    window.onfocus = design ? () => noticeChangesOnDisk(design) : null;
  }, [design]);
  useSignalEffect(() => {
    const isUnsaved = !!session.value?.unsaved.value.size;
    window.onbeforeunload = isUnsaved ? (event) => event.preventDefault() : null;
    const name = session.value ? `${session.value.source.name} – ` : "";
    document.title = `${isUnsaved ? "• " : ""}${name}dclint`;
  });

  return (
    <>
      <Header session={design} />
      {design ? (
        <main key={design} tabIndex={-1}>
          <h1 class="unseen">{design.source.name}</h1>
          {VIEWS.map(({ Content }) => (
            <Content session={design} />
          ))}
        </main>
      ) : (
        <Welcome />
      )}
      <NoticeBar />
      {onDiscard.value && design && <DiscardDialog session={design} />}
      {pasted.value !== undefined && <PasteDialog text={pasted.value} />}
      {isDropping && <div class="veil">Drop to check it</div>}
      {isOpening.value && (
        <div class="veil slow" role="status">
          Reading the design…
        </div>
      )}
    </>
  );
}
