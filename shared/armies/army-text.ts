import type { Records } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import type { Army } from './records';
import { chosenIn } from './text-lists/writing/chosen';
import { writeList, type Form } from './text-lists/writing/forms';
import { listOfArmy } from './text-lists/writing/of-army';

/** An army that has been read, as text. One that is illegal says so at the top, and why. */
export function armyAsText(army: Army, rules: RuleSet, records: Records, form: Form = 'full'): string {
  return writeList(
    listOfArmy(army, rules, records, form === 'short' ? chosenIn(army, records) : undefined),
    form,
  );
}
