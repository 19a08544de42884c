/** A folder that was chosen or dropped, or files that belong together. A dropped one is not listed until it is read. */
export interface Folder {
  name: string;
  contents: (File | FileSystemEntry)[];
}

/** Call it during the drop, after which the transfer is empty. */
export function droppedIn({ items }: DataTransfer): (File | Folder)[] {
  return [...items].flatMap((item): File | Folder | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? { name: entry.name, contents: [entry] } : (item.getAsFile() ?? []);
  });
}

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** Every file in a folder, at any depth, but for those in a hidden folder that was dropped. A path ends in its name. */
export async function* pathsIn(
  contents: Folder['contents'] | AsyncIterable<FileSystemEntry>,
): AsyncGenerator<{ file: File; path: string }> {
  for await (const item of contents) {
    if (item instanceof File) yield { file: item, path: item.webkitRelativePath || item.name };
    else if (item.name.startsWith('.')) continue;
    else if (item.isDirectory) yield* pathsIn(entriesOf(item as FileSystemDirectoryEntry));
    else {
      const file = await new Promise<File>((resolve, reject) =>
        (item as FileSystemFileEntry).file(resolve, reject),
      );
      yield { file, path: item.fullPath };
    }
  }
}
