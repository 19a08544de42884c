import { freeName, nameOf } from '../../base/names';
import { missionSchema, MOST, type Mission } from '../../engine/sheet/mission';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { Shareable } from '../../records/sharing';
import { several } from '../../rules/wording';
import { SHIPPED_MISSIONS } from './shipped';

/** The library's own, and then those that ship. */
export function missionsIn(records: Records): (Mission & { id: string })[] {
  return [...records.all('mission'), ...SHIPPED_MISSIONS];
}

/** Adds a copy, to be changed. */
export function addMission(mission: Mission, library: Records & Stamps): Making {
  const name = freeName(mission.name.slice(0, MOST.name - ' (9999)'.length), missionsIn(library));
  const record = { ...missionSchema.parse(mission), name, kind: 'mission', id: library.newId() } as const;
  return { id: record.id, change: { label: `Add ${nameOf(record)}`, put: [record], remove: [] } };
}

function capsInWords({ roundCap, cap }: { roundCap: number; cap: number }): string {
  const caps = [roundCap > 0 && `${roundCap} a round`, cap > 0 && `${cap} in all`].filter(Boolean);
  return caps.length > 0 ? `at most ${caps.join(' and ')}` : '';
}

const WHEN = { turn: 'every turn', 'own-turn': 'in your own turn', round: 'each round' };

/** A mission in a few sentences. */
export function missionInWords(mission: Mission): string[] {
  const { rounds, lines, bonuses, resources, cards, hand } = mission;
  const caps = capsInWords(mission);
  const scored = [
    ...lines.map((line) => [nameOf(line), capsInWords(line)].filter(Boolean).join(', ')),
    ...bonuses.map((bonus) => `${nameOf(bonus)}, ${bonus.points}`),
  ];
  return [
    mission.text,
    `${several(rounds, 'round')}${caps && `, scoring ${caps}`}.`,
    scored.length > 0 ? `${scored.join('; ')}.` : '',
    ...resources.map(
      (each) =>
        `${nameOf(each)}: ${each.initial} to start${each.gain > 0 ? `, and ${each.gain} more ${WHEN[each.when]}` : ''}.`,
    ),
    cards.length > 0 ? `A deck of ${several(cards.length, 'card')}, with ${hand} in hand.` : '',
  ].filter(Boolean);
}

export const SHARED_MISSION: Shareable<Mission> = {
  kind: 'mission',
  noun: 'mission',
  article: 'a',
  version: 1,
  contents: missionSchema,
  describe: missionInWords,
  place: (id) => `play/missions/${id}`,
};
