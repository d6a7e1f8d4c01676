// Portuguese as it is written in Brazil.
import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { capital, countingIn, joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'ás', 11: 'valete', 12: 'dama', 13: 'rei' };
const SUITS = { clubs: 'paus', diamonds: 'ouros', hearts: 'copas', spades: 'espadas' };
const PLACES = { stock: 'monte', waste: 'descarte', tableau: 'coluna', foundation: 'fundação' };

const counted = countingIn('pt');
const cardCount = (count: number): string => counted(count, 'carta');
const moveCount = (count: number): string => counted(count, 'jogada');
const hidden = (count: number): string => counted(count, 'carta fechada', 'cartas fechadas');

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} de ${SUITS[suit]}`;
const theCard = (card: Face): string => `${card.rank === 12 ? 'a' : 'o'} ${name(card)}`;
const run = (card: Card, count: number): string =>
  theCard(card) + (count > 1 ? ` com ${cardCount(count - 1)} em cima` : '');
const isNumbered = ({ kind }: Place): boolean => kind === 'tableau' || kind === 'foundation';
const title = (where: Place): string => PLACES[where.kind] + (isNumbered(where) ? ` ${where.number}` : '');
const place = (where: Place): string => `${isNumbered(where) ? 'a' : 'o'} ${title(where)}`;
const origin = (where: Place): string => `d${place(where)}`;
const within = (where: Place): string => `n${place(where)}`;
const route = ({ card, count, from, to }: MoveWords): string => `${run(card, count)} ${origin(from)} para ${place(to)}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? 'Compre uma carta.' : `Mova ${route(move)}.`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'para uma fundação';
  return onto ? `para ${theCard(onto)}${needsTo ? ` ${origin(to)}` : ''}` : `para a coluna vazia ${to.number}`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && origin(from), advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string => (move.from.kind === 'stock' ? order(move) : `Mova ${advisedRoute(move)}.`);
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'comprar uma carta' : `mover ${advisedRoute(move)}`;
const theOther = (card: Face): string => `${card.rank === 12 ? 'a outra' : 'o outro'} ${name(card)}`;
const thatCard = (card: Face, which: Which): string =>
  joinParts(' ', which.isOther ? theOther(card) : theCard(card), which.place && origin(which.place));

const OUTLOOKS = {
  won: 'Isso leva à vitória.',
  unknown: 'Nenhuma vitória foi encontrada, então não há garantia.',
  lost: 'Não há garantia: não dá para vencer esta partida.',
};

const BUILDS = {
  'any-suit': 'em qualquer naipe',
  'same-suit': 'no mesmo naipe',
  'alternate-colours': 'em cores alternadas',
  'other-suit': 'em naipes diferentes',
};

const SHORT_BUILDS = {
  'any-suit': 'qualquer naipe',
  'same-suit': 'mesmo naipe',
  'alternate-colours': 'cores alternadas',
  'other-suit': 'outro naipe',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'Ombro de Napoleão',
    'little-napoleon': 'Pequeno Napoleão',
    'napoleons-shoulder-one-deck': 'Ombro, um baralho',
    'forty-thieves': 'Quarenta Ladrões',
    josephine: 'Josefina',
    'napoleons-square': 'Quadra de Napoleão',
    'napoleons-exile': 'Exílio de Napoleão',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Número Dez',
    indian: 'Indian',
  },
  labels: {
    new: 'Novo jogo',
    restart: 'Recomeçar',
    undo: 'Desfazer',
    redo: 'Refazer',
    hint: 'Dica',
    check: 'Ainda posso vencer?',
    rules: 'Regras',
    settings: 'Configurações',
    fullscreen: 'Tela cheia',
    variant: 'Variante',
    finish: 'Concluir',
    rewind: 'Voltar a uma posição vencedora',
    review: 'O que deu errado?',
    close: 'Fechar',
    moves: 'Jogadas',
    time: 'Tempo',
    seed: 'Mão',
    board: 'Mesa de paciência',
    readMoves: 'Ler as jogadas possíveis',
    paused: 'Em pausa',
    pause: 'Pausar',
    resume: 'Continuar',
    menu: 'Menu',
    today: 'Hoje',
    goOn: 'Voltar a ela',
    waste: 'Ver o descarte',
    progress: 'Cartas',
    leaveFullscreen: 'Sair da tela cheia',
    share: 'Compartilhar',
    watchAgain: 'Rever',
    advert: 'Aguardando o anúncio…',
    tryAgain: 'De novo',
    solution: 'Solução',
  },
  boardHelp:
    'Esquerda e Direita escolhem uma pilha. Enter pega ou joga uma carta. P lê a pilha, e M as jogadas possíveis.',

  pileName: ({ place: where, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(title(where)),
      top && name(top),
      count ? cardCount(count) : 'sem cartas',
      faceDown && hidden(faceDown),
    ),
  pileContents: ({ place: where, cards, faceDown }) =>
    `${capital(title(where))}, a partir do topo: ${joinParts(', ', ...cards.map(name), faceDown && `depois ${hidden(faceDown)}`)}.`,
  cardName: name,
  wasteTitle: (count) => `Descarte: ${count ? `${cardCount(count)}, a partir do topo` : 'sem cartas'}`,
  legalMoves: (moves) =>
    joinParts(
      ' ',
      moves.length ? `${counted(moves.length, 'jogada possível', 'jogadas possíveis')}.` : 'Nenhuma jogada possível.',
      ...moves.map(order),
    ),
  pickedUp: (card, count, targets) =>
    `Você pegou ${run(card, count)}. ${targets.length ? `Pode ir para ${targets.map(place).join(', ')}.` : 'Não cabe em nenhuma pilha.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Esta fundação aceita ${card ? theCard(card) : 'um ás'}.`,
      ...found.map(
        (one) =>
          `${capital(theCard(one.card))} está ${within(one.place)}, ${one.under ? `sob ${cardCount(one.under)}` : 'no topo'}.`,
      ),
      !found.length && 'Nenhuma carta assim está aberta.',
    ),
  putDown: 'Carta devolvida.',
  moved: (move) => `Você moveu ${route(move)}.`,
  drew: (card, left) =>
    `Você comprou ${theCard(card)}. ${left ? `${counted(left, 'carta restante', 'cartas restantes')}.` : 'O monte acabou.'}`,
  turned: (card, where) => `Você abriu ${theCard(card)} ${within(where)}.`,
  wentUp: (count) => `${counted(count, 'carta subiu', 'cartas subiram')} para as fundações.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'Compra desfeita.' : `Jogada desfeita: ${run(card, count)} voltou para ${place(from)}.`,
  started: (variant, seed, resumed) => `Partida ${resumed ? 'retomada' : 'iniciada'}: ${variant}, código ${seed}.`,
  refusals: {
    'empty-source': 'Não há carta aqui.',
    'not-a-destination': 'Não se pode pôr carta no monte nem no descarte.',
    'foundation-is-final': 'Uma carta não pode sair da fundação.',
    'one-card-only': 'Só é possível mover uma carta por vez.',
    'not-a-run': 'As cartas só se movem juntas em uma sequência do mesmo naipe.',
    'not-a-sequence': 'As cartas só se movem juntas em uma sequência decrescente que siga as regras.',
    'foundation-needs-ace': 'Uma fundação começa com um ás.',
    'foundation-needs-next': 'Uma fundação só aceita a próxima carta do seu naipe.',
    'empty-pile-needs-waste': 'Uma coluna vazia só aceita a carta do descarte.',
    'nothing-on-ace': 'Nada vai sobre um ás.',
    'needs-one-rank-lower': 'Uma carta só vai sobre outra de valor logo acima.',
    'needs-same-suit': 'Uma carta só vai sobre o próprio naipe.',
    'needs-other-colour': 'Uma carta só vai sobre a outra cor.',
    'needs-other-suit': 'Uma carta só vai sobre outro naipe.',
    covered: 'Essa carta está coberta. Mova primeiro as que estão em cima.',
    'too-few-empty-piles': 'Faltam colunas vazias para mover essas cartas uma a uma.',
    'stock-empty': 'O monte acabou, e não pode ser virado de novo.',
    'no-foundation': 'Nenhuma fundação aceita essa carta ainda.',
    'no-place': 'Nenhuma pilha aceita essa carta ainda.',
  },
  canFinish: 'Só falta subir as cartas. O botão Concluir faz isso.',

  victory: 'Vitória',
  won: (moves, time) => `Você venceu em ${moveCount(moves)} e ${time}.`,
  solved: (moves, time) => `Você resolveu em ${moveCount(moves)} e ${time}.`,
  newBest: { time: 'Seu melhor tempo até agora.', moves: 'Seu menor número de jogadas até agora.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `Com ${joinParts(' e ', hints && counted(hints, 'dica'), undos && counted(undos, 'jogada desfeita', 'jogadas desfeitas'))}.`
      : 'Sem dicas e sem desfazer.',
  lost: {
    'no-moves': 'Partida perdida: não há mais jogadas.',
    'dead-end': 'Partida perdida: as jogadas que restam não levam a nada.',
  },
  puzzle: {
    name: 'Desafio',
    task: ({ builds, emptyPileTakes }) =>
      `Suba tudo. Empilhe descendo, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Vagas: só descarte.' : ''}`,
    seeSolution: 'Ver a solução',
    confirm: {
      title: 'Ver a solução?',
      text: 'Este desafio não contará mais como vitória.',
      keep: 'Tentar mais',
      discard: 'Mostrar',
    },
    unwinnable: 'Este desafio não tem solução: está perdido desde o início.',
    noSolution: 'Nenhuma solução foi encontrada, mas pode haver uma.',
    practised: 'Bem jogado',
    afterSolution: 'Você viu a solução, então isto conta como treino.',
    started: (variant, name, resumed) => `Partida ${resumed ? 'retomada' : 'iniciada'}: ${variant}, ${name}.`,
  },
  par: {
    plain: (par) => `A meta é de ${moveCount(par)}.`,
    matched: (par) => `Você igualou a meta de ${moveCount(par)}.`,
    beaten: (par) => `Você superou a meta de ${moveCount(par)}!`,
  },
  endgame: {
    name: 'Final',
    title: 'Finais',
    daily: 'Final de hoje',
    fresh: 'Novo final',
    calendar: 'Finais anteriores',
    picking: 'Procurando um final…',
    newDay: 'Novo dia, novo final.',
    leftOver: 'Este é o final de hoje. Sua última partida aqui está inacabada.',
  },

  shuffling: 'Procurando uma mão com solução…',
  thinking: 'Pensando…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Depois ${thatCard(card, which)} pode subir também.`,
    frees: (card, which) => `O objetivo é liberar ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `O objetivo é tirar ${thatCard(card, which)} do descarte.`,
    builds: (card) => `Isso põe ${theCard(card)} em sequência.`,
    'joins-suit': (card) => `Isso põe ${theCard(card)} sobre o próprio naipe.`,
    uncovers: (card, which) => `Isso libera ${thatCard(card, which)}.`,
    'turns-up': (where, isNow) => `${isNow ? 'Isso abre' : 'O objetivo é abrir'} uma carta ${within(where)}.`,
    'empties-pile': (where) => `Isso esvazia ${place(where)}.`,
    safe: 'É seguro: nenhuma outra carta precisa dessa.',
    saves: 'Comprar cobriria essa carta.',
    draws: 'Nenhuma outra jogada parece melhor.',
    hidden: 'Isso mantém a vitória.',
  },
  noHint: 'Daqui, nenhuma jogada leva a nada.',
  noHintFound: 'Nenhum caminho foi encontrado, mas pode haver um.',
  verdicts: {
    won: 'Sim, ainda dá para vencer esta partida.',
    lost: 'Não, daqui não dá para vencer esta partida.',
    unknown: 'Nenhuma vitória foi encontrada, e ela é improvável. Mas a derrota não está provada.',
  },
  solverPeeks: 'Para ajudar você, o solucionador vê as cartas fechadas.',
  mistake: (number, played, better) =>
    `A partida foi perdida na jogada ${number}, ao ${deed(played)}. ${capital(deed(better))} mantém a vitória.`,
  lastChance: (first, _last, better, played) =>
    `Na jogada ${first}, ${deed(better)} mantém a vitória. Nenhuma foi encontrada depois de ${deed(played)}.`,
  lookingBack: 'A mesa mostra as cartas antes dessa jogada.',
  wentBack: 'Daqui dá para vencer a partida.',
  noWayBack: 'Não se conhece nenhuma posição anterior vencedora.',
  solverFailed: 'O solucionador falhou e não pode dizer se dá para vencer esta partida.',
  oldBrowser: 'Este navegador é antigo demais para o jogo. Atualize-o.',

  loading: 'Carregando suas partidas…',
  notSaved: 'Não é possível salvar esta partida agora. Ela dura até você sair da página.',
  moveLimit: 'Uma partida tem no máximo 20.000 jogadas. Desfaça algumas ou recomece.',
  newDay: 'Novo dia, nova mão.',
  leftOver: 'Esta é a mão de hoje. Sua última partida aqui está inacabada.',
  dayWon: (day) => `${day}: vitória`,
  daysInARow: (count) => counted(count, 'dia seguido', 'dias seguidos'),
  movesMade: (count) => (count ? moveCount(count) : 'sem jogadas'),

  shared: (variant, deal, moves, time) => `Venci ${variant} (${deal}) em ${moveCount(moves)} e ${time}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `Resolvi um desafio de ${variant} (${deal}) em ${moveCount(moves)} e ${time}.`,
  sharedLayout: (variant, moves, time) => `Resolvi um desafio de ${variant} em ${moveCount(moves)} e ${time}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `Resolvi o final diário de ${variant} (${day}) em ${moveCount(moves)} e ${time}.`,
  share: {
    title: 'Copiar esta partida',
    result: 'Meu resultado',
    deal: 'Esta mão',
    position: 'Esta posição',
    puzzle: 'Um desafio daqui, para um post',
    replay: 'Um replay, para um post',
    moves: 'Só as jogadas',
    layout: 'Esta posição como disposição',
    layoutWithheld: 'Uma disposição mostraria as cartas ocultas desta mão diária. Em vez disso, copie “Esta posição”.',
  },
  replay: {
    title: 'Replay',
    play: 'Reproduzir',
    back: 'Jogada anterior',
    next: 'Próxima jogada',
    previousComment: 'Comentário anterior',
    nextComment: 'Próximo comentário',
  },
  moveOf: (step, steps) => `Jogada ${step} de ${steps}`,

  confirm: {
    title: 'Desistir desta partida?',
    text: 'Suas jogadas até aqui serão perdidas.',
    keep: 'Continuar jogando',
    discard: 'Desistir',
  },
  deal: {
    title: 'Escolher um jogo',
    daily: 'Mão de hoje',
    present: 'Esta mão, para passar adiante',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyFailed: 'O texto está selecionado. Copie pelo navegador.',
    other: 'Jogar um código, um link ou uma disposição',
    play: 'Jogar',
    tooLong: 'Um código tem até 256 caracteres.',
    caveat: 'Um código dá as mesmas cartas a todos. Um inventado pode não ter solução.',
    more: 'Mais jogos',
    calendar: 'Dias anteriores',
    own: 'A partida desta página',
    lost: 'Perdida',
    unfinished: 'Partidas inacabadas',
    badLink: 'Esse link não indica uma mão que possa ser jogada aqui. Talvez esteja cortado.',
    badLayout: 'Essa disposição não serve para este jogo.',
    notADeal: 'Esse texto não é um código, um link nem uma disposição. Um código é texto simples em uma linha.',
  },
  settings: {
    theme: 'Tema',
    fourColours: 'Baralho de quatro cores',
    sound: 'Som',
    autoFoundation: 'Subir cartas quando for seguro',
    oneTap: 'Um toque joga a carta',
    dimCards: 'Escurecer cartas bloqueadas',
    stockOnRight: 'Monte à direita',
    hideClock: 'Ocultar o relógio',
    hints: 'Dicas',
    deals: 'Próxima mão',
  },
  oneTap: { touch: 'Com o dedo', always: 'Sempre', never: 'Nunca' },
  hints: { winning: 'Levam à vitória', fair: 'Nunca espiam' },
  deals: { winnable: 'Com solução', easy: 'Fácil', medium: 'Média', hard: 'Difícil', any: 'Qualquer' },
  themes: { auto: 'Automático', felt: 'Feltro', light: 'Claro', dark: 'Escuro' },
  statistics: {
    title: 'Estatísticas',
    played: 'Partidas',
    won: 'Vitórias',
    streak: 'Série',
    bestStreak: 'Melhor série',
    bestTimeMs: 'Melhor tempo',
    fewestMoves: 'Menos jogadas',
    reset: 'Zerar estatísticas',
    keep: 'Manter',
    confirmReset: 'Sim, apagar',
    backUp: 'Fazer backup',
    restore: 'Restaurar',
    restored: 'O backup foi restaurado, junto com tudo o que você já tinha.',
    notASave: 'Esse arquivo não é um backup deste jogo, ou está danificado. Nada mudou.',
    tooLarge: 'Esse arquivo tem mais de 1 MB, então não é um backup deste jogo. Nada mudou.',
    newerSave: 'Esse backup é de uma versão mais nova do jogo. Nada mudou.',
    fleeting: 'Elas duram até você sair da página.',
    winRate: '% de vitórias',
    dailyStreak: 'Dias seguidos',
    resetText: 'As estatísticas de todos os jogos serão apagadas, e também os dias em que você venceu.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Leve as ${decks * 52} cartas para as ${decks * 4} fundações. Cada uma sobe em um só naipe, do ás ao rei, e não devolve cartas.`,
    `Nas colunas, empilhe em ordem decrescente, de um em um, ${BUILDS[builds]}. Nada vai sobre um ás.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Mova uma carta por vez, do topo de uma coluna ou do descarte.'
        : `Mova uma carta do topo, ou uma sequência inteira ${BUILDS[runs]}.`,
      faceDownRows && 'Uma carta fechada se abre assim que fica livre.',
    ),
    emptyPileTakes === 'any'
      ? `Uma coluna vazia aceita qualquer carta${runs === 'none' ? '' : ' ou sequência'}.`
      : 'Uma coluna vazia só aceita a carta do descarte.',
    ...(forcedAces ? ['Os ases sobem sozinhos.'] : []),
    'Compre do monte quando quiser. Ele só é virado uma vez.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Complete cada naipe, do ás ao rei.',
      `Nas colunas, empilhe descendo, ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Uma coluna vazia só aceita a carta do descarte.'
        : builds === 'any-suit' && 'O monte só é virado uma vez.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} colunas de ${rows}`,
      decks === 1 && 'um baralho',
      SHORT_BUILDS[builds],
      runsMove && 'move sequências',
      faceDownRows && 'cartas fechadas',
      emptyPileTakes === 'waste' && 'vagas só do descarte',
    ),
  howToPlay: 'Arraste uma carta, ou toque nela e depois no novo lugar. Toque duas vezes para mandá-la a uma fundação.',
  howToTap:
    'Com o dedo, basta um toque se o lugar da carta for óbvio. Um clique duplo ou com o botão direito faz o mesmo.',
  howToCarry:
    'Cartas em sequência podem ser movidas juntas se houver colunas vazias suficientes para movê-las uma a uma.',
  tools: 'Botões',
  keys: {
    title: 'Teclas',
    enter: 'Enter',
    escape: 'Esc',
    walk: 'Escolher uma pilha',
    act: 'Pegar, ou jogar aqui',
    run: 'Pegar mais ou menos cartas',
    drop: 'Devolver',
    draw: 'Comprar',
    up: 'Mandar para a fundação',
    undo: 'Desfazer',
    redo: 'Refazer',
    hint: 'Dica',
    pile: 'Ler a pilha',
    moves: 'Ler as jogadas possíveis',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Jogue esta paciência no site',
    puzzle: 'Resolva este desafio de paciência no site',
    replay: 'Veja esta partida de paciência no site',
  },
  needsScripts: 'As cartas precisam de JavaScript.',
  commentAt: 'Jogada {number}:',
  description: 'Um jogo de paciência, um desafio ou uma partida comentada.',
  titles: {
    game: 'Jogo de paciência',
    daily: 'Paciência do dia',
    endgame: 'Final de paciência do dia',
    puzzle: 'Desafio de paciência',
    walkthrough: 'Paciência comentada',
    diagram: 'Diagrama de paciência',
  },
  purposes: {
    game: 'Os leitores jogam uma partida inteira.',
    daily: 'Todos recebem a mesma mão, uma nova a cada dia.',
    endgame: 'Um desafio curto, um novo a cada dia.',
    puzzle: 'Jogue na prévia. Os leitores continuam da posição exibida.',
    walkthrough: 'Jogue na prévia e comente as posições. Os leitores acompanham sua partida jogada a jogada.',
    diagram: 'Jogue na prévia. Os leitores veem a posição exibida.',
  },
  board: 'Mesa',
  kind: 'Mostrar como',
  seed: 'Código',
  seedHelp: 'Qualquer texto indica uma mão.',
  freshSeedHelp: 'Qualquer texto indica uma mão. Deixe vazio, e cada leitor recebe uma nova.',
  anotherDeal: 'Outra mão',
  anEndgame: 'Um final',
  paste: 'Cole um link, uma tag ou uma disposição',
  pasteHelp: 'Como o jogo os copia, em “Copiar esta partida”.',
  notAGame: 'Isto não é um link para uma partida, nem uma tag, nem uma disposição.',

  toStart: 'Ir para o início',
  toEnd: 'Ir para o fim',
  moveOf: 'Jogada {number} de {total}',
  comment: 'Comentário sobre esta posição',
  commented: 'Comentários nas jogadas:',
  cut: 'Remover as jogadas seguintes',
  verdicts: {
    asking: 'Procurando uma vitória…',
    winnable: 'Dá para vencer desta posição.',
    lost: 'Não dá para vencer desta posição.',
    unknown: 'Nenhuma vitória foi encontrada a partir desta posição.',
    won: 'A partida está ganha.',
  },
  question: {
    titles: {
      move: 'Continuar jogando daqui?',
      trial: 'Usar a partida que você acabou de jogar?',
      choice: 'Fazer esta alteração?',
    },
    text: 'Isso remove uma parte do seu trabalho:',
    moves: 'Jogadas: {number}',
    comments: 'Comentários: {number}',
    layout: 'A disposição',
    unread: 'A notação inacabada',
    keep: 'Manter meu trabalho',
    drop: 'Remover',
  },

  victory: 'Depois da vitória',
  resultText: 'Texto do painel de vitória',
  resultLink: 'Endereço do link do texto',

  options: 'Opções',
  step: 'Jogadas já feitas no início',
  stepHelp: 'Um número, ou end.',
  deals: 'Novas mãos',
  language: 'Idioma',
  siteLanguage: 'O do site',
  sounds: { off: 'Desligado no início', on: 'Ligado no início', muted: 'Nunca' },
  links: 'Resultados compartilhados levam a esta página',
  linkAddress: 'Endereço dos links',
  linkAddressHelp: 'Deixe vazio para usar o deste post.',
  controls: 'O que é oferecido a quem joga',
  variants: 'Oferecer só estes jogos',

  notation: 'Notação',
  layout: 'Disposição',
  movesHelp: 'Escreva os comentários entre chaves: d {Uma boa carta.} w-3',
  unread: 'O texto em “{field}” tem um erro. Ele fica guardado, mas não é publicado.',
  solved:
    'Este desafio está resolvido, então os leitores começam antes da sua primeira jogada. Volte para dar a eles outra posição.',
  loadFailed: 'Não foi possível carregar o script do jogo:',
};

registerLocale('pt', messages);

export default messages;
