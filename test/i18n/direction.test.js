import { expect, fixture } from '@open-wc/testing';
import { weekday } from '../../src/chrome/dialogs/dates.ts';
import { directionOf, keptWhole } from '../../src/i18n/direction.ts';
import ar from '../../src/i18n/locales/ar.ts';
import { registerLocale } from '../../src/index.ts';
import { clickButton, clickOn, find, findAll, mount, openSeed, textOf } from '../support/board.js';

const SEED = '2026-12-29';
const leftOf = (node) => node.getBoundingClientRect().left;
const isRising = (numbers) => numbers.every((number, index) => !index || number > numbers[index - 1]);
const runsFromLeft = (nodes) => isRising(nodes.map(leftOf));
const runsFromRight = (nodes) => runsFromLeft(nodes.toReversed());

/** A range for each of `pieces`, which stand in this order in one text node of `element`. */
function rangesOf(element, pieces) {
  const node = [...element.childNodes].find((child) => child instanceof Text && child.data.includes(pieces[0]));
  let end = 0;
  return pieces.map((piece) => {
    const range = new Range();
    const start = node.data.indexOf(piece, end);
    end = start + piece.length;
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  });
}

async function mountUnder(dir, lang) {
  const board = await mount({ seed: SEED, lang }, { width: 1000 });
  if (dir) board.parentNode.dir = dir;
  return board;
}

describe('the direction', () => {
  it('comes from the script of a language’s tag', () => {
    const tags = ['en', 'ar', 'ar-eg', 'he', 'fa', 'ur', 'ckb', 'az', 'az-arab', 'ar-latn', 'zh', 'no-such-tag-1'];
    const rightToLeft = tags.filter((tag) => directionOf(tag) === 'rtl');
    expect(rightToLeft).to.deep.equal(['ar', 'ar-eg', 'he', 'fa', 'ur', 'ckb', 'az-arab']);
  });

  for (const dir of ['rtl', 'ltr', undefined]) {
    it(`of Arabic is from the right, but not of its piles or its seed, where the page’s dir is ${dir}`, async () => {
      const board = await mountUnder(dir, 'ar');
      expect(runsFromRight(findAll(board, '.toolbar > *')), 'toolbar').to.equal(true);
      expect(runsFromRight(findAll(board, '.status > *')), 'status').to.equal(true);
      expect(runsFromLeft(findAll(board, '[data-pile^="t"]')), 'piles').to.equal(true);
      expect(runsFromLeft(rangesOf(find(board, '[part="seed"] b'), SEED.split('-'))), 'seed').to.equal(true);
      expect(getComputedStyle(find(board, '.undo .icon')).scale).to.equal('-1 1');

      await clickButton(board, ar.labels.rules);
      expect(runsFromRight([find(board, 'dialog .title'), find(board, 'dialog .close')]), 'heading').to.equal(true);
      const rule = findAll(board, 'dialog ul:not(.legend) li').at(-1);
      expect(runsFromRight(rangesOf(rule, ['اسحب', 'شئت', 'تمرّ'])), 'rule').to.equal(true);
      expect(runsFromLeft(rangesOf(find(board, 'kbd'), ['←', '→'])), 'keys').to.equal(true);
    });
  }

  it('is from the left where English stands in for the language of a right-to-left page', async () => {
    const board = await mountUnder('rtl', 'ur');
    expect(runsFromLeft(findAll(board, '.toolbar > *'))).to.equal(true);
    expect(getComputedStyle(find(board, '.undo .icon')).scale).to.equal('none');
  });

  it('is from the right in a host’s own language, whose sentences in English still end on the right', async () => {
    registerLocale('he', { labels: { rules: 'כללים' } });
    const board = await mountUnder(undefined, 'he');
    expect(runsFromRight(findAll(board, '.toolbar > *'))).to.equal(true);
    await clickButton(board, 'כללים');
    const rule = findAll(board, 'dialog ul:not(.legend) li').find((each) => textOf(each).startsWith('An empty'));
    expect(runsFromLeft(rangesOf(rule, ['An', 'card', '.']))).to.equal(true);
  });

  it('leaves a seed whole in “Choose a game”', async () => {
    const board = await mountUnder('rtl', 'ar');
    await openSeed(board);
    expect(runsFromLeft(rangesOf(find(board, 'summary .deal'), SEED.split('-')))).to.equal(true);
  });

  it('leaves a seed whole in a shared text, and marks nothing in a left-to-right one', async () => {
    const post = await fixture(`<p dir="auto">${ar.labels.seed} ${keptWhole(SEED, 'ar')}</p>`);
    expect(runsFromLeft(rangesOf(post, SEED.split('-')))).to.equal(true);
    expect(keptWhole(SEED, 'pl')).to.equal(SEED);
  });
});

describe('a date', () => {
  it('has the day and the digits of its button, also in a language with a calendar of its own', async () => {
    registerLocale('fa', {});
    const board = await mountUnder(undefined, 'fa');
    await clickOn(find(board, '.chooser'));
    const today = find(board, '.day[aria-current]');
    expect(today.getAttribute('aria-label').match(/\d+/)[0]).to.equal(textOf(today));
  });

  it('has a weekday of one letter in a language without short names', () => {
    expect(['en', 'ar'].map((language) => weekday('2026-12-30', language))).to.deep.equal(['Wed', 'ر']);
  });
});
