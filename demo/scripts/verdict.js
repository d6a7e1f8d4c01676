// Asks the solver through boards that nobody sees.
{
  async function withBoard(attributes, use) {
    const board = document.createElement('napoleon-solitaire');
    for (const [name, value] of Object.entries(attributes)) if (value) board.setAttribute(name, value);
    // A board deals only while it is in the page.
    document.querySelector('#backstage').append(board);
    try {
      await board.ready;
      return await use(board);
    } finally {
      board.remove();
    }
  }

  window.solver = {
    /** Resolves to 'winnable', 'lost' or 'unknown', for the position after the moves. */
    verdictOn: ({ variant, seed, moves }) => withBoard({ variant, seed, moves }, (board) => board.check()),
    winnableSeed: (variant) => withBoard({ variant }, (board) => board.game.seed),
  };
}
