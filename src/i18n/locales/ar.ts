import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { joinParts, pluralsOf } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'آس', 11: 'ولد', 12: 'ملكة', 13: 'ملك' };
const MASCULINE_RANKS = [1, 11, 13];
const SUITS = { clubs: 'السباتي', diamonds: 'الديناري', hearts: 'الكبة', spades: 'البستوني' };
const PLACES = { stock: 'كومة السحب', waste: 'كومة المهملات', tableau: 'العمود', foundation: 'الأساس' };

const plural = pluralsOf<'zero' | 'one' | 'two' | 'few' | 'many'>('ar');

/** Counts a feminine noun. The caller gives the dual, since it changes with its place in the sentence. */
const counted = (count: number, noun: string, two: string, few: string): string =>
  plural(count, {
    zero: `# ${noun}`,
    one: `${noun} واحدة`,
    two,
    few: `# ${few}`,
    many: `# ${noun}`,
    other: `# ${noun}`,
  });
const cardCount = (count: number): string => counted(count, 'ورقة', 'ورقتان', 'أوراق');
const cardsGenitive = (count: number): string => counted(count, 'ورقة', 'ورقتين', 'أوراق');
const moveCount = (count: number): string => counted(count, 'نقلة', 'نقلتان', 'نقلات');
const movesGenitive = (count: number): string => counted(count, 'نقلة', 'نقلتين', 'نقلات');
const hidden = (count: number): string => counted(count, 'ورقة مقلوبة', 'ورقتان مقلوبتان', 'أوراق مقلوبة');
const inMoves = (moves: number, time: string): string => `في ${movesGenitive(moves)} وبزمن ${time}`;

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} ${SUITS[suit]}`;
const isMasculine = ({ rank }: Face): boolean => MASCULINE_RANKS.includes(rank);
const run = (card: Card, count: number): string =>
  name(card) + (count > 1 ? ` مع ${cardsGenitive(count - 1)} ${isMasculine(card) ? 'فوقه' : 'فوقها'}` : '');
const title = ({ kind, number }: Place): string =>
  kind === 'stock' || kind === 'waste' ? PLACES[kind] : `${PLACES[kind]} ${number}`;
const route = ({ card, count, from, to }: MoveWords): string =>
  `${run(card, count)} من ${title(from)} إلى ${title(to)}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? 'اسحب ورقة.' : `انقل ${route(move)}.`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'إلى الأساس';
  return onto ? `إلى ${name(onto)}${needsTo ? ` في ${title(to)}` : ''}` : `إلى ${title(to)} الفارغ`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && `من ${title(from)}`, advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string => (move.from.kind === 'stock' ? order(move) : `انقل ${advisedRoute(move)}.`);
const deed = (move: MoveWords): string => (move.from.kind === 'stock' ? 'سحب ورقة' : `نقل ${advisedRoute(move)}`);
const thatCard = (card: Face, { isOther, place }: Which): string =>
  joinParts(' ', name(card), isOther && (isMasculine(card) ? 'الآخر' : 'الأخرى'), place && `في ${title(place)}`);

const OUTLOOKS = {
  won: 'هذا يقود إلى الفوز.',
  unknown: 'لم يُعثر على طريق للفوز، فلا ضمان.',
  lost: 'لا ضمان: لا يمكن الفوز بهذه اللعبة.',
};

const BUILDS = {
  'any-suit': 'أيًّا كان النوع',
  'same-suit': 'من النوع نفسه',
  'alternate-colours': 'بتناوب الأحمر والأسود',
  'other-suit': 'من أي نوع مختلف',
};

const SHORT_BUILDS = {
  'any-suit': 'أي نوع',
  'same-suit': 'النوع نفسه',
  'alternate-colours': 'ألوان متناوبة',
  'other-suit': 'نوع مختلف',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'كتف نابليون',
    'little-napoleon': 'نابليون الصغير',
    'napoleons-shoulder-one-deck': 'الكتف برزمة واحدة',
    'forty-thieves': 'الأربعون لصًّا',
    josephine: 'جوزفين',
    'napoleons-square': 'مربع نابليون',
    'napoleons-exile': 'منفى نابليون',
    limited: 'المحدودة',
    streets: 'الشوارع',
    maria: 'ماريا',
    'number-ten': 'الرقم عشرة',
    indian: 'الهندية',
  },
  labels: {
    new: 'لعبة جديدة',
    restart: 'من البداية',
    undo: 'تراجع',
    redo: 'إعادة',
    hint: 'تلميح',
    check: 'هل ما زال الفوز ممكنًا؟',
    rules: 'القواعد',
    settings: 'الإعدادات',
    fullscreen: 'ملء الشاشة',
    variant: 'اللعبة',
    finish: 'إكمال',
    rewind: 'العودة إلى وضع يمكن الفوز منه',
    review: 'أين كان الخطأ؟',
    close: 'إغلاق',
    moves: 'النقلات',
    time: 'الوقت',
    seed: 'التوزيعة',
    board: 'طاولة السوليتير',
    readMoves: 'قراءة النقلات الممكنة',
    paused: 'اللعبة متوقفة',
    pause: 'إيقاف مؤقت',
    resume: 'متابعة',
    menu: 'القائمة',
    today: 'اليوم',
    goOn: 'متابعتها',
    waste: 'تصفّح كومة المهملات',
    progress: 'الأوراق',
    leaveFullscreen: 'إنهاء ملء الشاشة',
    share: 'مشاركة',
    watchAgain: 'إعادة العرض',
    advert: 'في انتظار الإعلان…',
    tryAgain: 'حاول مجددًا',
    solution: 'الحل',
  },
  boardHelp:
    'السهمان الأيمن والأيسر لاختيار كومة، ومفتاح الإدخال لرفع ورقة أو وضعها، وP لقراءة الكومة، وM لقراءة النقلات الممكنة.',

  pileName: ({ place, cards: [top], count, faceDown }) =>
    joinParts(
      '، ',
      title(place),
      top && name(top),
      count ? cardCount(count) : 'بلا أوراق',
      faceDown && `منها ${hidden(faceDown)}`,
    ),
  pileContents: ({ place, cards, faceDown }) =>
    `${title(place)}، من الأعلى: ${joinParts('، ', ...cards.map(name), faceDown && `ثم ${hidden(faceDown)}`)}.`,
  cardName: name,
  wasteTitle: (count) => `المهملات: ${cardCount(count)}، بدءًا بالعليا`,
  legalMoves: (moves) =>
    joinParts(' ', moves.length ? `لديك ${moveCount(moves.length)}.` : 'لا توجد نقلة ممكنة.', ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `تم رفع ${run(card, count)}. ${targets.length ? `يمكن النقل إلى ${targets.map(title).join('، ')}.` : 'لا يوجد مكان مناسب.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `هذا الأساس يقبل ${card ? name(card) : 'أي آس'}.`,
      ...found.map(
        (one) =>
          `تجد ${name(one.card)} في ${title(one.place)}، ${one.under ? `تحت ${cardsGenitive(one.under)}` : 'في الأعلى'}.`,
      ),
      !found.length && 'لا توجد ورقة مكشوفة تناسبه.',
    ),
  putDown: 'أُعيدت الورقة إلى مكانها.',
  moved: (move) => `تم نقل ${route(move)}.`,
  drew: (card, left) => `تم سحب ${name(card)}. ${left ? `بقيت ${cardCount(left)}.` : 'كومة السحب فارغة.'}`,
  turned: (card, place) => `تم كشف ${name(card)} في ${title(place)}.`,
  wentUp: (count) => `صعدت ${cardCount(count)} إلى الأساسات.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'تم التراجع عن السحب.' : `تم التراجع بإعادة ${run(card, count)} إلى ${title(from)}.`,
  started: (variant, seed, resumed) => `${resumed ? 'استؤنفت' : 'بدأت'} لعبة «${variant}»، الرمز ${seed}.`,
  refusals: {
    'empty-source': 'لا توجد ورقة هنا.',
    'not-a-destination': 'لا توضع ورقة على كومة السحب ولا على كومة المهملات.',
    'foundation-is-final': 'لا تخرج ورقة من الأساس.',
    'one-card-only': 'لا تُنقل إلا ورقة واحدة في كل مرة.',
    'not-a-run': 'لا تُنقل الأوراق معًا إلا في سلسلة من نوع واحد.',
    'not-a-sequence': 'لا تُنقل الأوراق معًا إلا في سلسلة تنازلية وفق القواعد.',
    'foundation-needs-ace': 'يبدأ الأساس بآس.',
    'foundation-needs-next': 'لا يقبل الأساس إلا الورقة التالية من نوعه.',
    'empty-pile-needs-waste': 'لا يقبل العمود الفارغ إلا ورقة المهملات.',
    'nothing-on-ace': 'لا يوضع شيء على الآس.',
    'needs-one-rank-lower': 'لا توضع الورقة إلا على ورقة أعلى منها برتبة واحدة.',
    'needs-same-suit': 'لا توضع الورقة إلا على نوعها.',
    'needs-other-colour': 'لا توضع الورقة إلا على اللون الآخر.',
    'needs-other-suit': 'لا توضع الورقة إلا على نوع مختلف.',
    covered: 'هذه الورقة مغطاة. انقل الأوراق التي فوقها أولًا.',
    'too-few-empty-piles': 'الأعمدة الفارغة لا تكفي لنقل هذه الأوراق واحدة واحدة.',
    'stock-empty': 'كومة السحب فارغة، ولا يُعاد توزيعها.',
    'no-foundation': 'لا يقبل أي أساس هذه الورقة بعد.',
    'no-place': 'لا مكان لهذه الورقة بعد.',
  },
  canFinish: 'لم يبقَ إلا نقل الأوراق إلى الأساسات. زر «إكمال» يفعل ذلك.',

  victory: 'فوز',
  won: (moves, time) => `فزت ${inMoves(moves, time)}.`,
  solved: (moves, time) => `حللت اللغز ${inMoves(moves, time)}.`,
  newBest: { time: 'أفضل وقت لك حتى الآن.', moves: 'أقل عدد نقلات لك حتى الآن.' },
  helpTaken: (hints, undos) =>
    hints || undos ? `التلميحات: ${hints}، مرات التراجع: ${undos}.` : 'بلا تلميح ولا تراجع.',
  lost: {
    'no-moves': 'خسرت اللعبة: لم تبقَ أي نقلة.',
    'dead-end': 'خسرت اللعبة: النقلات الباقية لا تؤدي إلى شيء.',
  },
  puzzle: {
    name: 'لغز',
    task: ({ builds, emptyPileTakes }) =>
      `الكل إلى الأساسات. رتّب تنازليًا، ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' الفراغ للمهملات فقط.' : ''}`,
    seeSolution: 'عرض الحل',
    confirm: {
      title: 'هل تريد عرض الحل؟',
      text: 'لن يُحتسب هذا اللغز فوزًا بعد ذلك.',
      keep: 'مواصلة المحاولة',
      discard: 'اعرضه',
    },
    unwinnable: 'لا حل لهذا اللغز: لا يمكن الفوز به من بدايته.',
    noSolution: 'لم يُعثر على حل، لكن قد يوجد حل.',
    practised: 'أحسنت',
    afterSolution: 'شاهدت الحل، لذا يُحتسب هذا تدريبًا.',
    started: (variant, name, resumed) => `${resumed ? 'استؤنفت' : 'بدأت'} لعبة «${variant}»: ${name}.`,
  },
  par: {
    plain: (par) => `المعيار ${moveCount(par)}.`,
    matched: (par) => `عادلت المعيار، وهو ${moveCount(par)}.`,
    beaten: (par) => `تفوّقت على المعيار، وهو ${moveCount(par)}!`,
  },
  endgame: {
    name: 'لغز نهاية',
    title: 'ألغاز النهايات',
    daily: 'لغز النهاية لليوم',
    fresh: 'لغز نهاية جديد',
    calendar: 'ألغاز الأيام السابقة',
    picking: 'جارٍ البحث عن لغز نهاية…',
    newDay: 'يوم جديد ولغز نهاية جديد.',
    leftOver: 'هذا لغز النهاية لليوم. لعبتك السابقة هنا لم تكتمل.',
  },

  shuffling: 'جارٍ البحث عن توزيعة يمكن الفوز بها…',
  thinking: 'جارٍ التفكير…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `بعدها يمكن إلحاق ${thatCard(card, which)} بالأساس.`,
    frees: (card, which) => `الهدف تحرير ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `الهدف إخراج ${thatCard(card, which)} من المهملات.`,
    builds: (card) => `هذا يضع ${name(card)} في سلسلة.`,
    'joins-suit': (card) => `هذا يضع ${name(card)} على النوع نفسه.`,
    uncovers: (card, which) => `هذا يحرر ${thatCard(card, which)}.`,
    'turns-up': (place, isNow) => `${isNow ? 'هذا يكشف' : 'الهدف كشف'} ورقة في ${title(place)}.`,
    'empties-pile': (place) => `هذا يُفرغ ${title(place)}.`,
    safe: 'هذا آمن: لا تحتاج إليها ورقة أخرى.',
    saves: 'السحب سيغطيها.',
    draws: 'لا تبدو أي نقلة أخرى أفضل.',
    hidden: 'هذا يُبقي الفوز ممكنًا.',
  },
  noHint: 'لا توجد نقلة تؤدي إلى شيء من هنا.',
  noHintFound: 'لم يُعثر على طريق للمتابعة، لكن قد يوجد طريق.',
  verdicts: {
    won: 'نعم، ما زال الفوز بهذه اللعبة ممكنًا.',
    lost: 'لا، لا يمكن الفوز بهذه اللعبة من هنا.',
    unknown: 'لم يُعثر على طريق للفوز، وهو مستبعد. لكن الخسارة غير مؤكدة.',
  },
  solverPeeks: 'يرى برنامج الحل الأوراق المقلوبة كي يساعدك.',
  mistake: (number, played, better) =>
    `ضاعت اللعبة في النقلة ${number} بسبب ${deed(played)}. ${deed(better)} يُبقي الفوز ممكنًا.`,
  lastChance: (first, _last, better, played) =>
    `في النقلة ${first}، ${deed(better)} يُبقي الفوز ممكنًا. لم يُعثر على طريق للفوز بعد ${deed(played)}.`,
  lookingBack: 'تعرض الطاولة الأوراق قبل تلك النقلة.',
  wentBack: 'يمكن الفوز باللعبة من هنا.',
  noWayBack: 'لا يُعرف وضع سابق يمكن الفوز منه.',
  solverFailed: 'تعطّل برنامج الحل، فلا يستطيع معرفة إن كان الفوز ممكنًا.',
  oldBrowser: 'هذا المتصفح أقدم من أن يشغّل اللعبة. يُرجى تحديثه.',

  loading: 'جارٍ جلب ألعابك…',
  notSaved: 'يتعذر حفظ هذه اللعبة الآن. ستبقى حتى تغادر الصفحة.',
  moveLimit: 'الحد الأقصى للعبة 20,000 نقلة. تراجع عن بعضها أو ابدأ من البداية.',
  newDay: 'يوم جديد وتوزيعة جديدة.',
  leftOver: 'هذه توزيعة اليوم. لعبتك السابقة هنا لم تكتمل.',
  dayWon: (day) => `${day}: فوز`,
  daysInARow: (count) =>
    `${plural(count, { zero: '# يوم', one: 'يوم واحد', two: 'يومان', few: '# أيام', many: '# يومًا', other: '# يوم' })} على التوالي`,
  movesMade: moveCount,

  shared: (variant, deal, moves, time) => `فزتُ بلعبة «${variant}» (${deal}) ${inMoves(moves, time)}.`,
  sharedPuzzle: (variant, deal, moves, time) => `حللتُ لغزًا من «${variant}» (${deal}) ${inMoves(moves, time)}.`,
  sharedLayout: (variant, moves, time) => `حللتُ لغزًا من «${variant}» ${inMoves(moves, time)}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `حللتُ لغز النهاية اليومي من «${variant}» (${day}) ${inMoves(moves, time)}.`,
  share: {
    title: 'نسخ هذه اللعبة',
    result: 'نتيجتي',
    deal: 'هذه التوزيعة',
    position: 'هذا الوضع',
    puzzle: 'لغز من هنا، لتدوينة',
    replay: 'إعادة عرض، لتدوينة',
    moves: 'النقلات وحدها',
    layout: 'مخطط هذا الوضع',
    layoutWithheld: 'سيكشف المخطط الأوراق المخفية في هذه التوزيعة اليومية. انسخ «هذا الوضع» بدلًا منه.',
  },
  replay: {
    title: 'إعادة العرض',
    play: 'تشغيل',
    back: 'النقلة السابقة',
    next: 'النقلة التالية',
    previousComment: 'التعليق السابق',
    nextComment: 'التعليق التالي',
  },
  moveOf: (step, steps) => `النقلة ${step} من ${steps}`,

  confirm: {
    title: 'هل تترك هذه اللعبة؟',
    text: 'ستضيع النقلات التي لعبتها.',
    keep: 'مواصلة اللعب',
    discard: 'تركها',
  },
  deal: {
    title: 'اختر لعبة',
    daily: 'توزيعة اليوم',
    present: 'هذه التوزيعة، لإرسالها إلى غيرك',
    copy: 'نسخ',
    copied: 'تم النسخ.',
    copyFailed: 'النص محدد. انسخه من متصفحك.',
    other: 'العب رمزًا أو رابطًا أو مخططًا',
    play: 'وزّع',
    tooLong: 'لا يزيد الرمز على 256 حرفًا.',
    caveat: 'الرمز يعطي الجميع الأوراق نفسها. وقد لا يمكن الفوز برمز من تأليفك.',
    more: 'ألعاب أخرى',
    calendar: 'الأيام السابقة',
    own: 'لعبة هذه الصفحة',
    lost: 'خاسرة',
    unfinished: 'ألعاب غير مكتملة',
    badLink: 'لا يشير هذا الرابط إلى توزيعة يمكن لعبها هنا. ربما يكون ناقصًا.',
    badLayout: 'لا يصلح هذا المخطط لهذه اللعبة.',
    notADeal: 'هذا النص ليس رمزًا ولا رابطًا ولا مخططًا. الرمز نص عادي في سطر واحد.',
  },
  settings: {
    theme: 'المظهر',
    fourColours: 'أوراق بأربعة ألوان',
    sound: 'الصوت',
    autoFoundation: 'نقل الأوراق الآمنة إلى الأساس تلقائيًا',
    oneTap: 'اللعب بنقرة واحدة',
    dimCards: 'تعتيم الأوراق التي لا تتحرك',
    stockOnRight: 'كومة السحب على اليمين',
    hideClock: 'إخفاء الساعة',
    hints: 'التلميحات',
    deals: 'التوزيعة التالية',
  },
  oneTap: { touch: 'باللمس', always: 'دائمًا', never: 'أبدًا' },
  hints: { winning: 'تقود إلى الفوز', fair: 'لا تسترق النظر' },
  deals: { winnable: 'قابلة للفوز', easy: 'سهلة', medium: 'متوسطة', hard: 'صعبة', any: 'أي توزيعة' },
  themes: { auto: 'تلقائي', felt: 'جوخ', light: 'فاتح', dark: 'داكن' },
  statistics: {
    title: 'الإحصاءات',
    played: 'مرات اللعب',
    won: 'مرات الفوز',
    streak: 'فوز متتالٍ',
    bestStreak: 'أطول تتابع',
    bestTimeMs: 'أفضل وقت',
    fewestMoves: 'أقل نقلات',
    reset: 'تصفير الإحصاءات',
    keep: 'الاحتفاظ بها',
    confirmReset: 'نعم، امسحها',
    backUp: 'نسخ احتياطي',
    restore: 'استعادة',
    restored: 'استُعيدت النسخة الاحتياطية، وبقي كل ما كان لديك.',
    notASave: 'هذا الملف ليس نسخة احتياطية لهذه اللعبة، أو أنه تالف. لم يتغير شيء.',
    tooLarge: 'هذا الملف أكبر من 1 ميغابايت، فليس نسخة احتياطية لهذه اللعبة. لم يتغير شيء.',
    newerSave: 'هذه النسخة الاحتياطية من إصدار أحدث للعبة. لم يتغير شيء.',
    fleeting: 'تبقى هذه الأرقام حتى تغادر الصفحة.',
    winRate: 'نسبة الفوز',
    dailyStreak: 'أيام متتالية',
    resetText: 'ستُمسح إحصاءات كل الألعاب، وكذلك الأيام التي فزت فيها.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `انقل الأوراق كلها، وعددها ${decks * 52}، إلى الأساسات، وعددها ${decks * 4}. يُبنى كل أساس من نوع واحد تصاعديًا من الآس إلى الملك، ولا تُسترد منه ورقة.`,
    `رتّب الأوراق في الأعمدة تنازليًا رتبةً رتبة، ${BUILDS[builds]}. لا يوضع شيء على الآس.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'انقل ورقة واحدة في كل مرة، من أعلى عمود أو من أعلى كومة المهملات.'
        : `انقل ورقة عليا، أو سلسلة كاملة ${BUILDS[runs]}.`,
      faceDownRows && 'تنكشف الورقة المقلوبة حين لا يبقى فوقها شيء.',
    ),
    emptyPileTakes === 'any'
      ? `يقبل العمود الفارغ أي ورقة${runs === 'none' ? '' : ' أو سلسلة'}.`
      : 'لا يقبل العمود الفارغ إلا ورقة المهملات.',
    ...(forcedAces ? ['تصعد الآسات إلى الأساسات تلقائيًا.'] : []),
    'اسحب من كومة السحب متى شئت. تمرّ عليها مرة واحدة، ولا يُعاد توزيعها.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'اجمع كل نوع من الآس إلى الملك.',
      `رتّب الأعمدة تنازليًا، ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'لا يقبل العمود الفارغ إلا ورقة المهملات.'
        : builds === 'any-suit' && 'تمرّ على كومة السحب مرة واحدة فقط.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      '، ',
      `${plural(piles, { zero: '# عمود', one: 'عمود واحد', two: 'عمودان', few: '# أعمدة', many: '# عمودًا', other: '# عمود' })} من ${cardsGenitive(rows)}`,
      decks === 1 && 'رزمة واحدة',
      SHORT_BUILDS[builds],
      runsMove && 'نقل السلاسل',
      faceDownRows && 'أوراق مقلوبة',
      emptyPileTakes === 'waste' && 'الفراغات من المهملات',
    ),
  howToPlay: 'جرّ الورقة، أو انقر عليها ثم على مكانها الجديد. انقر عليها مرتين لنقلها إلى الأساس.',
  howToTap: 'باللمس، تكفي نقرة واحدة إذا كان مكان الورقة واضحًا. والنقر المزدوج أو بالزر الأيمن يفعل الشيء نفسه.',
  howToCarry: 'يمكن نقل أوراق السلسلة معًا إذا كانت الأعمدة الفارغة تكفي لنقلها واحدة واحدة.',
  tools: 'الأزرار',
  keys: {
    title: 'المفاتيح',
    enter: 'Enter',
    escape: 'Esc',
    walk: 'اختيار كومة',
    act: 'رفع ورقة، أو وضعها هنا',
    run: 'رفع أكثر أو أقل من السلسلة',
    drop: 'إعادة الورقة إلى مكانها',
    draw: 'سحب',
    up: 'نقل إلى الأساس',
    undo: 'تراجع',
    redo: 'إعادة',
    hint: 'تلميح',
    pile: 'قراءة الكومة',
    moves: 'قراءة النقلات الممكنة',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'العب لعبة السوليتير هذه في الموقع',
    puzzle: 'حلّ لغز السوليتير هذا في الموقع',
    replay: 'شاهد لعبة السوليتير هذه في الموقع',
  },
  needsScripts: 'تحتاج الأوراق إلى جافاسكريبت.',
  commentAt: 'النقلة {number}:',
  description: 'لعبة سوليتير، أو لغز، أو شرح لعبة.',
  titles: {
    game: 'لعبة سوليتير',
    daily: 'توزيعة السوليتير اليومية',
    endgame: 'لغز نهاية السوليتير اليومي',
    puzzle: 'لغز سوليتير',
    walkthrough: 'شرح لعبة سوليتير',
    diagram: 'صورة وضع سوليتير',
  },
  purposes: {
    game: 'يلعب القراء لعبة كاملة.',
    daily: 'يحصل كل القراء على التوزيعة نفسها، وتتجدد كل يوم.',
    endgame: 'لغز قصير يتجدد كل يوم.',
    puzzle: 'العب في المعاينة. يتابع القراء من الوضع الظاهر.',
    walkthrough: 'العب في المعاينة وعلّق على الأوضاع. يتتبع القراء لعبتك نقلة نقلة.',
    diagram: 'العب في المعاينة. يرى القراء الوضع الظاهر.',
  },
  board: 'الطاولة',
  kind: 'طريقة العرض',
  seed: 'الرمز',
  seedHelp: 'أي نص يحدد توزيعة.',
  freshSeedHelp: 'أي نص يحدد توزيعة. اتركه فارغًا ليحصل كل قارئ على توزيعة جديدة.',
  anotherDeal: 'توزيعة أخرى',
  anEndgame: 'لغز نهاية',
  paste: 'الصق رابطًا أو وسمًا أو مخططًا',
  pasteHelp: 'كما تنسخها اللعبة من «نسخ هذه اللعبة».',
  notAGame: 'هذا ليس رابط لعبة ولا وسمًا ولا مخططًا.',

  toStart: 'إلى البداية',
  toEnd: 'إلى النهاية',
  moveOf: 'النقلة {number} من {total}',
  comment: 'تعليق على هذا الوضع',
  commented: 'تعليقات عند النقلات:',
  cut: 'حذف النقلات اللاحقة',
  verdicts: {
    asking: 'جارٍ البحث عن طريق للفوز…',
    winnable: 'يمكن الفوز من هذا الوضع.',
    lost: 'لا يمكن الفوز من هذا الوضع.',
    unknown: 'لم يُعثر على طريق للفوز من هذا الوضع.',
    won: 'انتهت اللعبة بالفوز.',
  },
  question: {
    titles: {
      move: 'هل تتابع اللعب من هنا؟',
      trial: 'هل تستخدم اللعبة التي لعبتها الآن؟',
      choice: 'هل تُجري هذا التغيير؟',
    },
    text: 'سيحذف هذا جزءًا من عملك:',
    moves: 'النقلات: {number}',
    comments: 'التعليقات: {number}',
    layout: 'المخطط',
    unread: 'الترميز غير المكتمل',
    keep: 'الاحتفاظ بعملي',
    drop: 'حذفه',
  },

  victory: 'بعد الفوز',
  resultText: 'نص لوحة الفوز',
  resultLink: 'العنوان الذي يشير إليه النص',

  options: 'الخيارات',
  step: 'النقلات الملعوبة عند البداية',
  stepHelp: 'رقم، أو end.',
  deals: 'التوزيعات الجديدة',
  language: 'اللغة',
  siteLanguage: 'لغة الموقع',
  sounds: { off: 'متوقف في البداية', on: 'مشغّل في البداية', muted: 'بلا صوت دائمًا' },
  links: 'النتائج المشارَكة تشير إلى هذه الصفحة',
  linkAddress: 'عنوان الروابط',
  linkAddressHelp: 'اتركه فارغًا لاستخدام عنوان هذه المقالة.',
  controls: 'ما يُتاح للاعب',
  variants: 'إتاحة هذه الألعاب فقط',

  notation: 'ترميز النقلات',
  layout: 'المخطط',
  movesHelp: 'اكتب التعليقات بين قوسين معقوفين: \u2066d {ورقة جيدة} w-3\u2069',
  unread: 'في النص تحت «{field}» خطأ. يبقى محفوظًا، لكنه لا يصل إلى القراء.',
  solved: 'هذا اللغز محلول، لذا يبدأ القراء قبل نقلتك الأولى. ارجع إلى الوراء لتعطيهم وضعًا آخر.',
  loadFailed: 'تعذّر تحميل سكربت اللعبة:',
};

registerLocale('ar', messages);

export default messages;
