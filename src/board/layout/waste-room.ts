import { CARD_HEIGHT, COUNT_PX, MIN_RANK_PX, type Arrangement, type WasteRoom } from './measures.js';

/** Foundations that stand below the waste overlap each other, to make room for this many of its cards. */
const WANTED_CARDS = 7;
/** The share of a foundation's height that always shows. */
const LEAST_SHARE = 0.55;

/** The waste's older cards fill the room that the other piles leave: beside it, or else below it. */
export function wasteRoom(
  layout: Arrangement,
  height: number,
  foundations: number,
  isStockOnRight: boolean,
): WasteRoom {
  const { form, width, padding, gap, parting, supply, foundation } = layout;
  const rankSize = Math.max(MIN_RANK_PX, Math.round(Math.min(supply / 4, 20)));
  const whole = foundation * CARD_HEIGHT;
  if (form === 'stacked') {
    const step = Math.round(rankSize * 1.2 + 3.5);
    const cards = Math.max(0, Math.floor((width - 2 * supply - foundations * (foundation + gap) - parting) / step));
    return {
      wasteFan: { cards, x: isStockOnRight ? -step : step, y: 0, rankSize },
      wasteMargin: 0,
      foundationHeight: whole,
    };
  }
  const step = rankSize + 4;
  const upperRows = foundations / 2 - 1;
  const room = height - 2 * padding - supply * CARD_HEIGHT - COUNT_PX - parting - upperRows * gap - whole;
  const foundationHeight = Math.min(
    whole,
    Math.floor(Math.max(whole * LEAST_SHARE, (room - WANTED_CARDS * step) / upperRows)),
  );
  const cards = Math.max(0, Math.floor((room - upperRows * foundationHeight) / step));
  return {
    wasteFan: { cards, x: 0, y: step, rankSize },
    wasteMargin: cards && cards * step + COUNT_PX,
    foundationHeight,
  };
}
