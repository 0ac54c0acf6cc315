import type { Comparison, KeyChange, RecordChange } from "../../engine/record-answers";
import type { Session } from "../../state/session";
import type { ChangedLine } from "../../text/difference";
import { capitalised, number, placeName } from "../../text/words";
import { Caution, Lines } from "../change-view";
import { Icon } from "../icon";
import { PlaceLink, RecordLink } from "../links";
import { Paged } from "../paged";
import { Sentence } from "../sentence";

function linesOf({ key, old, new: now, diff }: KeyChange): ChangedLine[] {
  const setting = (type: ChangedLine["type"], value: string | null) =>
    value === null ? [] : [{ type, text: `${key} = ${value}` }];
  if (diff === undefined) return [...setting("removed", old), ...setting("added", now)];
  const marked = (line: string): ChangedLine => ({
    type: line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "kept",
    text: line === "..." ? "…" : line.slice(1),
  });
  return [{ type: "kept", text: `${key}:` }, ...diff.split("\n").slice(0, -1).map(marked)];
}

function Record({ session, record }: { session: Session; record: RecordChange }) {
  const { change, name, keys = [] } = record;
  return (
    <>
      <div class="change-file">
        {capitalised(change)} {session.kind(record.kind)?.noun}{" "}
        {change === "removed" ? (
          <code>{name}</code>
        ) : (
          <RecordLink session={session} record={record} />
        )}
      </div>
      <Lines lines={keys.flatMap(linesOf)} />
    </>
  );
}

function totalsOf({ records, findings_added: added, findings_removed: gone }: Comparison): string {
  const amounts = ["added", "removed", "changed"].map(
    (how) => `${number(records.filter(({ change }) => change === how).length)} ${how}`,
  );
  return [
    records.length > 0 ? `Records: ${amounts.join(", ")}.` : "The records are the same.",
    added.length + gone.length > 0
      ? `Findings: ${number(added.length)} new, ${number(gone.length)} gone.`
      : "The findings are the same.",
  ].join(" ");
}

export function Differences({ session, comparison }: { session: Session; comparison: Comparison }) {
  const { records, findings_added, findings_removed, notes } = comparison;
  const findings = (title: string, all: typeof findings_added, isHere: boolean) =>
    all.length > 0 && (
      <>
        <h3 class="sheet-heading">{title}</h3>
        <Paged items={all} first={20} noun="finding">
          {(finding) => (
            <p class="compared-finding">
              <Icon name={isHere ? finding.severity : "tick"} />
              <span>
                <Sentence text={finding.problem} />{" "}
                {isHere ? (
                  <PlaceLink session={session} place={finding} />
                ) : (
                  <span class="quiet">{placeName(finding)}</span>
                )}
              </span>
            </p>
          )}
        </Paged>
      </>
    );
  return (
    <>
      <p class="totals">{totalsOf(comparison)}</p>
      {notes.map((text) => (
        <Caution text={text} />
      ))}
      <div class="change">
        <Paged items={records} first={40} noun="record">
          {(record) => <Record session={session} record={record} />}
        </Paged>
      </div>
      {findings("New findings", findings_added, true)}
      {findings("Findings that are gone", findings_removed, false)}
    </>
  );
}
