/** The tabs, in order. Each view stays mounted and hides itself, so it keeps its place. */
import type { FunctionComponent } from "preact";
import type { Session, ViewName } from "../state/session";
import { ClassesView } from "./classes/classes-view";
import { FindingsView } from "./findings/findings-view";

interface View {
  name: ViewName;
  label: string;
  Content: FunctionComponent<{ session: Session }>;
}

export const VIEWS: View[] = [
  { name: "findings", label: "Findings", Content: FindingsView },
  { name: "classes", label: "Classes", Content: ClassesView },
];
