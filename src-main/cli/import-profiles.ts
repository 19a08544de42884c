import { ruleSet } from '#shared/app/games';
import { importProfiles } from '#shared/armies/tables/army';
import type { ProfileTable } from '#shared/armies/tables/table';
import { counted } from '#shared/base/counted';
import { showValue, withInitials } from '#shared/base/fields';
import type { RuleSet } from '#shared/rules/rule-set';
import type { Cli } from './conventions';
import type { Importer } from './import';
import { table } from './table';

/** Makes an army called `name`. An illegal profile is imported, and flagged. */
export function profilesImporter(
  read: ProfileTable,
  name: string,
  cli: Cli,
  rules: RuleSet = ruleSet(read.ruleSet),
): Importer {
  const options = withInitials(rules.options, cli.rules(rules.options));
  const fields = rules.profile.fields(options);
  const warnings = [...read.warnings];
  const profiles = read.profiles.map(({ name, stats }) => {
    const { cost, budget, warnings: found } = rules.profile.assess(stats, options);
    const faults = found.filter(({ level }) => level === 'illegal');
    warnings.push(...faults.map(({ text }) => `${name}: ${text}`));
    return {
      name,
      legal: faults.length === 0,
      ...stats,
      ...(cost !== null && { cost }),
      ...(budget !== null && { budget }),
    };
  });
  const rows = (): string[][] =>
    profiles.map(({ name, legal, cost, budget }, index) => [
      name,
      ...fields.map((field) => showValue(field, read.profiles[index]!.stats[field.id])),
      [cost, budget].filter((points) => points !== undefined).join(' of '),
      legal ? '' : 'illegal',
    ]);
  const header = ['Name', ...fields.map((field) => field.short ?? field.label), 'Cost', ''];

  return (library) => ({
    change: importProfiles(read, name, library),
    json: { kind: 'profiles', warnings, ruleSet: rules.id, profiles },
    text: () =>
      `${table([header, ...rows()])}\n\n${rules.name}: ${counted(profiles.length, rules.nouns.profile)} in the ${rules.nouns.army[0]} "${name}".`,
  });
}
