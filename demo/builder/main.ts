// The front page's builder: the recorder, with this page's controls around it.
import {
  isRecorded,
  isSameStart,
  Judge,
  Preview,
  published,
  Recorder,
  workFrom,
  type Work,
} from '../../src/authoring/index.js';
import { offerCopying, showCode } from './code.js';
import { DealControls } from './deal.js';
import { DraftStore } from './draft.js';
import { listLanguages, loadLanguage } from './languages.js';
import { LineControls } from './line.js';
import { chosenOptions, formValues, hideIdleOptions, restoreForm, takeSettings } from './options.js';
import { offerOtherDrafts } from './other-drafts.js';
import { byId, setText } from './page.js';
import { QuestionDialog } from './question.js';

const drafts = new DraftStore(window);
const draft = drafts.read();
const recorder = new Recorder(draft?.work ?? workFrom({ preset: 'game', variant: 'little-napoleon' }), update);
const preview = new Preview(byId('preview'), recorder);
const judge = new Judge(byId('backstage'), showVerdict);
const question = new QuestionDialog(recorder);
const deal = new DealControls(recorder, takeForm);
const line = new LineControls(recorder);
const deals = byId<HTMLSelectElement>('deals');
const asReader = byId<HTMLInputElement>('as-reader');
/** The preview, while it has settings that no attribute can publish. */
let boardWithOwnSettings: Element | undefined;
/** The kind of deals that the previews have picked. */
let pickedDeals: string;
/** The work as the page last showed it. */
let shownWork = recorder.work;

function showVerdict(): void {
  const { preset, step, layout } = recorder.work;
  const subject = isRecorded(preset) && (step || layout) ? 'position' : 'deal';
  const words = {
    asking: 'Asking the solver…',
    winnable: `This ${subject} can be won.`,
    lost: `This ${subject} cannot be won.`,
    unknown: 'The solver is not sure.',
    won: 'This game is won.',
  };
  const withoutVerdict = preset === 'game' ? 'Each reader gets a fresh deal.' : '';
  setText('verdict', judge.verdict ? words[judge.verdict] : withoutVerdict);
}

/** Each part of the page lists the presets that have it. */
function showPartsOf({ preset }: Work): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-presets]')) {
    part.hidden = !part.dataset.presets?.split(' ').includes(preset);
  }
  hideIdleOptions();
}

function update(): void {
  const { work } = recorder;
  // The move at which a walkthrough opens belongs to its deal.
  if (!isSameStart(work, shownWork)) byId<HTMLInputElement>('step').value = '';
  shownWork = work;
  showPartsOf(work);
  const options = chosenOptions(work.preset);
  const isForReader = asReader.checked && isRecorded(work.preset);
  for (const part of document.querySelectorAll<HTMLElement>('.line')) part.inert = isForReader;
  loadLanguage(options.lang);
  deal.show();
  line.show();
  question.show();
  showCode(published(work, options), work);
  byId('unstored').hidden = drafts.write({ work, form: formValues(), seedText: deal.unread?.text });
  judge.consider(work);
  showVerdict();
  preview.show(options, { asReader: isForReader });
  byId('own-settings').hidden = !boardWithOwnSettings?.isConnected;
}

/** Updates the page after its form may have changed. */
function takeForm(): void {
  if (deals.value !== pickedDeals) recorder.forgetUnplayed();
  pickedDeals = deals.value;
  update();
}

listLanguages();
offerCopying();
offerOtherDrafts(drafts);
addEventListener('pagehide', () => drafts.handOver());
addEventListener('pageshow', () => drafts.takeOver());
if (draft) restoreForm(draft.form);
byId<HTMLDetailsElement>('notation').open = !!recorder.work.unread;
pickedDeals = deals.value;
byId('options').addEventListener('input', takeForm);
byId('preview').addEventListener('solitaire-settings', ({ target, detail }) => {
  if (isRecorded(recorder.work.preset)) return;
  boardWithOwnSettings = takeSettings(detail) ? undefined : (target as Element);
  takeForm();
});
asReader.addEventListener('input', update);
// Another preset is there to be played.
byId('presets').addEventListener('input', () => (asReader.checked = false));
if (draft?.seedText) deal.enter(draft.seedText);
update();
