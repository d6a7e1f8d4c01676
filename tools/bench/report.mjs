import { median } from './statistics.mjs';

const figure = (value) => value.toFixed(value >= 100 || Number.isInteger(value) ? 0 : 1);
const ratio = (value) => value.toFixed(2);

function withRange(values, write) {
  return `${write(median(values))} (${write(Math.min(...values))}–${write(Math.max(...values))})`;
}

/** A ratio is taken within each round, whose two figures met much the same machine. */
export function printComparison(title, [first, second]) {
  const rows = Object.keys(first.results[0]).map((label) => {
    const [ours, theirs] = [first, second].map(({ results }) => results.map((result) => result[label]));
    const ratios = ours.map((value, round) => value / theirs[round]);
    const comparison = ratios.every(Number.isFinite) ? withRange(ratios, ratio) : '';
    return [`  ${label}`, withRange(ours, figure), withRange(theirs, figure), comparison];
  });
  const table = [['', first.name, second.name, 'ratio'], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const lines = table.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('   '));
  console.log(['', title, ...lines].map((line) => line.trimEnd()).join('\n'));
}
