/** A baseclass level by level: three plots, and the figures behind them. */
import type { Finding, Place } from "../../engine/answers";
import type { Baseclass, Figure, Level, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { number } from "../../text/words";
import { Icon } from "../icon";
import { Sentence } from "../sentence";
import { Plot } from "./plot";

const MOST_FINDINGS = 3;

const PLOTS = [
  { key: "experience", title: "Experience needed", isLogarithmic: true },
  { key: "thac0", title: "THAC0", isLogarithmic: false },
  { key: "hitPoints", title: "Hit points: least, average and most", isLogarithmic: false },
] as const;

interface Props {
  session: Session;
  roster: Roster;
  baseclass: Baseclass;
  /** The highest level that the chosen race may reach. */
  cap?: number;
}

function overlap(a: Place, b: Place | null): boolean {
  return a.file === b?.file && a.start < b.end && b.start < a.end;
}

function diceOf({ dice: { count, sides, bonus } }: Level): string {
  const rolled = count > 0 ? `${count}d${sides}` : "";
  return rolled + (bonus > 0 ? `+${bonus}` : bonus < 0 ? String(bonus) : "") || "–";
}

function slotsOf(counts: number[]): string {
  return counts.slice(0, counts.findLastIndex(Boolean) + 1).join(" ") || "–";
}

function Figures({ session, roster, baseclass: { levels, schools } }: Props) {
  const linked = ({ place }: Figure, text: string) =>
    place ? (
      <button class="link" onClick={() => session.show(place, true)}>
        {text}
      </button>
    ) : (
      text
    );
  const saves = roster.saves.map((name) => name.replace("Save Vs ", ""));
  const heads = ["Level", "Experience", "THAC0", "Hit dice", "Hit points", ...saves, ...schools];
  return (
    <details>
      <summary>All the figures, with saving throws and spells</summary>
      <div class="figures">
        <table>
          <thead>
            <tr>
              {heads.map((head) => (
                <th scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level, index) => (
              <tr>
                <th scope="row">{index + 1}</th>
                <td>{linked(level.experience, number(level.experience.value))}</td>
                <td>{linked(level.thac0, number(level.thac0.value))}</td>
                <td>{linked(level.hitPoints, diceOf(level))}</td>
                <td>{number(level.hitPoints.value)}</td>
                {level.saves.map((save) => (
                  <td>{save ?? "–"}</td>
                ))}
                {level.slots.map((counts) => (
                  <td class="slots">{slotsOf(counts)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

export function Levels(props: Props) {
  const { session, baseclass, cap } = props;
  const inFile = session.report.value.findings.filter(
    ({ place }) => place.file === baseclass.place?.file,
  );
  const findingAt = (figure: Figure) => inFile.find(({ place }) => overlap(place, figure.place));
  const remark = (finding: Finding) => (
    <button class="plain remark" onClick={() => session.select(finding, true)}>
      <Icon name={finding.severity} />
      <span>
        <Sentence text={finding.problem} />
      </span>
    </button>
  );
  return (
    <>
      <div class="plots">
        {PLOTS.map(({ key, title, isLogarithmic }) => {
          const figures = baseclass.levels.map((level) => level[key]);
          const findings = figures.map(findingAt);
          return (
            <div>
              <Plot
                {...{ title, isLogarithmic, figures, cap }}
                marks={findings.map((finding) => finding?.severity)}
                onOpen={(place) => session.show(place, true)}
              />
              {[...new Set(findings.filter((finding) => !!finding))]
                .slice(0, MOST_FINDINGS)
                .map(remark)}
            </div>
          );
        })}
      </div>
      <p class="quiet legend">
        The bars show the change from the level before, so a slip stands out. Click a level to go to
        its line.
        {cap !== undefined &&
          cap < baseclass.levels.length &&
          ` This race stops at level ${cap}; the rest is shaded.`}
      </p>
      <Figures {...props} />
    </>
  );
}
