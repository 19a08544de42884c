import type { Sheet } from './sheet';

/** Boxes to tick, in runs that are never parted; or, where they would crowd the card, a space to write in. */
export interface Tally {
  label: string;
  runs: number[];
  /** A run's boxes touch where they are the wounds of one model. */
  joined: boolean;
  /** For a space to write in, what there is to lose. */
  outOf?: number;
}

const MOST = { ofGroup: 60, ofCard: 160, inRun: 10 };

const inFives = (boxes: number): number[] =>
  Array.from({ length: Math.ceil(boxes / 5) }, (_, at) => Math.min(5, boxes - at * 5));

type Group = Sheet['wounds'][number];

const byModel = ({ models, each }: Group): boolean => each <= MOST.inRun && models * each <= MOST.ofGroup;

function boxesFor(group: Group): number {
  const { models, each } = group;
  return models === 1 || each === 1 || byModel(group) ? models * each : models + each;
}

/** The tallies of one unit, given that `units` alike share the card. */
export function talliesOf(wounds: Group[], units: number): Tally[] {
  const crowded = units * wounds.reduce((sum, group) => sum + boxesFor(group), 0) > MOST.ofCard;
  const kinds = wounds.filter(({ spent }) => !spent).length;
  return wounds.flatMap((group): Tally[] => {
    const { name, models, each, spent } = group;
    const label = spent || kinds > 1 ? name : each === 1 && models > 1 ? 'Models' : 'Wounds';
    if (crowded) return [{ label, runs: [], joined: false, outOf: models * each }];
    if (models === 1 || each === 1) return [{ label, runs: inFives(models * each), joined: each > 1 }];
    if (byModel(group)) return [{ label, runs: Array<number>(models).fill(each), joined: true }];
    return [
      { label: kinds > 1 ? name : 'Models', runs: inFives(models), joined: false },
      { label: 'Wounds each', runs: inFives(each), joined: true },
    ];
  });
}
