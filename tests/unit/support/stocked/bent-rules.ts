import { addHouseRules } from '#shared/armies/house-rules';
import { invent } from '#shared/armies/inventions';
import { withInitials } from '#shared/base/fields';
import { plainAnswer } from '#shared/engine/answers';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { POWDER_AND_SABRE } from '../home-made';

/** House rules with a troop type and a weapon of the user's own. */
function stockInventions({ library, apply, name }) {
  const rules = ruleSetIn(library, 'horse-and-musket');
  const id = apply(addHouseRules(rules, library));
  for (const { option, originals } of rules.inventables) {
    const [original] = originals(withInitials(rules.options));
    const shop = { house: library.get('houseRules', id), option };
    apply(invent(shop, { ...original, name: name(original.name) }, library));
  }
}

/** Also a home-made rule set with every mechanic, and a game of it that has thrown kept dice and a d66. */
export function stockBentRules(stocking, begin) {
  stockInventions(stocking);
  const [volley, ...others] = POWDER_AND_SABRE.attacks;
  const first = { ...volley.rolls[0], test: 'sum', dice: '1', throws: '2d6kh1+d66-60' };
  const attacks = [{ ...volley, questions: [], rolls: [first] }, ...others];
  const id = stocking.apply(addRuleSet({ ...POWDER_AND_SABRE, attacks }, stocking.library));
  const player = begin(stocking, id);
  while (!player.now().prompt.about.rest) {
    const { prompt } = player.now();
    const option = prompt.options?.find(({ unit }) => unit);
    const answer = option
      ? { type: 'option', id: option.id }
      : prompt.type === 'facts'
        ? plainAnswer(prompt)
        : { type: 'faces', faces: [prompt.id === 'roll-off' ? 1 + prompt.side : 1] };
    player.act({ type: 'answer', answer });
  }
  player.act({ type: 'roll', until: 'step-ends' });
}
