import { readFileSync } from 'node:fs';

const { won } = JSON.parse(readFileSync(new URL('../../../test/fixtures/games.json', import.meta.url)));

export function wonGame(variant) {
  const record = won.find((game) => game.variant === variant);
  if (!record) throw new Error(`The fixtures have no won game of ${variant}.`);
  return record;
}
