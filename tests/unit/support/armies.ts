import { createHash } from 'node:crypto';
import { createRecordSet } from '#shared/app/record-set';
import { addArmy } from '#shared/armies/edits';
import { checkChange } from '#shared/records/references';

/** Keeps files in memory, or through `keep`, and has those of JSON read at once. */
export function keeperFor(library, keep?) {
  return async (bytes, ending) => {
    const name =
      (await keep?.(bytes, ending)) ?? `${createHash('sha256').update(bytes).digest('hex')}.${ending}`;
    if (ending === 'json') library.hold(name, JSON.parse(new TextDecoder().decode(bytes)));
    return name;
  };
}

/** A library in memory that checks each change as main does. `apply` gives the id of what a change makes. */
export function memoryLibrary() {
  let count = 0;
  const library = {
    ...createRecordSet(),
    newId: () => `id-${++count}`,
    now: () => new Date(++count).toISOString(),
  };
  library.keep = keeperFor(library);
  function apply(made) {
    checkChange(library, made.change ?? made);
    library.apply(made.change ?? made);
    return made.id;
  }
  return { library, apply, put: (...put) => apply({ label: '', put, remove: [] }) };
}

/** The same, holding one army. `army()` and `unit(place)` give them as they now are. */
export function libraryWith(rules, sample = rules.samples[0]) {
  const made = memoryLibrary();
  const first = made.apply(
    addArmy(rules.id, { name: 'Reds', blurb: '', colour: '#aa0000', ...sample }, made.library),
  );
  const army = (id = first) => made.library.get('army', id);
  return { ...made, army, unit: (place = 0) => army().units[place] };
}

export function entry(name, counts, more = {}) {
  return { kind: 'entry', id: name.replace(/\W/g, '-'), name, ownership: 'owned', counts, ...more };
}
