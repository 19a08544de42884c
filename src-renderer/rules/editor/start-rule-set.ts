import type { Definition } from '#shared/rules/home-made/definition';
import { addRuleSet } from '#shared/rules/home-made/in-library';
import type { Library } from '../../library/library';
import { go } from '../../shell/routes';
import { editorLink } from '../links';

/** Adds a copy of a definition to the library, and opens it in the editor. */
export function startRuleSet(definition: Definition, library: Library): void {
  const { change, id } = addRuleSet(definition, library);
  void library.apply(change);
  go(editorLink(id));
}
