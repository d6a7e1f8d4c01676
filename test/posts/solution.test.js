import { expect } from '@open-wc/testing';
import { parText } from '../../src/chrome/notices/par.ts';
import { formatLayout, formatMoves, replay, variants } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import {
  button,
  clickButton,
  clickMove,
  expectShowsState,
  find,
  findAll,
  heardNames,
  mount,
  mountGame,
  nameOf,
  notice,
  setPageHidden,
  spoken,
  textOf,
} from '../support/board.js';
import { games, ONE_DECK, upTo, wonGame } from '../support/games.js';
import { emulateMedia, press, supports } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const VARIANT = 'forty-thieves';
/** The king must make way for the queen, so par is three moves. */
const LAYOUT = `: QS KS${'; :'.repeat(9)}`;
const ASIDE = { from: 't1', to: 't2', count: 1 };

const puzzle = (attributes) => mount({ variant: VARIANT, layout: LAYOUT, ...attributes });
const result = (board) => textOf(find(board, '[part="result"]'));
const step = (board) => find(board, '[part="slider"]')?.valueAsNumber;

async function solve(board, moves = [ASIDE]) {
  for (const move of moves) await clickMove(board, move);
  await clickButton(board, 'Finish');
}

beforeEach(() => localStorage.clear());

describe('a puzzle’s board', () => {
  it('says what to do in the place of the introduction, and has its own tools', async () => {
    const board = await puzzle();
    const task = en.puzzle.task(variants[VARIANT]);
    expect(findAll(board, '[part="intro"]').map(textOf)).to.deep.equal([task]);
    const tools = findAll(board, '[part="toolbar"] button').map(nameOf);
    expect(tools).to.deep.equal(['Try again', 'Undo', 'Redo', 'Hint', 'Solution', 'Menu']);
    expect(textOf(find(board, '[part="seed"]'))).to.equal('Endgame');
    await board.newGame({ layout: `Stock: KH; ${LAYOUT}` });
    await board.updateComplete;
    expect([textOf(find(board, '[part="seed"]')), spoken(board)]).to.deep.equal([
      'Puzzle',
      'Dealt Forty Thieves: Puzzle.',
    ]);
    await board.newGame({ seed: '1' });
    await board.updateComplete;
    expect([find(board, '.task'), button(board, 'Solution')]).to.deep.equal([null, undefined]);
  });

  it('shows the fault of a bad layout, or of one beside a seed, and recovers', async () => {
    const board = await puzzle({ seed: '1' });
    await Object.assign(board, { seed: null, layout: LAYOUT.replace('KS', 'KS KS KS') }).updateComplete;
    expect(board.heardOf('error').map(({ code }) => code)).to.deep.equal(['invalid-layout', 'invalid-layout']);
    expect(textOf(find(board, '[part="fault"]'))).to.include('KS');
    await Object.assign(board, { layout: LAYOUT, moves: '1-2' }).updateComplete;
    expect(board.game).to.include({ seed: '', moves: 1, foundationCards: 102 });
    expectShowsState(board);
  });

  it('is tried again in one tap, unless the try is as long as a whole game', async () => {
    const board = await puzzle();
    await clickMove(board, ASIDE);
    await clickButton(board, 'Try again');
    expect([board.game.moves, board.heardOf('start').at(-1).cause]).to.deep.equal([0, 'restart']);
    board.load({ ...upTo(wonGame(VARIANT), 120), start: 1 });
    await clickButton(board, 'Try again');
    expect([board.game.moves, board.openView]).to.deep.equal([120, 'question']);
  });

  it('offers no solution without the control hint', async () => {
    const board = await puzzle({ controls: 'restart undo' });
    expect(findAll(board, '[part="toolbar"] button').map(nameOf)).to.deep.equal(['Try again', 'Undo', 'Redo']);
  });
});

describe('the solution', () => {
  it('is played after a question, beside the reader’s game, which stays as it is', async () => {
    const board = await puzzle();
    await clickMove(board, { ...ASIDE, to: 't9' });
    await clickButton(board, 'Solution');
    await clickButton(board, 'Keep trying');
    expect(board.game).to.not.have.property('sawSolution');
    const { moves } = board.save();
    await clickButton(board, 'Solution');
    await clickButton(board, 'Show it');
    await waitUntil(() => step(board) !== undefined);
    board.heard.length = 0;
    await press('End');
    expect([step(board), findAll(board, '.tableau .card'), result(board)]).to.deep.equal([3, [], undefined]);
    expect(board.save()).to.deep.include({ moves, hints: 1, sawSolution: true });
    await press('Escape');
    expectShowsState(board);
    expect([board.heard, board.game.status]).to.deep.equal([[], 'playing']);
  });

  it('plays by itself with the clock stopped, waits through a pause or a hidden tab, and can be stopped', async () => {
    const clock = fakeClock({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
    const board = await puzzle();
    const stepAfter = async (ms) => {
      await board.updateComplete;
      clock.tick(ms);
      await board.updateComplete;
      return step(board);
    };
    board.move(ASIDE);
    board.awaitsAdvert = true;
    expect([await board.showSolution(), await stepAfter(5000)]).to.deep.equal([true, 0]);
    board.awaitsAdvert = false;
    expect(await stepAfter(1000)).to.equal(1);
    setPageHidden(true);
    expect(await stepAfter(5000)).to.equal(1);
    setPageHidden(false);
    expect(await stepAfter(1000)).to.equal(2);
    await clickButton(board, 'Pause');
    expect([await stepAfter(5000), board.game.elapsedMs]).to.deep.equal([2, 0]);
  });

  it('points at each move, and flies no card under reduced motion', async function () {
    if (!supports.emulateMedia) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    const board = await puzzle();
    await board.showSolution();
    await board.updateComplete;
    find(board, '[part="slider"]').focus();
    await press('Home');
    await clickButton(board, 'Next move');
    expect([step(board), board.shadowRoot.getAnimations()]).to.deep.equal([1, []]);
    expect(find(board, '.arrow').checkVisibility()).to.equal(true);
    await emulateMedia();
  });

  it('gives way when the host plays on', async () => {
    const board = await puzzle();
    await board.showSolution();
    board.move(ASIDE);
    await board.updateComplete;
    expect(step(board)).to.equal(undefined);
    expectShowsState(board);
  });

  it('makes a later win practice, after a new try and a reload too', async () => {
    const stored = { 'storage-key': 'site' };
    let board = await puzzle(stored);
    await board.showSolution();
    board.restart();
    board.remove();
    board = await puzzle(stored);
    await solve(board);
    expect(result(board)).to.include('Well played').and.include(en.puzzle.afterSolution).and.not.include('Share');
    expect(heardNames(board)).to.not.include('win');
    expect(findAll(board, 'slot[name="result"]')).to.have.length(0);
    expect(board.statistics[VARIANT].endgames.won).to.equal(0);
  });

  it('can be held back by the host, who is asked once the reader is sure', async () => {
    const board = await puzzle();
    const asked = [];
    board.addEventListener('solitaire-before-help', (event) => (event.preventDefault(), asked.push(event.detail.kind)));
    await clickButton(board, 'Solution');
    expect(asked).to.deep.equal([]);
    await clickButton(board, 'Show it');
    expect([asked, board.openView, step(board), board.game.hints]).to.deep.equal([['solution'], null, undefined, 0]);
  });

  it('starts after the given moves', async () => {
    const given = upTo(wonGame(ONE_DECK), -6);
    const board = await mount({ variant: ONE_DECK, seed: given.seed, moves: formatMoves(given) });
    const faces = () => findAll(board, '.tableau .card').map(textOf);
    const before = faces();
    await board.showSolution();
    await board.updateComplete;
    expect([faces(), Number(find(board, '[part="slider"]').max)]).to.deep.equal([before, 6]);
  });

  it('of a layout that cannot be won is said not to exist, and costs nothing', async () => {
    const [lost] = games.lost;
    const board = await mount({ variant: lost.variant, layout: formatLayout(replay(upTo(lost, -1))) });
    await clickMove(board, lost.moves.at(-1));
    await clickButton(board, 'See the solution');
    await clickButton(board, 'Show it');
    await waitUntil(() => notice(board) === en.puzzle.unwinnable);
    expect(board.game).to.include({ hints: 0 }).and.not.have.property('sawSolution');
  });
});

describe('par', () => {
  it('is missed, and then matched in another try', async () => {
    const board = await puzzle();
    await solve(board, [ASIDE, { from: 't2', to: 't3', count: 1 }]);
    await waitUntil(() => result(board).includes('Par is 3 moves.'));
    expect(result(board)).to.include('You solved it in 4 moves');
    board.restart();
    await board.updateComplete;
    await solve(board);
    for (const words of [result(board), spoken(board)]) expect(words).to.include('You matched the par of 3 moves.');
    expect(board.heardOf('win')).to.have.length(2);
  });

  it('can be beaten', () => {
    expect(parText(en, 31, 30)).to.equal('You beat the par of 31 moves!');
  });

  it('is given for a whole game too', async () => {
    const board = await mountGame(wonGame(ONE_DECK));
    await waitUntil(() => /par (is|of) \d+ moves/i.test(result(board)));
  });
});
