import { LIMITS, REMEDIES, tooMany } from './limits';

const [NEWLINE, QUOTE, BACKSLASH, COMMA] = [0x0a, 0x22, 0x5c, 0x2c];
/** `[` and `]`. With `BRACE` set, they are `{` and `}`. */
const [OPEN, CLOSE, BRACE] = [0x5b, 0x5d, 0x20];

/**
 * Refuses JSON that nests too deep or holds too many values, before parsing it could fill the memory: three bytes of
 * `{},` become sixty. It gives how many brackets are left open.
 */
export function checkJson(
  json: string | Uint8Array,
  mostValues: number,
  mostLists = mostValues,
  remedy: string = REMEDIES.smaller,
): number {
  let [depth, values, lists, quoted] = [0, 0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const code = typeof json === 'string' ? json.charCodeAt(at) : json[at]!;
    if (quoted) {
      if (code === BACKSLASH) at++;
      else quoted = code !== QUOTE && code !== NEWLINE;
    } else if (code === QUOTE) quoted = true;
    else if (code === COMMA) {
      if (++values > mostValues) throw tooMany('values', mostValues, remedy);
    } else if ((code & ~BRACE) === OPEN) {
      if (++depth > LIMITS.nesting) throw tooMany('levels of nesting', LIMITS.nesting, REMEDIES.malformed);
      if (++lists > mostLists) throw tooMany('lists and objects', mostLists, remedy);
    } else if ((code & ~BRACE) === CLOSE) depth = Math.max(0, depth - 1);
  }
  return depth;
}
