import { expect } from '@open-wc/testing';
import { noticeFor } from '../../src/chrome/notices/advice-notices.ts';
import { checkedMessages } from '../../src/i18n/checked.ts';
import { en } from '../../src/i18n/en.ts';
import { reasonFor } from '../../src/solver/coach/reason.ts';
import { LITTLE, position, SHOULDER } from '../support/games.js';

/** The notice of a fair hint for the first of some moves, each written as `from to`. */
function hintFor(table, ...written) {
  const line = written.map((text) => text.split(' ')).map(([from, to]) => ({ from, to, count: 1 }));
  return noticeFor({ kind: 'hint', position: table, hint: { move: line[0], reason: reasonFor(table, line) } });
}

const shoulder = (piles, rest) => position(SHOULDER, { piles, ...rest });
const DIG = ['t1 t2', 't1 f1'];

describe('the words of a hint', () => {
  for (const [notice, words] of [
    [
      hintFor(shoulder(['Ac 7h', '8c']), ...DIG),
      'Move the 7 of hearts onto the 8 of clubs. The aim is to free the ace of clubs.',
    ],
    [
      hintFor(shoulder(['Ac 7h', '8c', '7h', '8c']), ...DIG),
      'Move the 7 of hearts from pile 1 onto the 8 of clubs in pile 2. The aim is to free the ace of clubs.',
    ],
    [
      hintFor(shoulder(['Ac 7h', '8c', 'Ac 7h 8c Kd']), ...DIG),
      'Move the 7 of hearts onto the 8 of clubs. The aim is to free the ace of clubs in pile 1.',
    ],
    [
      hintFor(shoulder(['Th Th', 'Jc'], { foundations: ['9h'] }), ...DIG),
      'Move the 10 of hearts onto the jack of clubs. The aim is to free the other 10 of hearts.',
    ],
    [
      hintFor(shoulder(['Kd'], { waste: '6c', stock: '2d' }), 'waste t2'),
      'Move the 6 of clubs from the waste to the empty pile 2. A draw would bury it.',
    ],
    [
      hintFor(shoulder(['Kd Ac']), 't1 f1'),
      'Move the ace of clubs to a foundation. That is safe: no other card needs it.',
    ],
    [hintFor(shoulder(['7h', '8c']), 't1 t2'), 'Move the 7 of hearts onto the 8 of clubs. That empties pile 1.'],
    [
      hintFor(position(LITTLE, { piles: ['2c | 7h', '8c'] }), 't1 t2'),
      'Move the 7 of hearts onto the 8 of clubs. That turns up a card in pile 1.',
    ],
    [
      hintFor(position(LITTLE, { piles: ['2c | 9s 7h', '8c', 'Td'] }), 't1 t2', 't1 t3'),
      'Move the 7 of hearts onto the 8 of clubs. The aim is to turn up a card in pile 1.',
    ],
  ]) {
    it(words, () => {
      expect(notice.sentence(en)).to.equal(words);
      expect(notice.namesPiles).to.equal(/pile \d/.test(words));
    });
  }

  it('name both piles for a listener', () => {
    expect(hintFor(shoulder(['Ac 7h', '8c']), ...DIG).spoken(en)).to.match(
      /^Move the 7 of hearts from pile 1 to pile 2\./,
    );
  });

  it('may be a host’s own, written for the first release', () => {
    const own = checkedMessages(
      {
        hint: ({ from, to }, outlook, why) => `${from.number}>${to.number} ${outlook} ${why}`,
        reasons: { frees: ({ rank }) => `libera ${rank}`, 'empties-pile': 'svuota' },
        mistake: (number, played, better) => `${number}: ${played.to.number}, ${better.to.number}`,
      },
      (name, fault) => expect.fail(`${name}: ${fault}`),
    );
    expect(hintFor(shoulder(['Ac 7h', '8c']), ...DIG).sentence(own)).to.equal('1>2 unknown libera 1');
    expect(hintFor(shoulder(['7h', '8c']), 't1 t2').sentence(own)).to.equal('1>2 unknown svuota');
    const [played, better] = ['t2', 't3'].map((to) => ({ from: 't1', to, count: 1 }));
    const review = { position: shoulder(['7h', '8c', '8d']), number: 9, played, better, isMistake: true };
    expect(noticeFor({ kind: 'review', review }).sentence(own)).to.equal('9: 2, 3');
  });

  it('say that no move leads anywhere only with a proof', () => {
    const said = (finding) => noticeFor({ kind: 'no-hint', ...finding }).sentence(en);
    expect(said({ isDeadEnd: true })).to.equal('No move leads anywhere from here.');
    expect(said({ isDeadEnd: false })).to.equal('No way on was found, but there may be one.');
    expect(said({ isDeadEnd: false, outlook: 'lost' })).to.equal('No, this game cannot be won from here.');
  });
});
