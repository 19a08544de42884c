import { copy } from '../../../base/json';
import { sumOf, type Chance } from '../../../dice/chances';
import { facesOf } from '../../../dice/reading';
import { outcomes } from '../../../engine/odds';
import type { Prompt } from '../../../engine/prompts';
import { opponentOf, SIDES, type Side } from '../../../rules/one-on-one';
import { figuresIn, sum } from '../squad';
import { GROUNDS } from '../words/terms';
import { battleOf, markCasualties, unitIn, type Battle, type Formation } from './battle';
import { removeCasualties } from './casualties';
import { approach, chargesMounted, charging, feelsImpetus, impetusDice, ridersIn } from './charge';
import { foeOf, meleeAround, nextMelee, type Melee } from './contact';
import { groundsIn } from './declarations';
import { blowsOf, frontOf, shareOut, survivorsOf, throwerIn } from './melee';
import { loserOf, tollOf } from './melee-dice';

/** How a charge or a round of melee ends, for the side that is asking. */
type Fortunes = Record<'run' | 'refuse' | 'win' | 'lose', number>;
type Bar = { label: string; chance: number };

const FACES = facesOf(6);
const NO_FORTUNES: Fortunes = { run: 0, refuse: 0, win: 0, lose: 0 };

/** The chances of each loss that a side deals, if the other shares its losses out as they are offered. */
function lossesDealt(battle: Battle, melee: Melee, side: Side): Chance<number>[] {
  const targets = melee[opponentOf(side)];
  const decide = (prompt: Prompt): Record<string, number> => ({
    share: prompt.type === 'facts' ? Number(prompt.questions[0]!.initial) : 0,
  });
  const losses = outcomes(blowsOf(battle, melee, side)).flatMap(({ value, chance }) => {
    const shares = outcomes(() => shareOut(battle, targets, value), undefined, { decide })[0]!.value;
    const fronts = targets.map(frontOf);
    return fronts
      .map((front, index) => outcomes(() => tollOf(battle, throwerIn(melee, side), front, shares[index]!)))
      .reduce(sumOf, [{ value: 0, chance }]);
  });
  return sumOf(losses, [{ value: 0, chance: 1 }]);
}

/** A modern melee has no fall-back roll, so there the winner is the side that loses less. */
function meleeFortunes(battle: Battle, melee: Melee, side: Side): Fortunes {
  const fortunes = { ...NO_FORTUNES };
  const [own, enemy] = [survivorsOf(melee[side]), survivorsOf(melee[opponentOf(side)])];
  const suffering = lossesDealt(battle, melee, opponentOf(side));
  for (const dealt of lossesDealt(battle, melee, side)) {
    for (const suffered of suffering) {
      const left = [own - suffered.value, enemy - dealt.value];
      const losers =
        battle.period.melee === 'modern'
          ? [loserOf([1, 1], [dealt.value, suffered.value])]
          : FACES.flatMap((first) => FACES.map((second) => loserOf([first, second], left)));
      const share = (dealt.chance * suffered.chance) / losers.length;
      for (const loser of losers) if (loser !== null) fortunes[loser === 0 ? 'lose' : 'win'] += share;
    }
  }
  return fortunes;
}

/** A copy of the battle to try something on, with the same unit in it. */
function trial({ period, state, setup }: Battle, { id }: Formation): [Battle, Formation] {
  const battle = battleOf(period, copy(state), setup);
  return [battle, unitIn(battle, id)!];
}

/** With impetus for each rider, all of them are taken to be in contact. */
function chargeFortunes(battle: Battle, unit: Formation): Fortunes {
  const target = foeOf(battle, unit);
  if (!target) return NO_FORTUNES;
  if (!chargesMounted(battle, unit)) return meleeFortunes(battle, meleeAround(battle, unit), unit.side);

  const approaches = outcomes(() => approach(battle, unit, target));
  const chanceOf = (outcome: string): number =>
    sum(approaches, ({ value, chance }) => (value === outcome ? chance : 0));
  const fortunes = { ...NO_FORTUNES, run: chanceOf('run'), refuse: chanceOf('refuse') };
  const riders = battle.options.impetus === 'figure' ? ridersIn(unit) : 1;
  const struck = feelsImpetus(battle, unit, target) ? Math.min(riders, figuresIn(frontOf(target))) : 0;
  for (const { value, chance } of outcomes(() => impetusDice(battle, charging(unit, target), struck))) {
    const [after, charger] = trial(battle, unit);
    markCasualties(frontOf(unitIn(after, target.id)!), value);
    Array.from(removeCasualties(after));
    const melee = meleeAround(after, charger);
    const { win, lose } =
      melee[target.side].length > 0 ? meleeFortunes(after, melee, unit.side) : { win: 1, lose: 0 };
    fortunes.win += chanceOf('home') * chance * win;
    fortunes.lose += chanceOf('home') * chance * lose;
  }
  return fortunes;
}

function barsOf({ period }: Battle, { run, refuse, win, lose }: Fortunes, subject: string): Bar[] {
  const [wins, loses] =
    period.melee === 'modern' ? ['loses fewer', 'loses more'] : ['wins the melee', 'loses the melee'];
  return [
    ...(run > 0 ? [{ label: `${subject} the infantry run`, chance: run }] : []),
    ...(refuse > 0 ? [{ label: `${subject} the horses refuse`, chance: refuse }] : []),
    { label: `${subject} ${wins}`, chance: win },
    { label: `${subject} ${loses}`, chance: lose },
  ];
}

/** Everything for the usual ground, and for each other just the chance of success. */
function groundOdds(battle: Battle, charger: Formation, target: string): Bar[] {
  return groundsIn(battle).flatMap((ground, index) => {
    const [tried, unit] = trial(battle, charger);
    Object.assign(unit.now, { foe: target, ground });
    const fortunes = chargeFortunes(tried, unit);
    const bars = barsOf(battle, fortunes, `${GROUNDS[ground]}:`);
    if (index === 0 || battle.period.melee === 'modern') return bars;
    return [
      {
        label: `${GROUNDS[ground]}: ${fortunes.run > 0 ? 'wins, or they run' : 'wins the melee'}`,
        chance: fortunes.run + fortunes.win,
      },
    ];
  });
}

/** Before a charge is declared, before it goes in, and before the first dice of a melee. */
export function oddsAt(battle: Battle, { id, side, about }: Prompt): Bar[] | null {
  const unit = unitIn(battle, String(about.unit));
  if (id === 'ground' && unit) return groundOdds(battle, unit, String(about.target));
  if (id === 'stand' && unit) return barsOf(battle, chargeFortunes(battle, unit), `${unit.name}:`);
  const opens = id === 'blows' || id === 'close-combat' || id === 'beast-blows';
  const melee = opens && side === SIDES[0] ? nextMelee(battle) : undefined;
  // Once the ranks have thrown, the odds of the whole melee are no longer these.
  if (
    !melee ||
    (id === 'beast-blows' && melee[0].flatMap(frontOf).some(({ troop }) => troop.arm !== 'beast'))
  )
    return null;
  const { win, lose } = meleeFortunes(battle, melee, 0);
  const verb = battle.period.melee === 'modern' ? 'loses fewer' : 'wins the melee';
  return [win, lose].map((chance, index) => ({
    label: `${battle.setup.sides[index]!.name} ${verb}`,
    chance,
  }));
}
