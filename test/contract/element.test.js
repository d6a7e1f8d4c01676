// The element keeps all that its releases promised. It may offer more.
import { expect, waitUntil } from '@open-wc/testing';
import { en } from '../../src/i18n/en.ts';
import { NapoleonSolitaire } from '../../src/index.ts';
import { appears, mount, press, read, released, releases } from './support.js';

const { won, lost } = JSON.parse(await read('../fixtures/games.json'));

const SEEDED = { seed: '1' };
const codesOf = (heard) => heard.filter(({ type }) => type === 'solitaire-error').map(({ detail }) => detail.code);
const DRAW = { from: 'stock', to: 'waste', count: 1 };

/** A group of texts is pinned as the kind of each, or as a list of names where all are strings. */
const membersOf = (group) => (Array.isArray(group) ? group.map((key) => [key, 'string']) : Object.entries(group));

/** A text of the pinned kind, which shows its own name. */
function standInText(name, kind) {
  if (kind === 'list') return [...'abcdefghijklm'];
  if (kind === 'string') return `<${name}>`;
  if (kind === 'function')
    return name === 'rules' ? () => ['<rules>'] : (first) => `<${name} ${JSON.stringify(first)}>`;
  return Object.fromEntries(membersOf(kind).map(([key, inner]) => [key, standInText(`${name}.${key}`, inner)]));
}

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
    board.addEventListener('solitaire-share', (event) => event.preventDefault());
    await appears(board, '[part~="result"]');
    await press(board, 'Share');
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
      'invalid-moves': () => ({ moves: '1-2' }),
      'invalid-locale': () => {
        NapoleonSolitaire.registerLocale('qab', { victory: () => 'Vittoria' });
        return { lang: 'qab' };
      },
      'solver-failed': () => {
        window.Worker = window.MessageChannel = undefined;
      },
      'unsupported-browser': () => {
        CSS.supports = () => false;
      },
    };
    const { setItem } = Storage.prototype;
    const { Worker, MessageChannel } = window;
    const { supports } = CSS;
    afterEach(() => {
      Storage.prototype.setItem = setItem;
      Object.assign(window, { Worker, MessageChannel });
      CSS.supports = supports;
    });

    function stored(text) {
      const key = `contract-${text}`;
      localStorage.setItem(key, text);
      return { 'storage-key': key };
    }

    for (const code of released.elementErrors) {
      it(code, async () => {
        const { board, heard } = await mount({ ...SEEDED, ...causes[code]() });
        if (code === 'solver-failed') await board.check();
        board.move(DRAW);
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
    await look('intro');
    board.move(DRAW);
    await board.updateComplete;
    board.shadowRoot.querySelector('[part~="waste-count"]').click();
    await look('waste-list');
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
    await press(board, 'Menu');
    await look('menu');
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

  it('has each of its texts, in a kind that takes the released one', () => {
    const kindOf = (text) => (Array.isArray(text) ? 'list' : typeof text);
    // A string may become a function, since a host's plain text is taken in place of one.
    const expectKind = (text, kind, name) =>
      expect(kindOf(text), name).to.be.oneOf(kind === 'string' ? [kind, 'function'] : [kind]);
    for (const [name, kind] of Object.entries(released.texts)) {
      if (typeof kind === 'string') expectKind(en[name], kind, name);
      else for (const [key, inner] of membersOf(kind)) expectKind(en[name][key], inner, `${name}.${key}`);
    }
  });

  for (const [index, { texts }] of releases.entries()) {
    it(`takes a host’s language that has just the texts of release ${index + 1}`, async () => {
      const lang = `qaa-${index}`;
      const language = Object.entries(texts).map(([name, kind]) => [name, standInText(name, kind)]);
      NapoleonSolitaire.registerLocale(lang, Object.fromEntries(language));
      const { board, heard } = await mount({ ...SEEDED, lang });
      await board.hint();
      board.load(won[0]);
      await appears(board, '[part~="result"]');
      for (const text of ['<victory>', `<won ${won[0].moves.length}>`, '<labels.new>']) {
        expect(board.shadowRoot.textContent).to.include(text);
      }
      expect(codesOf(heard)).to.deep.equal([]);
    });
  }

  it('deals a puzzle and an earlier day through newGame', async () => {
    const { board } = await mount(SEEDED);
    await board.newGame({ seed: '1', moves: 'd 5-f' });
    expect([board.save().start, board.game.moves, board.undo()]).to.deep.equal([2, 2, false]);
    await board.newGame({ seed: 'daily', daily: '2027-01-04' });
    expect(board.game).to.include({ daily: '2027-01-04', seed: released.dailySeeds[board.game.variant]['2027-01-04'] });
  });

  for (const [code, game] of Object.entries(released.links)) {
    it(`opens the link #solitaire=${code}`, async () => {
      const address = location.href;
      history.replaceState(null, '', `#solitaire=${code}`);
      try {
        const { board } = await mount({ links: '' });
        await board.ready;
        expect(board.game).to.include(game);
      } finally {
        history.replaceState(null, '', address);
      }
    });
  }
});
