import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../engine/answers";
import { FEW, type Group, mistakeOf, worstSeverity } from "../../state/finding-list";
import type { Session } from "../../state/session";
import { count, fileName, number } from "../../text/words";
import { Caution } from "../change-view";
import { moveThroughRows } from "../focus";
import { Icon } from "../icon";
import { Sentence } from "../sentence";

/** Rows drawn at a time. More would make typing lag. */
const PAGE = 200;

function Row({ session, finding }: { session: Session; finding: Finding }) {
  const { list } = session;
  const { severity, problem, record_name, file, line, site, fix } = finding;
  const isSelected = list.selected.value === finding;
  const where = [
    !site && `Line ${line}`,
    list.grouping.value !== "record" && record_name,
    (list.grouping.value !== "file" || site) && fileName(file),
  ];
  return (
    <button
      class="row finding"
      data-rule={finding.rule}
      data-line={line}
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
  const isShort = groups.length === 1 || groups.flatMap(({ entries }) => entries).length <= FEW;
  const choose = (title: string, isOpen: boolean) =>
    setChoices((others) => new Map(others).set(title, isOpen));

  const isRepeat =
    !!selected && !!current && !current.entries.some(([first]) => first === selected);

  useEffect(() => {
    if (current) choose(current.title, true);
    if (isRepeat) choose(mistakeOf(selected), true);
  }, [current?.title, isRepeat, session.target.value]);
  useEffect(() => {
    container.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [
    session.target.value,
    selected?.fingerprint,
    current && choices.get(current.title),
    isRepeat && choices.get(mistakeOf(selected)),
  ]);

  /** One mistake. Its other places are folded away. */
  const rowsOf = ([first, ...repeats]: Finding[]) => {
    if (!first) return [];
    const isOpen = choices.get(mistakeOf(first)) ?? false;
    const row = (finding: Finding) => <Row session={session} finding={finding} />;
    if (repeats.length === 0) return [row(first)];
    const toggle = (
      <button
        class="row repeats"
        tabIndex={-1}
        aria-expanded={isOpen}
        onClick={() => choose(mistakeOf(first), !isOpen)}
      >
        <Icon name="down" />
        The same in {count(repeats.length, "more place")}
      </button>
    );
    return [row(first), toggle, ...(isOpen ? repeats.map(row) : [])];
  };

  const section = ({ title, findings, entries }: Group, index: number) => {
    const isOpen = choices.get(title) ?? isShort;
    const rows = isOpen ? entries.flatMap(rowsOf) : [];
    const isSelected = ({ props }: VNode<{ finding?: Finding }>) =>
      !!selected && props.finding === selected;
    const reach = Math.max(limit, rows.findIndex(isSelected) + 2);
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
        {rows.slice(0, reach)}
        {rows.length > reach && more(reach)}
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
    <div ref={container} class="groups" onKeyDown={moveThroughRows}>
      {report.value.notices
        .slice(0, PAGE)
        .map(({ text, failure }) => failure && <Caution text={text} isFailure />)}
      {groups.slice(0, reach).map(section)}
      {groups.length > reach && more(reach)}
      {groups.length === 0 && <Empty session={session} />}
    </div>
  );
}
