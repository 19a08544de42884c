import type { Change, Condition, Repeat, StoredModifier } from '../files/catalogue';

/** Where a modifier goes from its scope, when that is not just its own entry. */
interface Reach {
  self: boolean;
  entries: boolean;
  forces: boolean;
  recursive: boolean;
  group: boolean;
  associations: boolean;
  /** Only what matches one of these, if there are any. */
  ids: string[];
  /** Empty for the selection itself, or else `rules`, `profiles`, or `profiles.` and a type's name in lower case. */
  info: string;
}

/** A change, with the conditions and repeats of all the groups that it was in. */
export interface Modifier extends Change {
  when: Condition[];
  /** The repeats of one level add up, and the levels multiply. */
  repeats: Repeat[][];
  stage: number;
  reach?: Reach;
}

/** New Recruit applies modifiers in these stages, and data relies on it. */
const STAGES = new Map(
  [
    'set add remove set-primary unset-primary',
    'append prepend',
    'increment decrement multiply divide modulo power exponent triangular',
    'floor ceil',
    'cumulative-add cumulative-multiply cumulative-power replace',
  ].flatMap((types, stage) => types.split(' ').map((type) => [type, stage] as const)),
);

export const UNKNOWN_STAGE = -1;

const STEPS = ['self', 'entries', 'forces', 'recursive', 'group', 'associations'];

function reachOf(affects: string): Reach {
  const [, path = '', info = ''] = /^(.*?)(?:(?:^|\.)(rules|profiles(?:\..*)?))?$/s.exec(affects)!;
  const steps = path.split('.').filter(Boolean);
  const has = (step: string): boolean => steps.includes(step);
  return {
    self: has('self') || !['entries', 'forces', 'group', 'associations'].some(has),
    entries: has('entries'),
    forces: has('forces'),
    recursive: has('recursive'),
    group: has('group'),
    associations: has('associations'),
    ids: steps.filter((step) => !STEPS.includes(step)),
    info: info.toLowerCase(),
  };
}

export function flattened(
  stored: readonly StoredModifier[],
  outerWhen: Condition[] = [],
  outerRepeats: Repeat[][] = [],
): Modifier[] {
  return stored.flatMap((one) => {
    const when = one.when ? [...outerWhen, ...one.when] : outerWhen;
    const repeats = one.repeats ? [...outerRepeats, one.repeats] : outerRepeats;
    if ('members' in one) return flattened(one.members, when, repeats);
    const { type, field, value, arg, join, position, skipIfPresent, scope, affects } = one;
    const reach = affects || (scope && scope !== 'self') ? reachOf(affects ?? '') : undefined;
    const stage = STAGES.get(type) ?? UNKNOWN_STAGE;
    // Spelled out, so that all modifiers have one shape, which is much quicker to read.
    return {
      type,
      field,
      value,
      arg,
      join,
      position,
      skipIfPresent,
      scope,
      affects,
      when,
      repeats,
      stage,
      reach,
    };
  });
}
