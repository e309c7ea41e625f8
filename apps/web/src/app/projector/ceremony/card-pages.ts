import { fittingSize } from '../../ui/fit-text';
import { pagesOf, type Page } from '../pages';

export interface WinnerCard {
  name: string;
  caption: string;
}

/** Sizes of type are in the stage's units. A page has one size, so that no winner looks greater than another. */
interface CardPage {
  cards: readonly WinnerCard[];
  columns: number;
  name: number;
  caption: number;
}

/** The part of the stage that is left for cards, and the room between and inside them. */
const [HEIGHT, GAP, PADDING] = [64, 2, 2];
const READABLE_FROM_THE_BACK = 4;

/** As many to a page, up to six, as leave every name readable. */
export function cardPages(cards: readonly WinnerCard[], wide: boolean): CardPage[] {
  const cut = (columns: number, rows: number): CardPage[] =>
    pagesOf([{ title: '', items: cards }], { columns, rows, fewestRows: 1 }).map((page) =>
      sized(page, wide ? 142 : 124),
    );
  const readable = (pages: CardPage[]): boolean => pages.every(({ name }) => name >= READABLE_FROM_THE_BACK);
  return [cut(2, 3), cut(1, 3)].find(readable) ?? cut(1, 2);
}

function sized({ items: cards, columns, rows }: Page<WinnerCard>, stageWidth: number): CardPage {
  const width = (stageWidth + GAP) / columns - GAP - 2 * PADDING - 1;
  const height = (HEIGHT + GAP) / rows - GAP - 2 * PADDING;
  const smallest = (field: keyof WinnerCard, share: number, largest: number): number =>
    Math.min(...cards.map((card) => fittingSize(card[field], { width, height: height * share, largest })));
  const name = smallest('name', cards.some(({ caption }) => caption) ? 0.7 : 1, 18);
  return { cards, columns, name, caption: smallest('caption', 0.3, Math.min(6, Math.max(3, name * 0.6))) };
}
