/** Whether a file claims to be a picture. Windows gives a HEIC no type. */
export function looksLikePicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.hei[cf]$/i.test(name);
}

/** Until the drop, a drag tells only its files' types. */
export function bringsPictures({ dataTransfer, type }: DragEvent): boolean {
  if (type === 'drop') return [...(dataTransfer?.files ?? [])].some(looksLikePicture);
  return [...(dataTransfer?.items ?? [])].some((item) => item.type.startsWith('image/'));
}

/** For the `accept` of a file input. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,.heic,.heif';

/** Takes the pictures of a paste, if that is what it is. */
export function picturesPasted(event: ClipboardEvent): File[] {
  const files = [...(event.clipboardData?.files ?? [])].filter(looksLikePicture);
  // A spreadsheet copies a picture of the cells along with their text.
  if (files.length === 0 || event.clipboardData!.types.includes('text/plain')) return [];
  event.preventDefault();
  return files;
}
