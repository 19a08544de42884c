declare module 'changedpi' {
  export function changeDpiBlob(image: Blob, dpi: number): Promise<Blob>;
}
