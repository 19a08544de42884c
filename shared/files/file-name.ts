/** Leaves room for an ending within the 255 bytes that file systems allow, at four bytes a letter. */
const LONGEST = 56;

/** A title as the start of a file's name that every system accepts. */
export function fileStem(title: string): string {
  const plain = title.replace(/[\p{Cc}\s<>:"/\\|?*]+/gu, ' ');
  return (
    [...plain]
      .slice(0, LONGEST)
      .join('')
      .replace(/^[ .]+|[ .]+$/g, '') || 'Sandtable'
  );
}
