import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LOCALES } from '../../tools/locales.mjs';
import { DIST } from '../../tools/paths.mjs';
import { frameOf, recipe } from './frames.mjs';
import { chooseVariant } from './controls.mjs';
import { assertHints, assertPlayable, dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest, SCRIPT, server } from './harness.mjs';
import { assertWorkerAnswered, spyOnWorkers } from './spies.mjs';

const EMBED = `${otherServer.origin}/dist/embed.html`;
const WON = wonGame('little-napoleon');
const lessLast = (record, count) => ({ ...record, moves: record.moves.slice(0, -count) });

/** A parent that keeps every message in `messages`, and whose `command` resolves to the reply. */
const PARENT = `<script>
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  let lastId = 0;
  window.command = (command, value) => new Promise((resolve) => {
    const id = ++lastId;
    addEventListener('message', ({ data }) => data.type === 'solitaire-reply' && data.id === id && resolve(data));
    frames[0].postMessage({ type: 'solitaire-command', command, value, id }, '*');
  });
</script>`;

const frameTag = (query, attributes = 'sandbox="allow-scripts"', address = EMBED) =>
  `<iframe src="${address}?${query}" width="800" height="600" style="border: 0" ${attributes}></iframe>`;

async function openFramed(open, ...tag) {
  const page = await open(PARENT + frameTag(...tag));
  return { page, frame: await dealt(await frameOf(page)) };
}

const command = (page, ...args) => page.evaluate((...args) => window.command(...args), ...args);

/** The details of all messages of a type, once there are `count` of them. */
async function received(page, type, count = 1) {
  const found = await page.waitForFunction(
    (type, count) => {
      const details = window.messages.filter((message) => message.type === type).map(({ detail }) => detail);
      return details.length >= count && details;
    },
    { polling: 50 },
    type,
    count,
  );
  return found.jsonValue();
}

const attributesOf = (frame) =>
  frame.evaluate(() =>
    Object.fromEntries(
      [...window.board.attributes].filter(({ name }) => name !== 'style').map(({ name, value }) => [name, value]),
    ),
  );

const sizesOf = (frame) =>
  frame.evaluate(() => {
    const { x, y, width, height } = window.board.shadowRoot.querySelector('[part=table]').getBoundingClientRect();
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { table: [x, y, width, height], page: [scrollWidth, scrollHeight] };
  });

const resize = (page, width, height) =>
  page.$eval('iframe', (frame, size) => void Object.assign(frame, size), { width, height });

pageTest('in a sandbox it plays, hints, and reports that it cannot store', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'variant=little&seed=1&storage-key=game');
  await assertPlayable(frame);
  await assertHints(frame);
  assert.deepEqual(
    (await received(page, 'solitaire-error')).map(({ code }) => code),
    ['storage-failed'],
  );
});

pageTest('from file://, in German', async ({ visit }) => {
  const page = await dealt(await visit(`${pathToFileURL(join(DIST, 'embed.html'))}?seed=1&lang=de`));
  await page.waitForSelector('napoleon-solitaire >>> [lang=de]');
  await assertPlayable(page);
});

for (const [where, attributes] of Object.entries({ 'a frame': '', 'a sandbox': 'sandbox="allow-scripts"' })) {
  pageTest(`under the manual’s strict policy, it fills ${where} and plays`, async ({ open, allowErrors }) => {
    allowErrors(/worker/i);
    const headers = { 'content-security-policy': recipe('default-src').trim() };
    const address = otherServer.add(readFileSync(join(DIST, 'embed.html')), { path: '/dist/strict.html', headers });
    const { frame } = await openFramed(open, 'seed=1&lang=fr', attributes, address);
    await frame.waitForFunction(() => window.board.shadowRoot.querySelector('[lang=fr]'));
    assert.deepEqual(await sizesOf(frame), { table: [0, 0, 800, 600], page: [800, 600] });
    await assertPlayable(frame);
  });
}

pageTest('with worker-src added, the policy refuses nothing, and the worker gives hints', async ({ visit }) => {
  const headers = { 'content-security-policy': `${recipe('default-src').trim()}; worker-src blob:` };
  const address = server.add(readFileSync(join(DIST, 'embed.html')), { path: '/dist/worker.html', headers });
  const page = await visit(`${address}?seed=1`, { prepare: (page) => page.evaluateOnNewDocument(spyOnWorkers) });
  await assertHints(await dealt(page));
  await assertWorkerAnswered(page);
});

pageTest('the query sets the attributes as people type them, and nothing else', async ({ visit }) => {
  const query =
    'Variant=Little+Napolean&variants=little,Forty+Thieves&amp;seed=”42”&deals=any&autoFoundation&controls=undo,rules&THEME=dark&sound=off&muted&paused=0';
  const page = await dealt(await visit(`${EMBED}?${query}&onclick=alert(1)&hidden&style=display:none&utm_source=x`));
  assert.deepEqual(await attributesOf(page), {
    variant: 'Little Napolean',
    variants: 'little,Forty Thieves',
    seed: '”42”',
    deals: 'any',
    'auto-foundation': '',
    controls: 'undo,rules',
    theme: 'dark',
    sound: 'off',
    muted: '',
    paused: '0',
  });
  const { variant, seed } = await gameOf(page);
  assert.deepEqual([variant, seed], ['little-napoleon', '42']);
  assert.equal(await page.evaluate(() => window.board.style.display), '');
});

pageTest('markup in the query stays text', async ({ open }) => {
  const markup = '"><img src=planted>';
  const query = new URLSearchParams(['seed', 'theme', 'controls', 'lang'].map((name) => [name, markup]));
  const { frame } = await openFramed(open, query);
  const shown = await frame.evaluate(() => ({
    seed: window.board.shadowRoot.querySelector('[part=seed] b').textContent,
    images: [document, window.board.shadowRoot].map((root) => root.querySelectorAll('img').length),
  }));
  assert.deepEqual(shown, { seed: markup, images: [0, 0] });
});

pageSweep('every shipped language loads, by a regional tag too, and no other file does', async ({ visit }) => {
  const cases = [
    ...LOCALES.map((language) => [language, language]),
    ['de-CH', 'de'],
    ['FR_ca', 'fr'],
    ['it', 'en'],
    ['den', 'en'],
    ['../embed', 'en'],
  ];
  for (const [tag, language] of cases) {
    const page = await dealt(await visit(`${EMBED}?seed=1&lang=${tag}`));
    await page.waitForSelector(`napoleon-solitaire >>> .frame[lang=${language}]`);
    const added = await page.evaluate(() => [...document.scripts].slice(2).map((script) => script.getAttribute('src')));
    assert.deepEqual(added, language === 'en' ? [] : [`locales/${language}.js`], tag);
    await page.close();
  }
});

pageTest('storage-key resumes a game, and cannot reach the site’s other data', async ({ visit }) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => location.protocol === 'http:' && (localStorage.basket ??= 'three pears'));
  const page = await dealt(await visit(`${EMBED}?seed=1&storage-key=basket`, { prepare }));
  await playByClicks(page, [DRAW]);
  await page.reload();
  assert.equal((await gameOf(await dealt(page))).moves, 1);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
    'basket',
    'napoleon-solitaire:basket',
  ]);
  assert.equal(await page.evaluate(() => localStorage.basket), 'three pears');
});

pageTest('it fills a frame of any size, and reports the height that the bare element takes', async ({ open }) => {
  const page = await open(`${PARENT}${SCRIPT}${frameTag('seed=1')}<napoleon-solitaire seed="1"></napoleon-solitaire>`);
  const frame = await dealt(await frameOf(await dealt(page)));
  const expected = [];
  for (const [width, height] of [
    [800, 600],
    [360, 300],
    [1000, 850],
    [640, 360],
  ]) {
    await resize(page, width, height);
    expected.push({
      height: await page.evaluate((width) => {
        window.board.style.width = `${width}px`;
        return window.board.offsetHeight;
      }, width),
    });
    assert.deepEqual(await received(page, 'solitaire-resize', expected.length), expected);
    assert.deepEqual(await sizesOf(frame), { table: [0, 0, width, height], page: [width, height] });
  }
});

pageSweep('a frame that starts hidden reports its height once shown', async ({ open }) => {
  const shown = await openFramed(open, 'seed=1');
  const expected = await received(shown.page, 'solitaire-resize');
  const page = await open(PARENT + frameTag('seed=1', 'sandbox="allow-scripts" hidden'));
  await page.$eval('iframe', (frame) => (frame.hidden = false));
  assert.deepEqual(await received(page, 'solitaire-resize'), expected);
  await assertPlayable(await dealt(await frameOf(page)));
});

pageSweep('a frame far down the page starts, reports its height and answers', async ({ open }) => {
  const page = await open(`${PARENT}<div style="height: 9000px"></div>${frameTag('seed=1')}`);
  await received(page, 'solitaire-resize');
  await received(page, 'solitaire-start');
  assert.equal((await command(page, 'pause')).value, null);
});

pageTest('every event reaches the parent as the element fired it', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'variant=little&seed=1');
  const [lost] = games.lost;
  const manifest = JSON.parse(readFileSync(new URL('../../custom-elements.json', import.meta.url), 'utf8'));
  const types = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName)
    .events.map(({ name }) => name);
  await received(page, 'solitaire-start');
  await received(page, 'solitaire-resize');
  await page.evaluate(() => (window.messages = []));
  await frame.evaluate((types) => {
    window.fired = [];
    for (const type of types) document.addEventListener(type, ({ detail }) => window.fired.push({ type, detail }));
  }, types);

  await frame.click('napoleon-solitaire >>> .tool.new');
  await received(page, 'solitaire-start');
  await command(page, 'pause');
  await command(page, 'resume');
  for (const record of [lost, WON]) {
    await command(page, 'load', lessLast(record, 1));
    await frame.evaluate(
      (move) => window.board.undo() && window.board.redo() && window.board.move(move),
      record.moves.at(-1),
    );
  }
  await frame.evaluate(() => {
    const buttons = [...window.board.shadowRoot.querySelectorAll('[part=result] button')];
    // Cancelled, so that no browser opens a share sheet.
    window.board.addEventListener('solitaire-share', (event) => event.preventDefault());
    buttons.find(({ textContent }) => textContent.trim() === 'Share').click();
  });
  await frame.evaluate(() => (window.board.theme = 'tartan'));
  await received(page, 'solitaire-error');

  const relayed = await page.evaluate(() => window.messages.filter(({ type }) => type !== 'solitaire-reply'));
  assert.deepEqual(relayed, await frame.evaluate(() => window.fired));
  assert.deepEqual(new Set(relayed.map(({ type }) => type)), new Set(types));
});

pageTest('each command acts and is answered', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1&paused&muted');
  const flags = () => frame.evaluate(() => [window.board.paused, window.board.muted]);
  assert.deepEqual(await command(page, 'resume'), { type: 'solitaire-reply', id: 1, value: null });
  assert.deepEqual(await flags(), [false, true]);
  for (const [name, expected] of Object.entries({
    unmute: [false, false],
    pause: [true, false],
    mute: [true, true],
    resume: [false, true],
  })) {
    await command(page, name);
    assert.deepEqual(await flags(), expected, name);
  }

  await playByClicks(frame, [DRAW]);
  const { position } = await gameOf(frame);
  const { value: record } = await command(page, 'save');
  assert.deepEqual([record.seed, record.moves], ['1', [DRAW]]);

  await command(page, 'new-game', { variant: 'little', seed: 7 });
  const { variant, seed } = await gameOf(frame);
  assert.deepEqual([variant, seed], ['little-napoleon', '7']);
  await command(page, 'new-game');
  assert.notEqual((await gameOf(frame)).seed, '7');

  await command(page, 'load', record);
  assert.deepEqual((await gameOf(frame)).position, position);
});

pageTest('a bad command gets an error that names the fault, and changes nothing', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1');
  const before = await gameOf(frame);
  const cases = [
    [['dance'], /Unknown command "dance"\. Use one of: pause, resume, mute, unmute, new-game, save, load\./],
    [['toString'], /Unknown command "toString"/],
    [[['pause']], /Unknown command a list/],
    [[], /Unknown command undefined/],
    [['load'], /Invalid record/],
    [['load', { ...WON, moves: [DRAW, { from: 'stock', to: 'f1' }] }], /move 2/],
    [['new-game', { variant: 'klondike' }], /Unknown variant "klondike"/],
    [['new-game', '42'], /takes \{ variant, seed \}/],
  ];
  for (const [args, fault] of cases) {
    const reply = await command(page, ...args);
    assert.deepEqual(Object.keys(reply).sort(), ['error', 'id', 'type']);
    assert.match(reply.error, fault);
  }
  assert.deepEqual(await gameOf(frame), before);
});

pageTest('before the first deal, save is refused and the other commands work', async ({ open }) => {
  // A mistyped variant keeps the first deal away for as long as the test needs.
  const page = await open(PARENT + frameTag('variant=klondike'));
  assert.equal((await received(page, 'solitaire-error'))[0].code, 'unknown-variant');
  assert.match((await command(page, 'save')).error, /no game to save yet/);
  assert.equal((await command(page, 'pause')).value, null);
  assert.equal((await command(page, 'new-game', { variant: 'little', seed: '5' })).value, null);
  assert.equal((await received(page, 'solitaire-pause'))[0].seed, '5');
  await command(page, 'resume');
  await assertPlayable(await dealt(await frameOf(page)));
});

pageTest('a load sent at the frame’s load event wins over the deal being picked', async ({ open }) => {
  const record = lessLast(WON, 5);
  const onload = `onload='window.loaded = command("load", ${JSON.stringify(record)})'`;
  const page = await open(PARENT + frameTag('', `sandbox="allow-scripts" ${onload}`));
  assert.equal((await page.evaluate(() => window.loaded)).value, null);
  // The solver answers in turn, so by now the overtaken deal would have arrived.
  const frame = await dealt(await frameOf(page));
  await frame.evaluate(() => window.board.check());
  assert.deepEqual((await command(page, 'save')).value.moves, record.moves);
});

pageTest('only the parent is obeyed, and only its commands', async ({ open }) => {
  const page = await open(
    `${PARENT}${frameTag('seed=1')}<iframe src="${server.add(documentWith('An advert'))}"></iframe>`,
  );
  const frame = await dealt(await frameOf(page));
  await frame.evaluate(() => {
    window.arrivals = 0;
    addEventListener('message', () => window.arrivals++);
  });
  const neighbour = await (await page.$('iframe + iframe')).contentFrame();
  await neighbour.evaluate(() => parent.frames[0].postMessage({ type: 'solitaire-command', command: 'pause' }, '*'));
  await page.evaluate(() => [null, 'pause', { command: 'pause' }].forEach((data) => frames[0].postMessage(data, '*')));
  await frame.waitForFunction(() => window.arrivals === 4);
  await command(page, 'save');
  assert.equal(await frame.evaluate(() => window.board.paused), false);
  assert.equal((await received(page, 'solitaire-reply')).length, 1);
});

pageTest('with hold-new, the player’s deal waits for the parent', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1&deals=any&hold-new');
  await chooseVariant(frame, 'Little Napoleon');
  assert.deepEqual((await received(page, 'solitaire-before-new'))[0].request, { variant: 'little-napoleon' });
  assert.equal((await command(page, 'save')).value.seed, '1');
  await command(page, 'new-game');
  assert.equal((await gameOf(frame)).variant, 'little-napoleon');

  await command(page, 'new-game', { variant: 'shoulder' });
  await command(page, 'new-game');
  assert.equal((await gameOf(frame)).variant, 'napoleons-shoulder', 'a request is held only once');
});

pageTest('with no parent, hold-new holds nothing', async ({ visit }) => {
  const page = await dealt(await visit(`${EMBED}?seed=1&deals=any&hold-new`));
  await page.click('napoleon-solitaire >>> .tool.new');
  assert.notEqual((await gameOf(page)).seed, '1');
});

pageTest('the manual’s script snippet plays', async ({ visit }) => {
  const page = await dealt(
    await visit(server.add(documentWith(recipe('src="napoleon-solitaire.js"')), { path: '/dist/plain.html' })),
  );
  assert.equal((await gameOf(page)).seed, '42');
  await assertPlayable(page);
});

const IFRAME_SNIPPET = recipe('<iframe').replace('embed.html', EMBED);

async function winByClicks(frame) {
  await frame.evaluate((record) => window.board.load(record), lessLast(WON, 3));
  await playByClicks(frame, WON.moves.slice(-3));
}

pageTest('the manual’s iframe, in a page with no script, relays a win by clicks', async ({ open }) => {
  const page = await open(IFRAME_SNIPPET);
  const frame = await dealt(await frameOf(page));
  assert.equal((await gameOf(frame)).seed, '42');
  assert.ok(await frame.evaluate(() => document.fullscreenEnabled));
  await page.evaluate(() => {
    window.messages = [];
    addEventListener('message', ({ data }) => window.messages.push(data));
  });
  await winByClicks(frame);
  const wins = await received(page, 'solitaire-win');
  assert.deepEqual(
    wins.map(({ record }) => record.moves),
    [WON.moves],
  );
});

pageSweep('the manual’s listener follows the height and hears the win, past an advert’s frame', async ({ open }) => {
  const page = await open(PARENT + recipe('document.title') + '<iframe id="advert"></iframe>' + IFRAME_SNIPPET, {
    viewport: { width: 800, height: 900 },
  });
  const [{ height }] = await received(page, 'solitaire-resize');
  assert.equal(await page.$eval('#solitaire', (frame) => frame.offsetHeight), height);
  await winByClicks(await dealt(await frameOf(page, '#solitaire')));
  await received(page, 'solitaire-win');
  assert.equal(await page.title(), `Won in ${WON.moves.length} moves`);
});
