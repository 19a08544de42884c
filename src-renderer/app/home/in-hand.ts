// What the home shows at once. It reads only the small records that list things: `closer-look.ts` has the rest.
import { unitName } from '#shared/armies/edits';
import type { Army } from '#shared/armies/records';
import { gameOf } from '#shared/armies/shelves';
import { counted } from '#shared/base/counted';
import { showDay, showNumber } from '#shared/base/locale';
import { nameOf } from '#shared/base/names';
import type { Photo } from '#shared/collection/entry';
import type { Sitter } from '#shared/collection/photos/find-photo';
import type { Game } from '#shared/engine/records';
import type { EventRecord } from '#shared/events/records';
import { daysBetween } from '#shared/projects/days';
import type { Project } from '#shared/projects/records';
import type { Records } from '#shared/records/records';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { armyLink } from '../../navigation/links/armies';
import { eventLink } from '../../navigation/links/events';
import { projectLink } from '../../navigation/links/projects';
import { href } from '../../navigation/routes';

export type Face = Sitter & { name: string; colour: string; photo?: Photo };

/** Something to take up again. */
export interface Item {
  title: string;
  link: string;
  detail: string;
  faces: Face[];
  colour?: string;
  /** How it stands, in a few words. */
  standing?: string;
  /** Whether that is a cause for worry. */
  alarming?: boolean;
  /** From 0 to 1. */
  progress?: number;
}

/** The first of its sort, and how many more of them are in hand. */
export interface Lead extends Item {
  /** In place of the usual one. */
  heading?: string;
  action: string;
  more?: { label: string; link: string };
}

export const MOST_FACES = 6;
const inWords = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

export const COLLECTION: Lead = {
  title: 'The collection',
  link: href('collection'),
  action: 'Open',
  detail: '',
  faces: [],
};

export function gameInHand(records: Records, counts: (game: Game) => boolean): Lead | undefined {
  const [game, ...others] = records
    .all('game')
    .filter((game) => !game.result && counts(game))
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt));
  return (
    game && {
      title: game.name,
      link: href(`play/${game.id}`),
      action: 'Resume',
      detail: inWords(game.system ?? ruleSetIn(records, game.ruleSet).name, game.mission, game.occasion),
      standing: `Last played ${showDay(game.playedAt)}`,
      faces: game.sides.map(({ name, colour }) => ({ name, colour })),
      more:
        others.length > 0 ? { label: `${showNumber(others.length)} more`, link: href('play') } : undefined,
    }
  );
}

export function latestEvents(records: Records): EventRecord[] {
  return records.all('event').toSorted((a, b) => b.startedAt.localeCompare(a.startedAt));
}

export function eventLead(event: EventRecord, records: Records): Lead {
  return {
    title: nameOf(event),
    link: eventLink(event.id),
    action: 'Open',
    detail: inWords(event.game, counted(event.entrants.length, ['entrant', 'entrants'])),
    faces: event.entrants.slice(0, MOST_FACES).map(({ force: { name, colour } }) => ({ name, colour })),
    more: records.all('event').length > 1 ? { label: 'All events', link: href('events') } : undefined,
  };
}

/** The nearer its date is to today, before or after, the sooner. Then those with no date, the newest first. */
export function projectsByDate(records: Records, today: string): Project[] {
  const distance = ({ due }: Project): number => (due ? Math.abs(daysBetween(today, due)) : Number.MAX_VALUE);
  return records
    .all('project')
    .toReversed()
    .sort((a, b) => distance(a) - distance(b));
}

export function projectLead(project: Project, records: Records, today: string): Lead {
  return {
    title: nameOf(project),
    link: projectLink(project.id),
    action: 'Open',
    detail: project.due
      ? `${project.due < today ? 'Was due' : 'Due'} ${showDay(`${project.due}T12:00`)}`
      : 'No date set',
    faces: [],
    more:
      records.all('project').length > 1
        ? { label: 'All projects', link: href('collection/projects') }
        : undefined,
  };
}

export function armyItem(army: Army, records: Records): Item {
  const { colour, list } = army;
  const units = army.units.filter(({ setting }) => !setting);
  const rules = ruleSetIn(records, army.ruleSet);
  const nouns = rules.army.shape === 'stable' ? rules.nouns.profile : (['unit', 'units'] as const);
  return {
    title: nameOf(army),
    link: armyLink(army.id),
    colour,
    detail: inWords(gameOf(army, records), army.faction !== army.name && army.faction),
    standing: inWords(
      counted(units.length, nouns),
      list?.points && counted(list.points, ['point', 'points']),
      list?.errors && counted(list.errors, ['error', 'errors']),
    ),
    faces: units.slice(0, MOST_FACES).map((unit) => ({
      name: unitName(unit, records),
      colour,
      unitId: unit.id,
      profileId: unit.members[0]?.profileId,
    })),
  };
}
