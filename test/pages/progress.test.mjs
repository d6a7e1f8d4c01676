// A player's progress, between two browser profiles.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deal } from '../../dist/esm/engine.js';
import { pickSeed, solve } from '../../dist/esm/solver.js';
import { dealt, gameOf, heard, LISTENER, settle } from './game.mjs';
import { browserName, documentWith, otherServer, pageTest, SCRIPT, server } from './harness.mjs';

const VARIANT = 'napoleons-shoulder';
const DAY = '2027-01-04';
const SEED = pickSeed(VARIANT, DAY);
const { moves } = solve(deal(VARIANT, SEED), { maxNodes: 1e6 });

const ON_THE_DAY = `<script>
  window.Date = class extends Date {
    static now = () => ${Date.parse(`${DAY}T12:00`)};
    constructor(value = Date.now()) { super(value); }
  };
</script>`;
const POST = documentWith(`${ON_THE_DAY}${LISTENER}${SCRIPT}
  <napoleon-solitaire seed="daily" links storage-key="blog"></napoleon-solitaire>`);

const win = (page) => page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves);
const figuresOf = (page) => page.evaluate((variant) => window.board.statistics[variant], VARIANT);

async function press(page, name) {
  await settle(page);
  const button = await page.waitForFunction(
    (name) => [...window.board.shadowRoot.querySelectorAll('button')].find((each) => each.textContent.trim() === name),
    {},
    name,
  );
  await button.click();
}

pageTest('a friend who wins from a shared daily link has won that day', async ({ visit, visitAsOther }) => {
  const page = await dealt(await visit(`${server.add(POST)}?token=secret`));
  await win(page);
  await page.evaluate(() =>
    addEventListener('solitaire-share', (event) => (event.preventDefault(), (window.link = event.detail.url))),
  );
  await press(page, 'Share');
  const link = await page.evaluate(() => window.link);
  assert.equal(link, `${page.url().split('?')[0]}#solitaire=${VARIANT}/${SEED}`);

  const friend = await dealt(await visitAsOther(`${link}.`));
  assert.equal((await figuresOf(friend)).played, 0);
  await win(friend);
  const [{ record }] = await heard(friend, 'win');
  assert.deepEqual([record.seed, record.daily, (await figuresOf(friend)).dailyStreak], [SEED, DAY, 1]);
  await friend.goto(server.add(POST));
  assert.equal((await gameOf(await dealt(friend))).status, 'won');
});

pageTest('a backup takes the streak to another browser', async ({ visit, visitAsOther }) => {
  const page = await dealt(await visit(server.add(POST)));
  await win(page);
  // The file is read where the browser is handed it, since Firefox's automation cannot direct a download.
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.backup = fetch(this.href).then(async (file) => [this.download, await file.text()]);
    };
  });
  for (const name of ['Menu', 'Statistics', 'Back up']) await press(page, name);
  const [name, text] = await page.evaluate(() => window.backup);
  assert.equal(name, `solitaire-${DAY}.json`);

  const folder = mkdtempSync(join(tmpdir(), 'backup-'));
  try {
    writeFileSync(join(folder, name), text);
    const phone = await dealt(await visitAsOther(otherServer.add(POST)));
    for (const name of ['Menu', 'Statistics']) await press(phone, name);
    if (browserName === 'firefox') {
      await (await phone.$('napoleon-solitaire >>> [type="file"]')).uploadFile(join(folder, name));
    } else {
      const [chooser] = await Promise.all([phone.waitForFileChooser(), press(phone, 'Restore')]);
      await chooser.accept([join(folder, name)]);
    }
    await phone.waitForFunction(() => window.board.game.status === 'won');
    await phone.reload();
    assert.deepEqual(await figuresOf(await dealt(phone)), await figuresOf(page));
  } finally {
    rmSync(folder, { recursive: true });
  }
});

pageTest('a frame’s links keep its own parameters, and no other', async ({ visit }) => {
  const page = await dealt(await visit(`${server.origin}/dist/embed.html?token=secret&links&seed=1&theme=dark`));
  await (await page.$('napoleon-solitaire >>> .chooser')).click();
  const field = await page.waitForSelector('napoleon-solitaire >>> #copy');
  assert.equal(
    await field.evaluate(({ value }) => value),
    `${server.origin}/dist/embed.html?seed=1&links=&theme=dark#solitaire=${VARIANT}/1`,
  );
});
