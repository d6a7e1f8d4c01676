// Makes blocks of our own tags when they are pasted into a paragraph. The editor would drop them as unknown HTML,
// before any of its paste transforms is asked.
import { Recorder, workFrom } from '../../../src/authoring/index.js';
import { messageOf } from '../../../src/helpers/values.js';
import { kindOf, newBlockValues, presetOptions } from './content.js';
import { unreadValues } from './unread.js';
import { toStored, valuesOfTag, type Values } from './values.js';

const { createElement: h } = wp.element;

export const BLOCK = 'napoleon-solitaire/board';

const TAGS = /<(napoleon-(?:solitaire|replay))[\s>].*?<\/\1>/gis;
/** What a snippet has beside its tags. The plugin loads the script and the style itself. */
const WRAPPING = /<\/?(?:div|link|script)\b[^<>]*>/gi;

/** A tag with a fault would publish a broken board. It becomes a plain game, and waits in that block's paste field. */
function blockValuesOf(tag: string): Values {
  const recorder = new Recorder(workFrom({ preset: 'game' }));
  try {
    recorder.paste(tag);
  } catch (error) {
    return { ...newBlockValues('game'), ...unreadValues('paste', { text: tag, fault: messageOf(error) }) };
  }
  const { preset } = recorder.work;
  return { kind: kindOf(preset), links: true, ...presetOptions(preset, {}), ...valuesOfTag(tag) };
}

/** Text with anything but tags is the editor's to paste. */
function pasteTags(event: ClipboardEvent, paragraphId: string): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const tags = text.match(TAGS);
  if (!tags || text.replace(TAGS, '').replace(WRAPPING, '').trim()) return;
  const post = wp.data.select('core/block-editor');
  const parentId = post.getBlockRootClientId(paragraphId);
  if (!post.canInsertBlockType(BLOCK, parentId)) return;
  const blocks = tags.map((tag) => wp.blocks.createBlock(BLOCK, toStored(blockValuesOf(tag))));
  event.preventDefault();
  event.stopPropagation();
  const { insertBlocks, replaceBlocks } = wp.data.dispatch('core/block-editor');
  const isEmpty = !String(post.getBlockAttributes(paragraphId)?.content ?? '').trim();
  if (isEmpty) replaceBlocks(paragraphId, blocks);
  else insertBlocks(blocks, post.getBlockIndex(paragraphId) + 1, parentId);
}

export function withTagPasting(Listed: wp.Component<wp.ListedBlockProps>): wp.Component<wp.ListedBlockProps> {
  return (props) => {
    if (props.name !== 'core/paragraph') return h(Listed, props);
    const onPasteCapture = (event: ClipboardEvent): void => pasteTags(event, props.clientId);
    return h(Listed, { ...props, wrapperProps: { ...props.wrapperProps, onPasteCapture } });
  };
}
