import { useEffect, useRef } from "preact/hooks";
import { listFiles } from "../files/entries";
import { openDemo, openListing, pasted, pickFolder } from "../state/opening";
import { Icon } from "./icon";

function openChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const files = Array.from(input.files ?? []);
  // Otherwise choosing the same files again would do nothing.
  input.value = "";
  openListing(() => listFiles(files));
}

export function Welcome() {
  const folderInput = useRef<HTMLInputElement>(null);
  const filesInput = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      if (document.querySelector("dialog[open]")) return;
      // Otherwise the browser would go on to paste into the dialog's field.
      event.preventDefault();
      pasted.value = event.clipboardData?.getData("text");
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  return (
    <main class="welcome">
      <h1>Check your Dungeon Craft design</h1>
      <p class="lead">
        See what the editor and the game will really do with your classes, races, items, spells and
        scripts, and mend it before your players find out.
      </p>

      <section class="drop-zone" aria-label="Open a design">
        <Icon name="folder" />
        <h2>Drop your design's folder here</h2>
        <p class="quiet">A zip, or a few files such as classes.txt, will do as well.</p>
        <div class="buttons">
          <button
            class="primary"
            onClick={() => void pickFolder(() => folderInput.current?.click())}
          >
            Choose a folder…
          </button>
          <button onClick={() => filesInput.current?.click()}>Choose files or a zip…</button>
          <button onClick={() => (pasted.value = "")}>Paste a class…</button>
        </div>
        <input
          ref={folderInput}
          type="file"
          hidden
          onChange={openChosen}
          {...{ webkitdirectory: true }}
        />
        <input ref={filesInput} type="file" hidden multiple onChange={openChosen} />
      </section>

      <p>
        No design at hand?{" "}
        <button class="link" onClick={openDemo}>
          Try the demo
        </button>
      </p>
      <p class="quiet privacy">
        <Icon name="lock" />
        Your files stay on this computer, and nothing changes until you save.
      </p>
    </main>
  );
}
