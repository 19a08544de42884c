import { changeSchema } from '#shared/app/kinds';
import { createRecordSet } from '#shared/app/record-set';
import { allColumns } from '#shared/collection/columns';
import { STAGES } from '#shared/collection/stages';
import { checkChange } from '#shared/records/references';
import { army } from './library';

export const stages = STAGES.initial;
export const columns = allColumns({
  stages,
  ownFields: ['Sculptor', 'constructor'],
  currency: '£',
});
export const column = (id) => columns.find((it) => it.id === id);

export const photo = (digit) => ({ hash: String(digit).repeat(64), type: 'image/jpeg', width: 4, height: 3 });

/** Records in memory. `save` refuses whatever main would. */
export function libraryOf(...records) {
  const set = createRecordSet(records);
  let made = 0;
  return {
    ...set,
    newId: () => `new-${++made}`,
    now: () => '2030-06-15T12:00:00.000Z',
    save(change) {
      const stored = changeSchema.parse(JSON.parse(JSON.stringify(change)));
      checkChange(set, stored);
      return set.apply(stored);
    },
  };
}

/** An army with a unit for each list of `[entry's id, figures]`. */
export const linkedArmy = (id, ...units) =>
  army(id, [], {
    units: units.map((links, at) => ({
      id: `${id}-${at}`,
      name: '',
      traits: {},
      members: [],
      links: links.map(([entryId, count]) => ({ entryId, count })),
    })),
  });
