import { usersLocale } from '../base/locale';

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

/** What a file can be read as. `users` matches the language and script of those whose programs save in it. */
export const ENCODINGS = [
  { id: 'windows-1252', label: 'Western European' },
  { id: 'windows-1250', label: 'Central European', users: /^(bs|cs|hr|hu|pl|ro|sk|sl|sq|sr)-Latn/ },
  { id: 'windows-1251', label: 'Cyrillic', users: /Cyrl/ },
  { id: 'windows-1253', label: 'Greek', users: /Grek/ },
  { id: 'windows-1254', label: 'Turkish', users: /^(az|tr)-/ },
  { id: 'windows-1255', label: 'Hebrew', users: /Hebr/ },
  { id: 'windows-1256', label: 'Arabic', users: /Arab/ },
  { id: 'windows-1257', label: 'Baltic', users: /^(et|lt|lv)-/ },
  { id: 'windows-1258', label: 'Vietnamese', users: /^vi-/ },
  { id: 'windows-874', label: 'Thai', users: /Thai/ },
  { id: 'cp932', label: 'Japanese', users: /Jpan/ },
  { id: 'cp949', label: 'Korean', users: /Kore/ },
  { id: 'gb18030', label: 'Simplified Chinese', users: /Hans/ },
  { id: 'big5', label: 'Traditional Chinese', users: /Hant/ },
  { id: 'macintosh', label: 'Old Mac' },
  { id: 'cp850', label: 'DOS' },
  { id: 'utf-8', label: 'Unicode' },
];

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** The same few words of a file, as one encoding gives them. */
interface Reading {
  id: string;
  label: string;
  sample: string;
}

/** How a file that is not Unicode was read, and how else it could be. */
export interface Assumption extends Reading {
  others: Reading[];
}

export interface Decoding {
  /** The id of the encoding for a file that is not Unicode. Without it, that of the user's language is assumed. */
  encoding?: string;
  onAssumed?: (assumption: Assumption) => void;
}

export function encodingOf(locale: string): string {
  const { baseName } = new Intl.Locale(locale).maximize();
  return (ENCODINGS.find(({ users }) => users?.test(baseName)) ?? ENCODINGS[0]!).id;
}

/** A file's text, without its byte-order mark. */
export async function decodeText(content: Content, { encoding, onAssumed }: Decoding = {}): Promise<string> {
  if (typeof content === 'string') return content;
  const [{ chardet }, { decode }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const page = encoding ?? encodingOf(usersLocale());
  // Plain letters at the start tell nothing, and `BMP-2,4` would be taken for a picture. UTF-16 comes in pairs.
  const first = content.findIndex((byte) => byte === 0 || byte > 0x7f);
  const telling = content.subarray(first < 0 ? content.length : first - (first % 2));
  // Left free, a detector misjudges short files. It names nothing for what is not text. Plain ASCII is read
  // by the code page, since text that is decoded as UTF-8 takes twice the memory.
  const found =
    chardet.detect(telling, {
      includeEncodings: [...UNICODE, page],
      noMatchEncoding: page,
      emptyInputEncoding: page,
    }).encoding ?? page;
  const text = decode(content, found);
  const unicode = /^utf/i.test(found);
  if (unicode ? /8/.test(found) && text.includes('\ufffd') : /\P{ASCII}/u.test(text)) {
    const words = telltale(content);
    const readings = ENCODINGS.map(({ id, label }) => ({ id, label, sample: decode(words, id).trim() }));
    const used = readings.find(({ id }) => id === (unicode ? 'utf-8' : page))!;
    onAssumed?.({ ...used, others: readings.filter((other) => other !== used) });
  }
  return text;
}

/** Words that depend on the encoding: a name if one comes soon, since `£10` tells less. */
function telltale(bytes: Uint8Array): Uint8Array {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 30);
  const phrases = [
    ...String.fromCharCode(...bytes.subarray(from, from + 5000)).matchAll(/[^\t\r\n",;|<>=]+/g),
  ].filter(([phrase]) => /[\x80-\xff]/.test(phrase));
  const best = phrases.find(([phrase]) => /[a-z\x80-\xff]{3}/i.test(phrase)) ?? phrases[0]!;
  const start = from + best.index + Math.max(0, best[0].search(/[\x80-\xff]/) - 30);
  return bytes.subarray(start, Math.min(start + 40, from + best.index + best[0].length));
}
