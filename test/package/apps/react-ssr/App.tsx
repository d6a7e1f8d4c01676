import { StrictMode, useState } from 'react';
// The test copies this file out of the manual.
import { Game } from './Game';

export function App() {
  const [moves, setMoves] = useState<number>();
  return (
    <StrictMode>
      <output>{moves}</output>
      <Game onWin={setMoves} />
    </StrictMode>
  );
}
