// Registers the block, with an entry in the inserter for each kind of board. PHP has told the editor its attributes.
import { Edit } from './edit.js';

const { createElement: h } = wp.element;
const { texts } = napoleonSolitaireEditor.wording;

const CARD = 'M6 2h12l1 1v18l-1 1H6l-1-1V3zm.5 1.5v17h11v-17zM12 7l3.5 5-3.5 5-3.5-5z';

wp.blocks.registerBlockType('napoleon-solitaire/board', {
  description: texts.description,
  icon: h('svg', { viewBox: '0 0 24 24' }, h('path', { d: CARD, fillRule: 'evenodd' })),
  variations: Object.entries(texts.titles).map(([kind, title]) => ({
    name: kind,
    title,
    // Moves need a named deal.
    attributes: kind === 'game' ? { kind } : { kind, seed: '1' },
    isDefault: kind === 'game',
    isActive: ['kind'],
  })),
  edit: Edit,
  save: () => null,
});
