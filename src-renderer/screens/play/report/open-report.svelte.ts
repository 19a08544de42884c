import { createContext, untrack } from 'svelte';
import { counted } from '#shared/base/counted';
import type { Photo } from '#shared/collection/entry';
import { openingId } from '#shared/engine/play';
import type { Game } from '#shared/engine/records';
import type { Change } from '#shared/records/changes';
import { addToReport, partAt, recordOf } from '#shared/reports/edits';
import type { Report } from '#shared/reports/model';
import type { ReportRecord } from '#shared/reports/records';
import { draftOf, withAdditions } from '#shared/reports/report';
import { ruleSetOfGame } from '#shared/rules/rule-sets';
import { playOf } from '#shared/tracker/stored-games';
import { useLibrary } from '../../../library/library';
import { useUndo } from '../../../library/undo.svelte';
import { timeTaken } from '../../../parts/photos/time-taken';
import { useToasts } from '../../../ui/toasts.svelte';

export interface OpenReport {
  readonly report: Report;
  readonly record: ReportRecord;
  /** Changes in a row to one `field` are undone as one. */
  edit(change: Change, field?: string): void;
  /** Puts photos in a part or, `byTime`, only those whose time does not place them. */
  place(photos: Photo[], part: string, byTime: boolean): Promise<void>;
}

const [useReport, provideReport] = createContext<OpenReport>();
export { useReport };

const PHOTOS = ['photo', 'photos'] as const;

/** The report of a game whose parts have been loaded, for a component and those within it. */
export function openReport(gameOf: () => Game): OpenReport {
  const [library, undo, toasts] = [useLibrary(), useUndo(), useToasts()];
  const game = $derived(gameOf());
  const record = $derived(recordOf(game, library));
  const rules = untrack(() => ruleSetOfGame(game, library.get('opening', openingId(game.id)), library));
  // The game is told again when it moves, and not at each letter that is typed.
  const draft = $derived(
    draftOf(
      rules,
      playOf(rules, game, library),
      untrack(() => record.rewritten),
    ),
  );
  const report = $derived(withAdditions(draft, record));

  async function place(photos: Photo[], part: string, byTime: boolean): Promise<void> {
    if (photos.length === 0) return;
    const added = [];
    for (const photo of photos) {
      const taken = await timeTaken(photo);
      const found = byTime ? partAt(report.parts, game, taken) : undefined;
      added.push({ photo, taken, found, part: found ?? part });
    }
    const change = addToReport(record, added);
    if (!change)
      return toasts.say(`The report has ${photos.length === 1 ? 'that photo' : 'those photos'} already.`);
    const lost = byTime ? added.filter(({ found }) => !found).length : 0;
    const { title } = report.parts.find(({ id }) => id === part)!;
    const said = `${change.label.replace('Add', 'Added')}${byTime && lost < added.length ? ', by the times when they were taken' : ''}.`;
    undo.offer(
      change,
      lost > 0
        ? `${said} ${counted(lost, PHOTOS)} had no time within the game, and went in “${title}”.`
        : said,
    );
  }

  return provideReport({
    get report() {
      return report;
    },
    get record() {
      return record;
    },
    edit: (change, field) => void library.apply(change, { merge: field && `${record.id} ${field}` }),
    place,
  });
}
