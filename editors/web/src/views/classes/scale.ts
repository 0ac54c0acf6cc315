/** Where values lie on a plot. */

export interface Scale {
  /** From 0 at the foot of a plot to 1 at its top. */
  share: (value: number) => number;
  ticks: number[];
}

const MOST_GAPS = 4;

function ticksBetween(low: number, high: number, gap: number): number[] {
  return Array.from({ length: (high - low) / gap + 1 }, (_, index) => low + index * gap);
}

export function linearScale(values: number[]): Scale {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max((most - least) / MOST_GAPS, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [low, high] = [Math.floor(least / gap) * gap, Math.ceil(most / gap) * gap];
  return { share: (value) => (value - low) / (high - low), ticks: ticksBetween(low, high, gap) };
}

/** For figures that double from level to level. Zero and below lie at the foot. */
export function logarithmicScale(values: number[]): Scale {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  if (powers.length === 0) return linearScale(values);
  const foot = Math.ceil(Math.min(...powers)) - 2;
  const gap = Math.ceil((Math.ceil(Math.max(...powers)) - foot) / (MOST_GAPS + 1));
  const top = foot + Math.ceil((Math.max(...powers) - foot) / gap) * gap;
  const ticks = ticksBetween(foot + gap, top, gap).map((power) => 10 ** power);
  return {
    share: (value) => (value > 0 ? (Math.log10(value) - foot) / (top - foot) : 0),
    ticks: [0, ...ticks],
  };
}
