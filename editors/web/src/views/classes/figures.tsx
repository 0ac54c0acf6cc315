/** A baseclass's table. The spells come early, since no plot shows them. */
import type { Place } from "../../engine/answers";
import type { Baseclass, Level, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { number } from "../../text/words";

function diceOf({ hit_dice: { count, sides, bonus } }: Level): string {
  const rolled = count > 0 ? `${count}d${sides}` : "";
  return rolled + (bonus > 0 ? `+${bonus}` : bonus < 0 ? String(bonus) : "") || "–";
}

/** By spell level. As in the plots, a step the wrong way is red. */
function Slots({ counts, before = [] }: { counts: number[]; before?: number[] }) {
  const used = counts.findLastIndex((count, index) => count > 0 || !!before[index]) + 1;
  const slot = (count: number, index: number) => {
    const earlier = before[index] ?? 0;
    if (count >= earlier) return <span>{count}</span>;
    return <mark title={`Down from ${earlier} at the level before`}>{count}</mark>;
  };
  return <td class="slots">{used > 0 ? counts.slice(0, used).map(slot) : "–"}</td>;
}

interface Props {
  session: Session;
  roster: Roster;
  baseclass: Baseclass;
}

export function Figures({ session, roster, baseclass: { levels, schools } }: Props) {
  const linked = (place: Place | null, text: string) =>
    place ? (
      <button class="link" onClick={() => session.show(place, true)}>
        {text}
      </button>
    ) : (
      text
    );
  const head = (text: string) => <th scope="col">{text}</th>;
  const saves = roster.saves.map((name) => name.replace("Save Vs ", ""));
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView()}>
      <summary>All the figures, with saving throws and spells</summary>
      <div class="figures" role="region" aria-label="The figures by level" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {head("Level")}
              {schools.map((school) => (
                <th scope="col" class="slots">
                  {school} spells
                </th>
              ))}
              {["Experience", "THAC0", "Hit dice", "Hit points", ...saves].map(head)}
            </tr>
          </thead>
          <tbody>
            {levels.map((level, index) => (
              <tr>
                <th scope="row">{index + 1}</th>
                {schools.map((school) => (
                  <Slots
                    counts={level.spell_slots[school] ?? []}
                    before={levels[index - 1]?.spell_slots[school]}
                  />
                ))}
                <td>{linked(level.places.experience, number(level.experience))}</td>
                <td>{linked(level.places.thac0, number(level.thac0))}</td>
                <td>{linked(level.places.hit_points, diceOf(level))}</td>
                <td>{number(level.hit_points.mean)}</td>
                {Object.values(level.saves).map((save) => (
                  <td>{save ?? "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
