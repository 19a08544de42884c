// The one way that a page is written for other people's browsers: a single file that asks the network for nothing.
import { PAGE_STYLE } from './html-style';

/** Markup that `html` made. No text can pass for it, so whatever a user wrote is always escaped. */
class Html {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}

export type { Html };

/** `false`, null and `undefined` give nothing, so that a part can be written as `shown && html…`. */
export type HtmlPart = Html | string | number | false | null | undefined | readonly HtmlPart[];

function markupOf(part: HtmlPart): string {
  if (part instanceof Html) return part.toString();
  if (part === false || part === null || part === undefined) return '';
  if (typeof part === 'object') return part.map(markupOf).join('');
  return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Escapes all that is put into it, for text or for an attribute in quotes. The template's own indents are dropped. */
export function html(written: TemplateStringsArray, ...parts: HtmlPart[]): Html {
  return new Html(written.map((piece, at) => piece.replace(/\n\s*/g, '\n') + markupOf(parts[at])).join(''));
}

function base64(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let letters = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    letters += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(letters);
}

/** A picture, for the `src` of an `img`. */
export function dataUrl(bytes: Uint8Array, type: `image/${string}`): string {
  return `data:${type};base64,${base64(bytes)}`;
}

export interface HtmlPage {
  title: string;
  body: Html;
  /** Our own CSS, to follow the common look. It is not escaped, and so never holds a user's text. */
  style?: string;
  /** Our own script, likewise. It is the only one that the page may run, and the page must read well without it. */
  script?: string;
}

/** A whole file, in the app's look, light or dark as its reader's system is. */
export async function htmlPage({ title, body, style = '', script }: HtmlPage): Promise<string> {
  // eslint-disable-next-line no-restricted-globals -- A digest is pure: only its random values are barred.
  const digest = script && (await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script)));
  const policy = [
    "default-src 'none'",
    'img-src data:',
    "style-src 'unsafe-inline'",
    ...(digest ? [`script-src 'sha256-${base64(new Uint8Array(digest))}'`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${markupOf(title)}</title>`,
    `<style>${PAGE_STYLE}${style}</style>`,
    `<body>${markupOf(body)}${script ? `<script>${script}</script>` : ''}</body>`,
    '</html>\n',
  ].join('\n');
}
