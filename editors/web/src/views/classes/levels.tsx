/** A baseclass level by level: three plots, and the figures behind them. */
import type { Finding, Place } from "../../engine/answers";
import type { Baseclass, Figure, Level, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { Icon } from "../icon";
import { Sentence } from "../sentence";
import { Figures } from "./figures";
import { Plot } from "./plot";

const MOST_FINDINGS = 3;

const PLOTS = [
  { key: "experience", title: "Experience needed", isLogarithmic: true },
  { key: "thac0", title: "THAC0", isLogarithmic: false },
  { key: "hit_points", title: "Hit points: least, average and most", isLogarithmic: false },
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

function figureOf(level: Level, key: keyof Level["places"]): Figure {
  const place = level.places[key];
  if (key !== "hit_points") return { value: level[key], place };
  const { least, mean, most } = level.hit_points;
  return { value: mean, least, most, place };
}

export function Levels(props: Props) {
  const { session, baseclass, cap } = props;
  const inFile = session.report.value.findings.filter(({ file }) => file === baseclass.place?.file);
  const findingAt = (figure: Figure) => inFile.find((finding) => overlap(finding, figure.place));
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
          const figures = baseclass.levels.map((level) => figureOf(level, key));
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
