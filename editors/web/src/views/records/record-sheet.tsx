/** What a record comes to in play, and what uses it. */
import type { Asked } from "../../engine/client";
import type { RecordName, SheetRow, Use } from "../../engine/record-answers";
import type { Session } from "../../state/session";
import { count, number } from "../../text/words";
import { Caution } from "../change-view";
import { CopyButton } from "../dialogs/copy";
import { PlaceLink, RecordLink } from "../links";
import { Paged } from "../paged";
import { Marked } from "../sentence";
import { useAnswer } from "../use-answer";

interface Props {
  session: Session;
  record: RecordName;
}

function useAbout<Name extends "sheet" | "uses">({ session, record }: Props, question: Name) {
  const design = session.design.value;
  return useAnswer(
    () => session.ask(question, ...([design, record] as Asked<Name>)),
    [design, record.kind, record.name, session.files.value],
  );
}

function Rows({ session, rows }: { session: Session; rows: SheetRow[] }) {
  if (rows.length === 0) return null;
  return (
    <table class="facts">
      {rows.map(({ label, text, kind = "", names = [], unnamed = 0 }) => (
        <tr>
          <th scope="row">{label}</th>
          <td>
            <Marked text={text} />
            <div class="names">
              <Paged items={names} first={24} noun="name">
                {(name) => <RecordLink session={session} record={{ kind, name }} />}
              </Paged>
              {unnamed > 0 && <span class="quiet">{number(unnamed)} more are not listed</span>}
            </div>
          </td>
        </tr>
      ))}
    </table>
  );
}

/** For the Classes view. */
export function InPlay(props: Props) {
  return <Rows session={props.session} rows={useAbout(props, "sheet").value?.rows ?? []} />;
}

function Uses({ session, uses }: { session: Session; uses: Use[] }) {
  return (
    <div class="uses">
      <Paged items={uses} first={50} noun="place">
        {(use) => (
          <div class="use">
            <span>
              {use.kind && use.record_name && (
                <RecordLink session={session} record={{ kind: use.kind, name: use.record_name }} />
              )}{" "}
              <span class="quiet">{session.kind(use.kind)?.noun}</span>
            </span>
            <code>{use.text}</code>
            <PlaceLink session={session} place={use} />
          </div>
        )}
      </Paged>
    </div>
  );
}

function UsedBy(props: Props) {
  const { session } = props;
  const { value, refusal } = useAbout(props, "uses");
  if (refusal) return <Caution text={refusal} isFailure />;
  if (!value) return null;
  const certain = value.uses.filter((use) => use.certain);
  const others = value.uses.filter((use) => !use.certain);
  return (
    <>
      <h3 class="sheet-heading">
        Used by{certain.length > 0 && ` ${count(certain.length, "place")}`}
      </h3>
      {certain.length === 0 && <p>Nothing that was searched names it.</p>}
      <Uses session={session} uses={certain} />
      {others.length > 0 && <h3>The same word, where it may mean something else</h3>}
      <Uses session={session} uses={others} />
      {value.notes.map((text) => (
        <Caution text={text} />
      ))}
    </>
  );
}

export function RecordSheet(props: Props) {
  const { session, record } = props;
  const { value: sheet, refusal } = useAbout(props, "sheet");
  return (
    <>
      <div class="sheet-title">
        <h2>
          {record.name} <span class="quiet">{session.kind(record.kind)?.noun}</span>
        </h2>
        <div class="buttons">
          <PlaceLink session={session} place={sheet?.place} />
          {sheet?.place && <CopyButton {...props} />}
        </div>
      </div>
      {refusal && <Caution text={refusal} isFailure />}
      <Rows session={session} rows={sheet?.rows ?? []} />
      <UsedBy {...props} />
    </>
  );
}
