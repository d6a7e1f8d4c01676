// A page with one board. It goes by the element's public names, so that it can drive any build.

/** In the page: adds the script, and gives the time from its first statement until cards and tools are painted. */
async function start(src) {
  const isPainted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const has = (selector) => !!document.getElementById('board').shadowRoot?.querySelector(selector);
        const isThere = has('[data-card]') && has('[part~="tool"]');
        scheduler.postTask(() => resolve(isThere), { priority: 'user-blocking' });
      }),
    );
  await new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src, onload })));
  while (!(await isPainted())) {
    if (performance.now() - window.scriptStart > 20_000) throw new Error('The board did not show.');
  }
  return performance.now() - window.scriptStart;
}

/** In the page: the point to aim at for the top `count` cards of a pile. */
function pointOf(pile, count) {
  const element = document.getElementById('board').shadowRoot.querySelector(`[data-pile="${pile}"]`);
  const { x, y, width } = ([...element.querySelectorAll('.card')].at(-count) ?? element).getBoundingClientRect();
  return [x + width / 2, y + 6];
}

/** In the page. */
async function makeMoves(moves) {
  const board = document.getElementById('board');
  for (const move of moves) {
    board.move(move);
    await board.updateComplete;
  }
  for (const animation of board.shadowRoot.getAnimations()) animation.cancel();
}

export class Tab {
  #script;
  #server;
  #slowdown;

  constructor(page, { script, server, slowdown, untilQuiet }) {
    this.page = page;
    this.untilQuiet = untilQuiet;
    this.#script = script;
    this.#server = server;
    this.#slowdown = slowdown;
  }

  /** The slowing itself keeps a core busy, so it is on only while something is measured. */
  slowDown(isOn = true) {
    return this.page.emulateCPUThrottling(isOn ? this.#slowdown : null);
  }

  /** Opens a post with the element in it, but not yet its script. */
  async openPost(attributes) {
    const post = `<!doctype html><h1>A post</h1><napoleon-solitaire id="board" ${attributes}></napoleon-solitaire>`;
    await this.slowDown(false);
    await this.page.goto(this.#server.add(post));
  }

  /** Gives the start-up time. The script is new each time, so that no cache knows it. */
  runScript() {
    // After the first line, which must stay the first to have its effect.
    const marked = this.#script.replace('\n', `\nwindow.scriptStart = performance.now(); // ${Math.random()}\n`);
    return this.page.evaluate(start, this.#server.addScript(marked));
  }

  async visit(attributes) {
    await this.openPost(attributes);
    await this.runScript();
    await this.untilQuiet();
  }

  /** Opens a board that stores its game, with the first `count` moves of a record played. */
  async resume(record, count) {
    await this.openPost(`variant="${record.variant}" seed="${record.seed}" storage-key="bench"`);
    await this.page.evaluate(() => localStorage.clear());
    await this.runScript();
    await this.skip(record.moves.slice(0, count));
    await this.untilQuiet();
  }

  /** Makes moves without clicks. Each is drawn, so that the page ends as a player would leave it. */
  skip(moves) {
    return this.page.evaluate(makeMoves, moves);
  }

  pointOf(pile, count = 1) {
    return this.page.evaluate(pointOf, pile, count);
  }

  /** Does all of a move but its last click, and gives a function that makes that click. */
  async prepare({ from, to, count }) {
    if (from !== 'stock') await this.page.mouse.click(...(await this.pointOf(from, count)));
    const point = await this.pointOf(from === 'stock' ? from : to);
    return () => this.page.mouse.click(...point);
  }

  async play(move) {
    const click = await this.prepare(move);
    await click();
  }

  /** Throws unless the game has come as far as it should: a click that misses would be cheap. */
  async expectMoves(count) {
    const made = await this.page.$eval('#board', (board) => board.save().moves.length);
    if (made !== count) throw new Error(`The game has ${made} moves, not ${count}.`);
  }

  close() {
    return this.page.browserContext().close();
  }
}
