import { InputError } from '../../../base/input-error';
import { some } from '../../../base/words';
import { isArchive, openArchive, unpack, type Archive } from '../../../files/archive';
import { decodeText, type Content, type Decoding } from '../../../files/encoding';
import { checkSize, LIMITS, REMEDIES } from '../../../files/limits';
import { parseJson, unwrapped } from '../../../files/own-file';
import { xmlTree } from '../../../files/xml';

/** A roster or any part of one, in the shape of New Recruit's JSON. Nothing about its values is known yet. */
export type Node = Record<string, unknown>;

export interface RosterDocument {
  root: Node;
  /** The ending that suits the file. */
  ending: 'ros' | 'rosz' | 'json';
}

export const EXPORT_AGAIN = 'Export it again from BattleScribe or New Recruit.';
const USE_A_ROSTER = 'Build a list in BattleScribe or New Recruit, and import its .ros, .rosz or .json file.';
const USE_THE_FILE = 'Save the list as .ros, .rosz or .json, and import that.';

/** What is mistaken for a roster, by its outermost element or key. */
const OTHERS = new Map([
  ['catalogue', "a catalogue (.cat), which lists a faction's choices"],
  ['gameSystem', "a game system (.gst), which lists a game's rules"],
  ['dataIndex', 'an index of catalogues (.bsi)'],
]);
const OTHER_ENDINGS = { cat: 'catalogue', gst: 'gameSystem' };

function refuseOther(root = ''): void {
  if (OTHERS.has(root)) throw new InputError(`It is ${OTHERS.get(root)}, and not a roster. ${USE_A_ROSTER}`);
}

/** The start of a file as ASCII, so that a long one of another kind is never decoded. */
function openingOf(content: Content): string {
  const start = content.slice(0, 4000);
  const text = typeof start === 'string' ? start : String.fromCharCode(...start);
  return text.replaceAll('\0', '').replace(/^[\sï»¿þÿ]+/, '');
}

function syntaxOf(content: Content): 'xml' | 'json' | null {
  const opening = openingOf(content);
  const element = /^<(?:[\w-]+:)?(\w+)/.exec(
    opening.replace(/<\?.*?\?>|<!--.*?-->|<!doctype[^>]*>/gis, '').trim(),
  );
  const key = /^\{\s*"(\w+)"\s*:\s*\{/.exec(opening);
  refuseOther((element ?? key)?.[1]);
  if (element?.[1] === 'roster') return 'xml';
  if (/(^|\n)\s*\{[^]*"roster"\s*:\s*\{/.test(opening)) return 'json';
  if (element?.[1] === 'html' && /battlescribe/i.test(opening)) {
    throw new InputError(`It is a roster saved as a web page, which cannot be read back. ${USE_THE_FILE}`);
  }
  return null;
}

const LISTS = new Set(
  'forces catalogueLinks selections categories profiles characteristics rules costs costLimits tags associations'.split(
    ' ',
  ),
);

async function documentIn(content: Content, decoding?: Decoding): Promise<RosterDocument | null> {
  const syntax = syntaxOf(content);
  if (!syntax) return null;
  checkSize(content.length, LIMITS.rosterBytes, 'MB of roster', REMEDIES.smaller);
  const text = await decodeText(content, decoding);
  if (syntax === 'xml') {
    const tree = await xmlTree(text, {
      isList: (name) => LISTS.has(name),
      what: 'a roster',
      remedy: EXPORT_AGAIN,
    });
    return { root: tree.roster as Node, ending: 'ros' };
  }
  const { roster } = parseJson(unwrapped(text), 'a roster', EXPORT_AGAIN);
  return roster ? { root: roster as Node, ending: 'json' } : null;
}

/** The one member of a zip that may be a roster. Its name need not say so, if it is alone. */
function memberOf({ sizes }: Archive): string | undefined {
  const paths = [...sizes.keys()].filter(
    (path) => !/(^|\/)(\.|__MACOSX\/)/.test(path) || /^\.ros$/i.test(path),
  );
  const ending = (pattern: string): string[] =>
    paths.filter((path) => new RegExp(`\\.${pattern}$`, 'i').test(path));
  const rosters = ending('rosz?');
  if (rosters.length > 1 || /z$/i.test(rosters[0] ?? '')) {
    throw new InputError(`It is a zip file of rosters (${some(rosters, 3)}). Unpack it, and import each.`);
  }
  if (rosters[0]) return rosters[0];
  for (const [letters, root] of Object.entries(OTHER_ENDINGS))
    if (ending(`${letters}z?`)[0]) refuseOther(root);
  return paths.length === 1 ? paths[0] : undefined;
}

/** The tree of a roster, whatever its file is called. It gives null for a file that has nothing to do with rosters. */
export async function readDocument(content: Content, decoding?: Decoding): Promise<RosterDocument | null> {
  if (typeof content === 'string' || !isArchive(content)) return documentIn(content, decoding);
  checkSize(content.length);
  const archive = await openArchive(content, LIMITS.rosterBytes, REMEDIES.smaller);
  const path = memberOf(archive);
  if (path === undefined) return null;
  const document = await documentIn(await unpack(archive, path), decoding);
  if (!document && /\.ros$/i.test(path)) {
    throw new InputError(`It is a zipped roster, but what is in it is empty or no roster. ${EXPORT_AGAIN}`);
  }
  return document && { ...document, ending: 'rosz' };
}
