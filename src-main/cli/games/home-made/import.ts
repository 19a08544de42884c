import { nameOf } from '#shared/base/names';
import type { Definition } from '#shared/games/home-made/definition';
import { faultsIn } from '#shared/games/home-made/faults';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { contentsOf } from '#shared/games/home-made/phrases';
import type { Importer } from '../../import';

/** A faulty rule set is imported whole, to be put right in the editor. */
export function ruleSetImporter(definition: Definition): Importer {
  const warnings = faultsIn(definition).map(({ text }) => text);
  return (library) => {
    const { change } = addRuleSet(definition, library);
    return {
      change,
      json: { kind: 'ruleSet', warnings, name: definition.name },
      text: () => `The rule set "${nameOf(definition)}": ${contentsOf(definition)}.`,
    };
  };
}
