// A backslash makes a mark part of a name, as in Markdown. While a line is read, a noncharacter stands in for the mark.

const MARKS = '\\,:()[]|*_#+-.<>“”•◦~&=!`/ ';
const FIRST = 0xfdd0;

export const hidden = (text: string): string =>
  text
    .replace(/[\ufdd0-\ufdef]/g, '')
    .replace(/\\(.)/g, (both, mark: string) =>
      MARKS.includes(mark) ? String.fromCharCode(FIRST + MARKS.indexOf(mark)) : both,
    );

export const revealed = (text: string): string =>
  text.replace(/[\ufdd0-\ufdef]/g, (standIn) => MARKS[standIn.charCodeAt(0) - FIRST] ?? '');

/** The stretches between the marks that are in no brackets. `open` is how many brackets were never closed. */
export function outsideBrackets(text: string, mark: string): { pieces: string[]; open: number } {
  const pieces: string[] = [];
  let [open, from] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if ('(['.includes(text[at]!)) open++;
    else if (')]'.includes(text[at]!)) open = Math.max(0, open - 1);
    else if (open === 0 && text.startsWith(mark, at)) {
      pieces.push(text.slice(from, at));
      from = at + mark.length;
    }
  }
  return { pieces: [...pieces, text.slice(from)], open };
}

export const itemsIn = (text: string): string[] =>
  outsideBrackets(text, ', ').pieces.flatMap((piece) => piece.trim() || []);

/** What is before the first colon, and what is after it if there is one. */
export function atColon(text: string): [string, string | undefined] {
  const [label, ...rest] = outsideBrackets(text, ':').pieces;
  return [label!.trim(), rest.length > 0 ? rest.join(':').trim() : undefined];
}
