// What readers get of the plugin on a real WordPress. The tests share one site, and the first installs the plugin.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gameFiles } from '../../tools/kits/files.mjs';
import { buildWordPressKit, readCatalogue } from '../../tools/kits/wordpress.mjs';
import { LOCALES } from '../../tools/locales.mjs';
import { parseMoves, variants } from '../../dist/esm/engine.js';
import { browserName, pageTest } from '../pages/harness.mjs';
import { follow, logIn, publishMarkup } from './admin.mjs';
import { allDrawn, boardsOf, pluginFiles, resultsOf, textOf, withLateScript } from './reader.mjs';
import { FACE_DOWN, GAME, MARKUP, PROSE, RELEASED, REPLAY } from './samples.mjs';
import { CLASSIC_THEME, startSite } from './site.mjs';

const site = await startSite();
after(site.close);

/** The same texts, as each of three ways of writing a post stores them. */
function inEachEditor(texts) {
  const typed = (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\n', '<br>');
  return Object.entries({
    'classic editor': texts.join('\n\n'),
    'Shortcode blocks': texts.map((text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`).join('\n\n'),
    paragraphs: texts
      .map((text) => `<!-- wp:paragraph -->\n<p>${typed(text)}</p>\n<!-- /wp:paragraph -->`)
      .join('\n\n'),
  });
}

const readFeed = async () => (await fetch(`${site.url}/?feed=rss2`)).text();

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
  assert.deepEqual(Object.keys(languages), ['en', ...LOCALES]);
});

pageTest('a post of the first release renders as it did', async ({ visit }) => {
  const page = await visit(await publishMarkup(site, 'Released', RELEASED.content));
  assert.deepEqual(await boardsOf(page), RELEASED.boards);
  await allDrawn(page, RELEASED.boards.length);
  assert.equal(await textOf(page), '');
});

pageTest('shortcodes keep their comments, and pass on nothing but the attributes of the game', async ({ visit }) => {
  const moves = `{${PROSE}}\nd {One.\n\nTwo.} d`;
  const inline = FACE_DOWN.layout.replaceAll('\n', '; ');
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
    ['[napoleon-solitaire seed=daily deals=endgame]', { ...GAME, seed: 'daily', deals: 'endgame' }],
    [`[napoleon-solitaire variant=number-ten layout="${FACE_DOWN.layout}"]`, { ...GAME, ...FACE_DOWN }],
    [
      `[napoleon-replay variant=number-ten layout="${inline}"]1-4[/napoleon-replay]`,
      { ...REPLAY, ...FACE_DOWN, layout: inline, moves: '1-4' },
    ],
  ];
  const texts = [...cases.map(([text]) => text), 'Write [[napoleon-solitaire]] for a game.'];
  const unfiltered = ['an administrator’s post', texts.join('\n\n'), 'admin'];
  for (const [title, content, user] of [...inEachEditor(texts), unfiltered]) {
    const page = await visit(await publishMarkup(site, title, content, user));
    assert.deepEqual(
      await boardsOf(page),
      cases.map(([, board]) => board),
      title,
    );
    await allDrawn(page, cases.length);
    assert.equal(await textOf(page), 'Write [napoleon-solitaire] for a game.', title);
    assert.equal((await page.$$('.alignwide > napoleon-solitaire')).length, 1, title);
    await page.close();
  }

  const fromTheme = await site.php(
    `echo do_shortcode('[napoleon-replay seed="1" still]d {A & B} d[/napoleon-replay]');`,
  );
  assert.match(fromTheme, /<napoleon-replay seed="1" moves="d \{A &amp; B\} d" still="" lang="en-US">/);
});

test('a link round moves or comments leaves them in the notation', async () => {
  const content = `[napoleon-replay seed=42]d <a href="/p/">{See this}</a> d[/napoleon-replay]
    [napoleon-solitaire seed=1]<a href="/p/">d {A card.}</a> <a href="/p/">5-f</a> <a href="/next/">On</a>[/napoleon-solitaire]`;
  const html = await site.php(`echo apply_filters('the_content', $argv[1]);`, content);
  const all = (pattern) => [...html.matchAll(pattern)].map(([, value]) => value);
  assert.deepEqual(all(/ moves="([^"]+)"/g), ['d {See this} d', 'd {A card.} 5-f']);
  assert.deepEqual(all(/<a slot="result"[^>]* href="([^"]*)"/g), ['/next/']);
});

test('a tag whose attribute has no value is dropped from the moves, and prose like it stays in a comment', async () => {
  const moves = '<span translate>d</span> {a<b and c>d, <em class="x">so</em>} <a download href="/p/">d</a>';
  const content = `[napoleon-replay seed=42]${moves}[/napoleon-replay]`;
  const html = await site.php(`echo apply_filters('the_content', $argv[1]);`, content);
  assert.equal(html.match(/ moves="([^"]+)"/)[1], 'd {a&lt;b and c&gt;d, so} d');
});

test('another plugin’s shortcode does not act on a board’s style', async () => {
  const code = `add_shortcode('layout', fn () => 'SPOILT'); echo apply_filters('the_content', $argv[1]);`;
  const html = await site.php(code, '<!-- wp:napoleon-solitaire/board /-->');
  assert.deepEqual([/<style>.*layout\]/.test(html), html.includes('SPOILT')], [true, false]);
});

pageTest('a shortcode takes a text and a link for the victory panel, also as the element does', async ({ visit }) => {
  const cases = [
    ['result-text="5 < 7 & on" result-link="/next/?a=1&b=2"]', ['5 < 7 & on', '/next/?a=1&b=2']],
    ['result-text="Try “Maria” with sound on"]', ['Try “Maria” with sound on', null]],
    ['result-text="Well done” theme="dark"]', ['Well done', null]],
    ['result-link="/next/"]', ['/next/', '/next/']],
    ['result-text="No script" result-link="javascript:alert(1)"]', ['No script', null]],
    [']d <a slot="result" href="/next/?a=1&b=2">The next</a> d[/napoleon-solitaire]', ['The next', '/next/?a=1&b=2']],
    [']d {<a href="/in-a-comment/">A note</a>} d[/napoleon-solitaire]', null],
  ];
  for (const [title, content] of inEachEditor(cases.map(([rest]) => `[napoleon-solitaire seed=1 ${rest}`))) {
    const page = await visit(await publishMarkup(site, title, content));
    assert.deepEqual(
      await resultsOf(page),
      cases.map(([, result]) => result),
      title,
    );
    await allDrawn(page, cases.length);
    const given = await page.$$eval('napoleon-solitaire', (boards) => boards.map(({ game }) => game.moves));
    assert.deepEqual(given, [0, 0, 0, 0, 0, 2, 2], title);
    await page.close();
  }
});

pageTest('comments are in the feed, and in the page for those without scripts', async ({ visit }) => {
  const stored = MARKUP.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const block = { kind: 'replay', seed: '1', moves: `{The deal.} d 5-f {One.\n\nTwo,\nthree.} 2-7 {${stored}}` };
  const url = await publishMarkup(
    site,
    'Walkthrough',
    `<!-- wp:napoleon-solitaire/board ${JSON.stringify(block)} /-->
    [napoleon-replay seed=1 still step=1]{Not here.} d {On the diagram.} d {Nor here.}[/napoleon-replay]
    [napoleon-solitaire seed=1]d {A spoiler.}[/napoleon-solitaire]`,
  );
  const notice = 'The cards need JavaScript.';
  const comments = ['The deal.', 'Move 2: One.', 'Two,\nthree.', `Move 3: ${MARKUP}`];
  // Firefox's automation cannot turn scripts off.
  if (browserName === 'chromium') {
    const bare = await visit(url, { prepare: (page) => page.setJavaScriptEnabled(false) });
    const paragraphs = (await textOf(bare)).split(/\n\n+/);
    assert.deepEqual(paragraphs, [notice, ...comments, notice, 'Move 1: On the diagram.', notice]);
    const height = await bare.$eval('napoleon-replay', ({ offsetHeight }) => offsetHeight);
    assert.ok(height < 100, `no room is held for the cards: ${height}`);
  }
  const page = await visit(url);
  await allDrawn(page, 3);
  assert.equal(await textOf(page), '');

  const inFeed = await page.evaluate(
    (feed) => {
      const item = new DOMParser().parseFromString(feed, 'text/xml').querySelector('item encoded');
      const paragraphs = new DOMParser().parseFromString(item.textContent, 'text/html').querySelectorAll('p');
      return [...paragraphs].map(({ textContent }) => textContent.trim()).filter(Boolean);
    },
    await readFeed(),
  );
  const see = 'See this solitaire game on the site';
  assert.deepEqual(inFeed, [
    see,
    ...comments.map((text) => text.replace('\n', '')),
    see,
    'Move 1: On the diagram.',
    'Solve this solitaire puzzle on the site',
  ]);
});

test('PHP numbers a comment as the game does, however the moves are typed', async () => {
  const texts = [
    'd 5-f 2-7',
    'd.5-f.2-7',
    '1. D 2. 5–F 3. 2−7x1',
    'd; 5->f1, 2→7!',
    'd\u00a05 - f\n2\u200b-7 d d',
    'd 5>f 2⇒7',
    'ｄ　５－ｆ　2➡7',
  ];
  const code = `echo json_encode(array_map('NapoleonSolitaire\\count_moves', array_slice($argv, 1)));`;
  assert.deepEqual(
    JSON.parse(await site.php(code, ...texts)),
    texts.map((text) => parseMoves(text, { variant: 'napoleons-shoulder', seed: 1 }).moves.length),
  );
});

test('an automatic excerpt has the prose, and nothing of a board', async () => {
  const texts = [
    'One.',
    '[napoleon-solitaire]',
    'Two.',
    '[napoleon-replay seed=1 moves="d {A [quiet] start] so far.} d"]',
    'Three.',
    '[napoleon-solitaire seed=1 result-text="Next"]d {A card].}[/napoleon-solitaire]',
    'Four.',
  ];
  const block = '<!-- wp:napoleon-solitaire/board {"kind":"replay","seed":"1","moves":"{The deal.}"} /-->';
  // WordPress leaves Shortcode blocks out of an excerpt by itself.
  for (const [title, content] of inEachEditor(texts).filter(([title]) => title !== 'Shortcode blocks')) {
    const url = await publishMarkup(site, title, content + block);
    const excerpt = await site.php('echo get_the_excerpt(url_to_postid($argv[1]));', url);
    assert.equal(excerpt.replace(/\s+/g, ' '), 'One. Two. Three. Four.', title);
  }
});

pageTest('a post that is loaded by Ajax shows its board, or else a link to itself', async ({ visit }) => {
  const url = await publishMarkup(site, 'Fetched', '<!-- wp:napoleon-solitaire/board {"seed":"1","lang":"de"} /-->');
  const page = await visit(await publishMarkup(site, 'Fetching', 'Only words.'));
  await page.evaluate(async (url) => {
    const post = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
    document.querySelector('.entry-content').innerHTML = post.querySelector('.entry-content').innerHTML;
  }, url);
  const link = await page.waitForSelector('napoleon-solitaire a', { visible: true });
  const shown = await link.evaluate(({ href, text }) => [href, text]);
  assert.deepEqual(shown, [url, 'Diese Patience auf der Website spielen']);

  await page.addScriptTag({ url: `${site.url}/wp-includes/js/jquery/jquery.min.js` });
  const { content } = await (await fetch(url.replace('p=', 'rest_route=/wp/v2/posts/'))).json();
  await page.evaluate((html) => void window.jQuery('.entry-content').html(html).append(html), content.rendered);
  await allDrawn(page, 2);
  await page.waitForSelector('napoleon-solitaire >>> [lang="de"]');
  assert.equal(await textOf(page), '');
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

pageTest('scripts load only with a board, in the site’s language, and marked for optimisers', async (tools) => {
  const { visit, requests } = tools;
  const plain = await publishMarkup(site, 'No cards', 'Only words.');
  const url = await publishMarkup(
    site,
    'Cards',
    '<!-- wp:napoleon-solitaire/board /-->[napoleon-replay seed=1 lang=ja]',
  );
  await visit(plain);
  assert.deepEqual(pluginFiles(requests), []);

  await site.setLocale('de_CH');
  try {
    const page = await visit(url);
    await allDrawn(page, 2);
    const files = ['game/locales/de.min.js', 'game/locales/ja.min.js', 'game/napoleon-solitaire.min.js'];
    assert.deepEqual(pluginFiles(requests).sort(), files);
    const marked = await page.$$eval('script[defer][data-no-optimize="1"]', (tags) => tags.map(({ src }) => src));
    assert.deepEqual(pluginFiles(marked), files);
    const shown = await page.$$eval('[class^="wp-block-napoleon"] > [lang]', (boards) =>
      boards.map((board) => board.shadowRoot.querySelector('[lang]').lang),
    );
    assert.deepEqual(shown, ['de', 'ja']);

    const feed = await readFeed();
    assert.ok(feed.includes(`<a href="${url}">Diese Patience auf der Website spielen</a>`), feed);
    assert.ok(feed.includes(`<a href="${url}">このソリティアをサイトで見る</a>`), feed);
    assert.doesNotMatch(feed, /<napoleon-|sealed|<style/);
  } finally {
    await site.setLocale('');
  }
});

test('each of WordPress’s locales finds its language', async () => {
  const languages = { ar: 'ar', it_IT: 'it', pl_PL: 'pl', pt_BR: 'pt', zh_CN: 'zh', de_DE_formal: 'de', fi: null };
  const code = `$game = wp_scripts()->query('napoleon-solitaire');
    foreach (array_slice($argv, 1) as $wanted) {
      add_filter('locale', fn () => $wanted);
      $game->deps = [];
      do_shortcode('[napoleon-solitaire]');
      $scripts[$wanted] = $game->deps ? wp_scripts()->query($game->deps[0])->src : null;
    }
    echo json_encode($scripts);`;
  const scripts = JSON.parse(await site.php(code, ...Object.keys(languages)));
  for (const [locale, tag] of Object.entries(languages)) {
    const script = scripts[locale] && (await (await fetch(scripts[locale])).text());
    assert.equal(script, tag && String(gameFiles()[`locales/${tag}.js`]), locale);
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

pageTest(
  'nothing moves when the script comes late, in a block theme or a classic one, or in a Stack',
  async ({ visit }) => {
    const stack = '{"layout":{"type":"flex","orientation":"vertical"}}';
    const content = `<!-- wp:napoleon-solitaire/board {"align":"wide","result-text":"Well done"} /-->
    <p>Between.</p>[napoleon-replay seed=1]d {A card.}[/napoleon-replay]
    <!-- wp:group ${stack} --><div class="wp-block-group"><!-- wp:napoleon-solitaire/board /--></div><!-- /wp:group -->
    <p>After.</p>`;
    const url = await publishMarkup(site, 'Late', content);
    for (const theme of [CLASSIC_THEME, await site.php('echo get_stylesheet();')]) {
      await site.php(`switch_theme('${theme}');`);
      for (const viewport of [
        { width: 1280, height: 1400 },
        { width: 375, height: 667 },
      ]) {
        const { before, after, shift } = await withLateScript(visit, url, viewport);
        const label = `${theme} at ${viewport.width}: ${shift}`;
        const [, [, columnWidth], [, widthInStack]] = before;
        assert.equal(widthInStack, columnWidth, label);
        assert.deepEqual(after, before, label);
        // Firefox does not measure shifts.
        if (browserName === 'chromium') assert.ok(shift < 0.01, label);
      }
    }
  },
);

test('PHP has had nothing to say about the plugin', () => assert.deepEqual(site.complaints(), []));
