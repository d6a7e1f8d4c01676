import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { capital, countingIn, joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'as', 11: 'valet', 12: 'dame', 13: 'roi' };
const SUITS = { clubs: 'trèfle', diamonds: 'carreau', hearts: 'cœur', spades: 'pique' };
const PLACES = { stock: 'pioche', waste: 'défausse', tableau: 'colonne', foundation: 'fondation' };

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} de ${SUITS[suit]}`;
const theCard = (card: Face): string => (card.rank === 1 ? 'l’' : card.rank === 12 ? 'la ' : 'le ') + name(card);
const counted = countingIn('fr');
const hidden = (count: number): string => counted(count, 'carte cachée', 'cartes cachées');
const run = (card: Card, count: number): string =>
  theCard(card) + (count > 1 ? ` avec ${counted(count - 1, 'carte')} dessus` : '');
const title = ({ kind, number }: Place): string =>
  kind === 'stock' || kind === 'waste' ? PLACES[kind] : `${PLACES[kind]} ${number}`;
const place = (where: Place): string => `la ${title(where)}`;
const route = ({ card, count, from, to }: MoveWords): string =>
  `${run(card, count)} de ${place(from)} vers ${place(to)}`;
const order = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'Piochez une carte.' : `Déplacez ${route(move)}.`;

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'vers une fondation';
  return onto ? `sur ${theCard(onto)}${needsTo ? ` de ${place(to)}` : ''}` : `vers ${place(to)} vide`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && `de ${place(from)}`, advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string =>
  move.from.kind === 'stock' ? order(move) : `Déplacez ${advisedRoute(move)}.`;
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'piocher une carte' : `déplacer ${advisedRoute(move)}`;
const thatCard = (card: Face, which: Which): string =>
  joinParts(' ', which.isOther ? `l’autre ${name(card)}` : theCard(card), which.place && `de ${place(which.place)}`);

const OUTLOOKS = {
  won: 'Ce coup mène à la victoire.',
  unknown: 'Aucune victoire n’a été trouvée\u00a0: ce coup est sans garantie.',
  lost: 'Cette partie ne peut plus être gagnée\u00a0: ce coup est sans garantie.',
};

const BUILDS = {
  'any-suit': 'quelle que soit l’enseigne',
  'same-suit': 'dans la même enseigne',
  'alternate-colours': 'en alternant rouge et noir',
  'other-suit': 'en changeant d’enseigne',
};

const SHORT_BUILDS = {
  'any-suit': 'toute enseigne',
  'same-suit': 'même enseigne',
  'alternate-colours': 'rouge et noir',
  'other-suit': 'autre enseigne',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'V', 'D', 'R'],
  variants: {
    'napoleons-shoulder': 'Épaule de Napoléon',
    'little-napoleon': 'Petit Napoléon',
    'napoleons-shoulder-one-deck': 'Épaule, un jeu',
    'forty-thieves': 'Quarante voleurs',
    josephine: 'Joséphine',
    'napoleons-square': 'Carré de Napoléon',
    'napoleons-exile': 'Exil de Napoléon',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Numéro dix',
    indian: 'Indian',
  },
  labels: {
    new: 'Nouvelle partie',
    restart: 'Recommencer',
    undo: 'Annuler',
    redo: 'Rétablir',
    hint: 'Indice',
    check: 'Puis-je gagner\u00a0?',
    rules: 'Règles',
    settings: 'Réglages',
    fullscreen: 'Plein écran',
    variant: 'Variante',
    finish: 'Terminer',
    rewind: 'Revenir à une position gagnable',
    review: 'Où était l’erreur\u00a0?',
    close: 'Fermer',
    moves: 'Coups',
    time: 'Temps',
    seed: 'Donne',
    board: 'Tapis de réussite',
    readMoves: 'Lire les coups permis',
    paused: 'En pause',
    pause: 'Pause',
    resume: 'Reprendre',
    menu: 'Menu',
    today: 'Du jour',
    goOn: 'La reprendre',
    waste: 'Voir la défausse',
    progress: 'Cartes',
    leaveFullscreen: 'Quitter le plein écran',
    share: 'Partager',
    watchAgain: 'Revoir',
    advert: 'En attente de la publicité…',
    tryAgain: 'Réessayer',
    solution: 'Solution',
  },
  boardHelp:
    'Gauche et Droite choisissent une pile. Entrée prend une carte ou la joue. P lit la pile, M les coups permis.',

  pileName: ({ place: where, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(title(where)),
      top && name(top),
      count ? counted(count, 'carte') : 'vide',
      faceDown && `dont ${hidden(faceDown)}`,
    ),
  pileContents: ({ place: where, cards, faceDown }) =>
    `${capital(title(where))}, depuis le dessus\u00a0: ${joinParts(', ', ...cards.map(name), faceDown && `puis ${hidden(faceDown)}`)}.`,
  cardName: name,
  wasteTitle: (count) => `Défausse\u00a0: ${counted(count, 'carte')}, depuis le dessus`,
  legalMoves: (moves) => joinParts(' ', `${counted(moves.length, 'coup')} permis.`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `Vous tenez ${run(card, count)}. ${targets.length ? `Peut aller sur ${targets.map(place).join(', ')}.` : 'Aucune pile ne l’accepte.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Cette fondation attend ${card ? theCard(card) : 'un as'}.`,
      ...found.map(
        (one) =>
          `${capital(theCard(one.card))} se trouve dans ${place(one.place)}, ${one.under ? `sous ${counted(one.under, 'carte')}` : 'sur le dessus'}.`,
      ),
      !found.length && 'Cette carte n’est visible nulle part.',
    ),
  putDown: 'Carte reposée.',
  moved: (move) => `Coup joué\u00a0: ${route(move)}.`,
  drew: (card, left) =>
    `Vous piochez ${theCard(card)}. ${left ? `Il reste ${counted(left, 'carte')}.` : 'La pioche est vide.'}`,
  turned: (card, where) => `${capital(theCard(card))} se retourne sur ${place(where)}.`,
  wentUp: (count) => `${count} cartes sont montées sur les fondations.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'Pioche annulée.' : `Coup annulé\u00a0: ${run(card, count)} revient sur ${place(from)}.`,
  started: (variant, seed, resumed) =>
    `${resumed ? 'Partie reprise' : 'Nouvelle partie'}\u00a0: ${variant}, donne ${seed}.`,
  refusals: {
    'empty-source': 'Il n’y a pas de carte ici.',
    'not-a-destination': 'On ne pose aucune carte sur la pioche ou la défausse.',
    'foundation-is-final': 'Une carte ne peut pas quitter une fondation.',
    'one-card-only': 'On ne déplace qu’une carte à la fois.',
    'not-a-run': 'Seule une suite de la même enseigne se déplace d’un bloc.',
    'not-a-sequence': 'Seule une suite formée selon les règles se déplace d’un bloc.',
    'foundation-needs-ace': 'Une fondation commence par un as.',
    'foundation-needs-next': 'Une fondation n’accepte que la carte suivante de son enseigne.',
    'empty-pile-needs-waste': 'Une colonne vide n’accepte que la carte de la défausse.',
    'nothing-on-ace': 'Rien ne se pose sur un as.',
    'needs-one-rank-lower': 'Une carte ne se pose que sur la valeur juste supérieure.',
    'needs-same-suit': 'Une carte ne se pose que sur sa propre enseigne.',
    'needs-other-colour': 'Le rouge ne se pose que sur le noir, et le noir sur le rouge.',
    'needs-other-suit': 'Une carte ne se pose que sur une autre enseigne.',
    covered: 'Cette carte est couverte. Déplacez d’abord celles du dessus.',
    'too-few-empty-piles': 'Il manque des colonnes vides pour déplacer ces cartes une à une.',
    'stock-empty': 'La pioche est vide, et il n’y a pas de second tour.',
    'no-foundation': 'Aucune fondation n’accepte encore cette carte.',
    'no-place': 'Aucune pile n’accepte encore cette carte.',
  },
  canFinish: 'Il ne reste qu’à monter les cartes\u00a0: le bouton Terminer s’en charge.',

  victory: 'Victoire',
  won: (moves, time) => `Vous avez gagné en ${counted(moves, 'coup')} et ${time}.`,
  solved: (moves, time) => `Vous l’avez résolu en ${counted(moves, 'coup')} et ${time}.`,
  newBest: { time: 'Votre meilleur temps.', moves: 'Votre plus petit nombre de coups.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `Avec ${counted(hints, 'indice')} et ${counted(undos, 'annulation')}.`
      : 'Sans indice ni annulation.',
  lost: {
    'no-moves': 'La partie est perdue\u00a0: il ne reste aucun coup.',
    'dead-end': 'La partie est perdue\u00a0: les coups restants ne mènent à rien.',
  },
  puzzle: {
    name: 'Problème',
    task: ({ builds, emptyPileTakes }) =>
      `Montez tout. Suites descendantes, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Vides\u00a0: défausse seule.' : ''}`,
    seeSolution: 'Voir la solution',
    confirm: {
      title: 'Voir la solution\u00a0?',
      text: 'Ce problème ne comptera plus comme une victoire.',
      keep: 'Continuer',
      discard: 'La montrer',
    },
    unwinnable: 'Ce problème n’a pas de solution\u00a0: il est perdu dès le départ.',
    noSolution: 'Aucune solution n’a été trouvée, mais il peut y en avoir une.',
    practised: 'Bien joué',
    afterSolution: 'Vous avez vu la solution\u00a0: cela compte comme un entraînement.',
    started: (variant, name, resumed) => `${resumed ? 'Reprise' : 'Début'} de la partie\u00a0: ${variant}, ${name}.`,
  },
  par: {
    plain: (par) => `Le par est de ${counted(par, 'coup')}.`,
    matched: (par) => `Vous avez égalé le par de ${counted(par, 'coup')}.`,
    beaten: (par) => `Vous avez battu le par de ${counted(par, 'coup')}\u00a0!`,
  },
  endgame: {
    name: 'Finale',
    title: 'Finales',
    daily: 'Finale du jour',
    fresh: 'Nouvelle finale',
    calendar: 'Finales précédentes',
    picking: 'Recherche d’une finale…',
    newDay: 'Nouveau jour, nouvelle finale.',
    leftOver: 'Voici la finale du jour. Votre dernière partie ici est inachevée.',
  },

  shuffling: 'Recherche d’une donne gagnable…',
  thinking: 'Réflexion…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Ensuite, ${thatCard(card, which)} peut suivre.`,
    frees: (card, which) => `Le but est de libérer ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `Le but est de sortir ${thatCard(card, which)} de la défausse.`,
    builds: (card) => `Cela met ${theCard(card)} en suite.`,
    'joins-suit': (card) => `Cela met ${theCard(card)} sur sa propre enseigne.`,
    uncovers: (card, which) => `Cela dégage ${thatCard(card, which)}.`,
    'turns-up': (where, isNow) =>
      `${isNow ? 'Cela retourne' : 'Le but est de retourner'} une carte de ${place(where)}.`,
    'empties-pile': (where) => `Cela vide ${place(where)}.`,
    safe: 'C’est sans risque\u00a0: aucune autre carte n’a besoin de celle-ci.',
    saves: 'Piocher recouvrirait cette carte.',
    draws: 'Aucun autre coup ne semble meilleur.',
    hidden: 'Ce coup préserve la victoire.',
  },
  noHint: 'D’ici, aucun coup ne fait avancer la partie.',
  noHintFound: 'Aucune issue n’a été trouvée, mais il peut y en avoir une.',
  verdicts: {
    won: 'Oui, cette partie peut encore être gagnée.',
    lost: 'Non, cette partie ne peut plus être gagnée.',
    unknown: 'Aucune victoire n’a été trouvée, et elle est peu probable. La défaite n’est toutefois pas prouvée.',
  },
  solverPeeks: 'Pour vous aider, le solveur voit les cartes cachées.',
  mistake: (number, played, better) =>
    `La partie a été perdue au coup ${number}\u00a0: ${deed(played)}. ${capital(deed(better))} préserve la victoire.`,
  lastChance: (first, _last, better, played) =>
    `Au coup ${first}, ${deed(better)} préserve la victoire. Aucune n’a été trouvée après le coup joué\u00a0: ${deed(played)}.`,
  lookingBack: 'Le tapis montre les cartes avant ce coup.',
  wentBack: 'D’ici, la partie peut être gagnée.',
  noWayBack: 'Aucune position antérieure n’est connue pour être gagnable.',
  solverFailed: 'Le solveur est en panne et ne peut pas dire si cette partie est gagnable.',
  oldBrowser: 'Ce navigateur est trop ancien pour le jeu. Veuillez le mettre à jour.',

  loading: 'Chargement de vos parties…',
  notSaved: 'Cette partie ne peut pas être enregistrée pour l’instant. Elle dure tant que la page reste ouverte.',
  moveLimit: 'Une partie compte au plus 20\u00a0000 coups. Annulez-en, ou recommencez.',
  newDay: 'Nouveau jour, nouvelle donne.',
  leftOver: 'Voici la donne du jour. Votre dernière partie ici n’est pas terminée.',
  dayWon: (day) => `${day}\u00a0: victoire`,
  daysInARow: (count) => `${counted(count, 'jour')} de suite`,
  movesMade: (count) => counted(count, 'coup'),

  shared: (variant, deal, moves, time) => `J’ai gagné à ${variant} (${deal}) en ${counted(moves, 'coup')} et ${time}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `J’ai résolu un problème de ${variant} (${deal}) en ${counted(moves, 'coup')} et ${time}.`,
  sharedLayout: (variant, moves, time) =>
    `J’ai résolu un problème de ${variant} en ${counted(moves, 'coup')} et ${time}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `J’ai résolu la finale du jour de ${variant} (${day}) en ${counted(moves, 'coup')} et ${time}.`,
  share: {
    title: 'Copier cette partie',
    result: 'Mon résultat',
    deal: 'Cette donne',
    position: 'Cette position',
    puzzle: 'Un problème à partir d’ici, pour un billet',
    replay: 'Une relecture, pour un billet',
    moves: 'Les coups seuls',
    layout: 'Cette position en disposition',
    layoutWithheld:
      'Une disposition montrerait les cartes cachées de cette donne du jour. Copiez plutôt «\u00a0Cette position\u00a0».',
  },
  replay: {
    title: 'Relecture',
    play: 'Lire',
    back: 'Coup précédent',
    next: 'Coup suivant',
    previousComment: 'Commentaire précédent',
    nextComment: 'Commentaire suivant',
  },
  moveOf: (step, steps) => `Coup ${step} sur ${steps}`,

  confirm: {
    title: 'Abandonner la partie\u00a0?',
    text: 'Les coups déjà joués seront perdus.',
    keep: 'Continuer',
    discard: 'Abandonner',
  },
  deal: {
    title: 'Choisir un jeu',
    daily: 'Donne du jour',
    present: 'Cette donne, à transmettre',
    copy: 'Copier',
    copied: 'Copié.',
    copyFailed: 'Le texte est sélectionné. Copiez-le avec votre navigateur.',
    other: 'Jouer un code, un lien ou une disposition',
    play: 'Distribuer',
    tooLong: 'Un code compte 256 caractères au plus.',
    caveat: 'Un code donne à tous les mêmes cartes. Un code inventé n’est pas toujours gagnable.',
    more: 'Autres jeux',
    calendar: 'Jours précédents',
    own: 'La partie de cette page',
    lost: 'Perdue',
    unfinished: 'Parties en cours',
    badLink: 'Ce lien ne désigne aucune donne jouable ici. Il est peut-être tronqué.',
    badLayout: 'Cette disposition ne peut pas être jouée dans ce jeu.',
    notADeal: 'Ce texte n’est ni un code, ni un lien, ni une disposition. Un code est un simple texte sur une ligne.',
  },
  settings: {
    theme: 'Thème',
    fourColours: 'Jeu à quatre couleurs',
    sound: 'Son',
    autoFoundation: 'Monter les cartes quand c’est sans risque',
    oneTap: 'Un toucher joue la carte',
    dimCards: 'Estomper les cartes bloquées',
    stockOnRight: 'Pioche à droite',
    hideClock: 'Masquer le chronomètre',
    hints: 'Indices',
    deals: 'Prochaine donne',
  },
  oneTap: { touch: 'Au doigt', always: 'Toujours', never: 'Jamais' },
  hints: { winning: 'Mènent à la victoire', fair: 'Ne trichent jamais' },
  deals: { winnable: 'Gagnable', easy: 'Facile', medium: 'Moyenne', hard: 'Difficile', any: 'Au hasard' },
  themes: { auto: 'Automatique', felt: 'Tapis vert', light: 'Clair', dark: 'Sombre' },
  statistics: {
    title: 'Statistiques',
    played: 'Jouées',
    won: 'Gagnées',
    streak: 'Série',
    bestStreak: 'Meilleure série',
    bestTimeMs: 'Meilleur temps',
    fewestMoves: 'Moins de coups',
    reset: 'Remettre à zéro',
    keep: 'Les garder',
    confirmReset: 'Oui, tout effacer',
    backUp: 'Sauvegarder',
    restore: 'Restaurer',
    restored: 'La sauvegarde est restaurée, en plus de tout ce que vous aviez.',
    notASave: 'Ce fichier n’est pas une sauvegarde de ce jeu, ou il est abîmé. Rien n’a changé.',
    tooLarge: 'Ce fichier dépasse 1 Mo, ce n’est donc pas une sauvegarde de ce jeu. Rien n’a changé.',
    newerSave: 'Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a changé.',
    fleeting: 'Elles durent jusqu’à ce que vous quittiez la page.',
    winRate: 'Réussite',
    dailyStreak: 'Jours de suite',
    resetText: 'Les statistiques de tous les jeux seront effacées, ainsi que les jours gagnés.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Montez les ${decks * 52} cartes sur les ${decks * 4} fondations. Chacune va de l’as au roi dans une même enseigne, et ne rend aucune carte.`,
    `Sur les colonnes, descendez d’une valeur, ${BUILDS[builds]}. Rien ne se pose sur un as.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Déplacez une carte à la fois, prise sur une colonne ou sur la défausse.'
        : `Déplacez une carte du dessus, ou d’un bloc une suite ${runs === 'same-suit' ? 'de la même enseigne' : 'ainsi formée'}.`,
      faceDownRows && 'Une carte cachée se retourne dès qu’elle est découverte.',
    ),
    emptyPileTakes === 'any'
      ? `Une colonne vide accepte toute carte${runs === 'none' ? '' : ' ou suite'}.`
      : 'Une colonne vide n’accepte que la carte de la défausse.',
    ...(forcedAces ? ['Les as montent tout seuls.'] : []),
    'Piochez quand vous voulez. La pioche ne passe qu’une fois.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Montez chaque enseigne de l’as au roi.',
      `Sur les colonnes, descendez ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Une colonne vide n’accepte que la carte de la défausse.'
        : builds === 'any-suit' && 'La pioche ne passe qu’une fois.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} colonnes de ${rows}`,
      decks === 1 && 'un jeu',
      SHORT_BUILDS[builds],
      runsMove && 'suites d’un bloc',
      faceDownRows && 'cartes cachées',
      emptyPileTakes === 'waste' && 'vides par la défausse',
    ),
  howToPlay:
    'Faites glisser une carte, ou touchez-la puis touchez sa nouvelle place. Touchez-la deux fois pour la monter sur une fondation.',
  howToTap:
    'Au doigt, un seul toucher joue la carte si sa place est évidente. Un double clic ou un clic droit font de même.',
  howToCarry:
    'Si les colonnes vides permettent de transporter une suite carte par carte, vous pouvez la déplacer d’un bloc.',
  tools: 'Boutons',
  keys: {
    title: 'Touches',
    enter: 'Entrée',
    escape: 'Échap',
    walk: 'Choisir une pile',
    act: 'Prendre, ou jouer ici',
    run: 'Tenir plus ou moins de la suite',
    drop: 'Reposer',
    draw: 'Piocher',
    up: 'Monter sur une fondation',
    undo: 'Annuler',
    redo: 'Rétablir',
    hint: 'Indice',
    pile: 'Lire la pile',
    moves: 'Lire les coups permis',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Jouer cette réussite sur le site',
    puzzle: 'Résoudre ce problème de réussite sur le site',
    replay: 'Voir cette réussite sur le site',
  },
  needsScripts: 'Les cartes ont besoin de JavaScript.',
  commentAt: 'Coup {number}\u00a0:',
  description: 'Une réussite, un problème ou une partie commentée.',
  titles: {
    game: 'Réussite',
    daily: 'Réussite du jour',
    endgame: 'Finale de réussite du jour',
    puzzle: 'Problème de réussite',
    walkthrough: 'Réussite commentée',
    diagram: 'Diagramme de réussite',
  },
  purposes: {
    game: 'Les lecteurs jouent une partie entière.',
    daily: 'Tous reçoivent la même donne, nouvelle chaque jour.',
    endgame: 'Un court problème, nouveau chaque jour.',
    puzzle: 'Jouez dans l’aperçu. Les lecteurs continuent depuis la position affichée.',
    walkthrough: 'Jouez dans l’aperçu et commentez des positions. Les lecteurs suivent votre partie coup par coup.',
    diagram: 'Jouez dans l’aperçu. Les lecteurs voient la position affichée.',
  },
  board: 'Plateau',
  kind: 'Afficher comme',
  seed: 'Code',
  seedHelp: 'Tout texte désigne une donne.',
  freshSeedHelp: 'Tout texte désigne une donne. Laissez vide, et chaque lecteur en reçoit une nouvelle.',
  anotherDeal: 'Autre donne',
  anEndgame: 'Une finale',
  paste: 'Coller un lien, une balise ou une disposition',
  pasteHelp: 'Tels que le jeu les copie, dans «\u00a0Copier cette partie\u00a0».',
  notAGame: 'Ce n’est ni un lien vers une partie, ni une balise, ni une disposition.',

  toStart: 'Au début',
  toEnd: 'À la fin',
  moveOf: 'Coup {number} sur {total}',
  comment: 'Commentaire sur cette position',
  commented: 'Commentaires aux coups\u00a0:',
  cut: 'Supprimer les coups suivants',
  verdicts: {
    asking: 'Recherche d’une victoire…',
    winnable: 'Cette position est gagnable.',
    lost: 'Cette position n’est pas gagnable.',
    unknown: 'Aucune victoire n’a été trouvée depuis cette position.',
    won: 'La partie est gagnée.',
  },
  question: {
    titles: {
      move: 'Continuer à partir d’ici\u00a0?',
      trial: 'Utiliser la partie que vous venez de jouer\u00a0?',
      choice: 'Faire ce changement\u00a0?',
    },
    text: 'Cela supprime un peu de votre travail\u00a0:',
    moves: 'Coups\u00a0: {number}',
    comments: 'Commentaires\u00a0: {number}',
    layout: 'La disposition',
    unread: 'La notation inachevée',
    keep: 'Garder mon travail',
    drop: 'Supprimer',
  },

  victory: 'Après une victoire',
  resultText: 'Texte du panneau de victoire',
  resultLink: 'Adresse vers laquelle le texte renvoie',

  options: 'Options',
  step: 'Coups joués au départ',
  stepHelp: 'Un nombre, ou end.',
  deals: 'Nouvelles donnes',
  language: 'Langue',
  siteLanguage: 'Celle du site',
  sounds: { off: 'Coupé au départ', on: 'Activé au départ', muted: 'Jamais' },
  links: 'Les résultats partagés renvoient à cette page',
  linkAddress: 'Adresse des liens',
  linkAddressHelp: 'Laissez vide pour celle de cet article.',
  controls: 'Ce qui est proposé au joueur',
  variants: 'Ne proposer que ces jeux',

  notation: 'Notation',
  layout: 'Disposition',
  movesHelp: 'Écrivez les commentaires entre accolades\u00a0: d {Une bonne carte.} w-3',
  unread: 'Le texte sous « {field} » contient une erreur. Il est conservé, mais n’est pas publié.',
  solved:
    'Ce problème est résolu, les lecteurs commencent donc avant votre premier coup. Reculez pour leur donner une autre position.',
  loadFailed: 'Le script du jeu n’a pas pu être chargé\u00a0:',
};

registerLocale('fr', messages);

export default messages;
