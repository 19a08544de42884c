import { extname, parse } from 'node:path';
import type { Command } from 'commander';
import { ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import type { PrintJob } from '#shared/print/job';
import { jobFor } from '#shared/print/printables/index';
import { subjectOf, type Subject } from '#shared/print/subject';
import type { RuleSet, Sample } from '#shared/rules/rule-set';
import { saveFile, zipPictures } from '../print/files';
import type { Held } from '../print/press';
import { addPrintOptions, choicesFrom, type PrintFlags } from './cards-options';
import type { Cli } from './conventions';
import { checkOutput, fromFile } from './files';
import { homeMadeFrom, namedRules, RULE_SET_HELP } from './named-rules';
import { render } from './render';

type CardsFlags = PrintFlags & { output: string; army?: string; ruleSet?: string };

const COLOUR = '#8c2f39';

function subjectOfUnits(
  name: string,
  given: Sample['units'],
  rules: RuleSet,
  colour: string,
  cli: Cli,
): Subject {
  const changed = cli.rules(rules.options);
  const units = given.map(({ name, traits = {}, members }, index) => ({
    id: String(index),
    name: name ?? members[0]!.name,
    traits,
    members: members.map((member, place) => ({
      ...member,
      profileId: place > 0 ? `${index}-${place}` : String(index),
    })),
  }));
  return subjectOf(name, [{ armyId: null, name, colour, traits: {}, units }], {
    ruleSet: rules,
    options: withInitials(rules.options, changed),
    houseRules: Object.keys(changed).length > 0 ? 'house rules' : null,
  });
}

/** A rule set by itself prints its ready-made units. */
function subjectOfRules(rules: RuleSet, colour: string, cli: Cli): Subject {
  const units = rules.army.kit?.length ? rules.army.kit : (rules.samples[0]?.units ?? []);
  return subjectOfUnits(rules.name, units, rules, colour, cli);
}

async function subjectIn(
  file: string,
  rules: RuleSet | undefined,
  colour: string,
  cli: Cli,
): Promise<Subject> {
  const { readImport, readProfiles } = await import('#shared/app/read-import');
  const table = await fromFile(file, cli, async (bytes, decoding) => {
    const read = await readImport(bytes, { ...decoding, rules });
    if (read.kind === 'list') return read.draft;
    if (read.kind === 'ruleSet' && !rules) return read;
    return read.kind === 'roster' || read.kind === 'profiles'
      ? read
      : readProfiles(bytes, { ...decoding, rules });
  });
  if ('definition' in table) return subjectOfRules(homeMadeFrom(table.definition), colour, cli);
  for (const warning of table.warnings) cli.warn(`warning: ${warning}`);
  if ('system' in table) {
    if (rules && !rules.definition)
      throw new InputError(`${file}: It is a roster, which ${rules.name} does not play.`);
    cli.rules([]);
    return (await import('#shared/app/roster-subject')).rosterSubject(table, colour, rules?.definition);
  }
  const units = table.profiles.map((profile) => ({ members: [profile] }));
  return subjectOfUnits(parse(file).name, units, rules ?? ruleSet(table.ruleSet), colour, cli);
}

async function subjectFor(
  file: string | undefined,
  { army, colour, ruleSet: named }: Pick<CardsFlags, 'army' | 'colour' | 'ruleSet'>,
  cli: Cli,
): Promise<Subject> {
  if (army !== undefined && named !== undefined)
    throw new InputError('An army has its own rule set, so leave out --rule-set.');
  const rules = named === undefined ? undefined : await namedRules(named, cli);
  if (file !== undefined && army === undefined) return subjectIn(file, rules, colour ?? COLOUR, cli);
  if (rules) return subjectOfRules(rules, colour ?? COLOUR, cli);
  if (file === undefined && army !== undefined)
    return (await import('./cards-army')).armySubject(army, colour, cli);
  throw new InputError('Name one thing to print: a file, or an army of the library with --army.');
}

async function printed(
  job: PrintJob,
  output: string,
  cli: Cli,
): Promise<Pick<Held, 'progress'> & { bytes: Uint8Array }> {
  const ending = extname(output).toLowerCase();
  const { bytes, pictures, progress } = await render(job, ending === '.pdf' ? 'pdf' : 'png', cli);
  if (ending === '.png' && pictures.length > 1) {
    throw new InputError(
      `${output}: There are ${pictures.length} pictures. Name a .zip, or choose one with --only.`,
    );
  }
  return {
    progress,
    bytes: ending === '.zip' && pictures.length === 1 ? await zipPictures(pictures) : bytes,
  };
}

export function addCards(program: Command, cli: Cli): void {
  const command = program
    .command('cards')
    .description('print roster cards, or other pages, for a table of profiles, a roster or an army')
    .argument('[file]', 'a table of profiles, or a BattleScribe or New Recruit roster')
    .option('--army <name>', 'print this army of the library, with its photos, in place of a file')
    .option(
      '--rule-set <rules>',
      `the file's game, or with no file, print its ready-made units: ${RULE_SET_HELP}`,
    )
    .requiredOption(
      '-o, --output <file>',
      'a .pdf; or a .zip of PNG cards, or one card as a .png; or the army for a phone, as an .html',
    );
  addPrintOptions(command).action(async (file: string | undefined, { output, ...flags }: CardsFlags) => {
    await checkOutput(output, file);
    if (!/\.(pdf|png|zip|html)$/i.test(output))
      throw new InputError(
        `${output}: End its name with .pdf, .png, .zip or .html, which says what to make.`,
      );
    const subject = await subjectFor(file, flags, cli);
    const units = subject.armies.reduce((sum, { force }) => sum + force.units.length, 0);
    if (/\.html$/i.test(output)) {
      if (flags.only || flags.what !== 'cards')
        throw new InputError(`${output}: It holds the whole army, so leave out --only and --what.`);
      const { page, warnings } = await (await import('./cards-phone')).phonePage(subject, cli);
      await saveFile(output, new TextEncoder().encode(page));
      for (const warning of warnings) cli.warn(`warning: ${warning}`);
      return cli.print({ file: output, units, warnings }, () => `Saved ${subject.title} as ${output}.`);
    }
    const { bytes, progress } = await printed(
      jobFor(subject, flags.what, choicesFrom(flags, subject)),
      output,
      cli,
    );
    await saveFile(output, bytes);
    const { pages, cards, warnings } = progress;
    for (const warning of warnings) cli.warn(`warning: ${warning}`);
    const unit = /\.(png|zip)$/i.test(output) ? 'picture' : 'page';
    cli.print(
      { file: output, pages, units, cards, warnings },
      () => `Saved ${pages} ${unit}${pages === 1 ? '' : 's'} as ${output}.`,
    );
  });
}
