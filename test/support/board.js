import { expect, fixture, nextFrame, oneEvent } from '@open-wc/testing';
import { cardsIn, faceDownIn, pileIds } from '../../src/engine/position.ts';
import { en } from '../../src/i18n/en.ts';
import '../../src/index.ts';
import { mouse, press, touch, type } from './input.js';

const EVENTS = ['start', 'move', 'undo', 'win', 'lose', 'before-new', 'pause', 'resume', 'error'];

/** Gives a board `heard`, the list of its events, and `heardOf(name)`, the details of one kind. */
export function listenTo(board) {
  board.heard = [];
  board.heardOf = (wanted) => board.heard.filter(({ name }) => name === wanted).map(({ detail }) => detail);
  for (const name of EVENTS) {
    board.addEventListener(`solitaire-${name}`, ({ detail }) => board.heard.push({ name, detail }));
  }
  return board;
}

export const heardNames = (board) => board.heard.map(({ name }) => name);

/** A board in the page. With a `record` that game is loaded, and the events so far are forgotten. */
export async function mount(attributes = { seed: '1' }, { record, width = 760, height, around = '' } = {}) {
  const holder = await fixture('<div></div>');
  holder.style.cssText = `width:${width}px;${around}`;
  const board = listenTo(document.createElement('napoleon-solitaire'));
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  if (height) board.style.height = `${height}px`;
  holder.append(board);
  await board.updateComplete;
  if (record) {
    board.load(record);
    await board.updateComplete;
    board.heard.length = 0;
  }
  return board;
}

export const mountGame = (record, attributes, options) => mount({ seed: '1', ...attributes }, { record, ...options });

/** A board as a blog has it: in a page that scrolls, with text above and below, and its top at the window's. */
export async function mountInPost(record, attributes, options) {
  const board = await mountGame(record, attributes, options);
  const text = () => Object.assign(document.createElement('p'), { textContent: 'The text of a post. '.repeat(300) });
  board.before(text());
  board.after(text());
  board.scrollIntoView();
  await nextFrame();
  await nextFrame();
  return board;
}

export const find = (board, selector) => board.shadowRoot.querySelector(selector);
export const findAll = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
export const pile = (board, id) => find(board, `[data-pile="${id}"]`);
export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
export const notice = (board) => textOf(find(board, '[part~="notice"] p'));
export const spoken = (board) => textOf(find(board, '[aria-live]'));
export const focused = (board) => board.shadowRoot.activeElement;
export const pilesWith = (board, state) => findAll(board, `[data-pile].${state}`).map(({ dataset }) => dataset.pile);

/** The accessible name of a button: its label, or else its text less what is hidden from screen readers. */
export function nameOf(element) {
  const copy = element.cloneNode(true);
  for (const hidden of copy.querySelectorAll('[aria-hidden="true"]')) hidden.remove();
  return element.getAttribute('aria-label') ?? textOf(copy);
}

/** Of two with one name, the one in front: in a dialog or the menu, rather than behind it. */
export function button(board, name) {
  const named = findAll(board, 'button').filter((each) => nameOf(each) === name);
  return named.find((each) => each.offsetParent && !each.closest('[inert]')) ?? named[0];
}

/** The lowest of a pile's top `count` cards. */
export const cardAt = (board, id, count = 1) => [...pile(board, id).querySelectorAll('.card')].at(-count);

/** The box of the line on which a card's rank stands. */
export function rankBox(card) {
  const face = card.querySelector('.art');
  const range = new Range();
  range.selectNode([...face.childNodes].find((node) => node instanceof Text && node.data.trim()));
  const { left, right, top, bottom } = range.getBoundingClientRect();
  const height = parseFloat(getComputedStyle(face).lineHeight);
  return new DOMRect(left, (top + bottom - height) / 2, right - left, height);
}

export function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A point on the strip that shows of a card, or on an empty pile. */
export function pointOf(board, id, count) {
  const { x, y, width } = (cardAt(board, id, count) ?? pile(board, id)).getBoundingClientRect();
  return [x + width / 2, y + 6];
}

/** A little more than the board allows for a double click across a panel that comes or goes. */
const DOUBLE_CLICK = { ms: 600, reach: 30 };
let lastClick;

/** Returns the point once a press there is an act of its own, however fast the machine is. */
async function asNewAct([x, y]) {
  const { element, point, time } = lastClick ?? {};
  const hasGroundChanged = element && (!element.isConnected || element.closest('[inert]'));
  if (hasGroundChanged && Math.hypot(x - point[0], y - point[1]) < DOUBLE_CLICK.reach) {
    // Frames count the time, since a test may have stopped the timers.
    while (document.timeline.currentTime - time <= DOUBLE_CLICK.ms) await nextFrame();
  }
  return [x, y];
}

export const clickPile = async (board, id, count) => mouse.click(...(await asNewAct(pointOf(board, id, count))));

export const tapPile = async (board, id, count) => touch.tap(...(await asNewAct(pointOf(board, id, count))));

export async function clickOn(element) {
  element.scrollIntoView({ block: 'nearest' });
  const point = await asNewAct(middle(element));
  await mouse.click(...point);
  lastClick = { element, point, time: document.timeline.currentTime };
}

afterEach(() => (lastClick = undefined));

/** A button that shows. The menu is opened for one that does not. */
export async function reach(board, name) {
  if (!button(board, name)?.offsetParent && !find(board, '[part="menu"]')) await clickOn(find(board, '.tool.menu'));
  if (!button(board, name)) throw new Error(`No button is named "${name}".`);
  return button(board, name);
}

export const clickButton = async (board, name) => clickOn(await reach(board, name));

/** Opens "Choose a game", unless it is open. */
export async function openGames(board) {
  if (!find(board, 'dialog.games')) await clickOn(find(board, '.chooser'));
}

export async function chooseVariant(board, variant) {
  await openGames(board);
  const name = findAll(board, '.choice .name').find((each) => textOf(each) === en.variants[variant]);
  if (name.closest('.more:not([open])')) await clickOn(find(board, '.more > summary'));
  await clickOn(name);
}

/** Opens the seed's fields, `#copy` and `#other`. */
export async function openSeed(board) {
  await openGames(board);
  const fields = find(board, '#other').closest('details');
  if (!fields.open) await clickOn(fields.querySelector('summary'));
}

export async function chooseSeed(board, seed) {
  await openSeed(board);
  await clickOn(find(board, '#other'));
  await type(seed);
  await press('Enter');
}

export async function clickMove(board, { from, to, count }) {
  await clickPile(board, from, count);
  if (from !== 'stock') await clickPile(board, to);
}

export async function choose(board, select, value) {
  select.value = value;
  select.dispatchEvent(new Event('change'));
  await board.updateComplete;
}

/** The DOM holds every card that shows, in its pile and in order, and no other. The waste shows its latest. */
function expectShowsCards(board) {
  const { position } = board.game;
  const shown = findAll(board, '[data-pile]').map((element) => [
    element.dataset.pile,
    [...element.querySelectorAll('[data-card]')].map(({ dataset }) => Number(dataset.card)),
    element.dataset.pile === 'stock' ? 0 : element.querySelectorAll('.back').length,
  ]);
  const fanned = Math.max(1, pile(board, 'waste').querySelectorAll('[data-card]').length);
  // A puzzle that starts with no stock shows none.
  const hasStock = position.stock.length > 0 || !!pile(board, 'stock');
  const piles = pileIds(position).filter((id) => hasStock || id !== 'stock');
  const wanted = piles.map((id) => {
    const cards = id === 'stock' ? [] : cardsIn(position, id).slice(id[0] === 't' ? 0 : id === 'waste' ? -fanned : -1);
    return [id, cards.map((card) => card.id), faceDownIn(position, id).length];
  });
  expect(shown).to.deep.equal(wanted);
  if (hasStock) expect(textOf(find(board, '[part="stock-count"]'))).to.equal(`${position.stock.length}`);
  expect(textOf(find(board, '[part="waste-count"]'))).to.equal(`${position.waste.length}`);
}

export function expectShowsState(board) {
  expectShowsCards(board);
  expect(textOf(find(board, '[part="moves"] b'))).to.equal(`${board.game.moves - (board.save().start ?? 0)}`);
}

/** Ends animations, and waits until the board has heard of it. */
export function finish(animations) {
  const heard = animations.map((animation) => oneEvent(animation, 'finish'));
  for (const animation of animations) animation.finish();
  return Promise.all(heard);
}

const replaced = [];

/** Replaces a property until the test ends. */
export function replace(owner, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  replaced.push(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
}

export function restoreReplaced() {
  while (replaced.length) replaced.pop()();
}

afterEach(restoreReplaced);

export function setPageHidden(isHidden) {
  replace(document, 'hidden', { value: isHidden });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Stops the time that input events carry, which tells a double tap from two taps. The result moves it on. */
export function stopInputTime() {
  let now = 10_000;
  replace(Event.prototype, 'timeStamp', { get: () => now });
  return (ms = 1000) => (now += ms);
}

/** Changes a setting as the player does. `value` is for those that are no switches. */
export async function changeSetting(board, label, value) {
  await clickButton(board, 'Settings');
  const field = findAll(board, '.setting').find((each) => textOf(each).startsWith(label)).lastElementChild;
  await (value ? choose(board, field, value) : clickOn(field));
  await press('Escape');
}
