/** How much a player who never looks ahead likes a move. Anything below a draw is never played. */
function appeal(position, { from, to, count }) {
  if (from === 'stock') return 1;
  if (to[0] === 'f') return 5;
  const target = position.tableau[to.slice(1) - 1].up.at(-1);
  const { up, down } = from === 'waste' ? { up: position.waste } : position.tableau[from.slice(1) - 1];
  const [card, below] = [up.at(-count), up.at(-count - 1)];
  const bonus = target?.suit === card.suit ? 0.5 : 0;
  if (from === 'waste') return (target ? 3 : 2) + bonus;
  if (below ? below.rank === card.rank + 1 : !target && !down.length) return 0;
  return (target ? 4 : 2.5) + bonus;
}

/** Where such a player stands once `share` of the stock is drawn. These positions are much harder than deals. */
export function midGame({ legalMoves, play }, position, share) {
  const left = Math.floor(position.stock.length * (1 - share));
  while (position.stock.length > left) {
    const now = position;
    position = play(
      now,
      legalMoves(now).reduce((best, move) => (appeal(now, move) > appeal(now, best) ? move : best)),
    );
  }
  return position;
}
