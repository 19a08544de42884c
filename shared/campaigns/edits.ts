import type { JsonObject } from '../base/json';
import { freeName, nameOf } from '../base/names';
import type { Making, Change } from '../records/changes';
import type { LibraryRecord, RecordOf, Records, Stamps } from '../records/records';
import type { Campaign, Deed } from './records';

/** What can be part of a campaign. */
export type Episode = RecordOf<'game' | 'event'>;

type Undated<Each> = Each extends Deed ? Omit<Each, 'id' | 'at'> & { at?: string } : never;

function isEpisode(record: LibraryRecord): record is Episode {
  return record.kind === 'game' || record.kind === 'event';
}

/** A campaign that is in the bin has no say in any game. */
export function campaignIn(records: Records, id: string | null | undefined): Campaign | undefined {
  const campaign = records.get('campaign', id ?? '');
  return campaign?.deletedAt ? undefined : campaign;
}

/** Its games and events or, with null, those of no campaign, newest first. A bout's game goes with its event, and a game of three or more is in none. */
export function episodesOf(records: Records, campaignId: string | null): Episode[] {
  return [
    ...records.all('event'),
    ...records.all('game').filter(({ occasion, sides }) => occasion === undefined && sides.length === 2),
  ]
    .filter((episode) =>
      campaignId ? episode.campaignId === campaignId : !campaignIn(records, episode.campaignId),
    )
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

export function newCampaign(
  name: string,
  values: JsonObject | null,
  seed: number,
  library: Records & Stamps,
): Making {
  const at = library.now();
  const campaign: Campaign = {
    kind: 'campaign',
    id: library.newId(),
    name: freeName(name.trim() || 'Campaign', library.all('campaign')),
    startedAt: at,
    seed,
    deeds: values ? [{ type: 'rules', id: library.newId(), at, values, throughout: true }] : [],
    waived: [],
  };
  return { id: campaign.id, change: { label: `Start ${campaign.name}`, put: [campaign], remove: [] } };
}

/** The change that starts a game or an event, made to start it in a campaign. Without one, it is left as it is. */
export function inCampaign(change: Change, campaign: Campaign | undefined): Change {
  if (!campaign) return change;
  const put = change.put.map((record) =>
    isEpisode(record) ? { ...record, campaignId: campaign.id } : record,
  );
  return { ...change, put };
}

/** It leaves any other campaign. */
export function addEpisode(campaign: Campaign, episode: Episode): Change {
  return inCampaign(
    { label: `Add ${nameOf(episode)} to ${nameOf(campaign)}`, put: [episode], remove: [] },
    campaign,
  );
}

export function takeOut(campaign: Campaign, episode: Episode): Change {
  const alone = { ...episode };
  delete alone.campaignId;
  return { label: `Take ${nameOf(episode)} out of ${nameOf(campaign)}`, put: [alone], remove: [] };
}

export function editCampaign(campaign: Campaign, label: string, edits: Partial<Campaign>): Change {
  return { label, put: [{ ...campaign, ...edits }], remove: [] };
}

export function addDeed(campaign: Campaign, label: string, deed: Undated<Deed>, stamps: Stamps): Change {
  const dated = { ...deed, id: stamps.newId(), at: deed.at ?? stamps.now() };
  return editCampaign(campaign, label, { deeds: [...campaign.deeds, dated] });
}

/** With null, it is taken out of the journal. */
export function replaceDeed(campaign: Campaign, label: string, id: string, deed: Deed | null): Change {
  const deeds = campaign.deeds.flatMap((each) => (each.id === id ? (deed ?? []) : each));
  return editCampaign(campaign, label, { deeds });
}

/** Undoes a line of the journal, or brings it back. `key` is a deed's id or an effect's key. */
export function setUndone(
  campaign: Campaign,
  line: { key: string; text: string },
  undone: boolean,
  stamps: Stamps,
): Change {
  const label = `${undone ? 'Strike out' : 'Bring back'} “${line.text}”`;
  const deed = campaign.deeds.find(({ id }) => id === line.key);
  if (deed) return replaceDeed(campaign, label, deed.id, { ...deed, undone: undone || undefined });
  const others = campaign.waived.filter(({ key }) => key !== line.key);
  return editCampaign(campaign, label, {
    waived: undone ? [...others, { key: line.key, at: stamps.now() }] : others,
  });
}
