import { fold } from '../../../base/words';
import { sortOf } from './profile-sorts';
import { flatten, type RosterProfile, type Selection } from './tree';

/** A selection that is taken to stand for miniatures. */
export interface Figure {
  selection: Selection;
  /** The group that holds its stat line, where that is not the whole unit. */
  group: Selection | undefined;
  /** Whether its number is in its name, as in "20 Spearmen". */
  sized: boolean;
  name: string;
  count: number;
  line: RosterProfile | undefined;
}

/** "20 Spearmen", but neither "2. Second choice" nor "25 pdr". */
const SIZE = /^(\d{1,3}) ?[x×]? (?!(?:mm|cm|inch|in|pdr|pounders?|lb|tons?|points?|pts)\b)(?=\p{L})/iu;

const linesOf = ({ profiles }: Selection): RosterProfile[] =>
  profiles.filter((each) => sortOf(each) === 'figure');
const wordsOf = (name: string): string[] =>
  fold(name)
    .split(' ')
    .map((word) => word.replace(/s$/, ''));

/** The stat line all of whose words are in this name, and of those the one that has most. */
function namesake(name: string, lines: RosterProfile[]): RosterProfile | undefined {
  const words = new Set(wordsOf(name));
  return lines
    .filter((line) => wordsOf(line.name).every((word) => words.has(word)))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

/** "Warden w/ carbine" and "Veteran Wardens" are wardens, and "Warden armour" is not. */
function isNamedFor(name: string, lines: RosterProfile[]): boolean {
  const head = ` ${wordsOf(name.split(/ (?:w\/|with\b|\()/i)[0]!).join(' ')}`;
  return lines.some((line) => head.endsWith(` ${wordsOf(line.name).join(' ')}`));
}

/** `above` are the selections that it is in, the nearest first. */
function figureOf(selection: Selection, above: Selection[], lines: RosterProfile[]): Figure {
  const size = SIZE.exec(selection.name);
  const name = selection.name.slice(size?.[0].length);
  const holder = [selection, ...above].find((each) => linesOf(each).length > 0);
  const near = holder ? linesOf(holder) : flatten(selection).flatMap(linesOf);
  const line =
    namesake(name, near) ?? (holder === selection ? undefined : namesake(name, lines)) ?? near[0] ?? lines[0];
  // Inside a group that has the stat line, a model's own name may be no more than "Warrior".
  const inGroup = holder !== undefined && above.slice(0, -1).includes(holder);
  return {
    selection,
    group: inGroup ? holder : undefined,
    sized: size !== null,
    name: inGroup ? line!.name : name,
    count: selection.number * Number(size?.[1] ?? 1),
    line,
  };
}

const hasModel = (selection: Selection): boolean => flatten(selection).some(({ type }) => type === 'model');

/**
 * A guess at the miniatures of a top-level selection: none for a setting. Mounts are one figure with their riders.
 * Crew are figures beside a single model, such as a gun; in a regiment they are ranks that its own models hold.
 */
export function figuresIn(top: Selection): Figure[] {
  if (top.type === 'force') return [];
  const lines = flatten(top).flatMap(linesOf);
  const models = flatten(top).reduce((sum, each) => sum + (each.type === 'model' ? each.number : 0), 0);

  function isFigure(selection: Selection, parent: Selection): boolean {
    const { type, name, number, selections } = selection;
    if (type === 'mount' || type === 'crew') return false;
    if (linesOf(selection).length > 0) return parent === top || linesOf(parent).length === 0;
    if (selection.profiles.length > 0 || lines.length === 0 || selections.some(isTrooper)) return false;
    const carried = parent !== top && parent.type === 'model';
    if (parent !== top || hasModel(top)) return !carried && isTrooper(selection);
    return namesake(name, lines) !== undefined || (number > 1 && selections.length > 0);
  }

  /** Beside a leader who is typed as a model, or in a group, it takes more to tell a trooper from wargear. */
  function isTrooper({ name, number, selections, profiles }: Selection): boolean {
    if (profiles.length > 0) return false;
    if (isNamedFor(name, lines)) return number > 1 || selections.length > 0 || SIZE.test(name);
    const isArm = (each: Selection): boolean =>
      each.number % number === 0 && each.profiles.some((profile) => sortOf(profile) === 'weapon');
    return models > 0 && number > models && selections.some(isArm);
  }

  function within(selection: Selection, above: Selection[]): Figure[] {
    const itself = (): Figure => figureOf(selection, above, lines);
    if (!selection.selections.some(hasModel)) {
      if (selection.type === 'model' || (above[0] && isFigure(selection, above[0]))) return [itself()];
    }
    const inner = selection.selections.flatMap((child) => within(child, [selection, ...above]));
    const own = linesOf(selection);
    // One with a stat line that nothing inside it uses is a figure itself, such as a tank with its drones.
    const unused = own.length > 0 && !inner.some(({ line }) => own.some(({ name }) => name === line?.name));
    const stands = selection.type === 'model' || (selection === top && !hasModel(top));
    return stands && unused ? [itself(), ...inner] : inner;
  }

  const figures = within(top, []).filter(({ count, selection }) => count > 0 || selection.misnumbered);
  const [alone] = figures;
  if (!alone) {
    const real = flatten(top).some(({ profiles, costs }) => profiles.length > 0 || costs.length > 0);
    return top.type === 'unit' && real ? [figureOf(top, [], lines)] : [];
  }
  if (figures.length > 1 || alone.count > 1) return figures;
  const crew = top.selections.filter((each) => each.type === 'crew' && linesOf(each).length > 0);
  return [alone, ...crew.map((each) => figureOf(each, [top], lines))];
}
