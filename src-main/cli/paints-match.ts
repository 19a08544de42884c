import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { showFixed } from '#shared/base/locale';
import { fold, quote, some } from '#shared/base/words';
import { readColour } from '#shared/paints/colour';
import { finishOf } from '#shared/paints/finish';
import { candidatesFor, choose } from '#shared/paints/identify';
import { LIST_CREDIT, loadPaintList, type PaintList } from '#shared/paints/list';
import { likenessOf, nearestPaints, paintsAtHand } from '#shared/paints/match';
import { rackOf } from '#shared/paints/needs';
import type { Swatch } from '#shared/paints/records';
import { fullNameOf, originOf } from '#shared/paints/swatch';
import type { Cli } from './conventions';
import type { MatchFlags } from './paints';
import { table } from './table';
import { withLibrary } from './with-library';

function paintCalled(name: string, owned: readonly Swatch[], list: PaintList, cli: Cli): Swatch {
  const own = owned.find((paint) => paint.colour && fold(paint.name) === fold(name));
  if (own) return own;
  const blank = { name: '', brand: '', range: '', code: '' };
  const named = candidatesFor({ ...blank, name }, list);
  const candidates = named.length > 0 ? named : candidatesFor({ ...blank, code: name }, list);
  const [paint, ...others] = candidates;
  if (!paint) {
    const hint = didYouMean(
      name,
      list
        .search(name.slice(0, 100))
        .slice(0, 50)
        .map((each) => each.name),
    );
    throw new InputError(
      `${quote(name)} is no paint that Sandtable knows, nor a colour such as "#9c2f24".${hint}`,
    );
  }
  const chosen = choose(candidates);
  if (!chosen.paint || chosen.rivals.length > 0)
    cli.warn(
      `warning: ${quote(name)} is taken to be ${fullNameOf(paint)}. For another, put its brand or its code first: ${some(others.map(originOf), 3, '; ')}.`,
    );
  return paint;
}

function ofBrand(paints: readonly Swatch[], name: string, list: PaintList): Swatch[] {
  // "AK Interactive" is a brand of the list as it stands, and "AK" is two.
  const exact = list.brands.filter((brand) => fold(brand) === fold(name));
  const brands = [name, ...(exact.length > 0 ? exact : list.brandsCalled(name))].map(fold);
  const theirs = paints.filter(({ brand }) => brands.includes(fold(brand)));
  if (theirs.length > 0 || brands.length > 1) return theirs;
  throw new InputError(
    `There is no brand ${quote(name)}.${didYouMean(name, list.brands)} The brands are: ${list.brands.join(', ')}.`,
  );
}

export async function matchPaints(wanted: string, flags: MatchFlags, cli: Cli): Promise<void> {
  const list = await loadPaintList();
  const owned = flags.owned && (await withLibrary(cli.library, (library) => paintsAtHand(rackOf(library))));
  const bare = readColour(wanted);
  const paint = bare ? undefined : paintCalled(wanted, owned || [], list, cli);
  const colour = bare ?? paint!.colour!;
  const pool = owned || list.paints;
  const among = flags.brand === undefined ? pool : ofBrand(pool, flags.brand, list);
  const finish = paint && !flags.anyFinish ? finishOf(paint) : undefined;
  const matches = nearestPaints(colour, among, { most: flags.count, finish }).map(
    ({ paint: { brand, range, code, name, colour }, distance }) => ({
      brand,
      range,
      code,
      name,
      colour,
      distance,
    }),
  );
  cli.print({ matches }, () => {
    if (matches.length === 0)
      return `There is no paint to compare it with.${finish ? ' Try --any-finish.' : ''}`;
    const rows = matches.map((it) => [
      it.name,
      originOf(it),
      it.colour!,
      showFixed(it.distance, 1),
      likenessOf(it.distance),
    ]);
    const title = `Nearest to ${paint ? `${fullNameOf(paint)}, ` : ''}${colour}:`;
    return [title, table([['Paint', 'From', 'Colour', 'Distance', ''], ...rows]), LIST_CREDIT].join('\n\n');
  });
}
