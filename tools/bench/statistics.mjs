export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Of an even number of values, the mean of the middle two: either alone would lean to one side. */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** A share with its 95% Wilson interval. */
export function share(hits, total) {
  const z = 1.96;
  const spread = z * Math.sqrt((hits * (total - hits)) / total + (z * z) / 4);
  const [low, high] = [-spread, spread].map((offset) => (hits + (z * z) / 2 + offset) / (total + z * z));
  const percent = (value) => (Math.abs(value) * 100).toFixed(2);
  return `${hits}: ${percent(hits / total)}% (${percent(low)} to ${percent(high)})`;
}
