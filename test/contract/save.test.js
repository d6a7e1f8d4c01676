// A save of format 2 opens whole: with the games, statistics and settings that the release which wrote it showed.
import { expect, waitUntil } from '@open-wc/testing';
import FakeTimers from '@sinonjs/fake-timers';
import { appears, mount, moveText, press, read } from './support.js';

const save = JSON.parse(await read('released-save-2.json'));

const markedMove = (move) => `${moveText(move)}${move.auto ? '!' : ''}${move.joined ? '+' : ''}`;

describe('the released save', () => {
  let clock;
  let keys = 0;

  beforeEach(() => (clock = FakeTimers.install({ now: new Date(2027, 2, 4, 13), toFake: ['Date'] })));

  afterEach(() => {
    clock.uninstall();
    localStorage.clear();
  });

  async function open(attributes) {
    const key = `released-save-${++keys}`;
    localStorage.setItem(key, save.text);
    const { board, heard } = await mount({ ...attributes, 'storage-key': key });
    await board.ready;
    expect(heard.filter(({ type }) => type === 'solitaire-error')).to.deep.equal([]);
    return board;
  }

  for (const { attributes, record, status, grade } of save.boards) {
    it(`resumes the game of a board with ${JSON.stringify(attributes)}`, async () => {
      const board = await open(attributes);
      const resumed = board.save();
      expect({ ...resumed, moves: resumed.moves.map(markedMove).join(' ') }).to.include(record);
      expect([board.game.status, board.game.grade]).to.deep.equal([status, grade]);
    });
  }

  it('has its unfinished games and its statistics', async () => {
    const board = await open(save.boards[0].attributes);
    expect(board.unfinished.map(({ id }) => id)).to.deep.equal(save.unfinished);
    for (const [variant, figures] of Object.entries(save.statistics)) {
      expect(board.statistics[variant], variant).to.deep.include(figures);
    }
  });

  it('has its settings', async () => {
    const board = await open(save.boards[0].attributes);
    await press(board, 'Settings');
    await appears(board, '[part~="dialog"]');
    const labels = [...board.shadowRoot.querySelectorAll('label')];
    for (const [name, value] of Object.entries(save.settings)) {
      const { control } = labels.find(({ textContent }) => textContent.trim().startsWith(name));
      expect(value === true ? control.checked : control.value, name).to.equal(value);
    }
  });

  it('is read from a host’s own storage too', async () => {
    const [{ attributes, record }] = save.boards;
    const { board } = await mount({ seed: '1' });
    const storage = { getItem: async (key) => (key === 'own' ? save.text : null), setItem: async () => {} };
    Object.assign(board, attributes, { storage, storageKey: 'own' });
    await waitUntil(() => board.game && board.save().id === record.id, 'The game did not open', { timeout: 30_000 });
  });
});
