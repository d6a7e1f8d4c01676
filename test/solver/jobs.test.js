import { expect } from '@open-wc/testing';
import { deal, legalMoves, play, replay, status, variants } from '../../src/engine/index.ts';
import { work } from '../../src/solver/jobs.ts';
import { runsSweeps } from '../support/sweep.js';
import { ask, layOut, VARIANTS, wins } from './support.js';

const games = await (await fetch('/test/fixtures/games.json')).json();

const GAMES = runsSweeps ? 8 : 2;

describe('pick', () => {
  for (const variant of VARIANTS) {
    it(`has a winning line behind each deal of ${variant}`, () => {
      for (let i = 0; i < GAMES; i++) {
        const { seed, moves } = ask('pick', { variant, seed: `pick${i}` });
        expect(seed).to.match(new RegExp(`^pick${i}(-\\d+)?$`));
        expect(wins(deal(variant, seed), moves), seed).to.equal(true);
      }
    });
  }

  // A change here changes daily deals. It also shows any difference between JavaScript engines.
  it('gives the same deals and lines everywhere', () => {
    const pinned = {
      'napoleons-shoulder': 'a in 240',
      'little-napoleon': 'a in 239',
      'napoleons-shoulder-one-deck': 'a-6 in 71',
      'forty-thieves': 'a-19 in 236',
      josephine: 'a in 220',
      'napoleons-square': 'a in 215',
      'napoleons-exile': 'a in 239',
      limited: 'a in 226',
      streets: 'a in 234',
      maria: 'a-27 in 249',
      'number-ten': 'a in 229',
      indian: 'a in 243',
    };
    for (const [variant, expected] of Object.entries(pinned)) {
      const { seed, moves } = ask('pick', { variant, seed: 'a' });
      expect(`${seed} in ${moves.length}`, variant).to.equal(expected);
    }
  });
});

describe('deadEnd', () => {
  it('knows the reference dead ends, in which moves are still legal', () => {
    for (const record of games.deadEnd) {
      const position = replay(record);
      expect(status(position)).to.equal('playing');
      expect(ask('deadEnd', { position })).to.equal(true);
    }
  });

  it('finds none on the way to a win', () => {
    for (const { variant, seed, moves } of games.won) {
      let position = deal(variant, seed);
      for (const move of moves) expect(ask('deadEnd', { position: (position = play(position, move)) })).to.equal(false);
    }
  });

  it('sees that a seven can only hop between two eights', () => {
    // The eights that the seven of hearts can lie on, under each rule.
    const eights = { 'same-suit': ['8h', '8h'], 'alternate-colours': ['8c', '8s'] };
    for (const variant of VARIANTS) {
      const [one, other] = eights[variants[variant].builds] ?? ['8c', '8d'];
      const position = layOut(variant, [`7c 7d 7s Kc ${one} 7h`, `Kd ${other}`, '6h 6h Kh'], 'Qs Ks');
      expect(legalMoves(position)).to.eql([{ from: 't1', to: 't2', count: 1 }]);
      expect(ask('deadEnd', { position }), variant).to.equal(true);
      expect(ask('advise', { position }), variant).to.eql([]);
    }
  });

  it('sees a hop that frees a card for its foundation', () => {
    const position = layOut('napoleons-shoulder', ['7d Kc 8c 7h', 'Kd 8d', '6h Kh'], 'Qs Ks');
    expect(ask('deadEnd', { position })).to.equal(false);
    expect(ask('advise', { position })[0].move).to.eql({ from: 't1', to: 't2', count: 1 });
  });
});

describe('work', () => {
  it('keeps jobs apart when they take turns, or one is dropped', () => {
    const questions = VARIANTS.slice(0, 3).map((variant) => ({ variant, seed: 'turns' }));
    work('pick', questions[0]).next();
    const jobs = questions.map((question) => work('pick', question));
    const answers = [];
    while (answers.filter(Boolean).length < jobs.length) jobs.forEach((job, i) => (answers[i] ??= job.next().value));
    expect(answers).to.eql(questions.map((question) => ask('pick', question)));
  });
});
