const caption = document.querySelector('#progress');

function showProgress({ detail: { status, moves, foundationCards } }) {
  caption.textContent = {
    playing: `Cards on the foundations so far: ${foundationCards} of 104.`,
    won: `You won in ${moves} moves. Can it be done in fewer?`,
    lost: 'This line is lost, but the deal is not. Undo, or restart.',
  }[status];
}

for (const type of ['solitaire-start', 'solitaire-move', 'solitaire-undo', 'solitaire-win', 'solitaire-lose']) {
  document.addEventListener(type, showProgress);
}
