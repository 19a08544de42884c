import { attempt } from '../../../engine/attempt';
import { note, observe, type Procedure } from '../../../engine/procedure';
import type { Question } from '../../../engine/prompts';
import { cell } from '../options';
import { figuresIn, sum } from '../squad';
import { markCasualties, unhurt, unitIn, type Formation, type Present } from './battle';
import { isEngaged } from './contact';
import { countUnder } from './declarations';
import { cannonDice, counterBatteryDice, gunDuelDice } from './fire-dice';
import { asking, noticing, successes } from './rolls';
import { harmedBy, hasObserver, observerFor, offTableGuns } from './shots';
import { askCover, type Attack } from './small-arms';
import { NONE } from './state';

type Under = [Formation, number][];

/** Only a starting point for the form: about what a 3-inch disc covers of figures in two ranks. */
const USUALLY_UNDER = 6;

/** Cannon, mortars and off-table guns, firing at something on the table. */
export function* artillery(attack: Attack): Procedure {
  const { battle, target, shot, who } = attack;
  const battery = unhurt(target).find(({ guns }) => guns > 0);
  if (battery) return yield* gunDuel(attack, battery);

  const { under, sameSpot } = yield* layDisc(attack);
  const most = sum(under, ([, count]) => count);
  let left =
    shot.weapon.fires === 'cannon'
      ? yield* attempt('kills', most, () => cannonDice(who, most, battle.options))
      : most * Number(sameSpot || (yield* rangeIn(attack)));
  if (sameSpot) yield note('same-spot', who.about);
  for (const [unit, count] of under) {
    const fallen = markCasualties(harmedBy(shot.weapon, unit), Math.min(count, left));
    left -= Math.min(count, left);
    yield note('kills', { ...who.about, target: unit.id, count: fallen });
  }
}

/** Asks what is under the disc, the target first. Other units are asked about only if there are any. */
function* layDisc({
  battle,
  unit,
  target,
  shot: { weapon, aim },
  who,
}: Attack): Procedure<{ under: Under; sameSpot: boolean }> {
  const max = figuresIn(harmedBy(weapon, target));
  const remember = `under ${unit.id} ${target.id}`;
  const questions: Question[] = [
    { type: 'number', id: 'under', initial: Math.min(max, USUALLY_UNDER), min: 0, max, remember },
    { type: 'toggle', id: 'others', initial: false },
  ];
  const observer = aim && unitIn(battle, aim.observer);
  if (aim && aim.target !== NONE && (!observer || hasObserver(observer))) {
    questions.push({
      type: 'toggle',
      id: 'sameSpot',
      initial: aim.target === target.id,
      about: { target: aim.target },
    });
  }
  const seen = yield* observe(asking('disc', who), questions);
  const bystanders = battle.units.filter(
    (other) => other !== target && other !== unit && !isEngaged(battle, other),
  );
  const others = seen.others
    ? yield* countUnder(asking('others-under', who), bystanders, (other) => harmedBy(weapon, other))
    : [];
  return { under: [[target, Number(seen.under)], ...others], sameSpot: seen.sameSpot === true };
}

/** The roll that puts a mortar or an off-table gun on target. A gun that makes it keeps the range. */
function* rangeIn({ battle, unit, target, shot: { weapon, aim }, who }: Attack): Procedure<boolean> {
  const needs = cell(battle.options, weapon.row, 'needs');
  const onTarget = (yield* attempt('onTarget', 1, () => successes('on-target', who, 1, needs))) > 0;
  if (aim) {
    aim.target = onTarget ? target.id : NONE;
    aim.observer = (onTarget && observerFor(battle, unit)?.id) || NONE;
  }
  return onTarget;
}

function* gunDuel({ battle, target, who }: Attack, { figures, guns, muster }: Present): Procedure {
  const cover = yield* askCover(who, target);
  const [knockedOut, crewman] = yield* noticing(
    asking('crewman', who),
    attempt('guns', 1, () => gunDuelDice(who, cover, battle.options)),
    (entered) => entered === 0,
  );
  muster.gunsHit += knockedOut;
  // A gun that is knocked out takes its share of the crew with it.
  muster.figuresHit += knockedOut ? Math.floor(figures / guns) : Number(crewman);
  if (!crewman) yield note(knockedOut ? 'knocked-out' : 'unharmed', who.about);
}

export function* counterBattery({ battle, target, shot: { aim }, who }: Attack): Procedure {
  const knockedOut = yield* attempt('guns', 1, () => counterBatteryDice(who, battle.options));
  if (aim) aim.target = aim.observer = NONE;
  markCasualties(offTableGuns(target), knockedOut);
  yield note(knockedOut ? 'knocked-out' : 'unharmed', who.about);
}
