/** One figure by level, with each level's change from the one before as a bar beneath it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place, Severity } from "../../engine/answers";
import type { Figure } from "../../engine/play-answers";
import { number } from "../../text/words";
import { type Scale, linearScale, logarithmicScale } from "./scale";

const LEFT = 40;
const LINE = { top: 8, bottom: 92 };
const BARS = { top: 102, bottom: 128 };
const HEIGHT = 146;

interface Props {
  title: string;
  isLogarithmic: boolean;
  figures: Figure[];
  /** For each level, the severity of a finding on its number. */
  marks: (Severity | undefined)[];
  cap?: number;
  onOpen: (place: Place) => void;
}

const brief = new Intl.NumberFormat("en", { notation: "compact" });
const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero" });

/** Drawing in real pixels keeps the labels one size in any window. */
function useWidth() {
  const element = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, width };
}

function within(band: typeof LINE, share: Scale["share"]) {
  return (value: number) => band.bottom - share(value) * (band.bottom - band.top);
}

function reading({ value, least, most }: Figure, index: number, step: number): string {
  const spread = least === undefined || most === undefined ? "" : ` (${least}–${most})`;
  return `Level ${index + 1}: ${number(value)}${spread}${index ? `, ${signed.format(step)}` : ""}`;
}

export function Plot({ title, isLogarithmic, figures, marks, cap, onOpen }: Props) {
  const { element, width } = useWidth();
  const [pointed, setPointed] = useState<number>();
  const values = figures.flatMap(({ value, least, most }) => [least ?? value, most ?? value]);
  const scale = isLogarithmic ? logarithmicScale(values) : linearScale(values);
  const steps = figures.map(({ value }, index) => value - (figures[index - 1]?.value ?? value));
  const [lowest, highest] = [Math.min(0, ...steps), Math.max(0, ...steps)];
  const slot = Math.max(width - LEFT, 0) / figures.length;
  const barWidth = Math.min(slot * 0.66, 18);
  // The way that most steps go. A bar that goes the other way is drawn in another colour.
  const trend = Math.sign(steps.reduce((sum, step) => sum + Math.sign(step), 0));

  const x = (index: number) => LEFT + slot * (index + 0.5);
  const y = within(LINE, scale.share);
  const barY = within(BARS, (step) => (step - lowest) / (highest - lowest || 1));
  const line = (pick: (figure: Figure) => number | undefined) =>
    figures.map((figure, index) => `${x(index)},${y(pick(figure) ?? figure.value)}`);
  const labelEvery = slot >= 22 ? 1 : 5;
  const shown = pointed === undefined ? undefined : figures[pointed];

  const level = ({ value, place }: Figure, index: number) => {
    const step = steps[index] ?? 0;
    return (
      <g
        class={place ? "level linked" : "level"}
        onPointerEnter={() => setPointed(index)}
        onClick={() => place && onOpen(place)}
      >
        <rect class="column" x={x(index) - slot / 2} y={0} width={slot} height={BARS.bottom + 2} />
        <rect
          class={step * trend < 0 ? "step against" : "step"}
          x={x(index) - barWidth / 2}
          y={Math.min(barY(step), barY(0))}
          width={barWidth}
          height={step === 0 ? 0 : Math.max(Math.abs(barY(step) - barY(0)), 1)}
        />
        {marks[index] && (
          <circle class={`mark ${marks[index]}`} cx={x(index)} cy={y(value)} r={6} />
        )}
        <circle class="point" cx={x(index)} cy={y(value)} r={slot > 9 ? 2.4 : 1.7} />
        {(index === 0 || (index + 1) % labelEvery === 0) && (
          <text x={x(index)} y={HEIGHT - 4} text-anchor="middle">
            {index + 1}
          </text>
        )}
      </g>
    );
  };

  return (
    <figure ref={element} class="plot" onPointerLeave={() => setPointed(undefined)}>
      <figcaption>
        {title}
        <span class="quiet">
          {shown && pointed !== undefined && reading(shown, pointed, steps[pointed] ?? 0)}
        </span>
      </figcaption>
      <svg width={width} height={HEIGHT} role="img" aria-label={`${title}, by level`}>
        {cap !== undefined && cap < figures.length && (
          <rect
            class="beyond"
            x={LEFT + slot * cap}
            y={0}
            width={slot * (figures.length - cap)}
            height={BARS.bottom + 2}
          />
        )}
        {scale.ticks.map((tick) => (
          <>
            <line class="rule" x1={LEFT} x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 6} y={y(tick) + 3.5} text-anchor="end">
              {brief.format(tick)}
            </text>
          </>
        ))}
        <line class="rule" x1={LEFT} x2={width} y1={barY(0)} y2={barY(0)} />
        <polygon
          class="spread"
          points={[...line(({ most }) => most), ...line(({ least }) => least).reverse()].join(" ")}
        />
        <polyline points={line(({ value }) => value).join(" ")} />
        {figures.map(level)}
      </svg>
    </figure>
  );
}
