import { note, type Procedure } from '../../../engine/procedure';
import { sum } from '../squad';
import { isAlive, strengthOf, type Battle, type Formation } from './battle';
import { NONE } from './state';

export function hitsOn({ now }: Formation): number {
  return sum(now.members, ({ figuresHit }) => figuresHit);
}

/** Takes off the table everything that is marked as hit. */
export function* removeCasualties(battle: Battle): Procedure {
  for (const unit of battle.units.filter(({ now }) =>
    now.members.some((each) => each.figuresHit + each.gunsHit > 0),
  )) {
    const before = strengthOf([unit]);
    const observerFell = unit.squads.some(
      ({ troop }, index) => troop.observes && unit.now.members[index]!.figuresHit > 0,
    );
    for (const member of unit.now.members) {
      member.figures = Math.max(member.figures - member.figuresHit, 0);
      member.guns = Math.max(member.guns - member.gunsHit, 0);
      member.figuresHit = member.gunsHit = 0;
    }
    const left = strengthOf([unit]);
    yield note(isAlive(unit) ? 'losses' : 'destroyed', { unit: unit.id, count: before - left, left });
    if (observerFell) yield* loseRanges(battle, unit);
  }
}

function* loseRanges({ units }: Battle, observer: Formation): Procedure {
  for (const { id, now } of units) {
    const lost = now.members.flatMap(({ aims }) => aims).filter((aim) => aim.observer === observer.id);
    for (const aim of lost) aim.target = aim.observer = NONE;
    if (lost.length > 0) yield note('range-lost', { unit: id });
  }
}
