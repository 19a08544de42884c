import { shareableOf } from '#shared/app/shareables';
import { nameOf } from '#shared/base/names';
import { importShared, type SharedRecord } from '#shared/records/sharing';
import type { Importer } from './import';

export function sharedImporter({ of, contents }: SharedRecord): Importer {
  const shareable = shareableOf(of);
  return (library) => {
    const { change } = importShared(shareable, contents, library);
    const warnings = change.put.length > 0 ? [] : [`The library already has this ${shareable.noun}.`];
    return {
      change,
      json: { kind: of, warnings, name: contents.name },
      text: () =>
        [`The ${shareable.noun} "${nameOf(contents)}".`, ...shareable.describe(contents)].join('\n'),
    };
  };
}
