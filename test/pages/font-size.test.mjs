// The reader's font settings belong to the browser, so each case starts one of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { browserName, launchOptions } from '../../tools/browser/launch.mjs';
import { startServer } from '../../tools/server.mjs';
import { dealt } from './game.mjs';

const TEXT = `<p>${'The text of a post. '.repeat(100)}</p>`;
const POST = `<!doctype html><html lang="en" style="font-size: 62.5%"><meta charset="utf-8"><body style="margin: 0">
  <script src="/dist/napoleon-solitaire.js"></script>${TEXT}<napoleon-solitaire seed="1"></napoleon-solitaire>${TEXT}`;

async function withFonts({ size = 16, least = 0 }, run) {
  const options = await launchOptions();
  if (browserName === 'firefox') {
    Object.assign(options.extraPrefsFirefox, {
      'font.size.variable.x-western': size,
      'font.minimum-size.x-western': least,
    });
  } else {
    const settings = `--blink-settings=defaultFontSize=${size},minimumFontSize=${least}`;
    options.args = [...options.args.filter((flag) => !flag.startsWith('--blink-settings')), settings];
  }
  const [browser, server] = await Promise.all([puppeteer.launch(options), startServer()]);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 390, height: 700 });
    await page.goto(server.add(POST));
    await (await dealt(page)).evaluate(() => window.board.scrollIntoView());
    await run(page);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Runs in the page. Lists the texts in a part of the game that print over another, or reach out of that part. */
function misprintsIn(selector) {
  const part = window.board.shadowRoot.querySelector(selector);
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(node);
    for (const box of range.getClientRects()) lines.push({ words: node.data.trim(), box });
  }
  // A line's box is higher than its letters, so neighbours may share a little of it.
  const overprints = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left) > 1 && Math.min(a.bottom - b.top, b.bottom - a.top) > a.height / 4;
  const { left, right } = part.getBoundingClientRect();
  const isWrong = ({ box }) =>
    box.left < left || box.right > right || lines.some((other) => other.box !== box && overprints(box, other.box));
  return lines.length ? lines.filter(isWrong).map(({ words }) => words) : ['no text'];
}

const press = (page, selector) =>
  page.evaluate((selector) => {
    window.board.shadowRoot.querySelector(selector).click();
    return window.board.updateComplete;
  }, selector);

async function assertNothingOverprints(page) {
  for (const bar of ['.toolbar', '.status']) assert.deepEqual(await page.evaluate(misprintsIn, bar), [], bar);
  for (const tool of ['rules', 'settings', 'statistics', 'games']) {
    await press(page, '.tool.menu');
    assert.deepEqual(await page.evaluate(misprintsIn, '.menu-list'), [], 'the menu');
    await press(page, `.tool.${tool}`);
    assert.deepEqual(await page.evaluate(misprintsIn, '.content'), [], tool);
    await press(page, 'dialog .close');
  }
}

const sizeOf = (page, selector) =>
  page.$eval(`>>> ${selector}`, (node) => Math.round(parseFloat(getComputedStyle(node).fontSize)));

test('text follows a font size of 32 px, whatever the page does to rem', () =>
  withFonts({ size: 32 }, async (page) => {
    assert.deepEqual([await sizeOf(page, '.table'), await sizeOf(page, '.tool')], [28, 22]);
    await assertNothingOverprints(page);
  }));

test('nothing overprints under a minimum font size of 24 px', () =>
  withFonts({ least: 24 }, async (page) => {
    const labelHeight = await page.$eval('>>> .tool.menu .label', (node) => node.offsetHeight);
    assert.ok(labelHeight >= 24, 'the setting holds');
    await assertNothingOverprints(page);
    // Only in Chromium does the board keep the ranks within their cards.
    if (browserName === 'firefox') return;
    const ranksThatOutgrow = await page.$$eval('>>> .tableau .art', (faces) =>
      faces
        .filter((face) => {
          const range = new Range();
          range.selectNode(face.firstChild);
          return range.getBoundingClientRect().right > face.querySelector('.suit').getBoundingClientRect().left + 2;
        })
        .map((face) => face.textContent),
    );
    assert.deepEqual(ranksThatOutgrow, []);
  }));
