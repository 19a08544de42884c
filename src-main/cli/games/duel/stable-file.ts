import { didYouMean } from '#shared/base/did-you-mean';
import { withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { quote, some, squash } from '#shared/base/words';
import type { DuelStats } from '#shared/games/duel/combatant';
import { duel } from '#shared/games/duel/duel';
import { checkOptions, type DuelOptions } from '#shared/games/duel/options';
import type { Duellist } from '#shared/games/duel/solver/pairings';
import type { Cli } from '../../conventions';
import { fromFile } from '../../files';

export interface StableFile {
  /** The combatants that were named, or all of the file's. */
  combatants: Duellist[];
  options: DuelOptions;
}

/** Reads a table of duel combatants under the `--rule` values, and warns of whatever is outside the rules. */
export async function readStable(file: string, names: string[], cli: Cli): Promise<StableFile> {
  const options = withInitials(duel.options, cli.rules(duel.options)) as DuelOptions;
  const { readProfiles } = await import('#shared/app/read-import');
  return fromFile(file, cli, async (bytes, decoding) => {
    const { profiles, warnings } = await readProfiles(bytes, { ...decoding, rules: duel, options });
    const all = profiles.map(({ name, stats }) => ({ name, stats: stats as DuelStats }));
    const combatants = names.length > 0 ? names.map((name) => called(name, all)) : all;

    warnings.push(...checkOptions(options).map(({ text }) => text));
    for (const { name, stats } of new Set(combatants)) {
      const faults = duel.profile.assess(stats, options).warnings.filter(({ level }) => level === 'illegal');
      warnings.push(...faults.map(({ text }) => `${name}: ${text}`));
    }
    for (const warning of warnings) cli.warn(`warning: ${warning}`);
    return { combatants, options };
  });
}

/** Case, accents and punctuation matter only where they tell two names apart. */
function called(name: string, all: Duellist[]): Duellist {
  const exact = all.filter((combatant) => combatant.name === name);
  // Names of nothing but punctuation or emoji would all be alike.
  const loose = squash(name) ? all.filter((combatant) => squash(combatant.name) === squash(name)) : [];
  const found = exact.length > 0 ? exact : loose;
  if (found.length === 1) return found[0]!;
  if (found.length > 1) {
    throw new InputError(
      `${found.length} combatants are called ${quote(name)}. Give each a name of its own.`,
    );
  }
  const names = all.map((combatant) => combatant.name);
  const help = didYouMean(name, names) || ` There are: ${some(names, 40)}.`;
  throw new InputError(`There is no combatant called ${quote(name)}.${help}`);
}
