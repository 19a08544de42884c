import { createRecordSet } from '#shared/app/record-set';
import { readArmies } from '#shared/armies/muster';
import type { Army, HouseRules } from '#shared/armies/records';
import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { nameOf } from '#shared/base/names';
import { plainLetters } from '#shared/base/search';
import { findSubject } from '#shared/print/library-subjects';
import type { Subject } from '#shared/print/subject';
import type { Records } from '#shared/records/records';
import { ruleSetIn } from '#shared/rules/rule-sets';
import type { Cli } from './conventions';
import { documentReader, measureAsIn, reachStore } from './with-library';

function armyNamed(name: string, records: Records): Army {
  const armies = records.all('army');
  // A roster's name may have a doubled space, which no screen shows.
  const plain = (text: string): string => plainLetters(text.trim().replace(/\s+/g, ' '));
  const like = (army: Army): boolean => plain(nameOf(army)) === plain(name);
  const exact = armies.filter((army) => nameOf(army) === name);
  const [army, twin] = exact.length > 0 ? exact : armies.filter(like);
  if (twin) throw new InputError(`More than one army is called "${name}". Rename one of them in the app.`);
  if (army) return army;
  if (records.binned('army').some(like))
    throw new InputError(`The army "${name}" is in the bin. Restore it in the app.`);
  throw new InputError(`The library has no army "${name}".${didYouMean(name, armies.map(nameOf))}`);
}

/** An army of the library as the Print screen has it. `--rule` and `--colour` change only this copy. */
export async function armySubject(name: string, colour: string | undefined, cli: Cli): Promise<Subject> {
  const store = await reachStore(cli.library);
  const contents = await store.read().finally(store.close);
  if (contents.stopped) cli.warn(`warning: ${contents.stopped}`);
  const records = createRecordSet(contents.records);
  measureAsIn(records);
  const army = armyNamed(name, records);
  await readArmies({ ...records, readDocuments: documentReader(store, records) }, [army]);
  const own = records.get('houseRules', army.houseRulesId ?? '');
  const changed = cli.rules(ruleSetIn(records, army.ruleSet).options);
  const house: HouseRules = {
    kind: 'houseRules',
    id: 'command-line',
    ruleSet: army.ruleSet,
    name: 'house rules',
    values: { ...own?.values, ...changed },
  };
  records.apply({ put: [house, { ...army, colour: colour ?? army.colour }], remove: [] });
  const houseRulesId = Object.keys(changed).length > 0 ? house.id : army.houseRulesId;
  return findSubject(records, { kind: 'army', id: army.id })!.subject(houseRulesId);
}
