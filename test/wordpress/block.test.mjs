// The block in a real WordPress's editor, used by an Author. The tests share one site.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { buildWordPressKit } from '../../tools/kits/wordpress.mjs';
import { clickMove, dealt, DRAW, gameOf, playByClicks, tagFor } from '../pages/game.mjs';
import { pageTest } from '../pages/harness.mjs';
import { installPlugin, logOut, publishMarkup } from './admin.mjs';
import {
  blocksOf,
  canvasOf,
  choose,
  copy,
  drag,
  fill,
  insertBlock,
  isDirty,
  openEditor,
  pasteBelowTitle,
  playable,
  press,
  publish,
  saveDraft,
  says,
  selectBlock,
  setting,
  unfold,
  valueOf,
  withControl,
} from './editor.mjs';
import { allDrawn, boardsOf, pluginFiles, resultsOf } from './reader.mjs';
import { DEAL, FACE_DOWN, GAME, layoutAt, MARKUP, notation, PROSE, RELEASED, REPLAY, WON } from './samples.mjs';
import { startSite } from './site.mjs';

const site = await startSite();
after(site.close);
await installPlugin(site, await buildWordPressKit(site.folder));

const PASTE = 'Paste a link, a tag or a layout';
const COMMENT = 'Comment on this position';
const BLOCK = { name: 'napoleon-solitaire/board', isValid: true };
const CLOSED = 'restart undo hint settings rules fullscreen pause share';

const step = (canvas, label) => canvas.locator(`button[aria-label="${label}"]`).click();
const linksTo = (url) => ({ links: '', 'link-address': url });

pageTest('an Author publishes a game and a puzzle, and a reader plays, reloads, wins and shares', async (tools) => {
  const { visit, requests } = tools;
  const { editor, canvas } = await openEditor(tools, site);
  await insertBlock(editor, 'Daily solitaire endgame');
  await choose(editor, 'Variant', 'Little Napoleon');
  await canvas.waitForSelector('napoleon-solitaire[seed="daily"][deals="endgame"][variant="little-napoleon"]');
  await choose(editor, 'Show as', 'Solitaire game');
  await fill(editor, 'Seed', MARKUP);
  // The editor's Undo makes the block read its stored values anew, as a reload does.
  for (const preset of ['Daily solitaire deal', 'Daily solitaire endgame']) await choose(editor, 'Show as', preset);
  await editor.locator('.editor-history__undo').click();
  await choose(editor, 'Show as', 'Solitaire game');
  await unfold(editor, 'Options');
  await choose(editor, 'Theme', 'Dark');
  await choose(editor, 'Sound', 'Never');
  await (await setting(editor, 'Play cards up when it is safe')).click();
  await unfold(editor, 'What the player is offered');
  for (const label of ['Hint', 'Indian', 'Forty Thieves']) await (await setting(editor, label)).click();
  const previewed = await gameOf(await playable(editor, canvas));
  assert.deepEqual([previewed.variant, previewed.seed], ['little-napoleon', MARKUP]);

  await insertBlock(editor, 'Solitaire puzzle');
  await fill(editor, PASTE, 'a shopping list');
  await editor.waitForSelector('::-p-text(This is no link to a game)');
  await fill(editor, PASTE, `(${WON.variant}/${WON.seed})`);
  const withResult = '<a slot="result" href="/next/?a=1&amp;b=2">Next</a>';
  await fill(editor, PASTE, tagFor(WON, `moves="${notation(1)}"`).replace('><', `>${withResult}<`));
  await press(editor, 'An endgame');
  await press(editor, 'Remove it');
  await canvas.waitForFunction(() => document.querySelector('.is-selected napoleon-solitaire')?.game?.layout);
  await fill(editor, PASTE, layoutAt(-6));
  await press(editor, 'Remove it');
  await playByClicks(await playable(editor, canvas), WON.moves.slice(-6, -3));
  await step(canvas, 'Move back');
  await says(canvas, 'This position can be won.');
  await unfold(editor, 'After a win');
  await fill(editor, 'Text on the victory panel', MARKUP);
  assert.equal(await valueOf(editor, 'Address that the text links to'), '/next/?a=1&b=2');
  const url = await publish(editor);
  assert.equal(await editor.evaluate(() => localStorage.getItem('napoleon-solitaire')), null);
  await editor.reload();
  const reopened = await canvasOf(editor);
  await allDrawn(reopened, 2);
  await selectBlock(editor, reopened, 1);
  await says(reopened, 'Move 2 of 3');
  await logOut(editor);

  requests.length = 0;
  const page = await visit(url);
  const [{ controls, ...game }, { layout, moves, ...puzzle }] = await boardsOf(page);
  assert.deepEqual(game, {
    ...GAME,
    ...linksTo(url),
    variant: 'little-napoleon',
    seed: MARKUP,
    variants: 'forty-thieves,indian',
    theme: 'dark',
    muted: '',
    'auto-foundation': '',
  });
  assert.deepEqual([controls.includes('undo'), controls.includes('hint')], [true, false]);
  assert.deepEqual(puzzle, { ...GAME, ...linksTo(url), variant: WON.variant, controls: CLOSED });
  assert.deepEqual([layout.split(/; */), moves.split(' ').length], [layoutAt(-6).trim().split('\n'), 2]);
  assert.deepEqual(pluginFiles(requests), ['game/napoleon-solitaire.min.js']);
  assert.deepEqual(
    requests.filter((request) => /^https?:/.test(request) && !request.startsWith(site.url)),
    [],
  );

  const second = () => document.querySelectorAll('napoleon-solitaire')[1];
  await playByClicks(await dealt(page), [DRAW]);
  const first = await gameOf(page);
  await playByClicks(await dealt(page, second), WON.moves.slice(-4, -2));
  const { position } = await gameOf(page);
  await page.reload();
  assert.deepEqual((await gameOf(await dealt(page))).position, first.position);
  assert.deepEqual((await gameOf(await dealt(page, second))).position, position);
  await playByClicks(page, WON.moves.slice(-2));
  await page.waitForSelector('a[slot="result"]', { visible: true });
  assert.deepEqual(await resultsOf(page), [null, [MARKUP, '/next/?a=1&b=2']]);

  await page.evaluate(() => {
    const keep = (event) => {
      event.preventDefault();
      window.sharedUrl = event.detail.url;
    };
    window.board.addEventListener('solitaire-share', keep);
  });
  await (await page.waitForSelector('napoleon-solitaire >>> [part~="result"] button::-p-text(Share)')).press('Enter');
  const link = await (await page.waitForFunction(() => window.sharedUrl)).jsonValue();
  assert.ok(link.startsWith(`${url}#solitaire=`), link);
  const friend = await tools.visitAsOther(link);
  await dealt(friend, second);
  assert.equal((await gameOf(await dealt(friend))).seed, MARKUP, 'the puzzle’s link leaves the other board alone');
});

pageTest('what an Author plays and writes is saved, and nothing of it is dropped unasked', async (tools) => {
  const { editor, canvas } = await openEditor(tools, site);
  await insertBlock(editor, 'Solitaire walkthrough');
  await fill(editor, PASTE, `${site.url}/#solitaire=${WON.variant}/${WON.seed}`);
  const board = await playable(editor, canvas);
  const [{ from, to }] = WON.moves;
  const { up } = (await gameOf(board)).position.tableau[from.slice(1) - 1];
  await drag(editor, canvas, `[data-card="${up.at(-1).id}"]`, `[data-pile="${to}"]`);
  await says(canvas, 'Move 1 of 1');
  await playByClicks(board, WON.moves.slice(1, 5));
  await editor.locator('.editor-history__undo').click();
  await says(canvas, 'Move 4 of 4');
  await step(canvas, 'To the start');
  await step(canvas, 'Next move');
  await (await setting(canvas, COMMENT)).click();
  await editor.keyboard.type('One.\n\nTwo ');
  assert.equal(await valueOf(canvas, COMMENT), 'One.\n\nTwo ');
  await editor.locator('.editor-history__undo').click();
  await canvas.waitForSelector('button[title^="One"]', { hidden: true });
  await says(canvas, 'Move 1 of 4');
  const comment = `${PROSE}\n\n${MARKUP}`;
  await fill(canvas, COMMENT, comment);
  await saveDraft(editor);

  await editor.reload();
  const reopened = await canvasOf(editor);
  await allDrawn(reopened, 1);
  const expected = [{ ...REPLAY, ...DEAL, moves: notation(4).replace(' ', () => ` {${comment}} `) }];
  assert.deepEqual(await boardsOf(reopened), expected);
  await selectBlock(editor, reopened);
  await reopened.locator('button[title^="It"]').click();
  assert.equal(await valueOf(reopened, COMMENT), comment);
  await choose(editor, 'Variant', 'Maria');
  await editor.waitForSelector('[role="dialog"] ::-p-text(Moves: 4)');
  await press(editor, 'Keep my work');
  await says(reopened, 'Move 1 of 4');
  assert.equal(await isDirty(editor), false, 'looking changes nothing');

  await clickMove(await playable(editor, reopened), DRAW);
  await editor.waitForSelector('[role="dialog"] ::-p-text(Moves: 3)');
  await press(editor, 'Remove it');
  await says(reopened, 'Move 2 of 2');
  await editor.locator('.editor-history__undo').click();
  await selectBlock(editor, reopened);
  await says(reopened, 'Move 4 of 4');

  // A diagram and a game publish less, and keep all.
  await unfold(editor, 'Options');
  await fill(editor, 'Moves made at the start', '2');
  await step(reopened, 'Move back');
  for (const preset of ['Solitaire diagram', 'Daily solitaire deal']) await choose(editor, 'Show as', preset);
  await saveDraft(editor);
  await editor.reload();
  const again = await canvasOf(editor);
  await allDrawn(again, 1);
  await selectBlock(editor, again);
  await choose(editor, 'Show as', 'Solitaire walkthrough');
  await says(again, 'Move 3 of 4');
  const url = await publish(editor);
  await logOut(editor);

  const page = await tools.visit(url);
  await allDrawn(page, 1);
  assert.deepEqual(await boardsOf(page), [{ ...expected[0], step: '2' }]);
});

pageTest('a walkthrough’s step goes with its deal, and a solved puzzle is published unsolved', async (tools) => {
  const { editor, canvas } = await openEditor(tools, site);
  await insertBlock(editor, 'Solitaire walkthrough');
  await fill(editor, PASTE, `<napoleon-replay variant="${WON.variant}" seed="${WON.seed}" moves="d d" step="2">`);
  await says(canvas, 'Move 2 of 2');
  await fill(editor, PASTE, layoutAt(-2));
  await press(editor, 'Remove it');
  await unfold(editor, 'Options');
  assert.equal(await valueOf(editor, 'Moves made at the start'), '');

  await choose(editor, 'Show as', 'Solitaire puzzle');
  await playByClicks(await playable(editor, canvas), WON.moves.slice(-2));
  await says(canvas, 'This puzzle is won');
  const url = await publish(editor);
  await logOut(editor);
  const [{ layout, moves }] = await boardsOf(await tools.visit(url));
  assert.deepEqual([!!layout, moves], [true, undefined]);
});

pageTest('pasted tags become blocks, and half-typed notation leaves the position alone', async (tools) => {
  const { editor, canvas } = await openEditor(tools, site);
  const moves = notation(WON.moves.length);
  const tag = `<napoleon-replay variant="${WON.variant}" seed="${WON.seed}" moves="${moves}"></napoleon-replay>`;
  await pasteBelowTitle(editor, canvas, tag);
  await says(canvas, 'The game is won.');
  assert.deepEqual(await blocksOf(editor), [BLOCK]);

  await step(canvas, 'Move back');
  const { position } = await gameOf(await playable(editor, canvas));
  await unfold(editor, 'Notation');
  await (await setting(editor, 'Moves')).click();
  await withControl(editor, 'End');
  await editor.keyboard.type(' {Here is');
  await editor.waitForSelector('[role="alert"]::-p-text(has no closing brace)');
  assert.deepEqual((await gameOf(await playable(editor, canvas))).position, position);
  await editor.keyboard.type(' the end.}');
  await says(canvas, `Move ${WON.moves.length - 1} of ${WON.moves.length}`);

  await editor.keyboard.type(' {Unfinished');
  await fill(canvas, COMMENT, 'Nearly.');
  await editor.waitForSelector('[role="dialog"] ::-p-text(The unfinished notation)');
  await press(editor, 'Remove it');
  await canvas.waitForSelector('button[title="Nearly."]');
  const written = `${moves.replace(/\S+$/, '{Nearly.} $&')} {Here is the end.}`;
  assert.equal(await valueOf(editor, 'Moves'), written);

  await insertBlock(editor, 'Paragraph');
  await canvas.locator('[data-type="core/paragraph"]').click();
  await editor.keyboard.type('Try it:');
  await copy(
    editor,
    `<script src="napoleon-solitaire.js" defer></script>
    <napoleon-solitaire variant="number-ten" layout="${FACE_DOWN.layout}" theme="dark" storage-key="x" onclick="x()">
      <a slot="result" href="/next/">The next</a>
    </napoleon-solitaire>`,
  );
  await withControl(editor, 'v');
  await says(canvas, 'Move 0 of 0');
  assert.deepEqual(await blocksOf(editor), [BLOCK, { ...BLOCK, name: 'core/paragraph' }, BLOCK]);
  const url = await publish(editor);

  const page = await tools.visit(url);
  await allDrawn(page, 2);
  assert.deepEqual(await boardsOf(page), [
    { ...REPLAY, ...DEAL, moves: written },
    { ...GAME, ...linksTo(url), ...FACE_DOWN, theme: 'dark', controls: CLOSED },
  ]);
  assert.deepEqual(await resultsOf(page), [['The next', '/next/']]);
});

pageTest('text with a typo is kept with its error, and readers get the last board without one', async (tools) => {
  const { editor, canvas } = await openEditor(tools, site);
  const tag = `<napoleon-replay variant="${WON.variant}" seed="${WON.seed}" moves="d {A tag.} 9-"></napoleon-replay>`;
  const half = `${notation(2)} {${PROSE} ${MARKUP}`;
  await pasteBelowTitle(editor, canvas, tag);
  await says(canvas, `The text under “${PASTE}” has an error`);
  await insertBlock(editor, 'Solitaire walkthrough');
  await fill(editor, 'Seed', `${site.url}/#solitaire=${WON.variant}/${WON.seed}`);
  await playByClicks(await playable(editor, canvas), WON.moves.slice(0, 1));
  await unfold(editor, 'Notation');
  await fill(editor, 'Moves', 'd d d');
  await says(canvas, 'Move 3 of 3');
  await withControl(editor, 'z');
  await says(canvas, 'Move 1 of 1');
  assert.equal(await valueOf(editor, 'Moves'), notation(1));
  await fill(editor, 'Moves', half);
  await fill(editor, 'Layout', '<KD> QX');
  await selectBlock(editor, canvas, 0);
  assert.equal(await valueOf(editor, PASTE), tag);
  await selectBlock(editor, canvas, 1);
  assert.equal(await valueOf(editor, 'Moves'), half);
  await saveDraft(editor);

  await editor.reload();
  const reopened = await canvasOf(editor);
  await allDrawn(reopened, 2);
  await selectBlock(editor, reopened, 1);
  await editor.waitForSelector('[role="alert"]::-p-text(has no closing brace)');
  assert.deepEqual([await valueOf(editor, 'Moves'), await valueOf(editor, 'Layout')], [half, '<KD> QX']);
  await step(reopened, 'Move back');
  await says(reopened, 'Move 0 of 1');
  assert.equal(await isDirty(editor), false, 'looking changes nothing');
  const url = await publish(editor);
  const page = await tools.visitAsOther(url);
  await allDrawn(page, 2);
  assert.deepEqual(await boardsOf(page), [
    { ...GAME, ...linksTo(url) },
    { ...REPLAY, ...DEAL, moves: notation(1) },
  ]);
  assert.doesNotMatch(await page.content(), /A tag|onerror=alert|QX/);

  await editor.bringToFront();
  await editor.reload();
  const again = await canvasOf(editor);
  await allDrawn(again, 2);
  await selectBlock(editor, again, 1);
  await fill(editor, 'Layout', '');
  await fill(editor, 'Moves', `${half}}`);
  await says(again, 'of 2');
  await selectBlock(editor, again, 0);
  await fill(editor, PASTE, tag.replace('9-', 'd'));
  await says(again, 'Move 2 of 2');
  await again.waitForSelector('::-p-text(has an error)', { hidden: true });
});

pageTest('a post of the first release opens as valid and unchanged, in the user’s language', async (tools) => {
  tools.allowErrors(/Invalid moves/);
  const faulty = '<!-- wp:napoleon-solitaire/board {"kind":"replay","seed":"1","moves":"d {Open"} /-->';
  const url = await publishMarkup(site, 'Released', `${RELEASED.content}\n\n${faulty}`);
  await site.php(`update_user_meta(get_user_by('login', 'author')->ID, 'locale', 'de_CH');`);
  const { editor, canvas } = await openEditor(tools, site, url);
  const presets = ['daily', 'puzzle', 'game', 'walkthrough', 'diagram', 'game'];
  await allDrawn(canvas, presets.length);
  assert.ok((await blocksOf(editor)).every(({ isValid }) => isValid));
  const previewed = (await boardsOf(canvas)).slice(0, presets.length);
  const stored = { 'napoleon-solitaire': GAME, 'napoleon-replay': REPLAY };
  assert.deepEqual(
    previewed.map((board) => ({ ...stored[board.tag], ...board })),
    RELEASED.boards.slice(0, presets.length),
  );
  for (const [index, preset] of presets.entries()) {
    await selectBlock(editor, canvas, index);
    await playable(editor, canvas);
    assert.equal(await valueOf(editor, 'Zeigen als'), preset);
  }
  assert.equal(await isDirty(editor), false);
  await choose(editor, 'Zeigen als', 'Patience-Rätsel');
  await canvas.waitForSelector('input[type="range"][max="2"]');

  await (await canvas.$$('[data-type="napoleon-solitaire/board"]')).at(-1).click();
  await fill(editor, 'Züge', 'd {Closed.}');
  assert.equal(await valueOf(editor, 'Zeigen als'), 'walkthrough');
});

test('PHP has had nothing to say about the plugin', () => assert.deepEqual(site.complaints(), []));
