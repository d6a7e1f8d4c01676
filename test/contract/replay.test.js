// The replay keeps all that its releases promised. It may offer more.
import { expect } from '@open-wc/testing';
import { mount, released } from './support.js';

const GAME = { seed: '1', moves: 'd 5-f {An ace.} 2-7' };
const mountReplay = (attributes) => mount(attributes, 'napoleon-replay');

describe('the released replay', () => {
  for (const [attribute, [property, value]] of Object.entries(released.replay.attributes)) {
    it(`has the attribute ${attribute} and the property ${property}`, async () => {
      const { board, heard } = await mountReplay({ seed: '1', moves: 'd d', [attribute]: value === true ? '' : value });
      expect(board[property]).to.equal(value);
      expect(heard.map(({ type }) => type)).to.not.include('solitaire-error');
    });
  }

  it('starts at the deal, and as a diagram or with step="end" at the end', async () => {
    const steps = [];
    for (const more of [{}, { still: '' }, { step: 'end' }]) {
      steps.push((await mountReplay({ ...GAME, ...more })).board.step);
    }
    expect(steps).to.deep.equal([0, 3, 3]);
  });

  it('tells of a step', async () => {
    const { board, heard } = await mountReplay(GAME);
    board.step = 2;
    await board.updateComplete;
    const { type, detail } = heard.at(-1);
    expect(type).to.equal('solitaire-step');
    expect(detail).to.deep.include({ step: 2, steps: 3, comment: 'An ace.', move: { from: 't5', to: 'f1', count: 1 } });
  });

  it('reports bad moves', async () => {
    const { heard } = await mountReplay({ ...GAME, moves: '1-2' });
    expect(heard.map(({ detail }) => detail.code)).to.include('invalid-moves');
  });

  it('draws its parts', async () => {
    const { board } = await mountReplay(GAME);
    const drawn = [...board.shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]);
    expect(drawn).to.include.members(released.replay.parts);
  });
});
