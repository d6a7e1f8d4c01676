// All that there is to set. Change it here, then upload the kit.
window.solitaireSettings = {
  // Any attribute of <napoleon-solitaire>.
  attributes: {
    // The game that opens: one of those listed below.
    variant: 'little-napoleon',
    // The games that the player may choose, between commas. Empty: all.
    variants: '',
    // winnable, easy, medium, hard or any. The player may choose another.
    deals: 'winnable',
    // winning, or fair for hints that never use the hidden cards.
    hints: 'winning',
    // felt, light, dark or auto.
    theme: 'felt',
    sound: true,
    // Once you have published the game, another key would hide the players' saves.
    'storage-key': 'napoleon-solitaire',
  },
  // en, de, es, fr or ja. Empty: the language of the player's browser.
  language: '',
  // On Poki and CrazyGames: whether to ask for an advert before a new deal and after a restart.
  adverts: true,
};

// The games:
// {{games}}
