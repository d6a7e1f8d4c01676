import 'napoleon-solitaire/react';
import 'napoleon-solitaire/locales/de';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [seed, setSeed] = useState(42);
  const [game, setGame] = useState({ seed: '', moves: 0 });
  const [starts, setStarts] = useState(0);
  return (
    <>
      <output>{`deal ${game.seed}, ${game.moves} moves, ${starts} started`}</output>
      <button id="next" onClick={() => setSeed(seed + 1)}>
        Next deal
      </button>
      <napoleon-solitaire
        variant="little-napoleon"
        seed={seed}
        storage-key="app"
        muted
        onsolitaire-start={(event) => {
          setGame(event.detail);
          setStarts((count) => count + 1);
        }}
        onsolitaire-move={(event) => setGame(event.detail)}
      />
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
