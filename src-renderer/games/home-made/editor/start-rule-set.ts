import type { Definition } from '#shared/games/home-made/definition';
import { addRuleSet } from '#shared/games/home-made/in-library';
import type { Library } from '../../../library/library';
import { editorLink } from '../../../navigation/links/rules';
import { go } from '../../../navigation/routes';

/** Adds a copy of a definition to the library, and opens it in the editor. */
export function startRuleSet(definition: Definition, library: Library): void {
  const { change, id } = addRuleSet(definition, library);
  void library.apply(change);
  go(editorLink(id));
}
