import { expect } from '@open-wc/testing';
import { DraftStore } from '../../demo/builder/draft.ts';
import { fieldsOf, Recorder, workFrom } from '../../src/authoring/index.ts';
import { parseMoves } from '../../src/engine/index.ts';
import { LITTLE } from '../support/games.js';
import { fakeClock } from '../support/time.js';

/** Its items are its own properties, as in a browser. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

describe('the builder’s draft', () => {
  let localStorage, clock;
  beforeEach(() => {
    localStorage = new FakeStorage();
    clock = fakeClock();
  });

  const newTab = () => ({ localStorage, sessionStorage: new FakeStorage() });
  const duplicateOf = (tab) => ({ localStorage, sessionStorage: Object.assign(new FakeStorage(), tab.sessionStorage) });
  const filedLines = () => new DraftStore(newTab()).others().map(({ draft }) => fieldsOf(draft.work).moves);

  /** Loads the builder in a tab, as its page does, and gives its recorder. */
  function load(tab) {
    const store = (tab.store = new DraftStore(tab));
    store.takeOver();
    function write() {
      clock.tick(1);
      store.write({ work: recorder.work, form: [] });
    }
    const start = workFrom({ preset: 'puzzle', variant: LITTLE, seed: '1' });
    const recorder = new Recorder(store.read()?.work ?? start, write);
    write();
    return recorder;
  }

  it('starts a new tab from the latest change, which a reload or a preview’s own pick is not', () => {
    const older = newTab();
    load(older).choosePreset('game');
    load(newTab()).typeNotation('d d');
    const reloaded = load(older);
    reloaded.notePlay(parseMoves('', reloaded.work));
    expect([reloaded.notation, load(newTab()).notation]).to.deep.equal(['', 'd d']);
    reloaded.typeNotation('3-6');
    expect(load(newTab()).notation).to.equal('3-6');
  });

  for (const [name, open] of Object.entries({ 'a new tab': newTab, 'its duplicate': duplicateOf })) {
    it(`keeps the work of a tab and of ${name}, whichever changes`, () => {
      const olderTab = newTab();
      const older = load(olderTab);
      older.typeNotation('d');
      const laterTab = open(olderTab);
      const later = load(laterTab);
      for (const line of ['3-6', '3-6 3-6']) later.typeNotation(line);
      expect(filedLines()).to.deep.equal(['3-6 3-6', 'd']);
      older.typeNotation('d d');
      expect(filedLines()).to.deep.equal(['d d', '3-6 3-6']);
      expect([load(olderTab).notation, load(laterTab).notation]).to.deep.equal(['d d', '3-6 3-6']);
    });
  }

  it('files one copy for a tab, however often it is reloaded, but keeps that when another draft is opened', () => {
    const tab = newTab();
    for (const line of ['d', 'd d', 'd d d']) {
      load(tab).typeNotation(line);
      tab.store.handOver();
    }
    expect(filedLines()).to.deep.equal(['d d d']);
    const { work } = load(tab);
    tab.store.loadNext({ work: { ...work, moves: [], step: 0 }, form: [] });
    tab.store.handOver();
    load(tab).typeNotation('3-6');
    expect(filedLines()).to.deep.equal(['3-6', 'd d d']);
  });

  it('keeps notation that cannot be read yet', () => {
    const tab = newTab();
    load(tab).typeNotation('d {Half a');
    expect(load(tab).work.unread.text).to.equal('d {Half a');
  });

  it('does without a storage that the browser denies', () => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    const store = new DraftStore(
      Object.defineProperties({}, { localStorage: { get: deny }, sessionStorage: { get: deny } }),
    );
    const draft = { work: workFrom({ preset: 'game' }), form: [] };
    store.takeOver();
    expect([store.read(), store.others(), store.write(draft)]).to.deep.equal([undefined, [], false]);
  });
});
