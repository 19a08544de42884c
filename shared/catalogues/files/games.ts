import type { Summary } from './catalogue';

export interface GameFiles<File extends Summary> {
  system: File;
  /** Its factions and their libraries. */
  catalogues: File[];
  /** What an army can be made from, by name. */
  factions: File[];
  /** The names of the catalogues that others import, and that are not here. */
  missing: string[];
}

/** Files sorted into their games. `strays` are the catalogues whose game system is not among them. */
export function gamesIn<File extends Summary>(
  files: readonly File[],
): { games: GameFiles<File>[]; strays: File[] } {
  const systems = files.filter(({ kind }) => kind === 'system');
  const games = systems.map((system) => {
    const catalogues = files.filter(({ kind, gameId }) => kind !== 'system' && gameId === system.id);
    const factions = catalogues.filter(({ kind }) => kind === 'faction');
    factions.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    return { system, catalogues, factions, missing: missingFrom(catalogues) };
  });
  return { games, strays: files.filter(({ gameId }) => !systems.some(({ id }) => id === gameId)) };
}

export function missingFrom(files: readonly Summary[]): string[] {
  const present = new Set(files.map(({ id }) => id));
  const absent = files.flatMap(({ imports }) => imports.filter(({ id }) => !present.has(id)));
  return [...new Map(absent.map(({ id, name }) => [id, name])).values()];
}

/** Of one game's files, some catalogues, then the system, then all that they import at any depth. */
export function neededFor<File extends Summary>(
  files: readonly File[],
  catalogueIds: readonly string[],
  follows: (link: Summary['imports'][number]) => boolean = () => true,
): File[] {
  const byId = new Map(files.filter(({ kind }) => kind !== 'system').map((file) => [file.id, file]));
  const needed = new Set([
    ...catalogueIds.flatMap((id) => byId.get(id) ?? []),
    ...files.filter(({ kind }) => kind === 'system'),
  ]);
  for (const { imports } of needed)
    for (const link of imports) if (follows(link) && byId.has(link.id)) needed.add(byId.get(link.id)!);
  return [...needed];
}
