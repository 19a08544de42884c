import type { ReadList } from '#shared/armies/text-lists/draft';
import { countOf, sumOf } from '#shared/armies/text-lists/list';
import { importMatched, isLikely, matchIn } from '#shared/armies/text-lists/matching/adopt';
import { sourceFor } from '#shared/armies/text-lists/matching/faction';
import { differencesIn } from '#shared/armies/text-lists/matching/match';
import { LIMITS } from '#shared/files/limits';
import type { Importer, ImportFlags } from './import';
import { rosterImporter } from './import-roster';
import { table } from './table';

/** The JSON is what the text says. With its game's data in the library, and nothing to ask, the army is editable. */
export function listImporter(read: ReadList, flags: ImportFlags): Importer {
  const { list, draft } = read;
  const json = {
    kind: 'list',
    name: list.name,
    points: list.points,
    units: list.units.map(({ name, points, models }) => ({
      name,
      points: points ?? 0,
      figures: countOf(models),
    })),
    extras: list.settings.filter(({ points }) => points !== 0),
    warnings: draft.warnings,
  };
  const rows = [
    ...json.units.map(({ name, figures, points }) => [name, String(figures), String(points)]),
    ...json.extras.map(({ name, points }) => [name, '', String(points)]),
  ];
  const summary = `${table([['Name', 'Figures', 'Points'], ...rows])}\n\n"${list.name}" comes to ${sumOf(list)} points.`;

  return async (library) => {
    const source =
      flags.match !== 'always' && list.units.length <= LIMITS.matchedUnits && sourceFor(list, library);
    const matched = source && (await matchIn(library, list, source));
    const isOurs = matched && isLikely(matched);
    if (isOurs && !matched.units.some(({ doubts }) => doubts?.length)) {
      const { change } = await importMatched(read, matched, library);
      const said = `It is editable, with the data for ${matched.edition.name}, and costs ${matched.points} today.`;
      const warnings = [...json.warnings, ...differencesIn(matched)];
      return { change, json: { ...json, warnings }, text: () => `${summary}\n${said}` };
    }
    const { change } = await rosterImporter(draft, flags)(library);
    const said = isOurs
      ? '\nSome names are not quite those in the game data. Choose "Make editable" in the app to match them.'
      : '';
    return { change, json, text: () => summary + said };
  };
}
