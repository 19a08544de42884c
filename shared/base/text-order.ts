/** By character codes, and so the same in every locale. Dates and times in ISO form come out oldest first. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
