// What an Author does in the block editor, in each of its releases.
import { logIn } from './admin.mjs';

const SIDEBAR = '.block-editor-block-inspector';
const INSERTER = '.edit-post-header-toolbar__inserter-toggle, .editor-document-tools__inserter-toggle';
const SELECTED = '.is-selected[data-type="napoleon-solitaire/board"]';

export const press = (page, text, within = '') => page.locator(`${within} button::-p-text(${text})`.trim()).click();

/** Where the blocks are drawn: the editor's own page in 6.1, and an iframe later. */
export async function canvasOf(page) {
  const found = await page.waitForSelector('.editor-post-title, iframe[name="editor-canvas"]');
  const canvas = (await found.contentFrame()) ?? page.mainFrame();
  await canvas.waitForSelector('.editor-post-title');
  return canvas;
}

/** Opens a new post, or the one at a reader's address. */
export async function openEditor({ visit, allowErrors }, site, url) {
  // The editor asks for the theme's template, which an Author may not read.
  allowErrors(/status of 403/);
  const path = url ? `post.php?action=edit&post=${new URL(url).searchParams.get('p')}` : 'post-new.php';
  const editor = await logIn(visit, site, 'author', path);
  return { editor, canvas: await canvasOf(editor) };
}

const showSettings = (page) =>
  page.evaluate(() => window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'));

export async function insertBlock(page, title) {
  await page.locator(INSERTER).click();
  await press(page, title, '.block-editor-inserter__menu');
  await page.locator(INSERTER).click();
  await page.waitForSelector('.block-editor-inserter__menu', { hidden: true });
  await showSettings(page);
}

export async function selectBlock(page, canvas, index = 0) {
  const block = (await canvas.$$('[data-type="napoleon-solitaire/board"]'))[index];
  // A click on a block that is selected already would play.
  if (!(await block.evaluate((block, selected) => block.matches(selected), SELECTED))) await block.click();
  // The block that was selected before may be drawn later, and keeps its settings until then.
  const hasOnlyDesk = (block) =>
    [...document.querySelectorAll(`[data-type="${block.dataset.type}"]`)].every(
      (each) => !!each.querySelector('[role="status"]') === (each === block),
    );
  await canvas.waitForFunction(hasOnlyDesk, {}, block);
  await showSettings(page);
}

export const unfold = (page, title) => press(page, title, SIDEBAR);

/** The control with this label: in the block's settings, or for a canvas in the selected block. */
export async function setting(page, text) {
  const find = (within, text) =>
    [...document.querySelectorAll(`:is(${within}) label`)].find((label) => label.textContent === text)?.control;
  return (await page.waitForFunction(find, {}, `${SIDEBAR}, ${SELECTED}`, text)).asElement();
}

export const valueOf = async (page, label) => (await setting(page, label)).evaluate(({ value }) => value);

/** Replaces a field's text at one stroke, as a paste does. */
export async function fill(page, label, text) {
  const field = await setting(page, label);
  await field.click();
  await field.evaluate((field, text) => {
    field.select();
    document.execCommand('insertText', false, text);
  }, text);
}

export async function choose(page, label, optionLabel) {
  const menu = await setting(page, label);
  await menu.select(
    await menu.evaluate(({ options }, text) => [...options].find((o) => o.text === text).value, optionLabel),
  );
}

export async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** Puts plain text on the browser's clipboard, as the game's own Copy does. */
export function copy(page, text) {
  return page.evaluate((text) => {
    const write = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
      event.stopPropagation();
    };
    window.addEventListener('copy', write, { capture: true, once: true });
    document.execCommand('copy');
  }, text);
}

/** Gives a new post a title, and pastes into the empty paragraph that follows it. */
export async function pasteBelowTitle(page, canvas, text) {
  await (await canvas.$('.editor-post-title')).click();
  await page.keyboard.type('Pasted\n');
  await canvas.waitForSelector('[data-type="core/paragraph"]:focus');
  await copy(page, text);
  await withControl(page, 'v');
}

/** Waits for these words in the selected block. */
export const says = (canvas, text) =>
  canvas.waitForFunction(
    (within, text) => document.querySelector(within)?.textContent.includes(text),
    {},
    SELECTED,
    text,
  );

/** The selected block's board, as a page for the helpers of `game.mjs`. */
export async function playable(page, canvas) {
  const findBoard = (selector) => {
    window.board = document.querySelector(`${selector} napoleon-solitaire`);
    return window.board?.game && window.board.shadowRoot.querySelector('[data-card]');
  };
  await canvas.waitForFunction(findBoard, {}, SELECTED);
  // The block's toolbar floats over whatever is at the top of the window.
  await canvas.evaluate(() => window.board.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const corner = (await (await canvas.frameElement())?.boundingBox()) ?? { x: 0, y: 0 };
  return {
    evaluate: (...args) => canvas.evaluate(...args),
    mouse: { click: (x, y) => page.mouse.click(corner.x + x, corner.y + y) },
  };
}

/** Drags with the mouse. Later editors would take that for a drag of the block. */
export async function drag(page, canvas, from, to) {
  const middleOf = async (selector) => {
    const { x, y, width } = await (await canvas.$(`${SELECTED} napoleon-solitaire >>> ${selector}`)).boundingBox();
    return [x + width / 2, y + 8];
  };
  await page.mouse.move(...(await middleOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(to)), { steps: 5 });
  await page.mouse.up();
}

export const isDirty = (page) => page.evaluate(() => window.wp.data.select('core/editor').isEditedPostDirty());

export const blocksOf = (page) =>
  page.evaluate(() =>
    window.wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ name, isValid }) => ({ name, isValid })),
  );

export async function saveDraft(page) {
  await page.locator('.editor-post-save-draft:not([aria-disabled=true])').click();
  await page.waitForSelector('.editor-post-saved-state.is-saved');
}

/** Returns the post's address. */
export async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle:not([aria-disabled=true])').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button:not([aria-disabled=true])').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}
