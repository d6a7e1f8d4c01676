// Registers the block, with an entry in the inserter for each preset. PHP has told the editor its attributes.
import { PRESETS } from '../../../src/authoring/index.js';
import { newBlockValues, presetOf } from './content.js';
import { Edit } from './edit.js';
import { BLOCK, withTagPasting } from './paste.js';
import { toStored } from './values.js';

const { createElement: h } = wp.element;
const { texts } = napoleonSolitaireEditor.wording;

const CARD = 'M6 2h12l1 1v18l-1 1H6l-1-1V3zm.5 1.5v17h11v-17zM12 7l3.5 5-3.5 5-3.5-5z';

wp.blocks.registerBlockType(BLOCK, {
  description: texts.description,
  icon: h('svg', { viewBox: '0 0 24 24' }, h('path', { d: CARD, fillRule: 'evenodd' })),
  variations: PRESETS.map((preset) => ({
    name: preset,
    title: texts.titles[preset],
    description: texts.purposes[preset],
    attributes: toStored(newBlockValues(preset)),
    isDefault: preset === 'game',
    isActive: (attributes) => presetOf(attributes) === preset,
  })),
  edit: Edit,
  save: () => null,
});

wp.hooks.addFilter('editor.BlockListBlock', 'napoleon-solitaire/paste', withTagPasting);
