const RIGHT_TO_LEFT = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc`;
export const RIGHT_TO_LEFT_LETTER = new RegExp(`[${RIGHT_TO_LEFT}]`);
/** Right-to-left words, with the spaces and stops between them. */
const PASSAGE = new RegExp(`[${RIGHT_TO_LEFT}]+(?:[^\\p{L}\\p{N}·\u200e]+[${RIGHT_TO_LEFT}]+)*\u200e?`, 'gu');
export const LEFT_TO_RIGHT_MARK = '\u200e';

/** Ends each right-to-left passage with an invisible mark. Without it, "NAME 3 wins" is drawn as "3 NAME wins". */
export function inWordOrder(text: string): string {
  return text.replace(PASSAGE, (passage) =>
    passage.endsWith(LEFT_TO_RIGHT_MARK) ? passage : passage + LEFT_TO_RIGHT_MARK,
  );
}

/** A paragraph takes its direction from its first letter, and ours may begin with a name that is read from the right. */
export function fromLeft(text: string): string {
  return /^\p{Script=Latin}/u.test(text) ? text : LEFT_TO_RIGHT_MARK + text;
}
