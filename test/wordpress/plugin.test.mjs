// The plugin's zip on a real WordPress. The tests share one site, and the first installs the plugin.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { after, test } from 'node:test';
import { buildWordPressKit, readCatalogue } from '../../tools/kits/wordpress.mjs';
import { formatMoves, variants } from '../../dist/esm/engine.js';
import { dealt, DRAW, gameOf, playByClicks, wonGame } from '../pages/game.mjs';
import { browserName, pageTest } from '../pages/harness.mjs';
import {
  choose,
  fill,
  follow,
  insertBlock,
  logIn,
  logOut,
  openEditor,
  press,
  publish,
  publishMarkup,
  setting,
} from './admin.mjs';
import { allDrawn, boardsOf, pluginFiles, withLateScript } from './reader.mjs';
import { startSite } from './site.mjs';

const site = await startSite();
after(site.close);

const WON = wonGame('napoleons-shoulder-one-deck');
const DEAL = { variant: WON.variant, seed: WON.seed };
const notation = (count) => formatMoves({ ...WON, moves: WON.moves.slice(0, count) });
const GAME = { tag: 'napoleon-solitaire', lang: 'en-US', 'storage-key': 'napoleon-solitaire' };
const REPLAY = { tag: 'napoleon-replay', lang: 'en-US' };

/** Has something for each of WordPress's filters and parsers to act on. */
const PROSE = `It's "the" move -- 5 < 7 & 9 > 8... :) [gallery] [napoleon-replay] 2x3 \\0 Wordpress ♠ 日本 😀`;
const MARKUP = '"><img src=x onerror=alert(1)> &amp; <b>bold</b> \\';

const setLocale = (locale) =>
  site.php(`$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => '${locale}']);`);

pageTest('an administrator uploads the zip and activates it', async ({ visit }) => {
  const zip = await buildWordPressKit(site.folder);
  const page = await logIn(visit, site, 'admin', 'plugin-install.php?tab=upload');
  await (await page.$('#pluginzip')).uploadFile(zip);
  await follow(page, '#install-plugin-submit');
  await follow(page, 'a[href*="action=activate"]');
  const { version } = JSON.parse(readFileSync('package.json'));
  const row = await page.$eval('tr.active[data-plugin^="napoleon-solitaire/"]', (row) => row.textContent);
  assert.ok(row.includes(`Version ${version}`), row);
});

test('the plugin offers every variant, and every attribute that a post can use', async () => {
  const { tags, fields, languages } = await readCatalogue();
  const { modules } = JSON.parse(readFileSync('custom-elements.json'));
  for (const { tagName, attributes } of modules.flatMap(({ declarations }) => declarations).filter((d) => d.tagName)) {
    const offered = Object.keys(fields).filter((name) => fields[name].kinds.some((kind) => tags[kind] === tagName));
    // Only a script could end a pause, and the key is the site's.
    const usable = attributes.map(({ name }) => name).filter((name) => !['paused', 'storage-key'].includes(name));
    assert.deepEqual(new Set(offered), new Set([...usable, 'lang']), tagName);
  }
  for (const name of ['variant', 'variants']) {
    assert.equal(languages.en.fields[name].options.length, Object.keys(variants).length, name);
  }
  assert.deepEqual(
    Object.keys(languages).sort(),
    ['en', ...readdirSync('src/i18n/locales').map((file) => basename(file, '.ts'))].sort(),
  );
});

pageTest('an Author publishes two boards, and a reader plays, reloads and wins', async (tools) => {
  const { visit, requests } = tools;
  const editor = await openEditor(tools, site);
  await editor.type('.editor-post-title', 'Find the win');
  await insertBlock(editor, 'Solitaire game');
  await choose(editor, 'Variant', 'Little Napoleon');
  await fill(editor, 'Seed', MARKUP);
  await press(editor, 'Options', '.block-editor-block-inspector');
  await choose(editor, 'Theme', 'Dark');
  await (await setting(editor, 'Play cards up when it is safe')).click();
  await (await setting(editor, 'Hint')).click();
  for (const game of ['Indian', 'Forty Thieves']) await (await setting(editor, game)).click();
  await dealt(editor);
  const previewed = await gameOf(editor);
  assert.deepEqual([previewed.variant, previewed.seed], ['little-napoleon', MARKUP]);

  const start = WON.moves.length - 4;
  await insertBlock(editor, 'Solitaire puzzle');
  await fill(editor, 'Paste a copied game', 'a shopping list');
  await editor.waitForSelector('::-p-text(This is no link to a game)');
  await fill(editor, 'Paste a copied game', '(forty-thieves/42)');
  await editor.waitForSelector('napoleon-solitaire[variant="forty-thieves"][seed="42"]');
  await fill(editor, 'Paste a copied game', '<napoleon-replay variant=“Maria” seed="a&amp;b" moves="d {Go.}">');
  await editor.waitForSelector('napoleon-replay[variant="maria"][seed="a&b"][moves="d {Go.}"]');
  await fill(editor, 'Paste a copied game', '<napoleon-solitaire seed="7" moves="d"></napoleon-solitaire>');
  await editor.waitForSelector('napoleon-solitaire[seed="7"][moves="d"]:not([variant])');
  const moves = notation(start).replaceAll(' ', '.');
  await fill(editor, 'Paste a copied game', `Beat this: ${site.url}/#solitaire=${WON.variant}/${WON.seed}/${moves}`);
  await allDrawn(editor, 2);
  const url = await publish(editor);
  assert.equal(await editor.evaluate(() => localStorage.getItem('napoleon-solitaire')), null);
  await logOut(editor);

  requests.length = 0;
  const page = await visit(url);
  const [{ controls, ...game }, puzzle] = await boardsOf(page);
  assert.deepEqual(game, {
    ...GAME,
    variant: 'little-napoleon',
    seed: MARKUP,
    variants: 'forty-thieves,indian',
    theme: 'dark',
    'auto-foundation': '',
  });
  assert.deepEqual([controls.includes('undo'), controls.includes('hint')], [true, false]);
  assert.deepEqual(puzzle, { ...GAME, ...DEAL, moves });
  assert.deepEqual(pluginFiles(requests), ['game/napoleon-solitaire.js']);
  assert.deepEqual(
    requests.filter((request) => /^https?:/.test(request) && !request.startsWith(site.url)),
    [],
  );

  const second = () => document.querySelectorAll('napoleon-solitaire')[1];
  await playByClicks(await dealt(page), [DRAW]);
  const first = await gameOf(page);
  await playByClicks(await dealt(page, second), WON.moves.slice(start, -2));
  const { position } = await gameOf(page);
  await page.reload();
  assert.deepEqual((await gameOf(await dealt(page))).position, first.position);
  assert.deepEqual((await gameOf(await dealt(page, second))).position, position);
  await playByClicks(page, WON.moves.slice(-2));
  await page.waitForFunction(() => window.board.shadowRoot.querySelector('[part~="result"]'));
  assert.equal((await gameOf(page)).status, 'won');
});

pageTest('an Author records and comments a replay, whose preview also works in an iframe', async (tools) => {
  const { visit } = tools;
  const editor = await openEditor(tools, site);
  await insertBlock(editor, 'Solitaire replay');
  const comment = `{${PROSE}\n\n${MARKUP}}`;
  await fill(
    editor,
    'Paste a copied game',
    `<napoleon-replay variant="one-deck" seed="${WON.seed}"></napoleon-replay>`,
  );
  await fill(editor, 'Moves', `${notation(1)} ${comment}`);
  await press(editor, 'Play moves in the preview');
  await editor.waitForSelector('napoleon-solitaire');
  await playByClicks(await dealt(editor), WON.moves.slice(1, 4));
  await press(editor, 'Keep these moves');
  await fill(editor, 'Moves made at the start', '1');
  const moves = notation(4).replace(' ', () => ` ${comment} `);
  const expected = [{ ...REPLAY, ...DEAL, moves, step: '1' }];
  await editor.waitForSelector('napoleon-replay[step="1"]');
  assert.deepEqual(await boardsOf(editor), expected);

  // This WordPress draws its tablet preview as later ones draw every post.
  await editor.evaluate(() => window.wp.data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet'));
  const canvas = await (await editor.waitForSelector('iframe[name="editor-canvas"]')).contentFrame();
  await allDrawn(canvas, 1);
  assert.deepEqual(await boardsOf(canvas), expected);

  const url = await publish(editor);
  await editor.reload();
  await allDrawn(editor, 1);
  assert.deepEqual(await boardsOf(editor), expected, 'as the editor reads it back');
  await logOut(editor);

  const page = await visit(url);
  await allDrawn(page, 1);
  assert.deepEqual(await boardsOf(page), expected);
  const shown = await page.$eval('napoleon-replay >>> .comment', (node) => node.textContent);
  assert.equal(shown, comment.slice(1, -1));
});

pageTest('shortcodes keep their comments, and pass on nothing but the attributes of the game', async ({ visit }) => {
  const moves = `{${PROSE}}\nd {One.\n\nTwo.} d`;
  const cases = [
    ['[napoleon-solitaire]', GAME],
    [
      `[napoleon-solitaire Variant=little seed=“my deal” theme='dark' sound muted="false" onclick="alert(1)" storage-key=x]`,
      { ...GAME, variant: 'little', seed: 'my deal', theme: 'dark', sound: '', muted: 'false' },
    ],
    [
      '[napoleon-solitaire variant="40 Thieves" variants="Maria, Number Ten"]',
      { ...GAME, variant: '40 Thieves', variants: 'Maria, Number Ten' },
    ],
    [`[napoleon-solitaire seed='" onclick="alert(1)' /]`, { ...GAME, seed: '" onclick="alert(1)' }],
    ['[napoleon-replay seed="1" still]', { ...REPLAY, seed: '1', still: '' }],
    [`[napoleon-replay seed="1"]\n${moves}\n[/napoleon-replay]`, { ...REPLAY, seed: '1', moves }],
    [`[napoleon-replay moves="${moves}" seed="1" step=end]`, { ...REPLAY, seed: '1', moves, step: 'end' }],
    ['[napoleon-solitaire seed="1" align=wide]d d[/napoleon-solitaire]', { ...GAME, seed: '1', moves: 'd d' }],
  ];
  const texts = [...cases.map(([text]) => text), 'Write [[napoleon-solitaire]] for a game.'];
  const typed = (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\n', '<br>');
  const posts = {
    'classic editor': texts.join('\n\n'),
    'Shortcode blocks': texts.map((text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`).join('\n\n'),
    paragraphs: texts
      .map((text) => `<!-- wp:paragraph -->\n<p>${typed(text)}</p>\n<!-- /wp:paragraph -->`)
      .join('\n\n'),
  };
  for (const [title, content] of Object.entries(posts)) {
    const page = await visit(await publishMarkup(site, title, content));
    assert.deepEqual(
      await boardsOf(page),
      cases.map(([, board]) => board),
      title,
    );
    await allDrawn(page, cases.length);
    const text = await page.$eval('.entry-content', ({ innerText }) => innerText.trim());
    assert.equal(text, 'Write [napoleon-solitaire] for a game.', title);
    assert.equal((await page.$$('.alignwide > napoleon-solitaire')).length, 1, title);
    await page.close();
  }

  const fromTheme = await site.php(
    `echo do_shortcode('[napoleon-replay seed="1" still]d {A & B} d[/napoleon-replay]');`,
  );
  assert.match(fromTheme, /<napoleon-replay seed="1" moves="d \{A &amp; B\} d" still="" lang="en-US">/);
});

pageTest('faulty moves say what is wrong, and a block of nonsense is a plain game', async ({ visit, allowErrors }) => {
  allowErrors(/Invalid moves/);
  const nonsense = '<!-- wp:napoleon-solitaire/board {"kind":"x","seed":["a"],"sound":{},"onclick":"alert(1)"} /-->';
  const page = await visit(
    await publishMarkup(site, 'Faults', `${nonsense}[napoleon-replay seed=1]d {open[/napoleon-replay]`),
  );
  assert.deepEqual(await boardsOf(page), [GAME, { ...REPLAY, seed: '1', moves: 'd {open' }]);
  const fault = await page.waitForSelector('napoleon-replay >>> [part~="fault"]');
  assert.match(await fault.evaluate(({ textContent }) => textContent), /has no closing brace/);
});

pageTest('scripts load only with a board, in the site’s language, and a feed has links', async (tools) => {
  const { visit, requests } = tools;
  const plain = await publishMarkup(site, 'No cards', 'Only words.');
  const url = await publishMarkup(
    site,
    'Cards',
    '<!-- wp:napoleon-solitaire/board /-->[napoleon-replay seed=1 lang=ja]',
  );
  await visit(plain);
  assert.deepEqual(pluginFiles(requests), []);

  await setLocale('de_CH');
  try {
    const page = await visit(url);
    await allDrawn(page, 2);
    const files = ['game/locales/de.js', 'game/locales/ja.js', 'game/napoleon-solitaire.js'];
    assert.deepEqual(pluginFiles(requests).sort(), files);
    const shown = await page.$$eval('[class^="wp-block-napoleon"] > [lang]', (boards) =>
      boards.map((board) => board.shadowRoot.querySelector('[lang]').lang),
    );
    assert.deepEqual(shown, ['de', 'ja']);

    const feed = await (await fetch(`${site.url}/?feed=rss2`)).text();
    assert.ok(feed.includes(`<a href="${url}">Diese Patience auf der Website spielen</a>`), feed);
    assert.ok(feed.includes(`<a href="${url}">このソリティアをサイトで見る</a>`), feed);
    assert.doesNotMatch(feed, /<napoleon-|sealed|<style/);

    const editor = await openEditor(tools, site);
    await insertBlock(editor, 'Patience-Aufgabe');
    await setting(editor, 'Zeigen als');
  } finally {
    await setLocale('');
  }
});

pageTest('links lead to the board’s own post, from wherever it shows', async ({ visit }) => {
  const addressesAt = async (url) => (await boardsOf(await visit(url))).map((board) => board['link-address']);
  const block = '<!-- wp:napoleon-solitaire/board {"links":true} /-->';
  const first = await publishMarkup(site, 'Linked one', `${block}<!--nextpage-->[napoleon-solitaire links]`);
  const second = await publishMarkup(
    site,
    'Linked two',
    '[napoleon-solitaire links] [napoleon-solitaire] [napoleon-solitaire links link-address="/play/?a=1&b=2"]',
  );
  assert.deepEqual(await addressesAt(`${second}&token=secret`), [second, undefined, '/play/?a=1&b=2']);
  assert.deepEqual(await addressesAt(`${first}&page=2`), [`${first}&page=2`]);

  const inArchive = await site.php(`query_posts(['s' => 'Linked', 'orderby' => 'ID', 'order' => 'ASC']);
    while (have_posts()) { the_post(); the_content(); }
    the_widget('WP_Widget_Block', ['content' => '${block}']);`);
  const written = [...inArchive.matchAll(/<napoleon-solitaire [^>]*>/g)].map(
    ([tag]) => /link-address="([^"]*)"/.exec(tag)?.[1],
  );
  assert.deepEqual(written, [first, second, undefined, '/play/?a=1&amp;b=2', undefined], 'the last is the widget');

  const showDraft = `setup_postdata($post = get_post(wp_insert_post(['post_content' => '[napoleon-solitaire links]'])));
    the_content();`;
  assert.match(await site.php(showDraft), new RegExp(`link-address="${site.url}/\\?p=\\d+"`));
  const odd = await site.php(`add_filter('post_link', fn () => '/?a="><b>'); ${showDraft}`);
  assert.ok(odd.includes('link-address="/?a=&quot;&gt;&lt;b&gt;"'), odd);
});

pageTest('nothing moves when the script comes late, in a block theme or a classic one', async ({ visit }) => {
  const content =
    '<!-- wp:napoleon-solitaire/board {"align":"wide"} /--><p>Between.</p>[napoleon-replay seed=1]d {A card.}[/napoleon-replay]<p>After.</p>';
  const url = await publishMarkup(site, 'Late', content);
  for (const theme of ['twentytwentyone', 'twentytwentythree']) {
    await site.php(`switch_theme('${theme}');`);
    for (const viewport of [
      { width: 1280, height: 1400 },
      { width: 375, height: 667 },
    ]) {
      const { before, after, shift } = await withLateScript(visit, url, viewport);
      const label = `${theme} at ${viewport.width}: ${shift}`;
      assert.equal(before.length, 2);
      assert.deepEqual(after, before, label);
      // Firefox does not measure shifts.
      if (browserName === 'chromium') assert.ok(shift < 0.01, label);
    }
  }
});

test('PHP has had nothing to say about the plugin', () => {
  assert.deepEqual(
    site.log().filter((line) => /plugins\/napoleon-solitaire|incorrectly|Fatal/.test(line)),
    [],
  );
});
