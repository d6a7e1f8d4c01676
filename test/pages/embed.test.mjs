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
    await assertHints(frame);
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
    ['pt_BR', 'pt'],
    ['zh-Hans', 'zh'],
    ['sv', 'en'],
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

pageSweep('in Arabic, the bars run from the right, the piles from the left, and it plays', async ({ open }) => {
  const { frame } = await openFramed(open, 'seed=1&lang=ar-EG');
  await frame.waitForFunction(() => window.board.shadowRoot.querySelector('[lang=ar]'));
  const [newGame, menu, first, second] = await frame.evaluate(() =>
    ['.tool.new', '.tool.menu', '[data-pile=t1]', '[data-pile=t2]'].map(
      (selector) => window.board.shadowRoot.querySelector(selector).getBoundingClientRect().x,
    ),
  );
  assert.deepEqual([menu < newGame, first < second], [true, true]);
  await assertPlayable(frame);
});

pageSweep('a replay asks for the height at which a very long comment shows whole', async ({ open }) => {
  const moves = `{${'A long remark. '.repeat(150)}} d`;
  const page = await open(PARENT + frameTag(new URLSearchParams({ replay: '', seed: 1, moves })));
  const [{ height }] = await received(page, 'solitaire-resize');
  await resize(page, 800, height);
  const frame = await frameOf(page);
  await frame.waitForFunction((height) => innerHeight === height, {}, height);
  const caption = await frame.$('napoleon-replay >>> [part=caption]');
  const hidden = await caption.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
  assert.deepEqual([height > 600, hidden], [true, 0]);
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

  await frame.click('napoleon-solitaire >>> .tool.hint');
  await frame.click('napoleon-solitaire >>> .tool.new');
  await received(page, 'solitaire-start');
  await command(page, 'change-settings', { sound: true });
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
    [['dance'], /Unknown command "dance"\. Use one of: pause, resume, mute, unmute, new-game, .*, save, load\./],
    [['toString'], /Unknown command "toString"/],
    [[['pause']], /Unknown command a list/],
    [[], /Unknown command undefined/],
    [['load'], /Invalid record/],
    [['load', { ...WON, moves: [DRAW, { from: 'stock', to: 'f1' }] }], /move 2/],
    [['new-game', { variant: 'klondike' }], /Unknown variant "klondike"/],
    [['open', 'cellar'], /cellar/],
    [['change-settings', { volume: 11 }], /volume/],
    [['new-game', '42'], /takes \{ variant, seed/],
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

pageTest('a toolbar in the parent plays, opens views, and knows the state', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1&controls=none');
  const reply = async (...args) => (await command(page, ...args)).value;
  await playByClicks(frame, [DRAW, DRAW]);
  assert.deepEqual([await reply('undo'), await reply('redo'), await reply('redo')], [true, true, false]);
  await command(page, 'undo');
  await command(page, 'change-settings', { sound: true });
  await command(page, 'open', 'rules');
  const { settings, ...state } = await reply('state');
  assert.deepEqual([settings.sound, state], [true, { canUndo: true, canRedo: true, openView: 'rules' }]);
  assert.deepEqual((await received(page, 'solitaire-state')).at(-1), state);
  assert.deepEqual((await received(page, 'solitaire-settings')).at(-1), settings);
  await command(page, 'restart');
  assert.equal((await received(page, 'solitaire-start', 2)).at(-1).cause, 'restart');
});

pageTest('with hold-help, the player’s help waits for the parent’s advert', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'variant=little&seed=1&hold-help');
  await frame.click('napoleon-solitaire >>> .tool.hint');
  assert.equal((await received(page, 'solitaire-before-help'))[0].kind, 'hint');
  await command(page, 'pause', 'advert');
  await frame.waitForSelector('napoleon-solitaire >>> [part~=paused] ::-p-text(advert)');
  await command(page, 'resume', 'advert');
  assert.equal((await gameOf(frame)).hints, 0);
  assert.ok((await command(page, 'hint')).value.from);
  assert.equal((await gameOf(frame)).hints, 1);
  assert.equal((await command(page, 'check')).value, 'winnable');
  assert.equal((await received(page, 'solitaire-before-help')).length, 1);
});

pageSweep('after a loss, the parent can grant the review and the way back', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1&hold-help');
  await command(page, 'load', games.lost[0]);
  assert.equal((await command(page, 'review')).value, true);
  assert.equal((await command(page, 'rewind')).value, true);
  assert.equal((await gameOf(frame)).status, 'playing');
});

pageTest('a style sheet beside the page restyles the parts, and no other is loaded', async ({ open, allowErrors }) => {
  allowErrors(/404/);
  for (const [name, opacity] of Object.entries({ deck: 0.5, 'decks/large': 0.25 })) {
    const headers = { 'content-type': 'text/css' };
    otherServer.add(`::part(card-face) { opacity: ${opacity} }`, { path: `/dist/${name}.css`, headers });
  }
  const { page, frame } = await openFramed(open, 'seed=1&stylesheet=deck.css');
  const opacity = () =>
    frame.evaluate(() => getComputedStyle(window.board.shadowRoot.querySelector('[part~=card-face]')).opacity);
  assert.equal(await opacity(), '0.5');
  await command(page, 'stylesheet', 'decks/large.css');
  assert.equal(await opacity(), '0.25');
  for (const path of [`${server.origin}/dist/reserve.css`, '/dist/deck.css', 'decks/../deck.css', 'embed.js', 7]) {
    assert.match((await command(page, 'stylesheet', path)).error, /must lie beside this page/);
  }
  assert.match((await command(page, 'stylesheet', 'lost.css')).error, /"lost.css" is missing/);
  assert.equal(await opacity(), '0.25');
  await command(page, 'stylesheet', null);
  assert.equal(await opacity(), '1');
  await page.evaluate(() => {
    for (const value of ['deck.css', 'lost.css'])
      frames[0].postMessage({ type: 'solitaire-command', command: 'stylesheet', value }, '*');
  });
  await frame.waitForFunction(() => document.querySelector('link[href="deck.css"]')?.sheet);
  assert.equal(await opacity(), '0.5', 'a sheet that fails leaves one that was still loading');
});

pageSweep('a bad style sheet in the address is reported, and the game plays', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=1&stylesheet=../deck.css');
  assert.match((await received(page, 'solitaire-error'))[0].message, /stylesheet "..\/deck.css"/);
  await assertPlayable(frame);
});

/** Wins, presses Share, and returns what the parent hears of it. */
async function shareWin(page, frame) {
  await frame.evaluate(() => addEventListener('solitaire-share', (event) => event.preventDefault()));
  await winByClicks(frame);
  const share = await frame.waitForSelector('napoleon-solitaire >>> [part~=result] button::-p-text(Share)');
  await share.evaluate((button) => button.click());
  return (await received(page, 'solitaire-share'))[0];
}

pageTest('where the parent keeps the save, a shared link leads to its page, and opens there', async ({ visit }) => {
  const markup = recipe('solitaire-storage-reply') + recipe('location.hash');
  const address = server.add(documentWith(PARENT + markup.replaceAll('embed.html', EMBED)));
  const page = await visit(`${address}?token=secret`);
  const { url } = await shareWin(page, await dealt(await frameOf(page)));
  assert.equal(url, `${address}#solitaire=little-napoleon/${WON.seed}`);
  await page.close();
  const { variant, seed } = await gameOf(await dealt(await frameOf(await visit(url.replace(/[^/]+$/, '77')))));
  assert.deepEqual([variant, seed], ['little-napoleon', '77']);
});

pageSweep('there, links without link-address never lead to the bare frame', async ({ open }) => {
  const page = await open(PARENT + recipe('solitaire-storage-reply').replace('embed.html?', `${EMBED}?seed=1&links&`));
  assert.match((await received(page, 'solitaire-error'))[0].message, /link-address/);
  const { text, url } = await shareWin(page, await dealt(await frameOf(page)));
  assert.deepEqual([text.split(' ').at(-1), url], [`little-napoleon/${WON.seed}`, undefined]);
});

pageSweep('it shows a layout, and today’s endgame', async ({ open }) => {
  const { page, frame } = await openFramed(open, 'seed=daily&deals=endgame');
  const { layout, daily } = await gameOf(frame);
  assert.ok(layout && daily);
  assert.equal((await command(page, 'save')).value.layout, layout);
  const given = await openFramed(open, new URLSearchParams({ layout }));
  assert.equal((await gameOf(given.frame)).layout, layout);
  assert.equal((await command(given.page, 'show-solution')).value, true);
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
