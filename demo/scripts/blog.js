// Writes the caption under each of the post's boards that can be played.
for (const board of document.querySelectorAll('figure > napoleon-solitaire')) {
  const caption = board.parentElement.querySelector('figcaption');

  const showProgress = () => {
    if (!board.game) return;
    const { status, moves, foundationCards } = board.game;
    caption.textContent = {
      playing: `Cards on the foundations: ${foundationCards} of 104.`,
      won: `You won in ${moves} moves. Can it be done in fewer?`,
      lost: 'This line is lost, but the deal is not. Undo, or restart.',
    }[status];
  };

  for (const name of ['start', 'move', 'undo', 'win', 'lose'])
    board.addEventListener(`solitaire-${name}`, showProgress);
  // A game that comes back lost fires no second solitaire-lose, but it does show the notice.
  const isLost = () => board.shadowRoot.querySelector('[part~="lost"]');
  new MutationObserver(() => isLost() && showProgress()).observe(board.shadowRoot, { childList: true, subtree: true });
}
