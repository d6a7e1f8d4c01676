import { hydrateRoot } from 'react-dom/client';
import { App } from './App';

// The worst case: the game has started before the app hydrates.
const hydrate = () => hydrateRoot(document.getElementById('app')!, <App />);
document.addEventListener('solitaire-start', hydrate, { once: true });
