import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding, Rule } from "../../engine/answers";
import type { Session } from "../../state/session";
import { capitalised, fileName, placeName } from "../../text/words";
import { Icon, IconButton } from "../icon";
import { Marked, Sentence } from "../sentence";
import { Fix, Silencers } from "./fix";

function Explanation({ rule }: { rule: Rule }) {
  return (
    <>
      <h3>
        Why it matters <span class="rule-id">{rule.id}</span>
      </h3>
      <p>
        <Marked text={rule.explanation} />
      </p>
      {rule.example && (
        <details>
          <summary>An example</summary>
          <pre class="removed">{rule.example.trimEnd()}</pre>
          {rule.cure && (
            <>
              <p class="quiet">Mended:</p>
              <pre class="added">{rule.cure.trimEnd()}</pre>
            </>
          )}
        </details>
      )}
    </>
  );
}

function About({ session, finding }: { session: Session; finding: Finding }) {
  const { advice, related, fix } = finding;
  const rule = session.about.rules.find(({ id }) => id === finding.rule);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
  }, [session.target.value]);
  return (
    <div ref={body} class={fix ? "detail-body with-fix" : "detail-body"} tabIndex={0}>
      <div class="cure">
        <div>
          <h3>What to do</h3>
          <p class="advice">
            <Sentence text={advice} />
          </p>
          {related && (
            <p>
              <button class="link" onClick={() => session.show(related, true)}>
                <Marked text={capitalised(related.message)} />: {placeName(related)}
              </button>
            </p>
          )}
        </div>
        {fix && <Fix session={session} finding={finding} fix={fix} />}
      </div>
      <div class="explanation">
        {rule && <Explanation rule={rule} />}
        <Silencers session={session} finding={finding} />
      </div>
    </div>
  );
}

/** The selected finding in full. */
export function Detail({ session }: { session: Session }) {
  const { list } = session;
  const finding = session.finding.value;
  const elsewhere = finding ? undefined : list.selected.value;
  const isAlone = list.inOrder.value.every((other) => other === finding);
  if (!finding && isAlone) return null;
  const step = (by: 1 | -1) => () => session.select(list.neighbour(by));
  return (
    <section class={finding ? "detail open" : "detail"} aria-label="The selected finding">
      <div class="detail-title">
        {finding && <Icon name={finding.severity} />}
        {!finding && list.wasMended.value && <Icon name="tick" />}
        <h2 aria-live="polite" class={finding ? "" : "quiet"}>
          {finding ? (
            <Sentence text={finding.problem} />
          ) : elsewhere ? (
            <button class="link" onClick={() => session.select(elsewhere)}>
              Back to the finding in {fileName(elsewhere.file)}
            </button>
          ) : list.wasMended.value ? (
            "That finding is gone. Press F8 for the next."
          ) : (
            "Choose a finding to read about it, or press F8."
          )}
        </h2>
        <IconButton icon="up" label="Previous finding" disabled={isAlone} onClick={step(-1)} />
        <IconButton icon="down" label="Next finding" disabled={isAlone} onClick={step(1)} />
        {finding && (
          <IconButton
            icon="cross"
            label="Close the finding"
            onClick={() => list.select(undefined)}
          />
        )}
      </div>
      {finding && <About session={session} finding={finding} />}
    </section>
  );
}
