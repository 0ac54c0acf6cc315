/** One class or baseclass in full. */
import { useState } from "preact/hooks";
import type { Cell, Playable, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { Caution } from "../change-view";
import { CopyButton } from "../dialogs/copy";
import { Icon } from "../icon";
import { PlaceLink } from "../links";
import { InPlay } from "../records/record-sheet";
import { Sentence } from "../sentence";
import { useAnswer } from "../use-answer";
import { GameName, isDrawnAsWritten } from "./game-name";
import { standingOf } from "./grid";
import { Levels } from "./levels";
import { Abilities, Alignments } from "./limits";

const STANDINGS = {
  offered: { icon: "tick", words: "Offered." },
  unplayable: { icon: "error", words: "Cannot be played." },
  withheld: { icon: "cross", words: "Not offered." },
} as const;

interface Props {
  session: Session;
  roster: Roster;
}

function Title({ session, kind, names }: { session: Session; kind: string; names: Playable[] }) {
  const record = { kind, name: names.at(-1)?.name ?? "" };
  return (
    <>
      <div class="sheet-title">
        <h2>
          {names.map((named) => (
            <GameName named={named} />
          ))}
        </h2>
        <PlaceLink session={session} place={names.at(-1)?.place} />
      </div>
      {names
        .filter((named) => !isDrawnAsWritten(named))
        .map(({ name }) => (
          <p class="quiet">
            That is how the game draws <code>{name}</code>.
          </p>
        ))}
      <div class="buttons">
        <CopyButton session={session} record={record} />
        <button onClick={() => session.lookUp(record)}>Used by</button>
      </div>
    </>
  );
}

function Offer({ session, cell }: { session: Session; cell: Cell }) {
  const standing = standingOf(cell);
  const { icon, words } = STANDINGS[standing];
  return (
    <p class={`offer ${standing}`}>
      <Icon name={icon} />
      <span>
        <strong>{words} </strong>
        <Sentence text={cell.explanation} /> <PlaceLink session={session} place={cell.place} />
      </span>
    </p>
  );
}

function useBaseclass({ session, roster }: Props, index: number | undefined) {
  return useAnswer(
    async () =>
      index === undefined ? null : session.ask("baseclass", session.design.peek(), index),
    [roster, index],
  ).value;
}

function Advancement({
  own,
  caps,
  ...props
}: Props & { own: Playable; caps?: Cell["level_caps"] }) {
  const [name, setName] = useState<string>();
  const tab = Math.max(
    own.baseclasses.findIndex((other) => other.name === name),
    0,
  );
  const shown = own.baseclasses[tab];
  const baseclass = useBaseclass(props, shown?.index);
  if (!shown) return <Caution text="This class has no baseclass, so it has no levels" />;
  const cap = caps?.[shown.name] ?? 0;
  return (
    <>
      <div class="sheet-heading">
        <h3>Levels as</h3>
        <div class="chips">
          {own.baseclasses.map((other) => (
            <button class="chip" aria-pressed={other === shown} onClick={() => setName(other.name)}>
              {other.name}
            </button>
          ))}
        </div>
      </div>
      {shown.index === undefined && (
        <Caution text={`There is no baseclass \`${shown.name}\` among these files`} />
      )}
      {baseclass && <Levels {...props} baseclass={baseclass} cap={cap > 0 ? cap : undefined} />}
    </>
  );
}

export function ClassSheet({
  choice,
  ...props
}: Props & { choice: { class: number; race?: number } }) {
  const { session, roster } = props;
  const { value, refusal } = useAnswer(
    () => session.ask("pairing", session.design.peek(), choice.class, choice.race),
    [roster, choice.class, choice.race],
  );
  if (refusal) return <Caution text={refusal} isFailure />;
  if (!value?.class) return null;
  const { race, cell, class: own } = value;
  return (
    <>
      <Title session={session} kind="class" names={race ? [race, own] : [own]} />
      {cell && <Offer session={session} cell={cell} />}
      <div class="limits">
        <Abilities
          scores={(cell ?? own).abilities}
          sources={race ? { race: race.abilities, class: own.abilities } : undefined}
        />
        <Alignments all={roster.alignments} allowed={own.alignments} />
      </div>
      <Advancement {...props} own={own} caps={cell?.level_caps} />
      <h3 class="sheet-heading">What it can ready and cast</h3>
      <InPlay session={session} record={{ kind: "class", name: own.name }} />
    </>
  );
}

export function BaseclassSheet({ index, ...props }: Props & { index: number }) {
  const baseclass = useBaseclass(props, index);
  if (!baseclass) return null;
  return (
    <>
      <Title session={props.session} kind="baseclass" names={[baseclass]} />
      <div class="limits">
        <Abilities scores={baseclass.abilities} />
        <Alignments all={props.roster.alignments} allowed={baseclass.alignments} />
      </div>
      <div class="sheet-heading">
        <h3>Levels</h3>
      </div>
      <Levels {...props} baseclass={baseclass} />
    </>
  );
}
