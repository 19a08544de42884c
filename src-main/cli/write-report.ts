import { mkdir } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { createRecordSet } from '#shared/app/record-set';
import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { plainLetters } from '#shared/base/search';
import { openingId } from '#shared/engine/play';
import type { Game } from '#shared/engine/records';
import { findSubject } from '#shared/print/library-subjects';
import { figureBlock } from '#shared/print/printables/battle-report';
import { jobFor } from '#shared/print/printables/index';
import { PRINT_SETTINGS } from '#shared/print/settings';
import type { Records } from '#shared/records/records';
import { readSetting } from '#shared/records/settings';
import { recordOf } from '#shared/reports/edits';
import { FORMS, saveAs } from '#shared/reports/exports/forms';
import { reportAsText } from '#shared/reports/exports/markup';
import { saveFile } from '../print/files';
import { explainDiskError } from '../store/disk';
import type { Cli } from './conventions';
import { checkOutput } from './files';
import { develop, render } from './render';
import { measureAsIn, reachStore } from './with-library';

/** Of several with one name, as rematches have, it is the one played last. */
function gameNamed(name: string | undefined, records: Records, cli: Cli): Game {
  const games = records.all('game').toSorted((a, b) => b.playedAt.localeCompare(a.playedAt));
  const namesOf = (game: Game): string[] => [game.name, recordOf(game, records).name];
  const isWanted = (game: Game): boolean =>
    name === undefined ||
    game.id === name ||
    namesOf(game).map(plainLetters).includes(plainLetters(name.trim()));
  const [game, ...others] = games.filter(isWanted);
  if (name !== undefined && others.length > 0) {
    const earlier = others.slice(0, 5).map(({ id, playedAt }) => `${id} (${playedAt.slice(0, 10)})`);
    cli.warn(
      `warning: This is the latest game called "${name}". For an earlier one, give its id: ${earlier.join(', ')}.`,
    );
  }
  if (game) return game;
  if (name === undefined) throw new InputError('The library has no games. Play one in the app first.');
  if (records.binned('game').some(isWanted))
    throw new InputError(`The game "${name}" is in the bin. Restore it in the app.`);
  throw new InputError(`The library has no game "${name}".${didYouMean(name, games.flatMap(namesOf))}`);
}

async function open(name: string | undefined, cli: Cli): Promise<{ game: Game; records: Records }> {
  const store = await reachStore(cli.library);
  try {
    const contents = await store.read();
    if (contents.stopped) cli.warn(`warning: ${contents.stopped}`);
    const records = createRecordSet(contents.records);
    measureAsIn(records);
    const game = gameNamed(name, records, cli);
    return { game, records: createRecordSet([...contents.records, ...(await store.readGame(game.id))]) };
  } finally {
    await store.close();
  }
}

export async function writeReport(
  name: string | undefined,
  output: string | undefined,
  cli: Cli,
): Promise<void> {
  const { ext, name: stem, dir } = parse(output ?? '');
  const form = [...FORMS, 'pdf' as const].find((each) => `.${each}` === ext.toLowerCase());
  if (output !== undefined) await checkOutput(output);
  if (output !== undefined && !form)
    throw new InputError(
      `${output}: End its name with .html, .md, .bbcode, .pdf or .txt, which says what to make.`,
    );
  const { game, records } = await open(name, cli);
  const found = findSubject(
    records,
    { kind: 'game', id: game.id },
    records.get('opening', openingId(game.id)),
  );
  if (!found) throw new InputError(`Part of the game "${game.name}" is missing from the library.`);
  const subject = found.subject(null);
  const report = subject.report!();
  const about = { game: game.id, title: report.title, result: report.result };
  if (output === undefined || !form) {
    const text = reportAsText(report);
    return cli.print({ ...about, text }, () => text.trimEnd());
  }

  const job = jobFor(subject, 'story', { settings: readSetting(records, PRINT_SETTINGS), copies: () => 1 });
  const pictures: string[] = [];
  let warnings: string[];
  if (form === 'pdf') {
    const { bytes, progress } = await render(job, 'pdf', cli);
    await saveFile(output, bytes);
    warnings = progress.warnings;
  } else {
    const saved = await saveAs(form, report, `${stem}-pictures`, (figures) =>
      develop(figures.map(figureBlock), cli),
    );
    for (const [path, bytes] of saved.pictures) {
      const file = join(dir, path);
      await mkdir(dirname(file), { recursive: true }).catch((error: unknown) => {
        throw explainDiskError(error, dirname(file));
      });
      await saveFile(file, bytes);
      pictures.push(file);
    }
    await saveFile(output, new TextEncoder().encode(saved.text));
    warnings = saved.warnings;
  }
  for (const warning of warnings) cli.warn(`warning: ${warning}`);
  const beside = pictures[0] ? `, with its pictures in ${dirname(pictures[0])}` : '';
  cli.print(
    { ...about, file: output, pictures, warnings },
    () => `Saved ${report.title} as ${output}${beside}.`,
  );
}
