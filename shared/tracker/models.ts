import type { Track } from '../rules/table-view';

/** The models of one of a unit's members, in play. */
export type Group = {
  left: number;
  of: number;
  /** What the one wounded model has taken. */
  damage: number;
  /** Of each model. */
  wounds: number;
};

type Grouped = { groups: readonly Group[] };

export function modelsLeft({ groups }: Grouped): number {
  return groups.reduce((sum, { left }) => sum + left, 0);
}

export function sizeOf({ groups }: Grouped): number {
  return groups.reduce((sum, { of }) => sum + of, 0);
}

/** The group that takes the next wound: a wounded model's, or else the most numerous. */
export function exposed({ groups }: Grouped): Group | undefined {
  return groups.filter(({ left }) => left > 0).sort((a, b) => b.damage - a.damage || b.of - a.of)[0];
}

/** What is shown of a unit's strength: its models, the wounds of the one in front, or both. */
export function tracksOf(unit: Grouped, label = 'Models'): Track[] {
  const front = exposed(unit) ?? unit.groups.find(({ of }) => of > 0);
  const models = { label, left: modelsLeft(unit), of: sizeOf(unit) };
  if (!front) return [];
  const wounds = {
    label: 'Wounds left',
    left: front.left > 0 ? front.wounds - front.damage : 0,
    of: front.wounds,
  };
  return models.of === 1 ? [wounds] : front.wounds === 1 ? [models] : [models, wounds];
}
