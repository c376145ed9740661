export interface Rate {
  count: number;
  of: number;
  share: number;
  /** The 95% Wilson interval. */
  low: number;
  high: number;
}

export interface Mean {
  of: number;
  mean: number;
  /** Half the width of the 95% normal interval. */
  margin: number;
}

const Z = 1.959964;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** An `undefined` trial is one that the question does not apply to. */
export function rateOf(trials: (boolean | undefined)[]): Rate {
  const of = trials.filter((trial) => trial !== undefined).length;
  const count = trials.filter(Boolean).length;
  if (of === 0) return { count, of, share: 0, low: 0, high: 1 };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const margin = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return { count, of, share: count / of, low: count ? centre - margin : 0, high: count < of ? centre + margin : 1 };
}

export function meanOf(samples: (number | undefined)[]): Mean {
  const values = samples.filter((sample) => sample !== undefined);
  const of = values.length;
  const mean = of ? sum(values) / of : 0;
  const variance = of > 1 ? sum(values.map((value) => (value - mean) ** 2)) / (of - 1) : 0;
  return { of, mean, margin: of ? Z * Math.sqrt(variance / of) : 0 };
}

/** McNemar's exact test, two-sided: how likely so uneven a split of wins is between two agents that are alike. */
export function chanceOfSplit(wins: number, losses: number): number {
  const total = wins + losses;
  let logTerm = -total * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((total - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}
