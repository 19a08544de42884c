import { importRoster } from '../armies/rosters/import-roster';
import type { RosterDraft } from '../armies/rosters/reading/read-roster';
import type { JsonObject } from '../base/json';
import { findSubject } from '../print/library-subjects';
import type { Subject } from '../print/subject';
import { createRecordSet } from './record-set';

/** What a roster prints as without a library: just what it would if it were imported into an empty one, under a home-made rule set if one is given. */
export function rosterSubject(draft: RosterDraft, colour: string, definition?: JsonObject): Subject {
  let ids = 0;
  const library = { ...createRecordSet(), newId: () => String(++ids), now: () => '' };
  library.hold('tree', draft.tree);
  const { change, id } = importRoster(
    { ...draft, files: { tree: 'tree', original: '' } },
    { colour },
    library,
  );
  library.apply(change);
  if (definition) {
    const adopted = library.games.adopt(definition, library);
    library.apply({
      put: [...adopted.change.put, { ...library.get('army', id)!, ruleSet: adopted.id }],
      remove: [],
    });
  }
  return findSubject(library, { kind: 'army', id })!.subject(null);
}
