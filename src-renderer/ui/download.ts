/** Hands a file to the host to save. A browser downloads it, and Electron asks where. */
export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
