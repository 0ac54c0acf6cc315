/** The tabs, in order. Each view hides itself, so that it can keep its place. */
import type { FunctionComponent } from "preact";
import type { Session, ViewName } from "../state/session";
import { ChangesView } from "./changes/changes-view";
import { ClassesView } from "./classes/classes-view";
import { FindingsView } from "./findings/findings-view";
import { RecordsView } from "./records/records-view";

interface View {
  name: ViewName;
  label: string;
  Content: FunctionComponent<{ session: Session }>;
}

export const VIEWS: View[] = [
  { name: "findings", label: "Findings", Content: FindingsView },
  { name: "classes", label: "Classes", Content: ClassesView },
  { name: "records", label: "Records", Content: RecordsView },
  { name: "changes", label: "Changes", Content: ChangesView },
];
