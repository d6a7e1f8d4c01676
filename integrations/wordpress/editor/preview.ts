// The real elements, in whichever document the editor draws its blocks: its own, or an iframe's.
import { createElement, Judge, Preview, type Recorder, type TagAttributes } from '../../../src/authoring/index.js';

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
export function loadGame(page: Document): Promise<unknown> {
  const load = loads.get(page) ?? Promise.all(napoleonSolitaireEditor.scripts.map((src) => loadScript(page, src)));
  loads.set(page, load);
  return load;
}

/** What a reader will find. It takes no input, so that a click selects the block. */
export function PublishedBoard({ tag, attributes }: { tag: string; attributes: TagAttributes }): wp.VirtualNode {
  const box = useRef<HTMLElement | null>(null);

  useEffect(() => {
    box.current?.replaceChildren(createElement(box.current, tag, attributes));
  }, [tag, JSON.stringify(attributes)]);

  return h('div', { ref: box, style: { pointerEvents: 'none' } });
}

/** The board in which the author plays. */
export function PlayableBoard({ recorder, options }: { recorder: Recorder; options: TagAttributes }): wp.VirtualNode {
  const box = useRef<HTMLElement | null>(null);
  const preview = useRef<Preview | undefined>(undefined);

  useEffect(() => recorder.forgetUnplayed(), [options.deals]);
  useEffect(() => {
    if (box.current) (preview.current ??= new Preview(box.current, recorder)).show(options);
  });

  return h('div', { ref: box });
}

/** Says whether the position that shows can be won. */
export function Verdict({ recorder }: { recorder: Recorder }): wp.VirtualNode {
  const box = useRef<HTMLElement | null>(null);
  const judge = useRef<Judge | undefined>(undefined);
  const [verdict, setVerdict] = useState<Judge['verdict']>(undefined);

  useEffect(() => {
    if (!box.current) return;
    judge.current ??= new Judge(box.current, () => setVerdict(judge.current?.verdict));
    judge.current.consider(recorder.work);
  });
  useEffect(() => () => judge.current?.stop(), []);

  const sentence = verdict && napoleonSolitaireEditor.wording.texts.verdicts[verdict];
  return h('div', {}, h('span', { role: 'status' }, sentence), h('div', { ref: box }));
}
