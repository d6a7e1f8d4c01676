// The build keeps its released entries, files and frame protocol. It may offer more.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DIST, ROOT } from '../../tools/paths.mjs';
import { pageTest } from '../pages/harness.mjs';
import { readReleases } from './releases.js';

const released = (await readReleases((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))).at(-1);

const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));

for (const [entry, names] of Object.entries(released.exports)) {
  test(`${entry} has its exports`, async () => {
    // The package names its files in dist/, and this build may lie elsewhere.
    const file = relative(join(ROOT, 'dist'), fileURLToPath(import.meta.resolve(entry)));
    assert.deepEqual(missing(names, Object.keys(await import(pathToFileURL(join(DIST, file))))), []);
  });
}

test('the files that sites serve are there', () => {
  for (const file of released.files) assert.ok(existsSync(join(DIST, file)), file);
});

/** A page that frames the game. `command` resolves to the frame's reply, `message` to its first one of a type. */
async function openFrame(open, query, firstMessage = 'solitaire-start') {
  const page = await open(`<script>
      window.heard = [];
      addEventListener('message', ({ data }) => heard.push(data));
    </script>
    <iframe src="/dist/embed.html?${new URLSearchParams(query)}" width="900" height="650"></iframe>`);
  const frame = await (await page.$('iframe')).contentFrame();
  async function message(type, id = null) {
    const find = (type, id) => window.heard.find((data) => data.type === type && (data.id ?? null) === id);
    await page.waitForFunction(find, {}, type, id);
    return page.evaluate(find, type, id);
  }
  let lastId = 0;
  async function command(command, value) {
    const request = { type: 'solitaire-command', command, value, id: ++lastId };
    await page.evaluate((request) => frames[0].postMessage(request, '*'), request);
    return message('solitaire-reply', request.id);
  }
  const property = (name) => frame.$eval('napoleon-solitaire', (board, name) => board[name], name);
  await message(firstMessage);
  return { frame, message, command, property };
}

pageTest('the frame obeys its commands', async ({ open }) => {
  const { frame, message, command, property } = await openFrame(open, { seed: '1' });
  const record = {
    format: 1,
    variant: 'little-napoleon',
    seed: '7',
    moves: [{ from: 'stock', to: 'waste', count: 1 }],
  };
  const effects = {
    pause: { check: async () => assert.equal(await property('paused'), true) },
    resume: { check: async () => assert.equal(await property('paused'), false) },
    mute: { check: async () => assert.equal(await property('muted'), true) },
    unmute: { check: async () => assert.equal(await property('muted'), false) },
    'new-game': { value: { seed: '2' }, check: async () => assert.equal((await property('game')).seed, '2') },
    save: { check: ({ format, seed, moves }) => assert.deepEqual([format, seed, moves], [1, '2', []]) },
    load: { value: record, check: async () => assert.equal((await property('game')).moves, 1) },
  };
  for (const name of released.frameCommands) {
    const { value, error } = await command(name, effects[name].value);
    assert.equal(error, undefined, name);
    if (name !== 'save') assert.equal(value, null, name);
    await effects[name].check(value);
  }
  for (const [name, isOn] of Object.entries({ pause: true, resume: false })) {
    await command(name, 'advert');
    const isCovered = !!(await frame.$('napoleon-solitaire >>> [part~=paused]'));
    assert.deepEqual([isCovered, await property('awaitsAdvert')], [isOn, isOn], `${name} for an advert`);
  }
  assert.equal(typeof (await command('load', 'no record')).error, 'string');
  assert.equal((await message('solitaire-pause')).detail.seed, '1');
  assert.ok((await message('solitaire-resize')).detail.height > 0);
});

pageTest('the frame reads its query parameters', async ({ open }) => {
  const query = { lang: 'de', 'hold-new': '' };
  for (const [name, [, value]] of Object.entries(released.attributes)) query[name] = value;
  assert.deepEqual(missing(released.frameParameters, Object.keys(query)), []);
  const { frame, property } = await openFrame(open, query);
  for (const [name, value] of Object.values(released.attributes)) {
    assert.equal(await property(name), name === 'storageKey' ? `napoleon-solitaire:${value}` : value);
  }
  await frame.waitForFunction(() => /Züge/.test(document.querySelector('napoleon-solitaire').shadowRoot.textContent));
  const isHeld = await frame.$eval('napoleon-solitaire', (board) => {
    const options = { bubbles: true, cancelable: true, detail: { request: {} } };
    return !board.dispatchEvent(new CustomEvent('solitaire-before-new', options));
  });
  assert.ok(isHeld, 'hold-new');
});

pageTest('the frame shows a replay', async ({ open }) => {
  const { attributes } = released.replay;
  const query = Object.fromEntries(Object.entries(attributes).map(([name, [, value]]) => [name, value]));
  const { frame } = await openFrame(open, { replay: '', ...query }, 'solitaire-resize');
  for (const [name, value] of Object.values(attributes)) {
    assert.equal(await frame.$eval('napoleon-replay', (replay, name) => replay[name], name), value);
  }
});

pageTest('the frame asks its parent for the save', async ({ open }) => {
  const { text, boards } = JSON.parse(readFileSync(new URL('released-save-2.json', import.meta.url), 'utf8'));
  const { attributes, record } = boards.find(({ attributes }) => attributes.variant === 'forty-thieves');
  function answerReads(text) {
    addEventListener('message', ({ source, data: { type, id, key } }) => {
      if (type !== 'solitaire-storage') return;
      source.postMessage({
        type: 'solitaire-storage-reply',
        id,
        text: key === 'napoleon-solitaire:save' ? text : null,
      });
    });
  }
  const openWithSave = (body) => open(body, { prepare: (page) => page.evaluateOnNewDocument(answerReads, text) });
  const { frame } = await openFrame(openWithSave, { ...attributes, storage: 'parent' });
  await frame.waitForFunction((id) => document.querySelector('napoleon-solitaire').save().id === id, {}, record.id);
});
