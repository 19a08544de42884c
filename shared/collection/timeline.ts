import { quantityOf, type Entry } from './entry';
import { monthOf } from './facets';
import { paintingsOf } from './paintings';
import { showDate } from './show';
import { paintedOf, type Stage } from './stages';

/** Figures bought, figures painted, money spent on figures, and money spent on all else. */
type Activity = Record<'bought' | 'painted' | 'spent' | 'supplies', number>;

export interface Timeline {
  /** By month, as `2021-03`, or by year where no more is known. These are the values of the facets for dates. */
  dated: Map<string, Activity>;
  /** What has no date belongs to no month, least of all the one in which it was imported. */
  undated: Activity;
}

/** A month or a year on a chart, with the dates in it on which anything happened. */
export interface Period extends Activity {
  label: string;
  tick: string;
  dates: string[];
}

/** The twelve months that end with this one, every year, or the months of one year. */
export type Span = 'recent' | 'years' | `${number}`;

/** Past this, the years between are left out, so that one mistyped date does not flatten the chart. */
const MOST_YEARS = 40;

const nothing = (): Activity => ({ bought: 0, painted: 0, spent: 0, supplies: 0 });

export function timelineOf(
  entries: readonly Entry[],
  stages: readonly Stage[],
  supplies: readonly Pick<Entry, 'price' | 'bought'>[] = [],
): Timeline {
  const { dated, undated }: Timeline = { dated: new Map(), undated: nothing() };
  function on(date: string | undefined): Activity {
    if (!date) return undated;
    const month = monthOf(date);
    return dated.get(month) ?? dated.set(month, nothing()).get(month)!;
  }
  for (const entry of entries) {
    const purchase = on(entry.bought);
    purchase.bought += quantityOf(entry);
    purchase.spent += entry.price ?? 0;
    let unexplained = paintedOf(entry, stages);
    for (const move of paintingsOf(entry, stages)) {
      on(move.on).painted += move.count;
      unexplained -= move.count;
    }
    undated.painted += unexplained;
  }
  for (const { bought, price } of supplies) if (price) on(bought).supplies += price;
  return { dated, undated };
}

/** Those in which anything happened, the earliest first. */
export function yearsOf({ dated }: Timeline): `${number}`[] {
  return [...new Set(Array.from(dated.keys(), (date) => date.slice(0, 4) as `${number}`))].sort();
}

/** The last twelve months if anything happened in them, or else the only year, or else all years. */
export function likeliestSpan(timeline: Timeline, today: string): Span {
  if (periodsOf(timeline, 'recent', today).some(({ dates }) => dates.length > 0)) return 'recent';
  const years = yearsOf(timeline);
  return years.length === 1 ? years[0]! : 'years';
}

export function periodsOf(timeline: Timeline, span: Span, today: string): Period[] {
  const { dated } = timeline;
  function period(label: string, tick: string, within: string[]): Period {
    const dates = within.filter((date) => dated.has(date));
    const sum = (what: keyof Activity): number =>
      dates.reduce((sum, date) => sum + dated.get(date)![what], 0);
    return {
      label,
      tick,
      dates,
      bought: sum('bought'),
      painted: sum('painted'),
      spent: sum('spent'),
      supplies: sum('supplies'),
    };
  }

  if (span === 'years') {
    const years = withoutGaps(yearsOf(timeline));
    return years.map((year) => period(year, year, [year, ...monthsTo(`${year}-12`)]));
  }
  const months = monthsTo(span === 'recent' ? today : `${span}-12`).map((month, at) => {
    const label = showDate(month);
    const named = at === 0 || month.endsWith('-01');
    return period(label, named ? label.replace(' ', '\n') : label.split(' ')[0]!, [month]);
  });
  return dated.has(span) ? [...months, period(`${span}, month unknown`, 'No\nmonth', [span])] : months;
}

/** Twelve months, of which the last is that of the date. */
function monthsTo(date: string): string[] {
  const last = Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
  return Array.from({ length: 12 }, (_, at) => {
    const month = last - 11 + at;
    return `${String(Math.floor(month / 12)).padStart(4, '0')}-${String((month % 12) + 1).padStart(2, '0')}`;
  });
}

function withoutGaps(years: string[]): string[] {
  const length = Number(years.at(-1)) - Number(years[0]) + 1;
  if (!(length <= MOST_YEARS)) return years;
  return Array.from({ length }, (_, at) => String(Number(years[0]) + at).padStart(4, '0'));
}
