import { expect } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import { registerLocale } from '../../src/index.ts';
import { clickButton, find, findAll, mount, textOf } from '../support/board.js';
import { LITTLE, SHOULDER, VARIANTS } from '../support/games.js';
import { LANGUAGES } from '../support/languages.js';
import { waitUntil } from '../support/time.js';

const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

describe('the rules of a game', () => {
  for (const [tag, text] of Object.entries(LANGUAGES)) {
    it(`differ in ${tag} just where play does, and each game has a name and a line of its own`, () => {
      const plays = VARIANTS.map((variant) => {
        const { decks, builds, runs, faceDownRows, emptyPileTakes, forcedAces } = variants[variant];
        return [decks, builds, runs, !!faceDownRows, emptyPileTakes, forcedAces];
      });
      const told = VARIANTS.map((variant) => text.rules(variants[variant]));
      expect(distinct(told)).to.equal(distinct(plays));
      expect(distinct(told.map((rules, index) => [rules, plays[index]]))).to.equal(distinct(plays));
      expect(distinct(Object.values(text.variants))).to.equal(VARIANTS.length);
      expect(distinct(Object.values(variants).map(text.outline))).to.equal(VARIANTS.length);
    });
  }

  it('say how it builds, what moves and what is hidden', () => {
    expect(en.rules(variants['number-ten']).slice(1, -1)).to.deep.equal([
      'On the piles, build down by one rank, in alternate colours. Nothing goes on an ace.',
      'Move a top card, or a run in alternate colours as a whole. A face-down card turns up once it is uncovered.',
      'An empty pile takes any card or run.',
    ]);
    expect(en.rules(variants['forty-thieves']).slice(1, -1)).to.deep.equal([
      'On the piles, build down by one rank, in the same suit. Nothing goes on an ace.',
      'Move one card at a time, from the top of a pile or of the waste.',
      'An empty pile takes any card.',
    ]);
    expect(en.intro(variants['indian'])).to.include('in any suit but the same');
  });

  for (const [variant, carries] of [
    [SHOULDER, false],
    [LITTLE, true],
    ['napoleons-exile', true],
    ['josephine', false],
  ]) {
    it(`are the host’s own in ${variant}, from its row`, async () => {
      registerLocale('nl', { rules: ({ piles }) => [`${piles} stapels`], intro: 'Welkom' });
      const board = await mount({ variant, seed: '1', lang: 'nl' });
      await waitUntil(() => find(board, '[part="intro"]'), 'No introduction');
      expect(textOf(find(board, '[part="intro"]'))).to.include('Welkom');
      await clickButton(board, 'Rules');
      const shown = findAll(board, 'dialog ul:not(.legend) li').map(textOf);
      expect(shown).to.deep.equal([`${variants[variant].piles} stapels`]);
      expect(textOf(find(board, 'dialog')).includes(en.howToCarry)).to.equal(carries);
    });
  }
});
