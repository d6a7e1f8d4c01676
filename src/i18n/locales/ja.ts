import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'エース', 11: 'ジャック', 12: 'クイーン', 13: 'キング' };
const SUITS = { clubs: 'クラブ', diamonds: 'ダイヤ', hearts: 'ハート', spades: 'スペード' };
const PLACES = { stock: '山札', waste: '捨て札', tableau: '場札', foundation: '組札' };

const name = ({ rank, suit }: Face): string => `${SUITS[suit]}の${NAMED_RANKS[rank] ?? rank}`;
const run = (card: Card, count: number): string => name(card) + (count > 1 ? `とその上の${count - 1}枚` : '');
const title = ({ kind, number }: Place): string => PLACES[kind] + (kind === 'stock' || kind === 'waste' ? '' : number);
const route = ({ card, count, from, to }: MoveWords): string => `${run(card, count)}を${title(from)}から${title(to)}へ`;
const order = (move: MoveWords): string =>
  move.from.kind === 'stock' ? '山札を1枚めくります。' : `${route(move)}移します。`;

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return PLACES.foundation;
  return onto ? `${needsTo ? `${title(to)}の` : ''}${name(onto)}の上` : `空いた${title(to)}`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return `${run(card, count)}を${byCards.needsFrom ? `${title(from)}から` : ''}${advisedGoal(move, byCards)}へ`;
}

const advice = (move: MoveWords): string =>
  move.from.kind === 'stock' ? order(move) : `${advisedRoute(move)}移します。`;
const deed = (move: MoveWords): string => (move.from.kind === 'stock' ? '山札をめくる' : `${advisedRoute(move)}移す`);
const thatCard = (card: Face, { isOther, place }: Which): string =>
  joinParts('', place && `${title(place)}の`, isOther && 'もう1枚の', name(card));

const OUTLOOKS = {
  won: 'この手は勝ちにつながります。',
  unknown: '勝ち筋は見つかっていないため、保証はありません。',
  lost: 'このゲームはもう勝てないため、保証はありません。',
};

const BUILDS = {
  'any-suit': 'マークに関係なく',
  'same-suit': '同じマークで',
  'alternate-colours': '赤と黒を交互に',
  'other-suit': '違うマークで',
};

const SHORT_BUILDS = {
  'any-suit': 'マーク不問',
  'same-suit': '同じマーク',
  'alternate-colours': '赤黒交互',
  'other-suit': '違うマーク',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'ナポレオンの肩',
    'little-napoleon': 'リトル・ナポレオン',
    'napoleons-shoulder-one-deck': 'ナポレオンの肩（1組）',
    'forty-thieves': '40人の盗賊',
    josephine: 'ジョセフィーヌ',
    'napoleons-square': 'ナポレオンの方陣',
    'napoleons-exile': 'ナポレオンの流刑',
    limited: 'リミテッド',
    streets: 'ストリート',
    maria: 'マリア',
    'number-ten': 'ナンバー・テン',
    indian: 'インディアン',
  },
  labels: {
    new: '新しいゲーム',
    restart: '最初から',
    undo: '元に戻す',
    redo: 'やり直す',
    hint: 'ヒント',
    check: 'まだ勝てる？',
    rules: 'ルール',
    settings: '設定',
    fullscreen: '全画面',
    variant: 'ゲームの種類',
    finish: '仕上げる',
    rewind: '勝てる局面まで戻る',
    review: '敗因を見る',
    close: '閉じる',
    moves: '手数',
    time: '時間',
    seed: 'ゲーム',
    board: 'ソリティアの盤面',
    readMoves: '可能な手を読み上げる',
    paused: '一時停止中',
    pause: '一時停止',
    resume: '再開',
    menu: 'メニュー',
    today: '今日',
    goOn: '続きから',
    waste: '捨て札を見る',
    progress: '組札',
    leaveFullscreen: '全画面を終了',
    share: '共有',
    watchAgain: 'もう一度見る',
    advert: '広告を待っています…',
    tryAgain: 'もう一度',
    solution: '解答',
  },
  boardHelp: '左右キーで山を選び、Enterキーでカードを取るか置きます。Pで山の内容を、Mで可能な手を読み上げます。',

  pileName: ({ place, cards: [top], count, faceDown }) =>
    joinParts(
      '、',
      title(place),
      top && name(top),
      count ? `${count}枚` : 'カードなし',
      faceDown && `うち裏向き${faceDown}枚`,
    ),
  pileContents: ({ place, cards, faceDown }) =>
    `${title(place)}は上から、${joinParts('、', ...cards.map(name), faceDown && `裏向き${faceDown}枚`)}です。`,
  cardName: name,
  wasteTitle: (count) => `捨て札${count}枚（上から順）`,
  legalMoves: (moves) => joinParts('', `可能な手は${moves.length}通りです。`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `${run(card, count)}を取りました。${targets.length ? `${targets.map(title).join('、')}に置けます。` : '置ける場所はありません。'}`,
  takesNext: (card, found) =>
    joinParts(
      '',
      `この組札に置けるのは${card ? name(card) : 'エース'}です。`,
      ...found.map(
        (one) =>
          `${name(one.card)}は${title(one.place)}の${one.under ? `上から${one.under + 1}枚目` : 'いちばん上'}にあります。`,
      ),
      !found.length && '表向きのものはありません。',
    ),
  putDown: 'カードを戻しました。',
  moved: (move) => `${route(move)}移しました。`,
  drew: (card, left) => `${name(card)}をめくりました。${left ? `残りは${left}枚です。` : '山札はなくなりました。'}`,
  turned: (card, place) => `${title(place)}で${name(card)}が表になりました。`,
  wentUp: (count) => `${count}枚を組札へ移しました。`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'めくったカードを山札に戻しました。' : `${run(card, count)}を${title(from)}に戻しました。`,
  started: (variant, seed, resumed) => `${variant}を${resumed ? '再開' : '開始'}しました。シードは${seed}です。`,
  refusals: {
    'empty-source': 'ここにはカードがありません。',
    'not-a-destination': '山札と捨て札にはカードを置けません。',
    'foundation-is-final': '組札のカードは動かせません。',
    'one-card-only': '一度に動かせるのは1枚だけです。',
    'not-a-run': 'まとめて動かせるのは同じマークの連番だけです。',
    'not-a-sequence': 'まとめて動かせるのはルールどおりに重ねた連番だけです。',
    'foundation-needs-ace': '組札はエースから始めます。',
    'foundation-needs-next': '組札には同じマークの次のカードしか置けません。',
    'empty-pile-needs-waste': '空いた場札には捨て札のカードしか置けません。',
    'nothing-on-ace': 'エースの上には何も置けません。',
    'needs-one-rank-lower': '数が1つ大きいカードの上にしか置けません。',
    'needs-same-suit': '同じマークのカードの上にしか置けません。',
    'needs-other-colour': '色の違うカードの上にしか置けません。',
    'needs-other-suit': '違うマークのカードの上にしか置けません。',
    covered: 'そのカードは下にあります。先に上のカードを動かしてください。',
    'too-few-empty-piles': '1枚ずつ移すには、空いた場札が足りません。',
    'stock-empty': '山札はもうありません。配り直しはできません。',
    'no-foundation': 'そのカードを置ける組札はまだありません。',
    'no-place': 'このカードを置ける場所はまだありません。',
  },
  canFinish: 'あとは組札へ移すだけです。「仕上げる」ボタンで完了できます。',

  victory: '勝利',
  won: (moves, time) => `${moves}手、${time}で勝ちました。`,
  solved: (moves, time) => `${moves}手、${time}で解けました。`,
  newBest: { time: '最短時間を更新しました。', moves: '最少手数を更新しました。' },
  helpTaken: (hints, undos) =>
    hints || undos ? `ヒントは${hints}回、元に戻したのは${undos}回です。` : 'ヒントも「元に戻す」もなしです。',
  lost: {
    'no-moves': '動かせる手がなくなり、負けとなりました。',
    'dead-end': '残りの手では先へ進めず、負けとなりました。',
  },
  puzzle: {
    name: '問題',
    task: ({ builds, emptyPileTakes }) =>
      `すべて組札へ。場札は降順、${SHORT_BUILDS[builds]}。${emptyPileTakes === 'waste' ? '空きは捨て札のみ。' : ''}`,
    seeSolution: '解答を見る',
    confirm: {
      title: '解答を見ますか？',
      text: 'この問題は勝ちに数えられなくなります。',
      keep: '考え続ける',
      discard: '見る',
    },
    unwinnable: 'この問題には解がありません。最初の局面から勝てません。',
    noSolution: '解答は見つかりませんでしたが、ないとは限りません。',
    practised: 'お見事',
    afterSolution: '解答を見たため、練習として扱います。',
    started: (variant, name, resumed) => `${variant}の${name}を${resumed ? '再開' : '開始'}しました。`,
  },
  par: {
    plain: (par) => `パーは${par}手です。`,
    matched: (par) => `パーの${par}手に並びました。`,
    beaten: (par) => `パーの${par}手より少ない手数です！`,
  },
  endgame: {
    name: '終盤問題',
    title: '終盤問題',
    daily: '今日の終盤問題',
    fresh: '新しい終盤問題',
    calendar: '過去の終盤問題',
    picking: '終盤問題を探しています…',
    newDay: '日付が変わり、新しい終盤問題があります。',
    leftOver: 'これは今日の終盤問題です。前回のゲームは途中のままです。',
  },

  shuffling: '勝てる配り方を探しています…',
  thinking: '考えています…',
  hint: (move, outlook, why, isBrief) => joinParts('', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `続けて${thatCard(card, which)}も組札へ移せます。`,
    frees: (card, which) => `${thatCard(card, which)}を使えるようにする狙いです。`,
    'clears-waste': (card, which) => `${thatCard(card, which)}を捨て札から出す狙いです。`,
    builds: (card) => `${name(card)}が連番になります。`,
    'joins-suit': (card) => `${name(card)}が同じマークに重なります。`,
    uncovers: (card, which) => `下の${thatCard(card, which)}が使えるようになります。`,
    'turns-up': (place, isNow) => `${title(place)}の裏向きのカード${isNow ? 'が表になります' : 'を表にする狙いです'}。`,
    'empties-pile': (place) => `${title(place)}が空きます。`,
    safe: 'このカードを必要とするカードはもうないので、安全です。',
    saves: '山札をめくると、このカードが埋もれます。',
    draws: 'ほかに良さそうな手はありません。',
    hidden: 'この手なら勝ちが残ります。',
  },
  noHint: 'ここから先へ進める手はありません。',
  noHintFound: '先へ進む手は見つかりませんでしたが、ないとは限りません。',
  verdicts: {
    won: 'はい、このゲームはまだ勝てます。',
    lost: 'いいえ、ここからは勝てません。',
    unknown: '勝ち筋は見つからず、勝てる見込みは薄いです。ただし、負けと証明されたわけではありません。',
  },
  solverPeeks: 'ソルバーは、裏向きのカードも見て判定します。',
  mistake: (number, played, better) =>
    `敗因は${number}手目の「${deed(played)}」です。「${deed(better)}」なら勝ちが残ります。`,
  lastChance: (first, _last, better, played) =>
    `${first}手目で「${deed(better)}」なら勝ちが残ります。「${deed(played)}」の後は、勝ち筋が見つかりませんでした。`,
  lookingBack: '盤面は、その手の直前の局面です。',
  wentBack: 'ここからなら勝てます。',
  noWayBack: '勝てると分かっている以前の局面はありません。',
  solverFailed: 'ソルバーが停止したため、このゲームに勝てるかどうかはわかりません。',
  oldBrowser: 'このブラウザーは古いため、ゲームを表示できません。更新してください。',

  loading: 'ゲームを読み込んでいます…',
  notSaved: '現在このゲームは保存できません。ページを離れるまでは続けられます。',
  moveLimit: '1ゲームは20,000手までです。手を戻すか、最初からやり直してください。',
  newDay: '日付が変わり、新しい配札があります。',
  leftOver: 'これは今日の配札です。前回のゲームは途中のままです。',
  dayWon: (day) => `${day}：勝利`,
  daysInARow: (count) => `${count}日連続`,
  movesMade: (count) => `${count}手`,

  shared: (variant, deal, moves, time) => `${variant}（${deal}）を${moves}手、${time}でクリアしました。`,
  sharedPuzzle: (variant, deal, moves, time) => `${variant}（${deal}）の問題を${moves}手、${time}で解きました。`,
  sharedLayout: (variant, moves, time) => `${variant}の問題を${moves}手、${time}で解きました。`,
  sharedEndgame: (variant, day, moves, time) =>
    `${variant}の日替わり終盤問題（${day}）を${moves}手、${time}で解きました。`,
  share: {
    title: 'このゲームをコピー',
    result: '自分の結果',
    deal: 'この配札',
    position: 'この局面',
    puzzle: 'ここからの問題（記事用）',
    replay: 'リプレイ（記事用）',
    moves: '手順のみ',
    layout: 'この局面の配置（テキスト）',
    layoutWithheld:
      '配置には、この日替わり配札の裏向きのカードも含まれてしまいます。代わりに「この局面」をコピーしてください。',
  },
  replay: {
    title: 'リプレイ',
    play: '再生',
    back: '前の手',
    next: '次の手',
    previousComment: '前のコメント',
    nextComment: '次のコメント',
  },
  moveOf: (step, steps) => `${steps}手中${step}手目`,

  confirm: {
    title: 'このゲームをやめますか？',
    text: 'ここまでの手は失われます。',
    keep: '続ける',
    discard: 'やめる',
  },
  deal: {
    title: 'ゲームを選ぶ',
    daily: '今日のゲーム',
    present: 'このゲームを伝える',
    copy: 'コピー',
    copied: 'コピーしました。',
    copyFailed: 'テキストを選択しました。ブラウザーの機能でコピーしてください。',
    other: 'シード、コード、リンク、配置で遊ぶ',
    play: '配る',
    tooLong: 'シードは256文字までです。',
    caveat: '同じシードなら誰でも同じカードになります。自分で決めたシードは勝てないこともあります。',
    more: 'その他のゲーム',
    calendar: '過去の日',
    own: 'このページのゲーム',
    lost: '負け',
    unfinished: '途中のゲーム',
    badLink: 'このリンクの配札はここでは遊べません。途中で切れている可能性があります。',
    badLayout: 'その配置はこのゲームでは遊べません。',
    notADeal: 'シード、コード、リンク、配置のどれでもありません。シードは1行のふつうのテキストです。',
  },
  settings: {
    theme: 'テーマ',
    fourColours: '4色のカード',
    sound: '効果音',
    autoFoundation: '安全なカードを自動で組札へ',
    oneTap: '1回のタップで動かす',
    dimCards: '動かせないカードを暗くする',
    stockOnRight: '山札を右に置く',
    hideClock: '時間を隠す',
    hints: 'ヒント',
    deals: '次の配札',
  },
  oneTap: { touch: 'タッチのみ', always: '常に', never: 'しない' },
  hints: { winning: '勝ちに導く', fair: '裏を見ない' },
  deals: { winnable: '勝てる配り', easy: 'やさしい', medium: 'ふつう', hard: 'むずかしい', any: '指定なし' },
  themes: { auto: '自動', felt: 'フェルト', light: 'ライト', dark: 'ダーク' },
  statistics: {
    title: '成績',
    played: 'プレイ数',
    won: '勝利数',
    streak: '連勝',
    bestStreak: '最多連勝',
    bestTimeMs: '最短時間',
    fewestMoves: '最少手数',
    reset: '成績をリセット',
    keep: '消去しない',
    confirmReset: 'はい、消去します',
    backUp: 'バックアップ',
    restore: '復元',
    restored: 'バックアップを復元しました。これまでの記録も残っています。',
    notASave: 'このゲームのバックアップではないか、壊れています。何も変更していません。',
    tooLarge: '1 MBを超えるファイルは、このゲームのバックアップではありません。何も変更していません。',
    newerSave: '新しいバージョンのゲームのバックアップです。何も変更していません。',
    fleeting: 'ページを離れると消えます。',
    winRate: '勝率',
    dailyStreak: '連続日数',
    resetText: 'すべてのゲームの成績と、勝った日の記録を消去します。',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `${decks * 52}枚すべてを${decks * 4}つの組札へ移します。組札は同じマークでエースからキングまで重ね、カードは戻せません。`,
    `場札には、${BUILDS[builds]}数が1つ小さいカードを重ねます。エースの上には何も置けません。`,
    joinParts(
      '',
      runs === 'none'
        ? '場札か捨て札の一番上のカードを、1枚ずつ動かします。'
        : `一番上のカード、または${runs === 'same-suit' ? '同じマークの' : 'そのように重ねた'}連番をまとめて動かせます。`,
      faceDownRows && '裏向きのカードは、上が空くと表になります。',
    ),
    emptyPileTakes === 'any'
      ? `空いた場札には、どのカード${runs === 'none' ? '' : 'や連番'}でも置けます。`
      : '空いた場札には捨て札のカードしか置けません。',
    ...(forcedAces ? ['エースは自動で組札へ移ります。'] : []),
    '山札はいつでもめくれます。めくれるのは1巡だけです。',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      '',
      '各マークをエースからキングまで積みます。',
      `場札には${BUILDS[builds]}、数が1つ小さいカードを重ねます。`,
      emptyPileTakes === 'waste'
        ? '空いた場札には捨て札しか置けません。'
        : builds === 'any-suit' && '山札は1周だけです。',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      '、',
      `${rows}枚×${piles}列`,
      decks === 1 && '1組',
      SHORT_BUILDS[builds],
      runsMove && '連番を移動可',
      faceDownRows && '裏向きあり',
      emptyPileTakes === 'waste' && '空き列は捨て札のみ',
    ),
  howToPlay: 'カードをドラッグするか、カードと移動先を順にタップします。2回タップすると組札へ移ります。',
  howToTap: 'タッチでは、行き先が明らかなら1回のタップでカードが動きます。ダブルクリックや右クリックでも同じです。',
  howToCarry: '空いた場札を使って1枚ずつ運べる連番は、まとめて動かせます。',
  tools: 'ボタン',
  keys: {
    title: 'キー操作',
    enter: 'Enter',
    escape: 'Esc',
    walk: '山を選ぶ',
    act: '取る、またはここに置く',
    run: '持つ枚数を変える',
    drop: 'カードを戻す',
    draw: '山札をめくる',
    up: '組札へ移す',
    undo: '元に戻す',
    redo: 'やり直す',
    hint: 'ヒント',
    pile: '山の内容を読み上げる',
    moves: '可能な手を読み上げる',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'このソリティアをサイトで遊ぶ',
    puzzle: 'このソリティアの問題をサイトで解く',
    replay: 'このソリティアをサイトで見る',
  },
  needsScripts: 'カードの表示には JavaScript が必要です。',
  commentAt: '{number}手目:',
  description: 'ソリティアのゲーム、問題、解説を表示します。',
  titles: {
    game: 'ソリティアのゲーム',
    daily: '日替わりソリティア',
    endgame: 'ソリティアの日替わり終盤問題',
    puzzle: 'ソリティアの問題',
    walkthrough: 'ソリティアの解説',
    diagram: 'ソリティアの局面図',
  },
  purposes: {
    game: '読者が1ゲームを通して遊びます。',
    daily: '読者全員が同じ配札で遊びます。毎日変わります。',
    endgame: '短い問題です。毎日変わります。',
    puzzle: 'プレビューで手を進めてください。読者は表示中の局面から続けます。',
    walkthrough: 'プレビューで手を進め、局面にコメントを付けてください。読者は1手ずつたどれます。',
    diagram: 'プレビューで手を進めてください。読者には表示中の局面が見えます。',
  },
  board: '盤面',
  kind: '表示形式',
  seed: 'シード',
  seedHelp: '任意の文字列で配札が決まります。',
  freshSeedHelp: '任意の文字列で配札が決まります。空欄なら読者ごとに新しい配札になります。',
  anotherDeal: '別の配札',
  anEndgame: '終盤問題',
  paste: 'リンク、タグ、配置を貼り付け',
  pasteHelp: 'ゲームの「このゲームをコピー」でコピーしたものです。',
  notAGame: 'ゲームへのリンクでも、タグでも、配置でもありません。',

  toStart: '最初へ',
  toEnd: '最後へ',
  moveOf: '{total}手中{number}手目',
  comment: 'この局面へのコメント',
  commented: 'コメントのある手:',
  cut: '以降の手を削除',
  verdicts: {
    asking: '勝ち筋を探しています…',
    winnable: 'この局面は勝てます。',
    lost: 'この局面は勝てません。',
    unknown: 'この局面からの勝ち筋は見つかりませんでした。',
    won: 'ゲームは勝ちです。',
  },
  question: {
    titles: {
      move: 'ここから手を進めますか？',
      trial: 'いま遊んだゲームを使いますか？',
      choice: 'この変更を行いますか？',
    },
    text: '作成した内容の一部が削除されます:',
    moves: '手数: {number}',
    comments: 'コメント: {number}',
    layout: '配置',
    unread: '入力途中の表記',
    keep: '内容を残す',
    drop: '削除する',
  },

  victory: '勝利後',
  resultText: '勝利パネルのテキスト',
  resultLink: 'テキストのリンク先アドレス',

  options: 'オプション',
  step: '最初に進めておく手数',
  stepHelp: '数値、または end。',
  deals: '新しい配札',
  language: '言語',
  siteLanguage: 'サイトの言語',
  sounds: { off: '最初はオフ', on: '最初はオン', muted: '常に消音' },
  links: '共有する結果にこのページへのリンクを付ける',
  linkAddress: 'リンク先のアドレス',
  linkAddressHelp: '空欄ならこの投稿のアドレスになります。',
  controls: 'プレイヤーが使える機能',
  variants: 'メニューをこれらのゲームに限定',

  notation: '手順の表記',
  layout: '配置',
  movesHelp: 'コメントは波かっこで囲みます: d {良いカード} w-3',
  unread: '「{field}」のテキストに誤りがあります。保存されますが、公開はされません。',
  solved: 'この問題は解き終わっているため、読者は最初の手の前から始めます。別の局面にするには手を戻してください。',
  loadFailed: 'ゲームのスクリプトを読み込めませんでした:',
};

registerLocale('ja', messages);

export default messages;
