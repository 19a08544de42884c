import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Call } from '#shared/app/api/client';
import type { FileKeeper } from '#shared/records/kept-files';
import type { Records } from '#shared/records/records';

/** The library's files that are named by their hash. A window holds only those that it has asked for. */
export interface KeptFiles extends FileKeeper, Pick<Records, 'document'> {
  /** Null if it is lost. */
  readFile(name: string): Promise<Blob | null>;
}

export function keptFiles(call: Call): KeptFiles {
  const documents = new SvelteMap<string, object | null>();
  const reading: Record<string, Promise<void> | undefined> = {};
  const readFile: KeptFiles['readFile'] = (name) => call('files/read', { name });

  async function read(name: string): Promise<void> {
    const document = await readFile(name)
      .then(async (file) => file && (JSON.parse(await file.text()) as object))
      .catch(() => null);
    documents.set(name, document);
    if (!document) delete reading[name];
  }

  return {
    document: (name) => documents.get(name),
    async keep(bytes, ending) {
      const name = await call('files/keep', { ending }, { file: bytes.slice().buffer });
      if (untrack(() => documents.get(name)) === null) await read(name);
      return name;
    },
    readFile,
    async readDocuments(names) {
      await Promise.all(names.map((name) => (reading[name] ??= read(name))));
    },
  };
}
