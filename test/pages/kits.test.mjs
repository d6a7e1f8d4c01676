// The portal kits, in a frame. The tests answer the SDKs' addresses themselves, and let no request leave the machine.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipSync } from 'fflate';
import { writeFolder } from '../../tools/kits/files.mjs';
import { ROOT } from '../../tools/paths.mjs';
import { startServer } from '../../tools/server.mjs';
import { GAMES } from '../../tools/variants.mjs';
import { clickTool, openGames } from './controls.mjs';
import { frameOf } from './frames.mjs';
import { assertPlayable, dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { browserName, documentWith, pageSweep, pageTest } from './harness.mjs';
import { painted, shiftOf, watchShifts } from './layout-shift.mjs';
import { SDKS } from './portal-sdks.mjs';

const kits = mkdtempSync(join(tmpdir(), 'napoleon-kits-'));
execFileSync(process.execPath, [join(ROOT, 'tools/kits/index.mjs'), kits]);
writeFolder(join(kits, 'itch'), unzipSync(readFileSync(join(kits, 'itch.zip'))));
const host = await startServer({ folders: { '/games/': kits } });
after(() => host.close().then(() => rmSync(kits, { recursive: true })));

/** Runs in the page: a wait of seconds ends only when the test says so. */
function holdLongWaits() {
  const { setTimeout, clearTimeout } = window;
  const waits = (window.waits = new Map());
  let lastId = 0;
  window.setTimeout = (run, ms, ...args) => {
    if (!(ms >= 3000)) return setTimeout(run, ms, ...args);
    waits.set(--lastId, { run, ms });
    return lastId;
  };
  window.clearTimeout = (id) => waits.delete(id) || clearTimeout(id);
}

async function pass(game, ms) {
  await game.waitForFunction((ms) => [...window.waits.values()].some((wait) => wait.ms === ms), {}, ms);
  await game.evaluate(
    (ms) => window.waits.forEach((wait, id) => wait.ms === ms && window.waits.delete(id) && wait.run()),
    ms,
  );
}

const passAllUpTo = (game, ms) =>
  game.evaluate((ms) => window.waits.forEach((wait, id) => wait.ms <= ms && window.waits.delete(id) && wait.run()), ms);

/**
 * Opens a kit in a frame of the least size, or of a `phone`'s, on a page that can scroll. `settings` is code that changes the
 * shipped ones.
 */
async function openKit(visit, name, { fault, player, phone, settings = '' } = {}) {
  const sdk = SDKS[name];
  const script = (body) => ({ contentType: 'text/javascript; charset=utf-8', body });
  function answer(request) {
    const url = request.url();
    if (url.endsWith('/settings.js')) {
      const shipped = readFileSync(join(kits, name, 'settings.js'), 'utf8');
      return request.respond(script(`${shipped}; solitaireSettings.attributes.deals = 'any'; ${settings}`));
    }
    // As over a real network, the language comes after the first paint.
    if (url.includes('/locales/')) return painted(request.frame()).then(() => request.continue());
    if (url.startsWith(host.origin) || /^(blob|data):/.test(url)) return request.continue();
    if (url !== sdk?.address || fault === 'blocked') return request.abort();
    return request.respond(script(sdk.script(fault, player)));
  }
  async function prepare(page) {
    await page.evaluateOnNewDocument(holdLongWaits);
    await page.evaluateOnNewDocument(watchShifts);
    await page.setRequestInterception(true);
    page.on('request', answer);
  }
  const { width, height } = phone ?? { width: 640, height: 360 };
  const frame = `<iframe src="/games/${name}/index.html" width="${width}" height="${height}" style="border: 0; margin-bottom: 200vh" allow="fullscreen"></iframe>`;
  const page = await visit(host.add(documentWith(frame)), {
    prepare,
    ...(phone && { viewport: { width: 1400, height: 900, hasTouch: true } }),
  });
  const game = await frameOf(page);
  if (fault === 'slow') await pass(game, 3000);
  return { page, game: await dealt(game) };
}

const inBoard = (selector) => `napoleon-solitaire >>> ${selector}`;
const flagsOf = (game) => game.evaluate(() => ({ paused: window.board.paused, muted: window.board.muted }));
const finishAdvert = (game, how = 'end') => game.evaluate((how) => window.standIn.finish(how), how);
const dealsAfter = (game, seed) => game.waitForFunction((seed) => window.board.game.seed !== seed, {}, seed);

/** Checks the SDK's calls since the last check. */
async function assertCalls(game, ...expected) {
  await game.waitForFunction((count) => window.standIn?.calls.length >= count, {}, expected.length);
  await painted(game);
  const seen = await game.evaluate(() => {
    window.standIn.review();
    return { calls: window.standIn.calls.splice(0), breaches: window.standIn.breaches };
  });
  assert.deepEqual(seen, { calls: expected, breaches: [] });
}

/** Plays enough for an advert to be due. */
const playAWhile = (game) => game.evaluate((draw) => Array.from({ length: 10 }, () => window.board.move(draw)), DRAW);

async function playLastMove(game, record) {
  await game.evaluate((record) => window.board.load(record), { ...record, moves: record.moves.slice(0, -1) });
  await playByClicks(game, record.moves.slice(-1));
}

/** Asks for a new deal by keyboard, and gives up a game that is begun. Returns the seed that is left. */
async function askForNew(page, game) {
  const { seed, moves, status } = await gameOf(game);
  await game.evaluate(() => window.board.shadowRoot.querySelector('.tool.new').focus());
  await page.keyboard.press('Enter');
  if (moves && status === 'playing') await game.click(inBoard('dialog .button:not(.primary)'));
  return seed;
}

async function chooseDailyEndgame(game) {
  await clickTool(game, 'games');
  await game.click(inBoard('dialog ::-p-text(Today’s endgame)'));
  await game.waitForFunction(() => window.board.game.layout && window.board.game.daily);
}

test('npm run kits writes every kit, with covers of the sizes that each portal asks for', () => {
  assert.ok(existsSync(join(kits, 'wordpress.zip')));
  const sizes = { poki: ['628x628'], crazygames: ['1920x1080', '800x1200', '800x800'], itch: ['630x500'] };
  for (const [name, covers] of Object.entries(sizes)) {
    for (const size of covers) {
      const png = readFileSync(join(kits, name, `covers/${size}.png`));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, size);
    }
  }
});

/** What each SDK hears up to the first move: on loading, and then at that move. */
const OPENINGS = { poki: [['init', 'loaded'], ['start']], crazygames: [['init', 'loading', 'loaded', 'start'], []] };

for (const [name, [atLoad, atInput]] of Object.entries(OPENINGS)) {
  const visitTest = name === 'crazygames' ? pageTest : pageSweep;
  visitTest(`${name}: a whole visit keeps the portal’s rules`, async ({ visit, requests }) => {
    const { page, game } = await openKit(visit, name);
    assert.ok((await shiftOf(game)) < 0.01);
    await assertCalls(game, ...atLoad);
    await playByClicks(game, [DRAW, DRAW]);
    await assertCalls(game, ...atInput);
    assert.doesNotMatch(await game.evaluate(() => window.board.controls), /fullscreen/);

    await clickTool(game, 'rules');
    await assertCalls(game, 'stop');
    await page.keyboard.press('Escape');
    await assertCalls(game, 'start');

    await playAWhile(game);
    const before = await flagsOf(game);
    const seed = await askForNew(page, game);
    await assertCalls(game, 'stop', 'advert');
    assert.equal((await gameOf(game)).seed, seed, 'the deal waits');
    await finishAdvert(game);
    await dealsAfter(game, seed);
    await assertCalls(game, 'start');
    assert.deepEqual(await flagsOf(game), before);
    assert.ok(
      await game.evaluate(() => window.board.shadowRoot.activeElement?.matches('.tool.new')),
      'the focus is back',
    );

    await playAWhile(game);
    await clickTool(game, 'restart');
    await game.click(inBoard('dialog .button:not(.primary)'));
    await assertCalls(game, 'stop', 'advert');
    await game.evaluate(() => void (window.board.paused = true));
    await finishAdvert(game, 'fail');
    await assertCalls(game);
    assert.deepEqual(await flagsOf(game), { ...before, paused: true }, 'a host’s pause outlasts the advert');
    await game.evaluate(() => void (window.board.paused = false));
    await assertCalls(game, 'start');

    await playLastMove(game, games.lost[0]);
    await assertCalls(game, 'stop');
    await playLastMove(game, wonGame('little-napoleon'));
    await assertCalls(game, 'start', ...(name === 'poki' ? ['stop'] : ['happy', 'stop']));
    const foreign = requests.filter((url) => !url.startsWith(host.origin) && !/^(blob|data):/.test(url));
    assert.deepEqual(foreign, [SDKS[name].address]);
  });

  for (const fault of ['blocked', 'rejects', 'throws', ...(name === 'poki' ? [] : ['disabled'])]) {
    const test = name === 'poki' && fault === 'blocked' ? pageTest : pageSweep;
    test(`${name}: with an SDK that fails (${fault}), it plays, deals and saves`, async ({ visit, allowErrors }) => {
      allowErrors(/ERR_FAILED/);
      const { page, game } = await openKit(visit, name, { fault });
      await playByClicks(game, [DRAW]);
      if (name === 'poki' && fault === 'rejects') await assertCalls(game, ...atLoad, ...atInput);
      await playAWhile(game);
      const seed = await askForNew(page, game);
      if (name === 'poki' && fault === 'rejects') await finishAdvert(game);
      await dealsAfter(game, seed);
      await playByClicks(game, [DRAW]);
      if (name === 'crazygames' && ['rejects', 'disabled'].includes(fault)) await assertCalls(game, 'init');
      await page.reload();
      assert.equal((await gameOf(await dealt(await frameOf(page)))).moves, 1);
    });
  }

  const test = name === 'poki' ? pageTest : pageSweep;
  test(`${name}: it starts without a slow SDK, waits for a slow advert, and outlasts one that hangs`, async ({
    visit,
  }) => {
    const { page, game } = await openKit(visit, name, { fault: 'slow' });
    await playByClicks(game, [DRAW]);
    await assertCalls(game, 'init');
    await game.evaluate(() => (window.standIn.open(), void (window.standIn.fault = 'silent')));
    await assertCalls(game, ...atLoad.slice(1), ...atInput);
    assert.equal((await gameOf(game)).moves, 1);

    await playAWhile(game);
    let seed = await askForNew(page, game);
    await assertCalls(game, 'stop', 'advert');
    await passAllUpTo(game, 60_000);
    await assertCalls(game);
    await game.evaluate(() => window.standIn.begin());
    await finishAdvert(game);
    await dealsAfter(game, seed);
    await assertCalls(game, 'start');

    await playAWhile(game);
    seed = await askForNew(page, game);
    await assertCalls(game, 'stop', 'advert');
    const hang = async () => {
      await game.evaluate(() => void (window.standIn.advert = null));
      await pass(game, 120_000);
      await assertCalls(game, 'start');
    };
    await hang();
    assert.notEqual((await gameOf(game)).seed, seed);
    await game.evaluate(() => window.standIn.begin());
    await assertCalls(game, 'stop');
    await hang();
  });

  visitTest(`${name}: no advert comes before real play`, async ({ visit }) => {
    const { page, game } = await openKit(visit, name);
    await assertCalls(game, ...atLoad);
    const seed = await askForNew(page, game);
    await assertCalls(game);
    await dealsAfter(game, seed);
    await playByClicks(game, [DRAW]);
    await assertCalls(game, ...atInput);
    await game.evaluate(() => window.board.restart());
    await assertCalls(game);
  });

  test(`${name}: the menu stops play, also on the way to today’s endgame`, async ({ visit }) => {
    const { page, game } = await openKit(visit, name);
    await playByClicks(game, [DRAW]);
    await assertCalls(game, ...atLoad, ...atInput);
    await game.click(inBoard('.tool.menu'));
    await assertCalls(game, 'stop');
    await page.keyboard.press('Escape');
    await assertCalls(game, 'start');
    await chooseDailyEndgame(game);
    await assertCalls(game, 'stop', 'start');
  });
}

pageTest('poki: Escape pauses and resumes, unless it has a card to put down', async ({ visit }) => {
  const { page, game } = await openKit(visit, 'poki');
  await game.evaluate(() => window.board.newGame({ seed: 1 }));
  await game.evaluate(() => window.board.shadowRoot.querySelector('[data-pile=t1]').focus());
  await page.keyboard.press('Enter');
  await assertCalls(game, ...OPENINGS.poki.flat());
  for (const calls of [[], ['stop'], ['start']]) {
    await page.keyboard.press('Escape');
    await assertCalls(game, ...calls);
  }
});

if (browserName === 'chromium') {
  pageTest('poki: its button covers nothing on a phone or a tablet, upright or on its side', async ({ visit }) => {
    const { page, game } = await openKit(visit, 'poki', { phone: { width: 390, height: 760 } });
    await assertCalls(game, ...OPENINGS.poki[0]);
    for (const [width, height] of [
      [844, 340],
      [320, 560],
      [1366, 880],
    ]) {
      await page.$eval('iframe', (frame, size) => void Object.assign(frame, size), { width, height });
      await game.waitForFunction((width) => innerWidth === width, {}, width);
      await assertCalls(game);
    }
  });
}

for (const [test, player, options] of [
  [pageTest, { locale: 'de-DE', language: 'de' }],
  [pageSweep, { locale: 'pt-BR', language: 'pt' }],
  [pageSweep, { locale: 'sv-SE', language: 'en' }],
  [pageSweep, { locale: 'de-DE', language: 'fr' }, { settings: `solitaireSettings.language = 'fr'` }],
  [pageSweep, { locale: 'zh-CN', language: 'zh' }, { fault: 'slow' }],
]) {
  test(`crazygames: the locale ${player.locale} gives ${player.language}`, async ({ visit }) => {
    const { game } = await openKit(visit, 'crazygames', { player, ...options });
    if (options?.fault === 'slow') {
      await game.evaluate(() => window.standIn.open());
      await game.waitForFunction((tag) => window.standIn.shown(`[lang=${tag}]`).length, {}, player.language);
    }
    await assertCalls(game, ...OPENINGS.crazygames[0]);
  });
}

pageSweep('itch: it offers today’s endgame, and takes a style sheet', async ({ visit }) => {
  writeFileSync(join(kits, 'itch/deck.css'), '::part(table) { opacity: 0.5 }');
  const { game } = await openKit(visit, 'itch', { settings: `solitaireSettings.stylesheet = 'deck.css'` });
  assert.equal(
    await (await game.$(inBoard('[part=table]'))).evaluate((table) => getComputedStyle(table).opacity),
    '0.5',
  );
  await chooseDailyEndgame(game);
});

pageSweep('crazygames: the portal mutes, keeps the save, and can do without adverts', async ({ visit }) => {
  const { page, game } = await openKit(visit, 'crazygames', { settings: 'solitaireSettings.adverts = false' });
  assert.equal((await flagsOf(game)).muted, true);
  await game.evaluate(() => window.standIn.mute(false));
  assert.equal((await flagsOf(game)).muted, false);
  await dealsAfter(game, await askForNew(page, game));
  await playByClicks(game, [DRAW]);
  await assertCalls(game, ...OPENINGS.crazygames[0]);
  await page.reload();
  const again = await dealt(await frameOf(page));
  assert.deepEqual(await again.evaluate(() => [window.board.game.moves, localStorage.length]), [1, 0]);
});

pageTest(
  'crazygames: when the SDK comes late, the game in play goes on, and the portal’s is kept too',
  async ({ visit }) => {
    const { page, game: before } = await openKit(visit, 'crazygames', { fault: 'slow' });
    await before.evaluate(() => window.standIn.open());
    await before.waitForFunction(() => window.board.storage);
    await playByClicks(before, [DRAW]);
    const older = await gameOf(before);

    /** Another visit, on a device that has stored nothing itself, up to where the kit stops waiting for the SDK. */
    async function comeBack() {
      await page.evaluate(() => (document.querySelector('iframe').remove(), localStorage.clear()));
      await page.reload();
      const game = await frameOf(page);
      await pass(game, 3000);
      return dealt(game);
    }
    async function letSdkCome(game) {
      await game.evaluate(() => window.standIn.open());
      await game.waitForFunction(() => window.standIn.calls.includes('loaded'));
      await painted(game);
    }
    const keptSeeds = (game) => game.evaluate(() => window.board.unfinished.map(({ seed }) => seed).sort());

    const game = await comeBack();
    await playByClicks(game, [DRAW, DRAW, DRAW]);
    const { seed, moves } = await gameOf(game);
    assert.notEqual(seed, older.seed);
    await letSdkCome(game);
    const after = await gameOf(game);
    assert.deepEqual([after.seed, after.moves], [seed, moves]);
    assert.deepEqual(await keptSeeds(game), [older.seed, seed].sort());

    const next = await comeBack();
    await letSdkCome(next);
    assert.deepEqual(await keptSeeds(next), [older.seed, seed].sort(), 'both are in the portal’s save');
  },
);

pageTest(
  'itch: the zip fills its frame, follows its settings, and never scrolls the portal',
  async ({ visit, requests }) => {
    const { page, game } = await openKit(visit, 'itch', { settings: `solitaireSettings.language = 'de'` });
    await game.waitForFunction(() => window.board.shadowRoot.querySelector('.theme-felt[lang=de]'));
    assert.ok((await shiftOf(game)) < 0.01);
    assert.deepEqual(await game.evaluate(() => [window.board.offsetWidth, window.board.offsetHeight]), [640, 360]);
    await assertPlayable(game);

    await page.evaluate(() => scrollTo(0, 0));
    await game.evaluate(() => {
      window.unchecked = [];
      // Heard after the kit's own listeners. Whatever is not prevented here, the browser would scroll by.
      const note = (event) => event.defaultPrevented || window.unchecked.push(event.key ?? event.type);
      addEventListener('keydown', note, true);
      addEventListener('wheel', note);
    });
    await page.mouse.move(320, 200);
    await page.mouse.wheel({ deltaY: 300 });
    for (const key of ['PageDown', 'End', 'ArrowDown']) await page.keyboard.press(key);
    await painted(game);
    assert.deepEqual(await game.evaluate(() => window.unchecked), []);
    assert.equal(await page.evaluate(() => scrollY), 0);

    await clickTool(game, 'rules');
    await page.mouse.move(320, 200);
    await painted(game);
    await page.mouse.wheel({ deltaY: 60 });
    await game.waitForFunction(() =>
      [...window.board.shadowRoot.querySelectorAll('dialog, dialog *')].some((node) => node.scrollTop),
    );
    assert.deepEqual(
      requests.filter((url) => url.startsWith('http') && !url.startsWith(host.origin)),
      [],
    );
  },
);

pageSweep('a kit whose settings have a mistake says so, and plays', async ({ visit, allowErrors }) => {
  allowErrors(/token|syntax|expected/i);
  const { game } = await openKit(visit, 'itch', { settings: '}' });
  assert.match(await game.evaluate(() => document.querySelector('[role=alert]').textContent), /settings\.js/);
  await assertPlayable(game);
});

pageTest('a kit’s settings name every game, and can open one and narrow the menu', async ({ visit }) => {
  const shipped = readFileSync(join(kits, 'itch', 'settings.js'), 'utf8');
  for (const { id } of GAMES) assert.ok(shipped.includes(` ${id}\n`), id);
  const settings = `Object.assign(solitaireSettings.attributes, { variant: 'maria', variants: 'maria, indian' })`;
  const { game } = await openKit(visit, 'itch', { settings });
  const names = await (await openGames(game)).$$eval('.choice .name', (all) => all.map((name) => name.textContent));
  assert.deepEqual(names, ['Maria', 'Indian']);
});
