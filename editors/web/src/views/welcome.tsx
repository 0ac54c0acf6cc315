import { useEffect } from "preact/hooks";
import { openDemo, openListing, pasted, pickFolder } from "../state/opening";
import { Icon } from "./icon";
import { Pickers } from "./pickers";

export function Welcome() {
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
          <Pickers onChosen={openListing} pickFolder={(fallBack) => void pickFolder(fallBack)} />
          <button onClick={() => (pasted.value = "")}>Paste a class…</button>
        </div>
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
