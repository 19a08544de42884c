import type { Army } from '#shared/armies/records';
import { ANY_GAME_ID, SCORED_ID } from '#shared/rules/games';
import { href } from '../routes';

export function armyLink(armyId: string, unitId?: string): string {
  return href(`armies/${armyId}`, { unit: unitId });
}

/** Sets up a game between armies, or profiles of a stable, under this army's house rules. */
export function fightLink({ ruleSet, houseRulesId }: Army, a: string, b?: string): string {
  return href('play/new', {
    ruleSet: ruleSet === ANY_GAME_ID ? SCORED_ID : ruleSet,
    a,
    b,
    houseRules: houseRulesId,
  });
}

/** Prints one profile under this army's house rules, whatever other armies field it. */
export function cardLink({ houseRulesId }: Army, profile: string): string {
  return href('print', { profile, houseRules: houseRulesId ?? '' });
}
