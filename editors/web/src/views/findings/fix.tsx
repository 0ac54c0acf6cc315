import type { Finding } from "../../engine/answers";
import { complain, notice } from "../../state/notice";
import type { Session } from "../../state/session";
import { capitalised, count, number } from "../../text/words";
import { ChangeView } from "../change-view";
import { focusSoon } from "../focus";
import { Marked } from "../sentence";
import { useAnswer } from "../use-answer";

interface Props {
  session: Session;
  finding: Finding;
}

/** A finding's index holds only for the files that were checked, so a question waits for that. */
function useAboutFinding<T>({ session, finding }: Props, ask: (index: number) => Promise<T>) {
  const isCurrent = session.isCurrent.value;
  return useAnswer(
    () => (session.isCurrent.peek() ? ask(finding.index) : undefined),
    [finding, isCurrent],
  );
}

export function goThroughFixes(session: Session): void {
  session.select(session.list.fixable.value[0]);
  focusSoon("accept");
}

/** It stops at the end of the list, and says what was passed over or filtered out. */
function moveOn(session: Session, next: Finding | undefined): void {
  if (next) {
    session.select(next);
    return;
  }
  const listed = session.list.fixable.value.length;
  const left = session.report.value.findings.filter(({ fix }) => fix).length;
  const hidden = left > listed ? `, of which the filters hide ${number(left - listed)}` : "";
  const reminder = session.unsaved.value.size > 0 ? " Remember to save." : "";
  const run = () => goThroughFixes(session);
  notice.value =
    left === 0
      ? { text: `That was the last fix.${reminder}` }
      : {
          text: `That is the end of the list, with ${count(left, "fix", "fixes")} left${hidden}.`,
          stays: true,
          action: listed > 0 ? { label: "Start from the top", run } : undefined,
        };
}

export function Fix({ session, finding, fix }: Props & Required<Pick<Finding, "fix">>) {
  const change = useAboutFinding({ session, finding }, (index) => session.ask("fix", index));
  const isReady = change.isFresh && !!change.value?.files.length;

  function accept(): void {
    if (!isReady || !change.value || !session.isCurrent.value) return;
    const findNext = session.list.bookmark();
    void session.accept("the fix", change.value, () => moveOn(session, findNext()));
  }

  return (
    <>
      <div class="buttons">
        {/* Not `disabled`, which would drop the focus between one fix and the next. */}
        <button id="accept" class="primary" aria-disabled={!isReady} onClick={accept}>
          Accept fix
        </button>
        <button onClick={() => moveOn(session, session.list.bookmark()())}>Skip</button>
      </div>
      <ChangeView change={change} root={session.root} here={finding.file} />
      <p class="quiet">{fix.safe ? "This fix is safe." : "Check that this is what you meant."}</p>
    </>
  );
}

/** For a finding that the designer has looked at and means to keep. */
export function Silencers({ session, finding }: Props) {
  const titles = useAboutFinding({ session, finding }, (index) => session.ask("silencers", index));

  async function silence(choice: number): Promise<void> {
    const files = session.files.value;
    if (!titles.isFresh) return;
    const change = await session.ask("silence", finding.index, choice);
    if (files === session.files.value) await session.accept("the silencing comment", change);
  }

  if (!titles.value?.length) return null;
  return (
    <details class="silencers">
      <summary>I meant it this way</summary>
      <p class="quiet">A comment in the file can tell dclint so.</p>
      {titles.value.map((title, choice) => (
        <p>
          <button
            class="link"
            aria-disabled={!titles.isFresh}
            onClick={() => void silence(choice).catch(complain)}
          >
            <Marked text={capitalised(title)} />
          </button>
        </p>
      ))}
    </details>
  );
}
