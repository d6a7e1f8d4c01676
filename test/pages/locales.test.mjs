import assert from 'node:assert/strict';
import { LOCALES } from '../../tools/locales.mjs';
import { settle, tagFor, wonGame } from './game.mjs';
import { documentWith, pageSweep, pageTest, SCRIPT, server } from './harness.mjs';
import { introduced, keepIntro } from './intro.mjs';

const STILL = { prepare: keepIntro };
const tagIn = (lang) => tagFor(wonGame('little-napoleon'), `lang="${lang}"`);
const localeScript = (lang) => `<script src="/dist/locales/${lang}.js" defer></script>`;

/** All that the board says, to the eye and to a screen reader. */
async function wordsOf(page) {
  await settle(await introduced(page));
  return page.evaluate(() =>
    [...window.board.shadowRoot.querySelectorAll('button, [aria-label]')].map(
      (node) => node.getAttribute('aria-label') ?? node.textContent.trim(),
    ),
  );
}

for (const lang of LOCALES) {
  const test = lang === 'de' ? pageTest : pageSweep;
  test(`${lang}: the locale script works before the element, and after it has rendered`, async ({ open }) => {
    const before = await wordsOf(await open(localeScript(lang) + SCRIPT + tagIn(lang), STILL));

    const page = await open(SCRIPT + tagIn(lang), STILL);
    assert.notDeepEqual(await wordsOf(page), before);
    await page.addScriptTag({ url: `/dist/locales/${lang}.js` });
    assert.deepEqual(await wordsOf(page), before);
  });
}

pageTest('a page that is not UTF-8 shows the same words', async ({ open, visit }) => {
  const body = localeScript('ja') + SCRIPT + tagIn('ja');
  const expected = await wordsOf(await open(body, STILL));
  const page = await visit(server.add(documentWith(body), { type: 'text/html; charset=windows-1252' }), STILL);
  assert.equal(await page.evaluate(() => document.characterSet), 'windows-1252');
  assert.deepEqual(await wordsOf(page), expected);
});
