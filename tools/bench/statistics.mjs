export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Of an even number of values, the mean of the middle two: either alone would lean to one side. */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** The 95% Wilson interval of a share. */
function interval(hits, total) {
  const z = 1.96;
  const spread = z * Math.sqrt((hits * (total - hits)) / total + (z * z) / 4);
  return [-spread, spread].map((offset) => (hits + (z * z) / 2 + offset) / (total + z * z));
}

/** A share with its 95% interval. */
export function share(hits, total) {
  const [low, high] = interval(hits, total);
  const percent = (value) => (Math.abs(value) * 100).toFixed(2);
  return `${hits}: ${percent(hits / total)}% (${percent(low)} to ${percent(high)})`;
}

/** Whether `hits` beats `otherHits`, each of `total`, by more than chance: Newcombe's 95% interval lies above zero. */
export function isClearlyMore(hits, otherHits, total) {
  const [low] = interval(hits, total);
  const [, otherHigh] = interval(otherHits, total);
  return (hits - otherHits) / total > Math.hypot(hits / total - low, otherHigh - otherHits / total);
}

/** An action's value, and the processor's time for it. Other work on the machine disturbs that less than the clock. */
export function cpuTimed(action) {
  const start = process.cpuUsage();
  const value = action();
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}
