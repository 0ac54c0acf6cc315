/** Every record by its name. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../state/session";
import { capitalised } from "../../text/words";
import { Caution } from "../change-view";
import { DesignChoice } from "../design-choice";
import { moveThroughRows } from "../focus";
import { Paged } from "../paged";
import { SearchBox } from "../search-box";
import { useAnswer } from "../use-answer";
import { RecordSheet } from "./record-sheet";

/** Rows drawn at first. */
const PAGE = 1000;

function Records({ session }: { session: Session }) {
  const { record, about } = session;
  const [search, setSearch] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const [design, kind] = [session.design.value, record.value?.kind ?? "class"];
  const { value, refusal } = useAnswer(
    async () => ({ kind, names: await session.ask("names", design, kind) }),
    [design, kind, session.files.value],
  );
  const all = value?.kind === kind ? value.names : undefined;
  const names =
    all?.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase())) ?? [];
  const name = record.value?.name ? record.value.name : all?.[0];
  const tabStop = names.slice(0, PAGE).find((other) => other === name) ?? names[0];

  useEffect(() => setSearch(""), [kind]);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [name, all]);

  const row = (other: string) => {
    const choose = () => (record.value = { kind, name: other });
    return (
      <button
        class="row"
        tabIndex={other === tabStop ? 0 : -1}
        aria-current={other === name}
        onFocus={choose}
        onClick={choose}
      >
        {other}
      </button>
    );
  };
  return (
    <div class="two-panes">
      <section class="sidebar" aria-label="Records">
        <div class="filters">
          <SearchBox label="Search the names" value={search} onInput={setSearch} />
          <select
            aria-label="Database"
            value={kind}
            onChange={(event) => (record.value = { kind: event.currentTarget.value, name: "" })}
          >
            {about.kinds.map(({ id, noun }) => (
              <option value={id}>{capitalised(noun)}</option>
            ))}
          </select>
        </div>
        <div ref={list} class="groups" onKeyDown={moveThroughRows}>
          {refusal && <Caution text={refusal} isFailure />}
          <Paged key={kind} items={names} first={PAGE} noun="name">
            {row}
          </Paged>
          {all && names.length === 0 && (
            <p class="empty quiet">
              {all.length > 0 ? "No name fits that search." : "These files have none."}
            </p>
          )}
        </div>
      </section>
      <section class="sheet" aria-label="The selected record" tabIndex={0}>
        {name !== undefined && (
          <RecordSheet key={`${kind} ${name}`} session={session} record={{ kind, name }} />
        )}
      </section>
    </div>
  );
}

export function RecordsView({ session }: { session: Session }) {
  if (session.view.value !== "records") return null;
  return (
    <div class="view records-view">
      <DesignChoice session={session} />
      <Records session={session} />
    </div>
  );
}
