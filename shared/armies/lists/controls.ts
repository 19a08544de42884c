// How the builder shows each option of a selection.
import { attachmentsOf } from '../../catalogues/attachments';
import { setCount } from '../../catalogues/edits';
import type { GameData } from '../../catalogues/entries/game-data';
import { evaluate } from '../../catalogues/evaluate';
import type { Selection } from '../../catalogues/evaluation';
import type { List } from '../../catalogues/list';
import { optionsOf, type EntryOption, type OptionGroup } from '../../catalogues/options';

export type AnyOption = EntryOption | OptionGroup;

/** The options, and all that are inside their groups. */
export function everyOption(options: readonly AnyOption[]): AnyOption[] {
  return options.flatMap((one) => (one.kind === 'group' ? [one, ...everyOption(one.options)] : one));
}

export function entriesIn({ options }: OptionGroup): EntryOption[] {
  return everyOption(options).filter((one) => one.kind === 'entry');
}

/** Radio buttons cannot show two choices, which an imported list may have, and one alone could not be unticked. */
export function isRadioGroup(group: OptionGroup): boolean {
  return group.oneOf && group.count <= 1 && entriesIn(group).length > 1;
}

/** `most` is what its groups allow. It is `fixed` when there is nothing to choose and nothing to mend. */
export function controlFor(
  { count, min, max, hidden, type }: EntryOption,
  most = Infinity,
): 'fixed' | 'tick' | 'stepper' {
  if (count > 0 && count === min && count === max && !hidden) return 'fixed';
  // Equipment with no limit of its own is nearly always taken once, or limited across the army.
  if (max === undefined && type === 'upgrade' && min === 0) return 'tick';
  return Math.min(max ?? Infinity, most) <= 1 && count <= 1 && min <= 1 ? 'tick' : 'stepper';
}

/** The lines on which a squad is sized. A model that is one choice of several, as a mount is, is not among them. */
export function modelsIn(options: readonly AnyOption[]): EntryOption[] {
  return options.flatMap((one) => {
    if (one.kind === 'entry') return one.type === 'model' ? one : [];
    return isRadioGroup(one) ? [] : modelsIn(one.options);
  });
}

/** Whether there is anything to choose or to mend inside a selection. */
export function hasChoices(game: GameData, list: List, { id, selections }: Selection): boolean {
  const { problems } = evaluate(game, list);
  return (
    everyOption(optionsOf(game, list, id)).some(
      (one) => one.kind === 'entry' && controlFor(one) !== 'fixed',
    ) ||
    attachmentsOf(game, list, id).length > 0 ||
    problems.some(({ at, option }) => (at === id && option) || selections.some((inner) => inner.id === at)) ||
    selections.some((inner) => hasChoices(game, list, inner))
  );
}

/** Sets an option's count. A number that the player had no say in follows it, as a unit's models do when it is reinforced. */
export function choose(game: GameData, list: List, parentId: string, key: string, count: number): List {
  const fixed = everyOption(optionsOf(game, list, parentId))
    .filter((one) => one.kind === 'entry' && one.key !== key && controlFor(one) === 'fixed')
    .map((one) => one.key);
  const chosen = setCount(game, list, parentId, key, count);
  if (fixed.length === 0) return chosen;
  return everyOption(optionsOf(game, chosen, parentId))
    .filter((one) => fixed.includes(one.key) && one.min === one.max && one.min > 0 && one.count !== one.min)
    .reduce((made, one) => setCount(game, made, parentId, one.key, one.min), chosen);
}

/** "4 to 9", "up to 2", or nothing where there are no limits. */
export function limitsInWords({ min, max }: Pick<AnyOption, 'min' | 'max'>): string {
  if (max === undefined) return min > 0 ? `at least ${min}` : '';
  if (min >= max) return max === 0 ? 'none allowed' : `exactly ${max}`;
  return min > 0 ? `${min} to ${max}` : `up to ${max}`;
}
