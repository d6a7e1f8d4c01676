// The element keeps all that its first release promised. It may offer more.
import { expect, waitUntil } from '@open-wc/testing';
import { en } from '../../src/i18n/en.ts';
import { NapoleonSolitaire } from '../../src/index.ts';
import { mount, press, read } from './support.js';

const released = JSON.parse(await read('released.json'));
const { won, lost } = JSON.parse(await read('../fixtures/games.json'));

const SEEDED = { seed: '1' };
const codesOf = (heard) => heard.filter(({ type }) => type === 'solitaire-error').map(({ detail }) => detail.code);
const appears = (board, selector) =>
  waitUntil(() => board.shadowRoot.querySelector(selector), `${selector} is missing`, { timeout: 30_000 });

describe('the released element', () => {
  afterEach(() => localStorage.clear());

  for (const [attribute, [property, value]] of Object.entries(released.attributes)) {
    it(`has the attribute ${attribute} and the property ${property}`, async () => {
      const { board, heard } = await mount({ ...SEEDED, [attribute]: value === true ? '' : value });
      expect(board[property]).to.equal(value);
      expect(codesOf(heard)).to.deep.equal([]);
    });
  }

  it('knows the keywords of its attributes', async () => {
    const { board, heard } = await mount(SEEDED);
    for (const [attribute, keywords] of Object.entries(released.keywords)) {
      for (const keyword of keywords) {
        board.setAttribute(attribute, keyword);
        await board.updateComplete;
      }
    }
    expect(codesOf(heard)).to.deep.equal([]);
  });

  it('has its methods', async () => {
    const { board } = await mount(SEEDED);
    for (const name of released.methods) expect(board[name], name).to.be.a('function');
    expect(NapoleonSolitaire.registerLocale).to.be.a('function');
  });

  it('fires its events', async () => {
    const { board, heard } = await mount({ ...SEEDED, deals: 'any', theme: 'plaid' });
    await press(board, 'New game');
    for (const record of [lost[0], won[0]]) {
      board.load({ ...record, moves: record.moves.slice(0, -1) });
      board.undo();
      board.redo();
      board.move(record.moves.at(-1));
      await board.updateComplete;
    }
    for (const paused of [true, false]) {
      board.paused = paused;
      await board.updateComplete;
    }
    expect(heard.map(({ type }) => type)).to.include.members(released.events);
  });

  describe('reports the error', () => {
    const causes = {
      'unknown-variant': () => ({ variant: 'chess' }),
      'invalid-seed': () => ({ seed: 'x'.repeat(257) }),
      'invalid-attribute': () => ({ theme: 'plaid' }),
      'unreadable-save': () => stored('{"format":'),
      'newer-save': () => stored('{"format":999}'),
      'storage-failed': () => {
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
        return { 'storage-key': 'contract-full' };
      },
    };
    const { setItem } = Storage.prototype;
    afterEach(() => (Storage.prototype.setItem = setItem));

    function stored(text) {
      const key = `contract-${text}`;
      localStorage.setItem(key, text);
      return { 'storage-key': key };
    }

    for (const code of released.elementErrors) {
      it(code, async () => {
        const { board, heard } = await mount({ ...SEEDED, ...causes[code]() });
        board.move({ from: 'stock', to: 'waste' });
        await waitUntil(() => codesOf(heard).length, 'no error came', { timeout: 30_000 });
        expect(codesOf(heard)).to.include(code);
      });
    }
  });

  it('draws each of its parts in some state', async () => {
    const { board } = await mount({ ...SEEDED, variant: 'little-napoleon' });
    const drawn = new Set();
    async function look(part) {
      await appears(board, `[part~="${part}"]`);
      for (const node of board.shadowRoot.querySelectorAll('[part]')) node.part.forEach((name) => drawn.add(name));
    }
    await look('card');
    await board.check();
    await look('notice');
    board.load(lost[0]);
    await look('lost');
    board.load(won[0]);
    await look('result');
    board.restart();
    board.paused = true;
    await look('paused');
    board.paused = false;
    await press(board, 'Settings');
    await look('dialog');
    board.variant = 'chess';
    await look('fault');
    expect([...drawn]).to.include.members(released.parts);
  });

  it('marks its piles and face-up cards', async () => {
    const { board } = await mount(SEEDED);
    const { id } = board.game.position.tableau[2].up.at(-1);
    expect(board.shadowRoot.querySelectorAll(`[data-pile="t3"] [data-card="${id}"]`)).to.have.length(1);
  });

  it('reads its custom properties, and leaves them for the host to set', async () => {
    const { board } = await mount(SEEDED);
    const { adoptedStyleSheets, styleSheets } = board.shadowRoot;
    const rules = [...adoptedStyleSheets, ...styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const css = rules.map((rule) => rule.cssText).join('\n');
    const namesIn = (pattern) => [...css.matchAll(pattern)].map(([, name]) => name);
    expect(namesIn(/var\(\s*(--[\w-]+)/g)).to.include.members(released.customProperties);
    expect(namesIn(/(--[\w-]+)\s*:/g).filter((name) => released.customProperties.includes(name))).to.deep.equal([]);
  });

  it('has each of its texts, of the same kind', () => {
    for (const [name, kind] of Object.entries(released.texts)) {
      if (Array.isArray(kind)) for (const key of kind) expect(en[name][key], `${name}.${key}`).to.be.a('string');
      else expect(en[name], name).to.be.a(kind === 'list' ? 'array' : kind);
    }
  });

  it('takes a host’s language that has just those texts', async () => {
    const textOf = (name, kind) => {
      if (Array.isArray(kind)) return Object.fromEntries(kind.map((key) => [key, `<${name}.${key}>`]));
      if (kind === 'list') return [...'abcdefghijklm'];
      if (kind === 'string') return `<${name}>`;
      return name === 'rules' ? () => ['<rules>'] : (first) => `<${name} ${JSON.stringify(first)}>`;
    };
    const texts = Object.entries(released.texts).map(([name, kind]) => [name, textOf(name, kind)]);
    NapoleonSolitaire.registerLocale('qaa', Object.fromEntries(texts));
    const { board, heard } = await mount({ ...SEEDED, lang: 'qaa' });
    board.load(won[0]);
    await appears(board, '[part~="result"]');
    for (const text of ['<victory>', `<won ${won[0].moves.length}>`, '<labels.new>']) {
      expect(board.shadowRoot.textContent).to.include(text);
    }
    expect(codesOf(heard)).to.deep.equal([]);
  });
});
