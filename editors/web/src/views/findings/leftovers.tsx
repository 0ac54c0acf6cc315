import type { Session } from "../../state/session";
import { LineRemark } from "../change-view";
import { IconButton } from "../icon";
import { Paged } from "../paged";
import { Marked } from "../sentence";

/** After a rename or a copy, the lines that only mention the old name. They stay while they are mended. */
export function Leftovers({ session }: { session: Session }) {
  const { leftovers, root } = session;
  if (!leftovers.value) return null;
  const onOpen = (file: string, line: number) => session.showLine(file, line, leftovers.value?.of);
  return (
    <div class="leftovers">
      <h2>
        <Marked text={leftovers.value.title} />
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
