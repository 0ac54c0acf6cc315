/** The scores and alignments that a character may have. */
import type { Scores } from "../../engine/play-answers";

/** The bars run from 1 to at least this. */
const USUAL_TOP_SCORE = 19;

interface AbilitiesProps {
  scores: Record<string, Scores>;
  /** The limits that gave `scores`. */
  sources?: { race: Record<string, Scores>; class: Record<string, Scores> };
}

function range(scores: Scores | undefined): string {
  if (!scores) return "";
  const [min, max] = scores;
  return min === max ? String(min) : `${min}–${max}`;
}

export function Abilities({ scores, sources }: AbilitiesProps) {
  const top = Math.max(USUAL_TOP_SCORE, ...Object.values(scores).map(([, max]) => max));
  const share = (score: number) => `${(100 * Math.min(Math.max(score, 0), top)) / top}%`;
  return (
    <table class="abilities">
      <thead>
        <tr>
          <th scope="col" colSpan={3}>
            Ability scores
          </th>
          {sources && <th scope="col">Race</th>}
          {sources && <th scope="col">Class</th>}
        </tr>
      </thead>
      <tbody>
        {Object.entries(scores).map(([name, own]) => (
          <tr>
            <th scope="row">{name}</th>
            <td class="track">
              <div>
                <div style={{ left: share(own[0] - 1), right: share(top - own[1]) }} />
              </div>
            </td>
            <td class="result">{range(own)}</td>
            {sources && <td class="quiet">{range(sources.race[name])}</td>}
            {sources && <td class="quiet">{range(sources.class[name])}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Alignments({ all, allowed }: { all: string[]; allowed: string[] }) {
  return (
    <div>
      <h3>Alignments</h3>
      <ul class="alignments">
        {all.map((name) =>
          allowed.includes(name) ? (
            <li class="allowed">{name}</li>
          ) : (
            <li>
              <span class="unseen">not </span>
              {name}
            </li>
          ),
        )}
      </ul>
    </div>
  );
}
