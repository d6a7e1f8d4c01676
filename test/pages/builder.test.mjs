import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '../../tools/locales.mjs';
import { DEMO, DIST } from '../../tools/paths.mjs';
import { violationsIn } from './accessible.mjs';
import {
  answer,
  choosePreset,
  clickIn,
  copy,
  enterDeal,
  leaveAndGoBack,
  openBuilder,
  pasteDeal,
  play,
  previewed,
  publishedTag,
  retype,
  shows,
  SITE,
  textOf,
  unfold,
} from './builder.mjs';
import { chooseVariant, clickTool, openSettings } from './controls.mjs';
import { frameOf } from './frames.mjs';
import { assertPlayable, dealt, DRAW, gameOf, wonGame } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest } from './harness.mjs';

const engine = await import(pathToFileURL(join(DIST, 'esm/engine.js')));
const { solve } = await import(pathToFileURL(join(DIST, 'esm/solver.js')));

const PHONE = { viewport: { width: 390, height: 844 } };
const AWKWARD_SEED = `"><b>a&amp;b+c #1 100% 雪'`;
const WON = wonGame('little-napoleon');
/** In notation, 3-6 3-6 2-6. */
const OPENING = WON.moves.slice(0, 3);

const publishedMoves = async (page) => (await publishedTag(page)).moves;
const shownMoves = async (page) => (await gameOf(await previewed(page))).moves;
/** Where a page's first game is: in the page itself, or in its frame. */
const holderIn = async (page) => ((await page.$('iframe')) ? frameOf(page) : page);
const gameIn = async (page) => dealt(await holderIn(page));

/** From the page's next load on, its clock starts at noon of this day. */
const setDay = (page, day) =>
  page.evaluateOnNewDocument((day) => {
    const RealDate = Date;
    const shift = new RealDate(`${day}T12:00`) - RealDate.now();
    const now = () => RealDate.now() + shift;
    window.Date = class extends RealDate {
      static now = now;
      constructor(...parts) {
        super(...(parts.length ? parts : [now()]));
      }
    };
  }, day);

/** What a player finds on the board. */
const looksOf = (page) =>
  page.evaluate(async () => {
    const { board } = window;
    await board.updateComplete;
    const frame = board.shadowRoot.querySelector('.frame');
    return {
      variant: board.game.variant,
      seed: board.game.seed,
      theme: frame.className.match(/theme-(\w+)/)[1],
      lang: frame.lang,
      controls: board.controls,
      variants: board.variants,
      oneTap: board.oneTap,
      switches: [board.links, board.sound, board.autoFoundation],
    };
  });

pageTest('on a phone, what is played is copied, and nothing is dropped unasked', async ({ visit }) => {
  const page = await openBuilder(visit, PHONE);
  await choosePreset(page, 'walkthrough');
  await play(page, OPENING);
  assert.equal((await page.$$('#preview >>> .pile-number.above')).length, 8);
  await page.click('#previous');
  await page.type('#comment', 'Two.');
  const line = '3-6 3-6 {Two.} 2-6';
  assert.ok(
    (await copy(page, 'script')).includes(`<napoleon-replay variant="little-napoleon" seed="1" moves="${line}"`),
  );

  await page.reload();
  assert.deepEqual([await publishedMoves(page), await shownMoves(page)], [line, 2]);
  await play(page, [DRAW]);
  assert.equal(await answer(page, 'keep'), 'That drops 1 move.');
  assert.deepEqual([await publishedMoves(page), await shownMoves(page)], [line, 2]);

  await choosePreset(page, 'puzzle');
  const { moves, controls } = await publishedTag(page);
  assert.equal(moves, '3-6 3-6');
  assert.doesNotMatch(controls, /new|variant/);
  assert.equal(await (await previewed(page)).$('#preview >>> .pile-number'), null);
  assert.doesNotMatch(await page.$eval('#builder', (builder) => builder.innerText), /3-6/);
  await shows(page, '#verdict', 'This position can be won.');
});

pageSweep('the work outlasts options, other presets, a look as a reader, and Back', async ({ visit }) => {
  const page = await openBuilder(visit);
  await play(page, OPENING.slice(0, 2));
  await page.select('#theme', 'dark');
  assert.equal(await shownMoves(page), 2);
  await choosePreset(page, 'walkthrough');
  await page.type('#comment', 'Two.');
  await play(page, [DRAW]);
  await clickTool(page, 'undo');
  const tag = await publishedTag(page);
  assert.deepEqual([tag.moves, tag.theme], ['3-6 3-6 {Two.}', 'dark']);

  await page.click('#as-reader');
  await (await page.waitForSelector('#preview >>> .tool.next')).click();
  await shows(page, '#event-log', 'solitaire-step');
  assert.deepEqual(await publishedTag(page), tag);
  await choosePreset(page, 'daily');
  assert.equal((await publishedTag(page)).seed, 'daily');
  await choosePreset(page, 'game');
  await play(page, [DRAW]);
  await choosePreset(page, 'walkthrough');
  assert.equal(await answer(page, 'keep'), 'That drops 2 moves and 1 comment.');

  await leaveAndGoBack(page);
  assert.deepEqual(await publishedTag(page), tag);
  assert.deepEqual(await publishedTag(await visit(SITE)), tag, 'a new tab starts from it too');
});

pageSweep('two tabs each keep their own work, and that of a closed one can be opened', async ({ visit }) => {
  const older = await openBuilder(visit);
  await choosePreset(older, 'walkthrough');
  await play(older, OPENING.slice(0, 1));
  const later = await visit(SITE);
  await play(later, OPENING.slice(1));
  await later.type('#comment', 'Three.');
  await older.bringToFront();
  await play(older, [DRAW]);
  await older.reload();
  await later.bringToFront();
  await leaveAndGoBack(later);
  const lines = ['3-6 d', '3-6 3-6 2-6 {Three.}'];
  assert.deepEqual([await publishedMoves(older), await publishedMoves(later)], lines);
  for (const tab of [older, later]) await tab.close();

  const page = await visit(SITE, PHONE);
  assert.equal(await publishedMoves(page), lines[0]);
  await unfold(page, '#drafts');
  await shows(page, '#drafts', 'Walkthrough, Little Napoleon, 3 moves, 1 comment');
  assert.deepEqual(await violationsIn(page), []);
  await Promise.all([page.waitForNavigation(), page.click('#drafts .open')]);
  assert.equal(await publishedMoves(page), lines[1]);
  await unfold(page, '#drafts');
  await shows(page, '#drafts', '2 moves');
  page.once('dialog', (dialog) => dialog.accept());
  await page.click('#drafts .remove');
  await page.waitForSelector('#drafts:empty');
  assert.equal(await publishedMoves(await visit(SITE)), lines[1]);
});

pageSweep(
  'a tag with a typo waits in the seed field, through another deal and a reload, to be mended',
  async ({ visit }) => {
    const page = await openBuilder(visit);
    await pasteDeal(page, '<napoleon-replay variant=little seed=1 moves="3-6 {A long text.} 3-">');
    await shows(page, '#seed-fault', 'move 2');
    await page.click('#another-deal');
    await page.waitForSelector('#another-deal[aria-disabled=false]');
    await page.reload();
    await shows(page, '#seed-fault', 'move 2');
    await page.$eval('#seed', (field) => field.setSelectionRange(field.value.length - 2, field.value.length - 2));
    await pasteDeal(page, '6');
    await page.keyboard.press('Enter');
    assert.deepEqual([await publishedMoves(page), await textOf(page, '#seed-fault')], ['3-6 {A long text.} 3-6', '']);
  },
);

pageSweep('another variant or seed waits for the author’s answer', async ({ visit }) => {
  const page = await openBuilder(visit);
  await choosePreset(page, 'puzzle');
  await play(page, OPENING.slice(0, 1));
  const tag = await publishedTag(page);
  await page.select('#variant', 'maria');
  assert.deepEqual(await violationsIn(page), []);
  await page.keyboard.press('Escape');
  await page.waitForSelector('#question:not([open])');
  await enterDeal(page, '2');
  await answer(page, 'keep');
  assert.deepEqual(await publishedTag(page), tag);
  assert.deepEqual(await page.$$eval('#variant, #seed', (all) => all.map(({ value }) => value)), [tag.variant, '1']);
  await enterDeal(page, '2');
  await answer(page, 'drop');
  assert.deepEqual(
    [(await publishedTag(page)).seed, await publishedMoves(page), await shownMoves(page)],
    ['2', undefined, 0],
  );
});

pageSweep('a link, a layout or a tag is pasted, and a fault in one loses nothing', async ({ visit }) => {
  const page = await openBuilder(visit);
  await enterDeal(page, '(forty-thieves/42)');
  await shows(page, '#script-snippet', '<napoleon-solitaire variant="forty-thieves" seed="42" lang');
  await pasteDeal(page, '#solitaire=chess/1');
  await shows(page, '#seed-fault', 'chess');
  assert.equal((await publishedTag(page)).seed, '42');

  const position = engine.replay({ ...WON, moves: WON.moves.slice(0, -12) });
  await pasteDeal(page, engine.formatLayout(position));
  await shows(page, '#seed-fault', 'piles');
  await page.select('#variant', WON.variant);
  await shows(page, '#verdict', 'This position can be won.');
  const { layout } = await publishedTag(page);
  assert.equal(engine.formatLayout(engine.parseLayout(layout, WON.variant)), engine.formatLayout(position));
  assert.equal((await gameOf(await previewed(page))).layout, engine.formatLayout(position));

  const tag = {
    tag: 'napoleon-replay',
    variant: WON.variant,
    seed: '1',
    moves: 'd {A & B.}',
    theme: 'light',
    lang: 'de',
  };
  await pasteDeal(page, '<napoleon-replay variant=little seed=1 moves="d {A &amp; B.}" theme=Light lang=de>');
  assert.equal(await answer(page, 'drop'), 'That drops your layout.');
  assert.deepEqual(await publishedTag(page), tag);
});

pageSweep('a pasted tag’s options stay with their preset and their deal, or are named', async ({ visit }) => {
  const page = await openBuilder(visit);
  const link = '<a slot="result" href="/next/">Next</a>';
  await pasteDeal(page, `<napoleon-solitaire variant=little seed=daily deals=endgame muted>${link}`);
  await shows(page, '#left-out', 'muted, slot="result"');
  await choosePreset(page, 'daily');
  assert.equal((await publishedTag(page)).deals, undefined);

  await pasteDeal(page, '<napoleon-replay variant=little seed=1 moves="d d d" step=3>');
  assert.deepEqual([(await publishedTag(page)).step, await textOf(page, '#left-out')], ['3', '']);
  await pasteDeal(page, '<napoleon-replay variant=little seed=2 moves="d">');
  await answer(page, 'drop');
  assert.deepEqual([(await publishedTag(page)).step, await publishedMoves(page)], [undefined, 'd']);
});

pageSweep('a puzzle that the author has solved is published unsolved, and says so', async ({ visit }) => {
  const page = await openBuilder(visit);
  await pasteDeal(page, engine.formatLayout(engine.replay({ ...WON, moves: WON.moves.slice(0, -2) })));
  const unplayed = await publishedTag(page);
  await play(page, WON.moves.slice(-2));
  await shows(page, '#notes', 'This puzzle is won');
  assert.deepEqual(await publishedTag(page), unplayed);
});

pageSweep('notation that is being typed leaves the position and the code alone', async ({ visit }) => {
  const page = await openBuilder(visit);
  await choosePreset(page, 'walkthrough');
  await retype(page, '#moves', '3-6 3-6 2-6');
  await page.click('#previous');
  await page.click('#moves');
  await page.keyboard.type(' {Here is');
  await page.reload();
  await shows(page, '#moves-fault', 'closing brace');
  assert.ok(await page.$('#notation[open]'));
  assert.match(await textOf(page, '#notes'), /has an error/);
  assert.deepEqual([await publishedMoves(page), await shownMoves(page)], ['3-6 3-6 2-6', 2]);
  await clickIn(page, '#moves');
  await page.keyboard.type('}');
  assert.deepEqual([await publishedMoves(page), await shownMoves(page)], ['3-6 3-6 2-6 {Here is}', 2]);
  await retype(page, '#step', '4');
  assert.match(await textOf(page, '#notes'), /from 0 to 3/);
});

pageSweep('notation may come before its seed, and the slider’s move 200 becomes a puzzle', async ({ visit }) => {
  const game = wonGame('napoleons-shoulder');
  const line = `{A long text.} ${engine.formatMoves(game)}`;
  const page = await openBuilder(visit);
  await choosePreset(page, 'walkthrough');
  await clickIn(page, '#moves');
  await page.evaluate((text) => document.execCommand('insertText', false, text), line);
  await shows(page, '#moves-fault', 'Invalid moves');
  await play(page, [DRAW]);
  assert.match(await answer(page, 'keep'), /your unfinished text/);
  await enterDeal(page, `${game.variant}/${game.seed}`);
  assert.deepEqual([await publishedMoves(page), await textOf(page, '#moves-fault')], [line, '']);

  await page.focus('#slider');
  for (let step = game.moves.length; step > 200; step--) await page.keyboard.press('ArrowLeft');
  assert.equal((await publishedTag(page)).step, undefined);
  await choosePreset(page, 'puzzle');
  assert.equal(await publishedMoves(page), engine.formatMoves({ ...game, moves: game.moves.slice(0, 200) }));
});

pageSweep('an earlier day’s deal is not called today’s, and all readers can get one endgame', async ({ visit }) => {
  const page = await openBuilder(visit, { prepare: (page) => setDay(page, '2027-03-04') });
  const guide = () => page.$eval('.trial .guide', ({ innerText }) => innerText);
  await choosePreset(page, 'daily');
  await play(page, [DRAW]);
  await page.reload();
  await play(page, [DRAW]);
  const { daily } = await gameOf(page);
  assert.match(await guide(), /This is today’s/);
  await setDay(page, '2027-03-07');
  await page.reload();
  await previewed(page);
  assert.match(await guide(), /This is not/);
  await page.click('#show-today');
  assert.equal(await answer(page, 'drop'), 'That drops 2 moves.');
  assert.ok((await gameOf(await previewed(page))).daily > daily);
  assert.match(await guide(), /This is today’s/);

  await choosePreset(page, 'game');
  await enterDeal(page, '');
  await page.select('#variant', 'maria');
  await page.select('#deals', 'endgame');
  const { layout } = await gameOf(await previewed(page));
  await page.click('#same-deal');
  assert.ok(await page.$('#same-deal:checked'));
  assert.equal(engine.formatLayout(engine.parseLayout((await publishedTag(page)).layout, 'maria')), layout);
});

pageSweep('a puzzle and a walkthrough reach readers, as tag and as iframe', async ({ visit, open }) => {
  const builder = await openBuilder(visit);
  await retype(builder, '#folder', `${otherServer.origin}/dist`);
  const codes = () => Promise.all(['script', 'iframe'].map((kind) => textOf(builder, `#${kind}-snippet`)));
  await choosePreset(builder, 'walkthrough');
  await builder.type('#comment', '"Four" & <b>five</b>\n\nSix.');
  await play(builder, OPENING);
  assert.deepEqual(await violationsIn(builder), []);
  const walkthroughs = await codes();
  assert.doesNotMatch(walkthroughs[0], /\n\n/, 'Markdown would end the tag there');
  await choosePreset(builder, 'puzzle');

  for (const code of await codes()) {
    const game = await gameIn(await open(code));
    assert.deepEqual(await game.evaluate(() => [window.board.save().moves, window.board.undo()]), [OPENING, false]);
  }
  for (const code of walkthroughs) {
    const caption = await (await holderIn(await open(code))).waitForSelector('napoleon-replay >>> [part~=caption]');
    assert.match(await caption.evaluate((node) => node.innerText), /"Four" & <b>five<\/b>\n+Six\./);
  }
});

pageSweep('today’s endgame, or a fresh one, becomes a walkthrough', async ({ visit }) => {
  const page = await visit(SITE);
  await choosePreset(page, 'endgame');
  const { layout, daily } = await gameOf(await previewed(page));
  assert.ok(layout && daily);
  await choosePreset(page, 'walkthrough');
  assert.equal((await gameOf(await previewed(page))).layout, layout);
  await page.click('#an-endgame');
  await page.waitForSelector('#an-endgame[aria-disabled=false]');
  const fresh = engine.parseLayout((await publishedTag(page)).layout, WON.variant);
  assert.notEqual(engine.formatLayout(fresh), layout);
  await choosePreset(page, 'endgame');
  assert.match(await textOf(page, '#script-snippet'), /seed="daily" deals="endgame"/);
});

pageSweep('the first snippets work beside the files, and the frame is high enough', async ({ visit }) => {
  const builder = await openBuilder(visit);
  const [script, iframe] = [await copy(builder, 'script'), await copy(builder, 'iframe')];
  assert.equal(
    script,
    '<link rel="stylesheet" href="reserve.css" />\n<script src="napoleon-solitaire.js" defer></script>\n' +
      '<napoleon-solitaire variant="little-napoleon" seed="1" lang="en" storage-key="napoleon"></napoleon-solitaire>',
  );
  await assertPlayable(await dealt(await visit(otherServer.add(documentWith(script), { path: '/dist/script.html' }))));

  const listener = `<script>addEventListener('message', ({ data }) => (window.wanted ??= data.detail.height));</script>`;
  const address = otherServer.add(documentWith(listener + iframe), { path: '/dist/iframe.html' });
  assert.match(iframe, /allow="fullscreen; clipboard-write; web-share"/);
  for (const width of [360, 500, 1000]) {
    const page = await visit(address, { viewport: { width, height: 900 } });
    const wanted = await (await page.waitForFunction(() => window.wanted)).jsonValue();
    const { height, title } = await page.$eval('iframe', ({ offsetHeight, title }) => ({
      height: offsetHeight,
      title,
    }));
    assert.ok(height >= wanted, `${height} px for ${wanted} at a width of ${width}`);
    assert.equal(title, 'Napoleon Solitaire');
  }
});

pageSweep('every choice reaches the preview, and both snippets in a fresh page', async ({ visit, open }) => {
  const builder = await openBuilder(visit);
  await builder.select('#variant', 'napoleons-shoulder-one-deck');
  await enterDeal(builder, AWKWARD_SEED);
  await builder.select('#theme', 'dark');
  await builder.select('#language', 'ja');
  for (const control of ['hint', 'settings', 'pause']) await clickIn(builder, `[name=controls][value=${control}]`);
  await clickIn(builder, '#menu-games summary');
  for (const game of ['indian', 'maria']) await clickIn(builder, `[name=variants][value=${game}]`);
  await builder.select('#one-tap', 'never');
  for (const name of ['links', 'sound', 'auto-foundation']) await clickIn(builder, `[name=${name}]`);
  await retype(builder, '#folder', `${otherServer.origin}/dist`);

  const expected = {
    variant: 'napoleons-shoulder-one-deck',
    seed: AWKWARD_SEED,
    theme: 'dark',
    lang: 'ja',
    controls: 'new restart undo variant rules fullscreen share',
    variants: 'maria,indian',
    oneTap: 'never',
    switches: [true, true, true],
  };
  await (await previewed(builder)).waitForSelector('#preview >>> [lang=ja]');
  assert.deepEqual(await looksOf(builder), { ...expected, switches: [false, true, true] }, 'a preview has no links');
  assert.ok((await textOf(builder, '#event-log')).includes(AWKWARD_SEED));

  for (const kind of ['script', 'iframe']) {
    const page = await open(await copy(builder, kind));
    const game = await gameIn(page);
    await game.waitForSelector('napoleon-solitaire >>> [lang=ja]');
    assert.deepEqual(await looksOf(game), expected, kind);
    await game.click('napoleon-solitaire >>> [data-pile=stock]');
    await game.waitForFunction(() => window.board.game.moves > 0);
    const { moves } = await gameOf(game);
    await page.reload();
    assert.equal((await gameOf(await gameIn(page))).moves, moves, `the ${kind} snippet resumes its game`);
  }
});

for (const width of [320, 1280]) {
  pageSweep(`nothing moves while the solver answers and the preview changes, at ${width} px`, async ({ visit }) => {
    const page = await openBuilder(visit, { viewport: { width, height: 900 } });
    await choosePreset(page, 'puzzle');
    await unfold(page, '#one-tap');
    const places = () =>
      page.$$eval('#builder :is(input, select, summary, button)', (fields) =>
        fields.filter((field) => field.offsetParent).map((field) => Math.round(field.getBoundingClientRect().y)),
      );
    await enterDeal(page, '42');
    const before = await places();
    for (const [field, value, verdict] of [
      ['#variant', 'napoleons-shoulder-one-deck', 'cannot be won'],
      ['#language', 'ja', 'cannot be won'],
      ['#variant', 'little-napoleon', 'can be won'],
    ]) {
      await page.select(field, value);
      assert.deepEqual(await places(), before, value);
      await shows(page, '#verdict', verdict);
      await previewed(page);
      assert.deepEqual(await places(), before, `${value}, answered`);
    }
  });
}

test('the builder lists every game, to open and to offer', () => {
  const page = readFileSync(join(DEMO, 'index.html'), 'utf8');
  for (const id of Object.keys(engine.variants)) {
    for (const field of ['<option', 'name="variants"']) assert.match(page, new RegExp(`${field}\\s+value="${id}"`));
  }
});

pageSweep('the form says what a snippet will do, or why there is none', async ({ visit }) => {
  const page = await openBuilder(visit);
  assert.deepEqual(
    await page.$$eval('#language option', (all) => all.map(({ value, text }) => ({ tag: value, name: text }))),
    LANGUAGES,
  );
  await enterDeal(page, 'one-deck/42');
  await shows(page, '#verdict', 'This deal cannot be won.');
  await clickIn(page, '#another-deal');
  await shows(page, '#verdict', 'This deal can be won.');
  const { variant, seed } = await publishedTag(page);
  assert.equal(solve(engine.deal(variant, seed), { maxNodes: 1e6 }).result, 'won');
  const sources = await page.$$eval('#event-log li', (all) => all.map((entry) => entry.textContent.split(':')[0]));
  assert.deepEqual(
    sources.filter((source) => !['top', 'endgame', 'preview'].includes(source)),
    [],
  );

  const folders = {
    'example.com/games': 'https://example.com/games/',
    '/games/napoleon-solitaire.js': '/games/',
    '../v1.2': '../v1.2/',
    '//example.com': '//example.com/',
    '': '',
  };
  for (const [typed, folder] of Object.entries(folders)) {
    await retype(page, '#folder', typed);
    assert.ok((await textOf(page, '#script-snippet')).includes(`src="${folder}napoleon-solitaire.js"`), typed);
  }
  for (const [typed, fault] of [
    ['C:\\games', /on a computer/],
    ['/games?x', /no \?/],
    ['https:/example.com', /starts with/],
  ]) {
    await retype(page, '#folder', typed);
    assert.match(await textOf(page, '#notes'), fault);
    assert.ok(await page.$('#copy-script:disabled'));
  }
  await retype(page, '#folder', '');

  await clickIn(page, '[name=links]');
  await page.$$eval('[name=controls]', (boxes) => boxes.forEach((box) => box.click()));
  await clickIn(page, '#same-deal');
  await retype(page, '#storage-key', '');
  assert.deepEqual(await publishedTag(page), { tag: 'napoleon-solitaire', variant, lang: 'en', controls: 'none' });
  assert.equal(await textOf(page, '#verdict'), 'Each reader gets a fresh deal.');
});

pageSweep('an address for links is offered with links, and goes into the script’s code alone', async ({ visit }) => {
  const page = await openBuilder(visit);
  await unfold(page, '#link-address');
  assert.equal(await (await page.$('#link-address')).isVisible(), false);
  await clickIn(page, '[name=links]');
  await retype(page, '#link-address', 'https://example.com/?p=1&page=2');
  assert.ok((await textOf(page, '#script-snippet')).includes('link-address="https://example.com/?p=1&amp;page=2"'));
  assert.doesNotMatch(await textOf(page, '#iframe-snippet'), /link-address/);
  await clickIn(page, '[name=links]');
  assert.doesNotMatch(await textOf(page, '#script-snippet'), /link-address/);
});

pageSweep('what is changed inside the preview reaches the snippet', async ({ visit }) => {
  const page = await openBuilder(visit);
  await chooseVariant(page, 'Shoulder, one deck');
  await shows(page, '#script-snippet', 'napoleons-shoulder-one-deck');
  const dialog = await openSettings(page);
  await (await dialog.$('select')).select('dark');
  await (await dialog.$('[type=checkbox]')).click();
  await page.waitForSelector('#own-settings:not([hidden])');
  const { variant, seed, theme } = await looksOf(page);
  assert.equal(theme, 'dark');
  assert.ok((await textOf(page, '#script-snippet')).includes(`variant="${variant}" seed="${seed}" theme="dark"`));
});

pageSweep('with no clipboard, the button selects the snippet', async ({ visit }) => {
  const page = await openBuilder(visit);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await clickIn(page, '#copy-iframe');
  assert.equal(await page.evaluate(() => String(getSelection())), await textOf(page, '#iframe-snippet'));
});
