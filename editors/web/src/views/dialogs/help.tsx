import { about } from "../../state/opening";
import { KEYS } from "../shortcuts";
import { useAnswer } from "../use-answer";
import { Dialog } from "./dialog";

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const version = useAnswer(() => about, []).value?.version;
  return (
    <Dialog title={`dclint ${version ?? ""}`} onClose={onClose}>
      <p>
        This page checks the databases of a Dungeon Craft design. It works without the internet and
        sends nothing anywhere. After saving a text file, import it in the Dungeon Craft editor, so
        that the game gets your changes.
      </p>
      <table class="keys">
        {KEYS.map(([keys, meaning]) => (
          <tr>
            <th scope="row">{keys}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </table>
      <details>
        <summary>Licences</summary>
        <pre class="licences">{document.getElementById("licences")?.textContent}</pre>
      </details>
    </Dialog>
  );
}
