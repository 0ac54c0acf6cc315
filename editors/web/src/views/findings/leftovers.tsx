import type { Session } from "../../state/session";
import { LineRemark } from "../change-view";
import { IconButton } from "../icon";
import { Paged } from "../paged";

/** After a rename, the lines that may still mean the old name. They stay while they are mended. */
export function Leftovers({ session }: { session: Session }) {
  const { leftovers, root } = session;
  if (!leftovers.value) return null;
  const onOpen = (file: string, line: number) => session.showLine(file, line);
  return (
    <div class="leftovers">
      <h2>
        The rename left <code>{leftovers.value.name}</code> in these lines
      </h2>
      <IconButton
        icon="cross"
        label="Close the list"
        onClick={() => (leftovers.value = undefined)}
      />
      <div>
        <Paged items={leftovers.value.lines} first={50} noun="line">
          {(notice) => <LineRemark {...{ notice, root, onOpen }} />}
        </Paged>
      </div>
    </div>
  );
}
