import type { OnProgress, Sheet } from '../../files/sheets/sheet';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { signAfter } from '../show';
import { stagesInUse, type Totals } from '../stages';
import { planCollection, withNothingLeftOut } from './plan';
import type { Plan, PlannedStage, TablePlan } from './plan-types';
import {
  listConflicts,
  listPartners,
  listRows,
  type ConflictList,
  type Outcome,
  type Partners,
  type RowLists,
} from './preview-rows';
import { stageKey } from './stage-book';
import { checkPlan, importCollection, type CollectionImport, type MergeChoices } from './to-change';
import type { Wishes } from './wishes';

export interface StagePreview extends PlannedStage {
  figures: number;
  /** The library has it already, so a change to `painted` reaches entries outside the sheet. */
  inUse: boolean;
}

/** What an import would do. It is small however large the sheet, so a worker can send one after every choice. */
export interface Preview extends Pick<Plan, 'questions' | 'warnings'> {
  tables: Omit<TablePlan, 'skipped'>[];
  stages: StagePreview[];
  totals: Totals & { price: number };
  currency: string;
  rows: RowLists;
  conflicts: ConflictList;
  /** The entries that a row could be paired with by hand, while one is being picked. */
  partners: Partners | null;
  /** Whether the library has any entry to pair a row with. */
  pairable: boolean;
  /** How many rows could update an entry, and whether they do. */
  matchable: number;
  matching: boolean;
  /** False if the library is already as the sheet would leave it. */
  changes: boolean;
}

export interface Previewer {
  preview(wishes: Wishes, onProgress?: OnProgress): Preview;
  /** Throws an `InputError` if a question is open, or there is nothing to import. */
  change(wishes: Wishes): Change;
}

/** Sets sheets against records that will not change. Whatever a new wish leaves alone is not worked out again. */
export function createPreviewer(sheets: Sheet[], name: string, records: Records, stamps: Stamps): Previewer {
  const inUse = stagesInUse(records);
  const [keptPlan, keptWhole, keptOutcome] = [keepLast<Plan>(), keepLast<Plan>(), keepLast<Outcome>()];

  function outcomeOf(wishes: Wishes, onProgress?: OnProgress): Outcome {
    const { choices, match, pairs, chosen, prefer, revived, binMissing } = wishes;
    return keptOutcome([choices, match, pairs, chosen, prefer, revived, binMissing], () => {
      const plan = keptPlan(choices, () => planCollection(sheets, { choices, stages: inUse, onProgress }));
      if (plan.drafts.length === 0) return { plan, matching: false, matchable: 0, result: null };
      const all = withNothingLeftOut(choices);
      const whole = all
        ? keptWhole(all, () => planCollection(sheets, { choices: all, stages: inUse }))
        : undefined;
      const answered = { ...plan, questions: [] };
      const merge = (others: MergeChoices): CollectionImport =>
        importCollection(answered, name, records, stamps, {
          match,
          pairs,
          chosen,
          prefer,
          revived,
          whole,
          ...others,
        });
      const matched = ({ rows, added }: CollectionImport): number => rows.length - added.length;
      let result = merge({ binMissing });
      const matching = matched(result) > 0 || (match !== false && Object.keys(pairs ?? {}).length > 0);
      // Beside another sheet, the whole collection is missing, and nobody means to bin that.
      if (binMissing && !matching) result = merge({});
      const matchable = matched(matching || inUse.length === 0 ? result : merge({ match: true }));
      return { plan, matching, matchable, result };
    });
  }

  return {
    preview(wishes, onProgress) {
      const outcome = outcomeOf(wishes, onProgress);
      const { plan, matching, matchable, result } = outcome;
      const owned = plan.drafts.filter(({ ownership }) => ownership === 'owned');
      const currency = signAfter(records, plan.currency);
      const stages = plan.stages.map((stage) => ({
        ...stage,
        figures: owned.reduce((sum, { counts }) => sum + (counts[stage.id] ?? 0), 0),
        inUse: inUse.some(({ name }) => stageKey(name) === stageKey(stage.name)),
      }));
      const foreign = plan.currency && plan.currency.toUpperCase() !== currency.toUpperCase();
      return {
        // eslint-disable-next-line @typescript-eslint/no-unused-vars -- these are in `rows`, a few at a time
        tables: plan.tables.map(({ skipped, ...table }) => table),
        stages,
        totals: { ...plan.totals, price: owned.reduce((sum, { price = 0 }) => sum + price, 0) },
        currency,
        questions: plan.questions,
        warnings: [
          ...(foreign
            ? [`Its prices are in ${plan.currency} and yours in ${currency}. They are not converted.`]
            : []),
          ...(result?.warnings ?? []),
          ...plan.warnings,
        ],
        rows: listRows(outcome, wishes.search, currency),
        conflicts: listConflicts(outcome, wishes.search),
        partners: listPartners(outcome, wishes, records.all('entry'), currency),
        pairable: records.all('entry').length > 0,
        matchable,
        matching,
        changes: result !== null && result.change.put.some(({ kind }) => kind !== 'sheetMemory'),
      };
    },
    change(wishes) {
      const { plan, result } = outcomeOf(wishes);
      checkPlan(plan);
      return result!.change;
    },
  };
}

function keepLast<Value>(): (inputs: unknown, work: () => Value) => Value {
  let last: { key: string; value: Value } | undefined;
  return (inputs, work) => {
    const key = JSON.stringify(inputs);
    if (last?.key !== key) last = { key, value: work() };
    return last.value;
  };
}
