import { counted } from '../base/counted';
import { nameOf } from '../base/names';
import { boutNoun } from '../events/words';
import type { Records } from '../records/records';
import { episodesOf, type Episode } from './edits';
import { campaignOfGame } from './fielding';
import { byTime, type Fight, type Title } from './fights';
import type { Campaign, Deed } from './records';
import { deedInWords, fightInWords } from './words';

export type JournalLine = { key: string; at: string; text: string } & (
  | { sort: 'start' }
  | { sort: 'binned'; episode: Episode }
  | { sort: 'event' | 'title'; eventId: string }
  /** One fight, or the bouts of a round that were decided in a row. */
  | { sort: 'fights'; fights: Fight[] }
  | { sort: 'deed'; deed: Deed }
);

function sameRound({ bout: a }: Fight, { bout: b }: Fight): boolean {
  return !!a && !!b && a.eventId === b.eventId && a.round === b.round;
}

/** "Spring Cup, Semi-finals". */
export function occasionOf(records: Records, { bout }: Fight): string | null {
  return bout && `${nameOf(records.get('event', bout.eventId) ?? { name: '' })}, ${bout.round}`;
}

/** Deleting a game or an event changes the records, so the journal says which are missing. */
function binnedLines(records: Records, { id }: Campaign): JournalLine[] {
  const events = records.binned('event').filter(({ campaignId }) => campaignId === id);
  const games = records
    .binned('game')
    .filter(({ occasion, outcome }) =>
      occasion === undefined ? outcome : outcome?.some(({ units }) => units.length > 0),
    )
    .filter((game) => campaignOfGame(records, game)?.id === id);
  return [...events, ...games].map((episode) => {
    const lost = 'occasion' in episode ? 'its kills and losses do' : 'it does';
    const text = `${nameOf(episode)} is in the bin, so ${lost} not count`;
    return { sort: 'binned', key: `binned ${episode.id}`, at: episode.deletedAt!, text, episode };
  });
}

/** Oldest first. `dayOf` gives a time's day by the player's own clock, since no line runs over two days. */
export function journalOf(
  records: Records,
  campaign: Campaign,
  fights: readonly Fight[],
  titles: readonly Title[],
  dayOf: (time: string) => string,
): JournalLine[] {
  const events = episodesOf(records, campaign.id).filter((episode) => episode.kind === 'event');
  const others: JournalLine[] = [
    { sort: 'start', key: 'start', at: campaign.startedAt, text: 'The campaign begins' },
    ...events.map((event): JournalLine => {
      const text = `${nameOf(event)} begins, with ${counted(event.entrants.length, ['entrant', 'entrants'])}`;
      return { sort: 'event', key: event.id, at: event.startedAt, text, eventId: event.id };
    }),
  ];
  const later: JournalLine[] = [
    ...titles.map(({ at, eventId, holder }): JournalLine => {
      const text = `${holder.name} wins ${nameOf(records.get('event', eventId)!)}`;
      return { sort: 'title', key: `title ${eventId} ${holder.key}`, at, text, eventId };
    }),
    ...binnedLines(records, campaign),
    ...campaign.deeds.map((deed): JournalLine => ({
      sort: 'deed',
      key: deed.id,
      at: deed.at,
      text: deedInWords(records, deed),
      deed,
    })),
  ];

  const lines: JournalLine[] = [];
  for (const next of [...others, ...fights, ...later].sort(byTime)) {
    const last = lines.at(-1);
    if (!('sides' in next)) lines.push(next);
    else if (
      last?.sort === 'fights' &&
      sameRound(last.fights[0]!, next) &&
      (last.at === next.at || dayOf(last.at) === dayOf(next.at))
    ) {
      last.fights.push(next);
      last.at = next.at;
    } else
      lines.push({ sort: 'fights', key: next.id, at: next.at, text: fightInWords(next), fights: [next] });
  }
  const nounOf = ({ bout }: Fight): readonly [string, string] =>
    boutNoun(records.get('event', bout!.eventId)!);
  return lines.map((line) =>
    line.sort === 'fights' && line.fights.length > 1
      ? {
          ...line,
          text: `${occasionOf(records, line.fights[0]!)}: ${counted(line.fights.length, nounOf(line.fights[0]!))}`,
        }
      : line,
  );
}
