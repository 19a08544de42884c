// The duel solved plainly, sharing no code with the product: chance is pushed a turn at a time through a Map, and
// each state's transitions are worked out once. It checks the tuned solver, and is the yardstick for its speed.

const FACES = [1, 2, 3, 4, 5, 6];
const ENDINGS = ['win', 'loss', 'draw', 'stalemate'];

function add(chances, key, chance) {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/**
 * Pushes chance from the start until next to none is in play. `follow` gives a Map of the keys that one turn
 * leads to, among which `win`, `loss` and `draw` end the fight. `stalemate` is a draw with no turn begun.
 */
export function pushThrough(start, follow) {
  const known = new Map();
  const odds = { win: 0, loss: 0, draw: 0, turns: 0 };
  for (let now = start, inPlay = 1; inPlay > 1e-12;) {
    const next = new Map();
    inPlay = 0;
    for (const [key, chance] of now) {
      let from = known.get(key);
      if (!from) known.set(key, (from = transitionsOf(follow(key))));
      odds.win += chance * from.win;
      odds.loss += chance * from.loss;
      odds.draw += chance * (from.draw + from.stalemate);
      odds.turns += chance * (1 - from.stalemate);
      for (const { to, share } of from.onward) {
        add(next, to, chance * share);
        inPlay += chance * share;
      }
    }
    now = next;
  }
  return odds;
}

function transitionsOf(followers) {
  const transitions = { win: 0, loss: 0, draw: 0, stalemate: 0, onward: [] };
  for (const [to, share] of followers) {
    if (ENDINGS.includes(to)) transitions[to] += share;
    else transitions.onward.push({ to, share });
  }
  return transitions;
}

export function referenceOdds(a, b, options) {
  const fighters = [a, b].map((stats) => ({
    ...stats,
    ...Object.fromEntries(stats.rules.map((rule) => [rule, 1])),
    range: options[`${stats.class}Range`],
    hitsOn: options[`${stats.class}HitsOn`],
  }));
  const blows = new Map();
  const turns = new Map();
  const turn = (key) => turns.get(key) ?? turns.set(key, turnFrom(fighters, options, blows, key)).get(key);
  const follow = (key) => (neverChanges(key, turn) ? new Map([['stalemate', 1]]) : turn(key));
  const opening = (side) =>
    keyOf(side, [
      { square: options.firstSquare, health: a.health, poisoned: 0, stunned: 0 },
      { square: options.secondSquare, health: b.health, poisoned: 0, stunned: 0 },
    ]);
  const started = (...sides) =>
    pushThrough(new Map(sides.map((side) => [opening(side), 1 / sides.length])), follow);

  if (fighters[0].swift === fighters[1].swift) {
    return a.speed === b.speed ? started(0, 1) : started(a.speed > b.speed ? 0 : 1);
  }
  const swift = fighters[0].swift ? 0 : 1;
  const first = started(swift);
  if (options.swiftStarts === 'first') return first;
  const second = started(1 - swift);
  const wins = swift === 0 ? 'win' : 'loss';
  return second[wins] > first[wins] + 1e-12 ? second : first;
}

function keyOf(side, [a, b]) {
  const pack = ({ square, health, poisoned, stunned }) =>
    (health << 7) | (square << 2) | (poisoned << 1) | stunned;
  return (pack(a) << 14) | (pack(b) << 1) | side;
}

function parse(key) {
  const unpack = (bits) => ({
    square: (bits >> 2) & 31,
    health: (bits >> 7) & 63,
    poisoned: (bits >> 1) & 1,
    stunned: bits & 1,
  });
  return [key & 1, [unpack(key >> 14), unpack(key >> 1)]];
}

/** Whether the turns from here have one outcome each, and come round to a state already seen. */
function neverChanges(key, turn) {
  for (const seen = new Set(); !seen.has(key);) {
    seen.add(key);
    const [next, other] = turn(key).keys();
    if (other || ENDINGS.includes(next)) return false;
    key = next;
  }
  return true;
}

function turnFrom(fighters, options, blows, key) {
  const [side, sides] = parse(key);
  const [me, foe] = [fighters[side], fighters[1 - side]];
  const next = new Map();
  function end(own, other, chance) {
    const [a, b] = side === 0 ? [own, other] : [other, own];
    const ending = a.health <= 0 ? (b.health <= 0 ? 'draw' : 'loss') : b.health <= 0 && 'win';
    add(next, ending || keyOf(1 - side, [a, b]), chance);
  }

  for (const [bitten, poisonChance] of successes(sides[side].poisoned, 4 / 6)) {
    const own = { ...sides[side], health: sides[side].health - bitten, stunned: 0 };
    const other = { ...sides[1 - side] };
    const dice = own.health > 0 && !sides[side].stunned ? move(me, own, other, options) : 0;
    if (!blows.has(`${side},${dice}`)) blows.set(`${side},${dice}`, attack(me, foe, dice));

    for (const [dealt, countered, blowChance] of blows.get(`${side},${dice}`)) {
      const hurt = { ...own, health: own.health - countered };
      const struck = { ...other, health: other.health - dealt };
      const chance = poisonChance * blowChance;
      if (dealt === 0 || hurt.health <= 0 || struck.health <= 0) end(hurt, struck, chance);
      else
        afterEffects(me, hurt, struck, dealt, options, (own, other, share) =>
          end(own, other, chance * share),
        );
    }
  }
  return next;
}

/** Moves a square at a time, and gives the number of hit dice. */
function move(me, own, other, { stripLength, corneredSwap, rangedRushdown }) {
  const distance = () => Math.abs(own.square - other.square);
  const towards = Math.sign(other.square - own.square);
  const onStrip = (square) => square >= 1 && square <= stripLength;
  const swaps = corneredSwap === 'always' || (corneredSwap === 'ranged' && me.class !== 'fighter');
  let left = me.swift ? 2 * me.speed : me.speed;

  if (swaps && distance() === 1 && !onStrip(own.square - towards)) {
    [own.square, other.square] = [other.square, own.square];
    return me.attack;
  }
  const charges =
    rangedRushdown === 'charge' && me.rushdown && distance() > 1 && left - (distance() - 1) >= 1;
  if (charges || distance() > me.range) {
    for (; left > 0 && distance() > (charges ? 1 : me.range); left--) own.square += towards;
    if (distance() > me.range) return 0;
    return me.attack + (me.rushdown && distance() === 1 ? left : 0);
  }
  for (; left > 0 && distance() < me.range && onStrip(own.square - towards); left--) own.square -= towards;
  return me.attack;
}

/** A list of damage dealt, damage countered and chance. */
function attack(me, foe, dice) {
  const modifier = (me.strong ?? 0) - (foe.tough ?? 0);
  const damageDie = FACES.flatMap((face) => {
    const countered = foe.counter && face + modifier <= 1 ? 1 : 0;
    const damage = face === 6 && me.brutal ? 2 : 1;
    if (face + modifier > foe.defence) return [[damage, countered, 1 / 6]];
    if (face === 6 && 7 + modifier > foe.defence)
      return [damage, 0].map((dealt) => [dealt, countered, 1 / 12]);
    return [[0, countered, 1 / 6]];
  });
  const hitDie = FACES.flatMap((face) => {
    const hits = face + (me.skilled ?? 0) - (foe.dodger ?? 0) >= me.hitsOn;
    const earned = hits ? (face === 6 && me.explosive ? 3 : 1) : 0;
    return sumOf(earned, damageDie).map(([dealt, countered, chance]) => [dealt, countered, chance / 6]);
  });
  return sumOf(dice, hitDie);
}

function sumOf(count, die) {
  if (count === 0) return [[0, 0, 1]];
  const sums = new Map();
  for (const a of sumOf(count - 1, die))
    for (const b of die) add(sums, `${a[0] + b[0]},${a[1] + b[1]}`, a[2] * b[2]);
  return [...sums].map(([key, chance]) => [...key.split(',').map(Number), chance]);
}

/** A list of successes and chance. */
function successes(dice, chance) {
  const list = [];
  for (let n = 0, ways = 1; n <= dice; ways = (ways * (dice - n)) / ++n) {
    list.push([n, ways * chance ** n * (1 - chance) ** (dice - n)]);
  }
  return list;
}

function afterEffects(me, own, other, dealt, { stripLength }, end) {
  const away = Math.sign(other.square - own.square);
  for (const [healed, a] of successes(me.vampiric ? dealt : 0, 1 / 6)) {
    for (const [pushed, b] of successes(me.knockback ? dealt : 0, 2 / 6)) {
      for (const [poisons, c] of successes(me.poison ?? 0, 1 / 6)) {
        for (const [stunned, d] of successes(me.stun ?? 0, 1 / 6)) {
          const square = Math.min(Math.max(other.square + away * pushed, 1), stripLength);
          const healthier = { ...own, health: Math.min(own.health + healed, me.health) };
          end(healthier, { ...other, square, poisoned: other.poisoned || poisons, stunned }, a * b * c * d);
        }
      }
    }
  }
}
