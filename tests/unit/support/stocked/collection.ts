import { SHOWN_COLUMNS } from '#shared/collection/columns';
import { TEXT_FIELDS } from '#shared/collection/entry';
import { OWN_FIELD } from '#shared/collection/facets';
import { sampleCollection } from '#shared/collection/sample';
import { SAVED_VIEWS } from '#shared/collection/saved-views';
import { lineageOf, pack } from '#shared/collection/sheets/memory';
import { cellsOf } from '#shared/collection/sheets/row-cells';
import { CURRENCY } from '#shared/collection/show';
import { STAGES } from '#shared/collection/stages';
import { moveToBin } from '#shared/records/bin';
import { settingRecord } from '#shared/records/settings';

/** A few entries, of which the first has every field, and the settings of the Collection screen. */
export function stockCollection({ library, apply, put, name, marked }, photo) {
  const stages = STAGES.initial.map((stage) => ({ ...stage, name: name(stage.name) }));
  const [ownField, army, location] = ['Sculptor', 'French', 'Box'].map(marked);
  const samples = sampleCollection(stages, library).put.filter(({ kind }) => kind === 'entry');
  const [first, ...rest] = samples.slice(0, 6).map((entry) => ({ ...entry, name: name(entry.name) }));
  const whole = {
    ...first,
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, marked(field)])),
    army,
    location,
    counts: { unpainted: 4, painted: 20 },
    moves: [
      { on: '2029', from: null, to: 'painted', count: 8 },
      { on: '2029-12-01', from: 'unpainted', to: 'painted', count: 12 },
    ],
    price: 12.5,
    bought: '2028-03',
    tags: [marked('tag'), name('tag')],
    fields: { [ownField]: marked('Someone') },
    photos: [{ ...photo, caption: marked('Caption'), taken: '2029-12-01T18:22:01' }],
    lineage: [['merged-away', first.id]],
  };
  const owning = ['owned', 'wished', 'ordered', 'sold', 'owned'];
  const others = rest.map((entry, place) => ({ ...entry, army, location, ownership: owning[place] }));
  const columns = ['quantity', 'painted', 'army', 'location', 'price', OWN_FIELD + ownField];
  put(
    settingRecord(STAGES, stages),
    settingRecord(CURRENCY, '£'),
    settingRecord(SHOWN_COLUMNS, columns),
    settingRecord(SAVED_VIEWS, [{ name: marked('View'), tab: 'gallery', query: [['q', 'a']], columns }]),
    whole,
    ...others,
  );
  apply(moveToBin(others.slice(-1), library));
  put({
    kind: 'inboxPhoto',
    id: library.newId(),
    name: marked('IMG_2041.HEIC'),
    folders: [marked('Folder')],
    photo: { ...photo, caption: marked('Caption'), taken: '2029-12-02' },
  });
  const row = { cells: cellsOf(whole), ids: [whole.id] };
  put({
    kind: 'sheetMemory',
    id: library.newId(),
    name: marked('Figures.csv'),
    columns: ['name', 'qty', 'status'],
    stages: [['done', 'painted']],
    packed: pack([row], lineageOf([whole])),
  });
  return whole.id;
}
