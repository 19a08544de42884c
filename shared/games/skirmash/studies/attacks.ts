import { meanOf } from '../../../dice/chances';
import { distribution } from '../../../engine/odds';
import type { Procedure } from '../../../engine/procedure';
import { sumOf } from '../../../lab/distribution';
import type { SkirmashOptions } from '../options';
import { STAT_FIELDS } from '../profile';
import { melee, rollActions, shoot, type Cover } from '../rolls';
import { playable, woundsToKill, type SkirmashStats } from '../state';

/** With `dice` null, the shooter rolls for actions and spends them all on the shot. */
export type Attack = { kind: 'melee' } | { kind: 'shoot'; dice: number | null; cover: Cover };

/** What one attack does to an unwounded target: two chances, and the mean wounds, with any beyond a kill. */
export interface Harm {
  kill: number;
  wound: number;
  mean: number;
}

type Stat = keyof SkirmashStats;

/** The stats of the attacker and of the target that bear on a figure. Lines that differ only in others share it. */
export function statsThatTell(
  attack: Attack,
  measure: keyof Harm,
  options: SkirmashOptions,
): [Stat[], Stat[]] {
  const lasting: Stat[] = measure === 'kill' && !options.fixedWounds ? ['stamina'] : [];
  if (attack.kind === 'melee') return [['combat'], ['combat', ...lasting]];
  return [attack.dice === null ? ['manoeuvre', 'combat'] : ['combat'], ['manoeuvre', ...lasting]];
}

/** Every legal stat line, named by these stats and standing for all that are alike in them. */
export function linesOver(telling: Stat[]): { name: string; stats: SkirmashStats }[] {
  let lines = [{ name: '', stats: { manoeuvre: 1, combat: 1, stamina: 1 } }];
  for (const field of STAT_FIELDS) {
    if (field.type !== 'number' || !telling.includes(field.id)) continue;
    const values = Array.from({ length: field.max - field.min + 1 }, (_, n) => field.min + n);
    lines = lines.flatMap(({ name, stats }) =>
      values.map((value) => ({
        name: `${name} ${field.short}${value}`.trim(),
        stats: { ...stats, [field.id]: value },
      })),
    );
  }
  return lines;
}

function* woundsOf(
  attack: Attack,
  attacker: SkirmashStats,
  target: SkirmashStats,
  options: SkirmashOptions,
): Procedure<number> {
  const ours = { ...attacker, id: 'A', side: 0 } as const;
  const theirs = { ...target, id: 'B', side: 1 } as const;
  if (attack.kind === 'melee') return yield* melee(ours, theirs);
  const dice = attack.dice ?? (yield* rollActions(ours));
  return yield* shoot(ours, theirs, { dice, cover: attack.cover }, options);
}

/** A row for each attacker, and in it the harm to each target. */
export function harmTable(
  attack: Attack,
  attackers: SkirmashStats[],
  targets: SkirmashStats[],
  options: SkirmashOptions,
): Harm[][] {
  const [ours, theirs] = statsThatTell(attack, 'mean', options);
  const known = new Map<string, number[]>();
  return attackers.map(playable).map((attacker) =>
    targets.map(playable).map((target) => {
      const key = String([ours.map((id) => attacker[id]), theirs.map((id) => target[id])]);
      const wounds = known.get(key) ?? distribution(() => woundsOf(attack, attacker, target, options));
      known.set(key, wounds);
      return {
        kill: sumOf(wounds.slice(woundsToKill(target, options))),
        wound: sumOf(wounds.slice(1)),
        mean: meanOf(wounds),
      };
    }),
  );
}
