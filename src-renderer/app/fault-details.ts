/** What a maintainer needs in order to find an unexpected error. It holds nothing of the library. */
export function detailsOf(error: unknown): string {
  return [location.hash, (error as Error | null)?.stack ?? String(error), navigator.userAgent].join('\n');
}
