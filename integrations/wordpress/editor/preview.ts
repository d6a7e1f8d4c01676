// The real element, in whichever document the editor draws its blocks: its own, or an iframe's.
const { createElement: h, useEffect, useRef, useState } = wp.element;

const loads = new WeakMap<Document, Promise<unknown>>();

function loadScript(page: Document, src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(page.createElement('script'), { src, async: false, onload: resolve });
    script.onerror = () => reject(new Error(`${napoleonSolitaireEditor.wording.texts.loadFailed} ${src}`));
    page.head.append(script);
  });
}

/** Each window has its own custom elements. */
function loadGame(page: Document): Promise<unknown> {
  const load = loads.get(page) ?? Promise.all(napoleonSolitaireEditor.scripts.map((src) => loadScript(page, src)));
  loads.set(page, load);
  return load;
}

interface PreviewProps {
  tag: string;
  attributes: Record<string, string>;
  /** Until then a click selects the block, and moves no card. */
  isPlayable: boolean;
  board: { current: HTMLElement | null };
}

export function Preview({ tag, attributes, isPlayable, board }: PreviewProps): wp.VirtualNode {
  const box = useRef<HTMLElement | null>(null);
  const [failure, setFailure] = useState('');

  // A new element for each change shows what a reader will find, whatever was played in the last one.
  useEffect(() => {
    if (!box.current) return;
    const page = box.current.ownerDocument;
    const element = (board.current = page.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    box.current.replaceChildren(element);
    loadGame(page).catch((error: Error) => setFailure(error.message));
    return undefined;
  }, [tag, JSON.stringify(attributes)]);

  if (failure) return h(wp.components.Notice, { status: 'error', isDismissible: false }, failure);
  return h('div', { ref: box, style: { pointerEvents: isPlayable ? undefined : 'none' } });
}
