import { InputError } from '#shared/base/input-error';
import { showNumber } from '#shared/base/locale';
import { quantityOf, TEXT_FIELDS } from '#shared/collection/entry';
import { planCollection, withNothingLeftOut } from '#shared/collection/sheets/plan';
import type { Draft, Plan, Question } from '#shared/collection/sheets/plan-types';
import { ROLE_LABELS } from '#shared/collection/sheets/roles';
import { stageKey } from '#shared/collection/sheets/stage-book';
import { checkPlan, importCollection, type CollectionImport } from '#shared/collection/sheets/to-change';
import { paintedOf, stagesInUse, type Stage } from '#shared/collection/stages';
import type { Sheet } from '#shared/files/sheets/sheet';
import type { Importer, ImportFlags } from './import';
import { checkNamed, choicesFrom, pairsFrom } from './import-choices';
import { undecided } from './import-conflicts';
import { table } from './table';

const answerWith = ({ choice, answers }: Question): string =>
  choice === 'dates'
    ? `Add ${answers.map(({ value }) => `--dates ${value}`).join(' or ')}.`
    : 'Correct it, or add --unclear-quantity N to count each such row as N.';

export function collectionImporter(sheets: Sheet[], name: string, flags: ImportFlags): Importer {
  const choices = choicesFrom(flags, (sofar) => planCollection(sheets, { choices: sofar }));
  const alone = planCollection(sheets, { choices });
  if (alone.questions.length > 0) {
    throw new InputError(
      alone.questions.map((question) => `${question.text} ${answerWith(question)}`).join('\n'),
    );
  }
  checkPlan(alone);
  const named = alone.stages.map((stage) => stage.name);
  for (const stage of [...(flags.painted ?? []), ...(flags.unpainted ?? [])])
    checkNamed('stage', stage, named);

  return (library) => {
    const stages = stagesInUse(library);
    const plan =
      stages.length > 0 && couldDiffer(alone, stages) ? planCollection(sheets, { choices, stages }) : alone;
    const all = stages.length > 0 ? withNothingLeftOut(choices) : null;
    const result = importCollection(plan, name, library, library, {
      match: flags.match && flags.match === 'always',
      // A dry run has no library, and so no entry to pair with.
      pairs: flags.dryRun ? {} : pairsFrom(flags.pair ?? [], plan, library.all('entry')),
      prefer: flags.prefer,
      binMissing: flags.binMissing,
      whole: all ? planCollection(sheets, { choices: all, stages }) : undefined,
    });
    const warnings = [...undecided(result.conflicts), ...result.warnings, ...plan.warnings];
    // Made only if it is printed.
    const rows = { toJSON: () => plan.drafts.map((draft) => rowOf(draft, plan.stages)) };
    return {
      change: result.change,
      json: { kind: 'collection', warnings, ...plan.totals, rows },
      text: () => describe(plan, result, flags),
    };
  };
}

/** Whether the library's stages could change a plan that was made without them. Planning twice is slow. */
function couldDiffer(plan: Plan, stages: readonly Stage[]): boolean {
  const known = new Map(stages.map(({ name, painted }) => [stageKey(name), painted]));
  return plan.stages.some(({ name, painted, sure }) =>
    known.has(stageKey(name)) ? !sure || known.get(stageKey(name)) !== painted : /^(un)?painted$/i.test(name),
  );
}

/** No ids and no line numbers, so that the same collection always gives the same rows. */
function rowOf(draft: Draft, stages: readonly Stage[]): object {
  const { name, ownership, price, bought, tags, fields, counts, moves } = draft;
  const nameOf = (id: string): string => stages.find((stage) => stage.id === id)!.name;
  return {
    name,
    quantity: quantityOf(draft),
    painted: paintedOf(draft, stages),
    ownership,
    stages: Object.fromEntries(Object.entries(counts).map(([id, count]) => [nameOf(id), count])),
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, draft[field]])),
    price,
    bought,
    tags,
    fields,
    moves: moves?.map((move) => ({ ...move, from: move.from && nameOf(move.from), to: nameOf(move.to) })),
  };
}

function describe(
  plan: Plan,
  { added, changed, unchanged, missing }: CollectionImport,
  flags: ImportFlags,
): string {
  const columns = plan.tables
    .filter(({ leftOut }) => !leftOut)
    .map(({ name, columns }) =>
      table([
        [name ? `Column of "${name}"` : 'Column', 'Read as', 'For example'],
        ...columns
          .filter(({ examples }) => examples.length > 0)
          .map(({ heading, role, examples }) => [
            heading,
            ROLE_LABELS[role],
            examples[0]!.replace(/\s+/g, ' ').slice(0, 40),
          ]),
      ]),
    );
  const stages = plan.stages.map(({ id, name, painted }) => [
    name,
    painted ? 'yes' : 'no',
    plan.drafts.reduce(
      (sum, { counts, ownership }) => sum + (ownership === 'owned' ? (counts[id] ?? 0) : 0),
      0,
    ),
  ]);
  const { entries, figures, painted } = plan.totals;
  const [made, owned, done] = [entries, figures, painted].map((count) => showNumber(count));
  const lines = [`Entries: ${made}. Figures owned: ${owned}, of which painted: ${done}.`];
  if (added.length < entries || missing.length > 0) {
    const others = flags.binMissing ? 'moved to the bin' : 'not in this file, and kept';
    lines.push(
      `${added.length} new, ${changed.length} changed, ${unchanged} as they were; ${missing.length} ${others}.`,
    );
  }
  return [...columns, table([['Stage', 'Painted', 'Figures'], ...stages]), lines.join('\n')].join('\n\n');
}
