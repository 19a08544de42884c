import { InputError } from '../base/input-error';
import type { Archive } from './archive';
import { checkSize, LIMITS, REMEDIES, tooMany } from './limits';

/** Told of each element, by its name without a namespace prefix. */
export interface XmlReader {
  open?(name: string, attributes: Record<string, string>): void;
  /** `text` is what came since the last tag. */
  close?(name: string, text: string): void;
  /** How many more bytes have been read. */
  advance?(bytes: number): void;
}

/** A strict parser, to be given text in any pieces. It stops at the first fault, with the error that `explain` makes. */
async function xmlParser(
  reader: XmlReader,
  explain: (fault: string, line: number) => InputError,
): Promise<{ write(text: string): void; close(): void }> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser({ xmlns: false, position: false } as const);
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let [text, depth] = ['', 0];
  parser.on('error', (error) => {
    throw explain(error.message.replace(/\.$/, ''), parser.line);
  });
  parser.on('opentag', (tag) => {
    if (++depth > LIMITS.nesting) throw tooMany('levels of nesting', LIMITS.nesting, REMEDIES.malformed);
    text = '';
    reader.open?.(local(tag.name), tag.attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', (tag) => {
    depth--;
    reader.close?.(local(tag.name), text);
    text = '';
  });
  return parser;
}

type Element = Record<string, unknown>;

interface XmlFormat {
  /** Whether an element only wraps others, whose own names say nothing. */
  isList(name: string, attributes: object): boolean;
  /** What the file is, and what to do if it is damaged. */
  what: string;
  remedy: string;
  mostValues?: number;
}

/** A whole document as objects, under the name of its root. Attributes become properties, and text is `$text`. */
export async function xmlTree(
  xml: string,
  { isList, what, remedy, mostValues = LIMITS.values }: XmlFormat,
): Promise<Element> {
  const top: Element = {};
  const open: (Element | unknown[])[] = [top];
  let [ended, values] = [false, 0];
  const parser = await xmlParser(
    {
      open(name, attributes) {
        if ((values += 1 + Object.keys(attributes).length) > mostValues)
          throw tooMany('values', mostValues, REMEDIES.smaller);
        const [parent, node] = [open.at(-1)!, isList(name, attributes) ? [] : attributes];
        if (Array.isArray(parent)) parent.push(node);
        else parent[name] = node;
        open.push(node);
      },
      close(_, text) {
        const node = open.pop()!;
        if (text && !Array.isArray(node)) node.$text = text;
      },
    },
    (fault, line) => {
      const how = ended ? 'it is cut off before its end' : `it is damaged at line ${line} (${fault})`;
      return new InputError(`It is ${what}, but ${how}. ${remedy}`);
    },
  );
  // Blank lines may not come before the declaration, which says nothing that is needed.
  parser.write(xml.replace(/<\?xml .*?\?>/, ''));
  ended = true;
  parser.close();
  return top;
}

/** Reads a member of an archive as it is unpacked, so that the whole of it is never in memory. */
export async function streamXml(archive: Archive, path: string, reader: XmlReader): Promise<void> {
  // The parser holds a tag or a text until it ends.
  let sinceTag = 0;
  const open: XmlReader['open'] = (name, attributes) => {
    sinceTag = 0;
    reader.open?.(name, attributes);
  };
  // A slice of a string keeps the whole of it alive, and so would keep the file. Joining makes a copy.
  const close: XmlReader['close'] = (name, text) => reader.close?.(name, text && ` ${text}`.slice(1));
  const parser = await xmlParser(
    { open, close },
    (fault) => new InputError(`It is damaged in ${path} (${fault}). Save it again.`),
  );
  const decoder = new TextDecoder();
  await archive.stream(path, (piece) => {
    checkSize((sinceTag += piece.length), LIMITS.xmlPieceBytes, 'MB in one piece of XML', REMEDIES.malformed);
    parser.write(decoder.decode(piece, { stream: true }));
    reader.advance?.(piece.length);
  });
  parser.close();
}
