import { withInitials } from '#shared/base/fields';
import { readFaces } from '#shared/dice/reading';
import { throwDice } from '#shared/dice/roller';
import { fieldFor } from '#shared/engine/answers';
import { lineUp } from '#shared/rules/line-up';
import { END_GAME } from '#shared/rules/two-sides';

export const oneOf = (draw, list) => list[draw(0, list.length - 1)];
export const oneIn = (draw, n) => draw(1, n) === 1;

export function randomValue(draw, field) {
  switch (field.type) {
    case 'number': {
      const step = field.step ?? 1;
      const near = Math.round(field.initial / step);
      // Mostly near the usual value, since a game with every number at an extreme says little.
      const reach = oneIn(draw, 4) ? 30 : 3;
      const [low, high] = [Math.ceil(field.min / step), Math.floor(field.max / step)];
      return step * Math.min(high, Math.max(low, near + draw(-reach, reach)));
    }
    case 'toggle':
      return oneIn(draw, 2);
    case 'text':
      return oneOf(draw, ['', 'The <b>old</b> mill']);
    case 'pick':
      return oneOf(draw, field.choices).id;
    case 'set':
      return field.choices.filter(() => oneIn(draw, 4)).map(({ id }) => id);
    case 'list':
      return Array.from({ length: draw(0, 2) }, () => randomValues(draw, field.item));
  }
}

/** Values for the fields: each is random with a chance of one in `rarity`, and otherwise the usual one. */
function randomValues(draw, fields, rarity = 1, usual = {}) {
  const changed = fields.filter(() => oneIn(draw, rarity));
  return withInitials(fields, {
    ...usual,
    ...Object.fromEntries(changed.map((field) => [field.id, randomValue(draw, field)])),
  });
}

export function randomOptions(draw, rules) {
  const numbers = rules.options.filter(({ type }) => type === 'number');
  const others = rules.options.filter(({ type, source }) => type !== 'number' && source !== 'own');
  const values = {
    ...randomValues(draw, numbers, oneOf(draw, [3, 12, 1000])),
    ...randomValues(draw, others),
  };
  // Weapons come last in the list, and are invented first, so that the troops can carry them.
  return (rules.inventables ?? [])
    .toReversed()
    .reduce(
      (options, sort) => ({ ...options, [sort.option.id]: randomInventions(draw, sort, options) }),
      withInitials(rules.options, values),
    );
}

function randomInventions(draw, { originals, fields }, options) {
  return Array.from({ length: draw(0, 3) }, (_, place) => {
    const { id, name, values } = oneOf(draw, originals(options));
    const copied = { ...values, id: `${id}.${place}`, name };
    return randomValues(draw, fields(copied, options), 2, copied);
  });
}

/** A unit of the rule set's samples or kit, with some of its stats changed. */
export function randomUnit(draw, rules, options) {
  const model = oneOf(draw, [...rules.samples.flatMap(({ units }) => units), ...(rules.army.kit ?? [])]);
  const members = model.members.map(({ name, stats, count }, index) => ({
    profileId: `profile-${index}`,
    name,
    count: rules.army.shape === 'units' && oneIn(draw, 3) ? draw(1, count) : count,
    stats: randomValues(draw, rules.profile.fields(options), 4, stats),
  }));
  const traits = randomValues(draw, rules.army.unitTraits?.(options) ?? [], 4, model.traits);
  return { id: 'unit', name: model.name ?? members[0].name, traits, members };
}

export function randomSetup(draw, rules, options = randomOptions(draw, rules)) {
  const force = () => ({
    armyId: null,
    name: 'Army',
    colour: '#336699',
    traits: randomValues(draw, rules.army.traits?.(options) ?? []),
    units: Array.from({ length: rules.army.shape === 'stable' ? 1 : draw(1, 4) }, () =>
      randomUnit(draw, rules, options),
    ),
  });
  const scenario = randomValues(draw, rules.game.scenario?.(options) ?? [], 3);
  return lineUp(rules, { options, houseRules: null, sides: [force(), force()], scenario });
}

/** Any of the ways in which a player can answer the prompt. */
export function randomAction(draw, prompt) {
  const answer = (answer) => ({ type: 'answer', answer });
  if (prompt.type === 'choice') {
    // Games that were conceded at every other chance would never reach their later rounds.
    const moves = prompt.options.filter(({ id }) => id !== END_GAME.id);
    const options = moves.length === 0 || oneIn(draw, 10) ? prompt.options : moves;
    return answer({ type: 'option', id: oneOf(draw, options).id });
  }
  if (prompt.type === 'facts')
    return answer({ type: 'facts', facts: randomValues(draw, prompt.questions.map(fieldFor), 2) });
  if (prompt.attempt && oneIn(draw, 10))
    return answer({ type: 'result', value: draw(0, Math.min(prompt.attempt.most, 12)) });
  if (oneIn(draw, 3)) return { type: 'roll', until: oneOf(draw, ['rolled', 'step-ends']) };
  const faces = throwDice(draw, prompt.count, prompt.sides);
  return answer(
    oneIn(draw, 2) ? { type: 'faces', faces } : { type: 'reading', value: readFaces(prompt.reading, faces) },
  );
}
