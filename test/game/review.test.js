import { expect } from '@open-wc/testing';
import { legalMoves, play } from '../../src/engine/index.ts';
import { Game } from '../../src/game/play/game.ts';
import { inquiryOf } from '../../src/game/advice/inquiry.ts';
import { Prospects } from '../../src/game/advice/prospects.ts';
import { review } from '../../src/game/advice/review.ts';
import { solve } from '../../src/solver/index.ts';
import { fatalMoment, steadySolver } from '../support/advice.js';
import { games, SHOULDER, upTo, wonGame } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';

const reviewed = (game, solver, { seeksBlame = true } = {}) =>
  review(game, inquiryOf(solver, new Prospects(), new AbortController().signal), { seeksBlame });
const verdictAfter = (position, move) => solve(play(position, move), { maxNodes: 300_000 }).result;

/** A game that goes on for some moves after its fatal one. */
function spoiled(start) {
  const { record, move, position } = fatalMoment();
  const moves = [...record.moves, move];
  for (let now = play(position, move), next; moves.length < record.moves.length + 6 && ([next] = legalMoves(now))[0];) {
    moves.push(next);
    now = play(now, next);
  }
  return { game: Game.loaded({ ...record, moves, start }), move, turn: record.moves.length };
}

describe('a review', () => {
  it('names the move that lost the game, and one that keeps the win', async () => {
    const { game, move, turn } = spoiled();
    const found = await reviewed(game, steadySolver);
    expect(found).to.deep.include({
      turn,
      number: turn + 1,
      lostBy: turn + 1,
      played: move,
      isMistake: true,
      position: game.positionAt(turn),
    });
    expect(verdictAfter(found.position, found.better)).to.equal('won');
  });

  it('blames no move whose loss is not proven, and tries that position again only if it may', async () => {
    const { game, move, turn } = spoiled();
    const slow = (needsMs) => async (kind, question) =>
      question.position === game.positionAt(turn + 1) && question.maxMs < needsMs
        ? { result: 'unknown' }
        : steadySolver(kind, question);
    const unproven = await reviewed(game, slow(Infinity));
    expect(unproven).to.include({ turn, isMistake: false });
    expect(unproven.lostBy).to.be.within(turn + 2, game.turns - 1);
    expect(await reviewed(game, slow(1000), { seeksBlame: false })).to.include({ turn, isMistake: false });
    expect(await reviewed(game, slow(1000))).to.deep.include({ turn, played: move, isMistake: true });
  });

  it('follows a win through the moves that kept it, where searches give up', async () => {
    const won = wonGame(SHOULDER);
    const game = Game.loaded(upTo(won, 40));
    let searches = 0;
    const onlyTheDeal = async (_, { position }) =>
      searches++ && position === game.opening ? { result: 'won', moves: won.moves } : { result: 'unknown' };
    expect(await reviewed(game, onlyTheDeal)).to.include({ turn: 39, isMistake: false });
    expect(searches).to.be.below(11);
  });

  it('searches the start for longer before it finds no way back', async () => {
    const won = wonGame(SHOULDER);
    const game = Game.loaded(upTo(won, 1));
    const slow = async (_, { maxMs }) => (maxMs > 1000 ? { result: 'won', moves: won.moves } : { result: 'unknown' });
    expect(await reviewed(game, slow, { seeksBlame: false })).to.include({ turn: 0 });
  });

  it('finds nothing before the start of a puzzle, or where nothing was ever winnable', async () => {
    expect(await reviewed(spoiled(spoiled().turn + 1).game, steadySolver)).to.equal('none');
    expect(await reviewed(spoiled().game, async () => ({ result: 'lost' }))).to.equal('none');
  });

  logicSweep('says only what holds, in every lost reference game', async () => {
    let mistakes = 0;
    for (const record of [...games.lost, ...games.deadEnd]) {
      const found = await reviewed(Game.loaded(record), steadySolver);
      if (!found.isMistake) continue;
      mistakes++;
      expect(record.moves[found.number - 1]).to.deep.equal(found.played);
      expect(verdictAfter(found.position, found.played)).to.equal('lost');
      expect(verdictAfter(found.position, found.better)).to.equal('won');
    }
    expect(mistakes).to.be.above(0);
  });
});
