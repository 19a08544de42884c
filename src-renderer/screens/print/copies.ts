/** How many of each card to print. */
export interface Copies {
  each: number;
  /** The cards that have a number of their own, by id. */
  own: Record<string, number>;
}

export const ONE_OF_EACH: Copies = { each: 1, own: {} };

export const copiesOf = ({ each, own }: Copies, cardId: string): number => own[cardId] ?? each;
