// Chinese in simplified characters.
import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { joinParts } from '../writing.js';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS = { clubs: '梅花', diamonds: '方块', hearts: '红桃', spades: '黑桃' };

const name = ({ rank, suit }: Face): string => SUITS[suit] + RANKS[rank - 1];
const run = (card: Card, count: number): string => name(card) + (count > 1 ? `和它上面的${count - 1}张牌` : '');
const title = ({ kind, number }: Place): string =>
  ({ stock: '牌库', waste: '废牌堆', tableau: `第${number}列`, foundation: `${number}号收牌堆` })[kind];
const route = ({ card, count, from, to }: MoveWords): string => `把${run(card, count)}从${title(from)}移到${title(to)}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? '翻一张牌。' : `${route(move)}。`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return '收牌堆';
  return onto ? `${needsTo ? `${title(to)}的` : ''}${name(onto)}上` : `空着的${title(to)}`;
}

function deed(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (from.kind === 'stock') return '翻一张牌';
  if (!byCards) return route(move);
  return `把${byCards.needsFrom ? `${title(from)}的` : ''}${run(card, count)}移到${advisedGoal(move, byCards)}`;
}

const thatCard = (card: Face, { isOther, place }: Which): string =>
  joinParts('', place && `${title(place)}的`, isOther && '另一张', name(card));

const OUTLOOKS = {
  won: '这样走能获胜。',
  unknown: '没有找到胜法，所以不保证能赢。',
  lost: '这局已无法获胜，提示仅供参考。',
};

const BUILDS = {
  'any-suit': '花色不限',
  'same-suit': '花色相同',
  'alternate-colours': '红黑相间',
  'other-suit': '花色不同',
};

const messages: Messages = {
  ranks: RANKS,
  variants: {
    'napoleons-shoulder': '拿破仑之肩',
    'little-napoleon': '小拿破仑',
    'napoleons-shoulder-one-deck': '拿破仑之肩（单副）',
    'forty-thieves': '四十大盗',
    josephine: '约瑟芬',
    'napoleons-square': '拿破仑方阵',
    'napoleons-exile': '拿破仑流放',
    limited: '有限',
    streets: '街道',
    maria: '玛丽亚',
    'number-ten': '十号',
    indian: '印第安',
  },
  labels: {
    new: '新游戏',
    restart: '重新开始',
    undo: '撤销',
    redo: '重做',
    hint: '提示',
    check: '还能赢吗？',
    rules: '规则',
    settings: '设置',
    fullscreen: '全屏',
    variant: '玩法',
    finish: '自动完成',
    rewind: '回到能赢的局面',
    review: '错在哪里？',
    close: '关闭',
    moves: '步数',
    time: '用时',
    seed: '牌局',
    board: '纸牌接龙牌桌',
    readMoves: '朗读可走的步',
    paused: '已暂停',
    pause: '暂停',
    resume: '继续',
    menu: '菜单',
    today: '今日',
    goOn: '接着玩',
    waste: '查看废牌堆',
    progress: '已收',
    leaveFullscreen: '退出全屏',
    share: '分享',
    watchAgain: '看回放',
    advert: '正在等待广告…',
    tryAgain: '再试一次',
    solution: '解法',
  },
  boardHelp: '左右方向键选择牌堆，回车键拿起或放下牌。按P朗读牌堆，按M朗读可走的步。',

  pileName: ({ place, cards: [top], count, faceDown }) =>
    joinParts(
      '，',
      title(place),
      top && name(top),
      count ? `共${count}张` : '没有牌',
      faceDown && `其中${faceDown}张暗牌`,
    ),
  pileContents: ({ place, cards, faceDown }) =>
    `${title(place)}，从顶牌起：${joinParts('、', ...cards.map(name), faceDown && `${faceDown}张暗牌`)}。`,
  cardName: name,
  wasteTitle: (count) => `废牌堆：${count}张，顶牌在前`,
  legalMoves: (moves) => joinParts('', `有${moves.length}种走法。`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `已拿起${run(card, count)}。${targets.length ? `可以放到${targets.map(title).join('、')}。` : '没有地方可放。'}`,
  takesNext: (card, found) =>
    joinParts(
      '',
      `这个收牌堆需要${card ? name(card) : '一张A'}。`,
      ...found.map(
        (one) => `${name(one.card)}在${title(one.place)}${one.under ? `，上面压着${one.under}张牌` : '的最上面'}。`,
      ),
      !found.length && '明牌中没有这张牌。',
    ),
  putDown: '已放回。',
  moved: (move) => `已${route(move)}。`,
  drew: (card, left) => `翻出了${name(card)}。${left ? `还剩${left}张。` : '牌库已空。'}`,
  turned: (card, place) => `${title(place)}翻开了${name(card)}。`,
  wentUp: (count) => `${count}张牌移到了收牌堆。`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? '已撤销翻牌。' : `已撤销：${run(card, count)}回到了${title(from)}。`,
  started: (variant, seed, resumed) => `${resumed ? '继续' : '开始'}“${variant}”，种子为${seed}。`,
  refusals: {
    'empty-source': '这里没有牌。',
    'not-a-destination': '牌库和废牌堆上不能放牌。',
    'foundation-is-final': '收牌堆的牌不能取回。',
    'one-card-only': '一次只能移动一张牌。',
    'not-a-run': '只有同花色的连牌才能一起移动。',
    'not-a-sequence': '只有按规则递减的连牌才能一起移动。',
    'foundation-needs-ace': '收牌堆要从A开始。',
    'foundation-needs-next': '收牌堆只能放同花色的下一张牌。',
    'empty-pile-needs-waste': '空列只能放废牌堆的牌。',
    'nothing-on-ace': 'A上不能放牌。',
    'needs-one-rank-lower': '牌只能放在点数比它大1的牌上。',
    'needs-same-suit': '牌只能放在同花色的牌上。',
    'needs-other-colour': '牌只能放在颜色不同的牌上。',
    'needs-other-suit': '牌只能放在花色不同的牌上。',
    covered: '这张牌被压住了。请先移开上面的牌。',
    'too-few-empty-piles': '空列不够，无法逐张移动这些牌。',
    'stock-empty': '牌库已空，不能再翻一轮。',
    'no-foundation': '这张牌还不能放到收牌堆。',
    'no-place': '这张牌还没有地方可放。',
  },
  canFinish: '只剩下收牌了。按“自动完成”即可。',

  victory: '胜利',
  won: (moves, time) => `你赢了，共${moves}步，用时${time}。`,
  solved: (moves, time) => `你解开了，共${moves}步，用时${time}。`,
  newBest: { time: '刷新了最短用时。', moves: '刷新了最少步数。' },
  helpTaken: (hints, undos) => (hints || undos ? `提示${hints}次，撤销${undos}次。` : '没有用提示，也没有撤销。'),
  lost: {
    'no-moves': '这局输了：已无步可走。',
    'dead-end': '这局输了：剩下的走法都没有出路。',
  },
  puzzle: {
    name: '谜题',
    task: ({ builds, emptyPileTakes }) =>
      `收齐所有牌。各列递减叠放，${BUILDS[builds]}。${emptyPileTakes === 'waste' ? '空列只放废牌。' : ''}`,
    seeSolution: '查看解法',
    confirm: {
      title: '要查看解法吗？',
      text: '查看后，这道谜题将不计为获胜。',
      keep: '再想想',
      discard: '查看',
    },
    unwinnable: '这道谜题无解：从一开始就无法获胜。',
    noSolution: '没有找到解法，但不一定无解。',
    practised: '打得好',
    afterSolution: '你看过解法，所以这次算作练习。',
    started: (variant, name, resumed) => `${resumed ? '继续' : '开始'}“${variant}”的${name}。`,
  },
  par: {
    plain: (par) => `标准步数是${par}步。`,
    matched: (par) => `你追平了${par}步的标准步数。`,
    beaten: (par) => `你的步数比标准的${par}步还少！`,
  },
  endgame: {
    name: '残局',
    title: '残局',
    daily: '今日残局',
    fresh: '新残局',
    calendar: '往日残局',
    picking: '正在寻找残局…',
    newDay: '新的一天，有新的残局。',
    leftOver: '这是今日残局。你上次的那一局还没玩完。',
  },

  shuffling: '正在寻找有解的牌局…',
  thinking: '思考中…',
  hint: (move, outlook, why, isBrief) => joinParts('', `${deed(move)}。`, why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `接着就能收${thatCard(card, which)}。`,
    frees: (card, which) => `目的是腾出${thatCard(card, which)}。`,
    'clears-waste': (card, which) => `目的是把${thatCard(card, which)}移出废牌堆。`,
    builds: (card) => `这样${name(card)}就接成了连牌。`,
    'joins-suit': (card) => `这样${name(card)}就接在了同花色上。`,
    uncovers: (card, which) => `这样能露出${thatCard(card, which)}。`,
    'turns-up': (place, isNow) => `${isNow ? '这样能' : '目的是'}翻开${title(place)}的一张暗牌。`,
    'empties-pile': (place) => `这样能清空${title(place)}。`,
    safe: '这步很安全：别的牌都用不到它。',
    saves: '再翻牌就会压住它。',
    draws: '没有看起来更好的走法。',
    hidden: '这样能保住胜局。',
  },
  noHint: '从这里起，哪一步都没有出路。',
  noHintFound: '没有找到出路，但不一定没有。',
  verdicts: {
    won: '能，这局还可以赢。',
    lost: '不能，从这里起已无法获胜。',
    unknown: '没有找到胜法，希望不大。不过还不能断定必输。',
  },
  solverPeeks: '为了帮助你，求解器会看暗牌。',
  mistake: (number, played, better) => `这局输在第${number}步：${deed(played)}。改为${deed(better)}，就能保住胜局。`,
  lastChance: (first, _last, better, played) =>
    `第${first}步${deed(better)}，就能保住胜局。${deed(played)}之后，没有找到胜法。`,
  lookingBack: '牌桌上是走那一步之前的局面。',
  wentBack: '从这里起可以获胜。',
  noWayBack: '之前的局面中，没有确定能赢的。',
  solverFailed: '求解器出错了，无法判断这局能否获胜。',
  oldBrowser: '浏览器版本太旧，无法运行游戏。请更新浏览器。',

  loading: '正在读取你的游戏…',
  notSaved: '暂时无法保存这一局。离开页面之前仍可继续玩。',
  moveLimit: '一局最多20,000步。请撤销几步，或重新开始。',
  newDay: '新的一天，有新的牌局。',
  leftOver: '这是今日牌局。你上次的那一局还没玩完。',
  dayWon: (day) => `${day}：已获胜`,
  daysInARow: (count) => `连续${count}天`,
  movesMade: (count) => `${count}步`,

  shared: (variant, deal, moves, time) => `我赢了“${variant}”（${deal}），共${moves}步，用时${time}。`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `我解开了“${variant}”（${deal}）的一道谜题，共${moves}步，用时${time}。`,
  sharedLayout: (variant, moves, time) => `我解开了“${variant}”的一道谜题，共${moves}步，用时${time}。`,
  sharedEndgame: (variant, day, moves, time) => `我解开了“${variant}”的每日残局（${day}），共${moves}步，用时${time}。`,
  share: {
    title: '复制这一局',
    result: '我的成绩',
    deal: '当前牌局',
    position: '当前局面',
    puzzle: '从这里开始的谜题（用于文章）',
    replay: '回放（用于文章）',
    moves: '仅走法',
    layout: '当前局面的布局文本',
    layoutWithheld: '布局会泄露这个每日牌局的暗牌。请改为复制“当前局面”。',
  },
  replay: {
    title: '回放',
    play: '播放',
    back: '上一步',
    next: '下一步',
    previousComment: '上一条解说',
    nextComment: '下一条解说',
  },
  moveOf: (step, steps) => `第${step}步，共${steps}步`,

  confirm: {
    title: '要放弃这一局吗？',
    text: '已走的步将会丢失。',
    keep: '继续玩',
    discard: '放弃',
  },
  deal: {
    title: '选择游戏',
    daily: '今日牌局',
    present: '当前牌局，可发给别人',
    copy: '复制',
    copied: '已复制。',
    copyFailed: '文字已选中，请用浏览器复制。',
    other: '输入种子、代码、链接或布局',
    play: '发牌',
    tooLong: '种子最多256个字符。',
    caveat: '同一个种子发给每个人的牌都一样。自己编的种子不一定有解。',
    more: '更多玩法',
    calendar: '往日牌局',
    own: '本页的牌局',
    lost: '已输',
    unfinished: '未完成的牌局',
    badLink: '这个链接里没有能在这里玩的牌局，可能不完整。',
    badLayout: '这个布局不适用于当前玩法。',
    notADeal: '这段文字不是种子、代码、链接或布局。种子是一行普通文字。',
  },
  settings: {
    theme: '主题',
    fourColours: '四色牌',
    sound: '音效',
    autoFoundation: '安全时自动收牌',
    oneTap: '点一下即出牌',
    dimCards: '调暗不能移动的牌',
    stockOnRight: '牌库放在右侧',
    hideClock: '隐藏计时',
    hints: '提示',
    deals: '下一局',
  },
  oneTap: { touch: '仅触屏', always: '始终', never: '从不' },
  hints: { winning: '引向胜利', fair: '不看暗牌' },
  deals: { winnable: '有解', easy: '简单', medium: '中等', hard: '困难', any: '随机' },
  themes: { auto: '自动', felt: '绒布', light: '浅色', dark: '深色' },
  statistics: {
    title: '统计',
    played: '局数',
    won: '胜局',
    streak: '连胜',
    bestStreak: '最长连胜',
    bestTimeMs: '最短用时',
    fewestMoves: '最少步数',
    reset: '重置统计',
    keep: '保留',
    confirmReset: '确定清除',
    backUp: '备份',
    restore: '恢复',
    restored: '备份已恢复，原有的记录也都还在。',
    notASave: '这个文件不是本游戏的备份，或已损坏。未做任何更改。',
    tooLarge: '这个文件超过1 MB，不是本游戏的备份。未做任何更改。',
    newerSave: '这个备份来自更新版本的游戏。未做任何更改。',
    fleeting: '这些数据只保留到你离开页面。',
    winRate: '胜率',
    dailyStreak: '连续天数',
    resetText: '所有玩法的统计都将被清除，获胜的日期也一样。',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `把全部${decks * 52}张牌移到${decks * 4}个收牌堆。每堆按同一花色从A叠到K，放上去的牌不能取回。`,
    `各列按点数逐张递减叠放，${BUILDS[builds]}。A上不能放牌。`,
    joinParts(
      '',
      runs === 'none'
        ? '一次移动一张牌，只能取各列或废牌堆的顶牌。'
        : `可以移动一张顶牌，或整组${BUILDS[runs]}的连牌。`,
      faceDownRows && '暗牌上面没有牌时会自动翻开。',
    ),
    emptyPileTakes === 'any'
      ? `空列可以放任意一张牌${runs === 'none' ? '' : '或一组连牌'}。`
      : '空列只能放废牌堆的牌。',
    ...(forcedAces ? ['A会自动移到收牌堆。'] : []),
    '随时可以从牌库翻牌。牌库只能翻一轮。',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      '',
      '把每种花色从A收到K。',
      `各列递减叠放，${BUILDS[builds]}。`,
      emptyPileTakes === 'waste' ? '空列只能放废牌堆的牌。' : builds === 'any-suit' && '牌库只能翻一轮。',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      '，',
      `${piles}列各${rows}张`,
      decks === 1 && '一副牌',
      BUILDS[builds],
      runsMove && '连牌可整组移动',
      faceDownRows && '有暗牌',
      emptyPileTakes === 'waste' && '空列只放废牌',
    ),
  howToPlay: '拖动一张牌，或先点牌再点要放的位置。点两下可把它送到收牌堆。',
  howToTap: '在触屏上，如果去处明确，点一下即可出牌。双击或右键单击效果相同。',
  howToCarry: '如果空列足够逐张搬运，连牌就可以一起移动。',
  tools: '按钮',
  keys: {
    title: '按键',
    enter: 'Enter',
    escape: 'Esc',
    walk: '选择牌堆',
    act: '拿起，或放在这里',
    run: '多拿或少拿几张',
    drop: '放回',
    draw: '翻牌',
    up: '送到收牌堆',
    undo: '撤销',
    redo: '重做',
    hint: '提示',
    pile: '朗读牌堆',
    moves: '朗读可走的步',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: '到网站上玩这局纸牌接龙',
    puzzle: '到网站上解这道纸牌接龙谜题',
    replay: '到网站上看这局纸牌接龙',
  },
  needsScripts: '显示纸牌需要 JavaScript。',
  commentAt: '第{number}步：',
  description: '纸牌接龙游戏、谜题或解说。',
  titles: {
    game: '纸牌接龙游戏',
    daily: '纸牌接龙每日牌局',
    endgame: '纸牌接龙每日残局',
    puzzle: '纸牌接龙谜题',
    walkthrough: '纸牌接龙解说',
    diagram: '纸牌接龙局面图',
  },
  purposes: {
    game: '读者玩完整的一局。',
    daily: '所有读者拿到同一个牌局，每天更新。',
    endgame: '一道简短的谜题，每天更新。',
    puzzle: '在预览中走牌。读者从显示的局面接着玩。',
    walkthrough: '在预览中走牌，并解说局面。读者可以一步步查看。',
    diagram: '在预览中走牌。读者看到的就是显示的局面。',
  },
  board: '牌桌',
  kind: '显示为',
  seed: '种子',
  seedHelp: '任意文字都对应一个牌局。',
  freshSeedHelp: '任意文字都对应一个牌局。留空则每位读者都拿到新的牌局。',
  anotherDeal: '换一个牌局',
  anEndgame: '来一个残局',
  paste: '粘贴链接、标签或布局',
  pasteHelp: '即游戏中“复制这一局”所复制的内容。',
  notAGame: '这不是游戏链接、标签或布局。',

  toStart: '到开头',
  toEnd: '到结尾',
  moveOf: '第{number}步，共{total}步',
  comment: '解说这个局面',
  commented: '有解说的步：',
  cut: '删除后面的步',
  verdicts: {
    asking: '正在寻找胜法…',
    winnable: '这个局面可以获胜。',
    lost: '这个局面无法获胜。',
    unknown: '没有找到这个局面的胜法。',
    won: '这局已经赢了。',
  },
  question: {
    titles: { move: '要从这里接着走吗？', trial: '要使用刚才玩的这一局吗？', choice: '要做这项更改吗？' },
    text: '这会删除你的部分内容：',
    moves: '步数：{number}',
    comments: '解说：{number}',
    layout: '布局',
    unread: '未写完的记谱',
    keep: '保留我的内容',
    drop: '删除',
  },

  victory: '获胜之后',
  resultText: '胜利面板上的文字',
  resultLink: '文字链接到的地址',

  options: '选项',
  step: '开始时已走的步数',
  stepHelp: '数字，或 end。',
  deals: '新牌局',
  language: '语言',
  siteLanguage: '与站点相同',
  sounds: { off: '默认关闭', on: '默认开启', muted: '始终静音' },
  links: '分享的成绩链接到本页',
  linkAddress: '链接地址',
  linkAddressHelp: '留空则使用本文的地址。',
  controls: '向玩家提供的功能',
  variants: '只提供这些玩法',

  notation: '记谱',
  layout: '布局',
  movesHelp: '解说写在花括号里：d {一张好牌。} w-3',
  unread: '“{field}”中的文本有误。它会被保留，但不会发布。',
  solved: '这道谜题已经解完，所以读者会从你的第一步之前开始。后退即可改用别的局面。',
  loadFailed: '无法加载游戏脚本：',
};

registerLocale('zh', messages);

export default messages;
