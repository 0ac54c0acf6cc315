import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../engine/answers";
import { type Group, worstSeverity } from "../../state/finding-list";
import type { Session } from "../../state/session";
import { fileName, number } from "../../text/words";
import { Caution } from "../change-view";
import { Icon } from "../icon";
import { Sentence } from "../sentence";

/** Rows drawn at a time. More would make typing lag. */
const PAGE = 200;
/** With more findings than this, groups start closed, and the list reads as a summary. */
const FEW = 25;

function Row({ session, finding }: { session: Session; finding: Finding }) {
  const { list } = session;
  const { severity, problem, record_name, file, line, fix } = finding;
  const isSelected = list.selected.value === finding;
  const where = [
    `Line ${line}`,
    list.grouping.value !== "record" && record_name,
    list.grouping.value !== "file" && fileName(file),
  ];
  return (
    <button
      class="row finding"
      data-rule={finding.rule}
      tabIndex={isSelected ? 0 : -1}
      aria-current={isSelected}
      // A click that no pointer made is Enter, which moves on to the text.
      onClick={(event) => session.select(finding, event.detail === 0)}
      onFocus={() => isSelected || session.select(finding)}
    >
      <Icon name={severity} />
      <span class="problem">
        <span class="unseen">{severity}: </span>
        <Sentence text={problem} />
      </span>
      <span class="where">
        <span>{where.filter(Boolean).join(" · ")}</span>
        {fix && <span class="tag">fix</span>}
      </span>
    </button>
  );
}

function moveFocus(event: KeyboardEvent, container: HTMLElement): void {
  const rows = Array.from(container.querySelectorAll<HTMLElement>(".row"));
  const at = rows.findIndex((row) => row === event.target);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  rows[next]?.focus();
}

function Empty({ session }: { session: Session }) {
  const { findings, notices, designs, accepted } = session.report.value;
  if (findings.length > 0) return <p class="empty quiet">No finding fits these filters.</p>;
  if (notices.some(({ failure }) => failure)) return null;
  if (designs.every(({ unchecked }) => unchecked))
    return <Caution text={designs[0]?.unchecked ?? ""} isFailure />;
  const isPartial =
    notices.length > 0 ||
    designs.some(({ unchecked, skipped }) => !!unchecked || skipped.length > 0);
  return (
    <div class="empty">
      <Icon name={isPartial ? "note" : "tick"} />
      <h2>Nothing to mend{isPartial && " in what was checked"}</h2>
      <p class="quiet">
        dclint found no {accepted > 0 && "new"} faults. It will keep checking as you type.
      </p>
    </div>
  );
}

export function Groups({ session }: { session: Session }) {
  const { list, report } = session;
  const container = useRef<HTMLDivElement>(null);
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [limit, setLimit] = useState(PAGE);
  const groups = list.groups.value;
  const selected = list.selected.value;
  const current = groups.find(({ findings }) => selected && findings.includes(selected));
  const choose = (title: string, isOpen: boolean) =>
    setChoices((others) => new Map(others).set(title, isOpen));

  useEffect(() => {
    if (current) choose(current.title, true);
  }, [current?.title, session.target.value]);
  useEffect(() => {
    container.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [session.target.value, selected?.fingerprint, current && choices.get(current.title)]);

  const section = ({ title, findings }: Group, index: number) => {
    const isOpen = choices.get(title) ?? (list.inOrder.value.length <= FEW || groups.length === 1);
    const reach = Math.max(limit, selected ? findings.indexOf(selected) + 2 : 0);
    const summary =
      list.grouping.value === "rule" && session.about.rules.find(({ id }) => id === title)?.summary;
    const isTabStop = current ? current.title === title && !isOpen : index === 0;
    return (
      <div key={title} class="group">
        <button
          class="row group-title"
          tabIndex={isTabStop ? 0 : -1}
          aria-expanded={isOpen}
          onClick={() => choose(title, !isOpen)}
        >
          <Icon name="down" />
          <span>
            {title}
            {summary && (
              <small>
                <Sentence text={summary} />
              </small>
            )}
          </span>
          <span class="amount">
            {!isOpen && <Icon name={worstSeverity(findings)} />}
            {number(findings.length)}
          </span>
        </button>
        {isOpen &&
          findings.slice(0, reach).map((finding) => <Row session={session} finding={finding} />)}
        {isOpen && findings.length > reach && more(reach)}
      </div>
    );
  };
  const more = (shown: number) => (
    <button class="row more" onClick={() => setLimit(shown + PAGE)}>
      Show more
    </button>
  );

  const reach = Math.max(limit, current ? groups.indexOf(current) + 1 : 0);
  return (
    <div
      ref={container}
      class="groups"
      onKeyDown={(event) => moveFocus(event, event.currentTarget)}
    >
      {report.value.notices
        .slice(0, PAGE)
        .map(({ text, failure }) => failure && <Caution text={text} isFailure />)}
      {groups.slice(0, reach).map(section)}
      {groups.length > reach && more(reach)}
      {groups.length === 0 && <Empty session={session} />}
    </div>
  );
}
