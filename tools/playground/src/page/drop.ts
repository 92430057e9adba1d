const fileOf = (entry: FileSystemEntry): Promise<File> =>
  new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium lists 100 at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0)
      return Promise.all(entries.filter(({ isFile, name }) => isFile && !name.startsWith('.')).map(fileOf));
    entries.push(...batch);
  }
}

/** The files that were dropped, with each folder's own in its place. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  // The items are gone after the first await.
  const lists = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}
