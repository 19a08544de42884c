/** Whether a file claims to be a picture. Windows gives a HEIC no type. */
export function looksLikePicture({ type, name }: File): boolean {
  return type.startsWith('image/') || /\.hei[cf]$/i.test(name);
}

/** Until the drop, a drag tells only its files' types. */
export function bringsPictures({ dataTransfer, type }: DragEvent): boolean {
  if (type === 'drop') return [...(dataTransfer?.files ?? [])].some(looksLikePicture);
  return [...(dataTransfer?.items ?? [])].some((item) => item.type.startsWith('image/'));
}
