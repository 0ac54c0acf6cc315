/** The scores and alignments that a character may have. */
import type { Scores } from "../../engine/play-answers";

/** The bars run from 1 to at least this. */
const USUAL_TOP_SCORE = 19;

interface AbilitiesProps {
  names: string[];
  scores: Scores[];
  /** The limits that gave `scores`. */
  sources?: { race: Scores[]; class: Scores[] };
}

function range(scores: Scores | undefined): string {
  if (!scores) return "";
  return scores.min === scores.max ? String(scores.min) : `${scores.min}–${scores.max}`;
}

export function Abilities({ names, scores, sources }: AbilitiesProps) {
  const top = Math.max(USUAL_TOP_SCORE, ...scores.map(({ max }) => max));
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
        {scores.map((own, index) => (
          <tr>
            <th scope="row">{names[index]}</th>
            <td class="track">
              <div>
                <div style={{ left: share(own.min - 1), right: share(top - own.max) }} />
              </div>
            </td>
            <td class="result">{range(own)}</td>
            {sources && <td class="quiet">{range(sources.race[index])}</td>}
            {sources && <td class="quiet">{range(sources.class[index])}</td>}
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
