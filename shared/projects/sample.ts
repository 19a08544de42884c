import type { Entry } from '../collection/entry';
import { newEntry } from '../collection/edits';
import { STAGES } from '../collection/stages';
import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { readSetting } from '../records/settings';
import { broughtTo } from '../collection/painting';
import { dayAfter } from './days';
import { newProject } from './projects';
import { newSession } from './sessions';

/** Each has a session, so many days ago, that took it this far along the stages. */
const WARBAND = [
  { name: 'Border wardens', figures: 10, along: 1, ago: 9, minutes: 210, did: 'Cloaks and faces' },
  { name: 'Crossbowmen', figures: 10, along: 0.6, ago: 4, minutes: 75, did: 'Priming' },
  { name: 'Outriders', figures: 5, along: 0.3, ago: 1, minutes: 50, did: 'Cleaning and gluing' },
  { name: 'Marcher lord', figures: 1, along: 0 },
];

/** A project under way, with entries and sessions of its own. */
export function sampleProject(today: string, library: Records & Stamps): Making {
  const stages = readSetting(library, STAGES);
  const entries = WARBAND.map(({ name, figures }): Entry => ({
    ...newEntry(name, figures, stages, library),
    tags: ['sample'],
  }));
  const { id, change } = newProject(
    {
      name: 'Sample warband',
      entryIds: entries.map(({ id }) => id),
      begun: dayAfter(today, -13),
      due: dayAfter(today, 28),
    },
    library,
  );
  const put = WARBAND.flatMap(({ figures, along, ago, minutes, did }, at): Change['put'] => {
    const entry = entries[at]!;
    if (!ago) return [entry];
    const session = newSession(dayAfter(today, -ago), id, library);
    const moved = broughtTo(entry, stages[Math.round(along * (stages.length - 1))]!.id, session.on, stages);
    return [
      { ...moved, moves: moved.moves?.map((move) => ({ ...move, session: session.id })) },
      { ...session, name: did, minutes, work: [{ entryId: entry.id, figures }] },
    ];
  });
  return { id, change: { label: 'Add the sample project', put: [...put, ...change.put], remove: [] } };
}
