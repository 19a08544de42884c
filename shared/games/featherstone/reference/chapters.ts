import type { Chapter, Rule } from '../../../rules/rule-set';
import { linkedOptions } from '../options';
import type { Rulebook } from '../squad';
import { armyRules } from './armies';
import { fireRules } from './fire';
import { inventedRules } from './inventions';
import { meleeRules, moraleRules } from './melee';
import { movementRules, turnRules } from './turn';

export function referenceOf(book: Rulebook): Chapter[] {
  const links = linkedOptions(book.period);
  const withOptions = (rule: Rule): Rule => {
    const options = links.filter((link) => link.rule === rule.id).map(({ option }) => option.id);
    return options.length > 0 ? { ...rule, options } : rule;
  };
  const invented = inventedRules(book);
  const chapters = [
    { title: 'Armies', rules: armyRules(book) },
    { title: 'The game', rules: turnRules(book) },
    { title: 'Movement', rules: movementRules(book) },
    { title: 'Fire', rules: fireRules(book) },
    { title: 'Melee', rules: meleeRules(book) },
    ...(book.period.melee === 'chivalry' ? [{ title: 'Morale', rules: moraleRules(book) }] : []),
    ...(invented.length > 0 ? [{ title: 'Your own troops and weapons', rules: invented }] : []),
  ];
  return chapters.map(({ title, rules }) => ({ title, rules: rules.map(withOptions) }));
}
