import type { Session } from "../../state/session";
import { Detail } from "./detail";
import { EditorPane } from "./editor-pane";
import { Filters } from "./filters";
import { FirstSteps } from "./first-steps";
import { Groups } from "./groups";
import { Leftovers } from "./leftovers";
import { Summary } from "./summary";

export function FindingsView({ session }: { session: Session }) {
  return (
    <div class="view findings-view" hidden={session.view.value !== "findings"}>
      <section class="sidebar" aria-label="Findings">
        <Leftovers session={session} />
        <FirstSteps session={session} />
        {session.report.value.findings.length > 0 && <Filters session={session} />}
        <Groups session={session} />
        <Summary session={session} />
      </section>
      <div class="work">
        <EditorPane session={session} />
        <Detail session={session} />
      </div>
    </div>
  );
}
