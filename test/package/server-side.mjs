// Runs in Node, in a project that has installed the package. Its input is a won game's record.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { NapoleonSolitaire } from 'napoleon-solitaire';
import { NapoleonSolitaire as Unregistered } from 'napoleon-solitaire/element';
import { deal, play, replay, SolitaireError, status } from 'napoleon-solitaire/engine';
import 'napoleon-solitaire/react';
import { solve } from 'napoleon-solitaire/solver';
import 'napoleon-solitaire/svelte';
import 'napoleon-solitaire/vue';

const locales = readdirSync('node_modules/napoleon-solitaire/dist/esm/locales').map((file) => basename(file, '.js'));
assert.ok(locales.includes('de'));
for (const locale of locales) await import(`napoleon-solitaire/locales/${locale}`);

assert.equal(NapoleonSolitaire, Unregistered);
assert.throws(() => new NapoleonSolitaire().load({}), SolitaireError, 'the entries share their error classes');

const record = JSON.parse(process.argv[2]);
assert.equal(status(replay(record)), 'won');

const opening = deal(record.variant, record.seed);
const { moves } = solve(opening, { maxNodes: 1_000_000 });
assert.equal(status(moves.reduce((position, move) => play(position, move), opening)), 'won');

const played = new NapoleonSolitaire();
played.load({ ...JSON.parse(process.argv[2]), moves: [] });
assert.ok(played.move({ from: 'stock', to: 'waste' }), 'the element plays without a DOM');
const { NapoleonReplay } = await import('napoleon-solitaire/replay');
assert.equal(new NapoleonReplay().step, 0);
