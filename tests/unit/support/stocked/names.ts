const FORMULAS = ['=cmd|A1!', '+', '@'];
const ALPHABETS = ['אבגדהוזחטיכל', 'بتثجحخسشصضطع'];

/** An element that the app never makes, so one in a page came from a name. */
export const PLANTED = 'blink';

/**
 * Makes names awkward, each in its own way. Most begin as a formula and hold markup, and all end in one right-to-left
 * word, which would draw a number that follows it to its left. Every fourth is that word alone.
 */
export function awkwardNames() {
  let count = 0;
  function word() {
    const letters = ALPHABETS[count % 3 === 0 ? 1 : 0];
    return [...(count + 1728).toString(12)].map((digit) => letters[parseInt(digit, 12)]).join('');
  }
  const marked = (plain: string) => `${FORMULAS[++count % 3]}<${PLANTED}>${plain}&amp; ${word()}`;
  return { marked, name: (plain: string) => (count % 4 === 1 ? (count++, word()) : marked(plain)) };
}
