import { InputError } from '../base/input-error';
import { quote, squash } from '../base/words';
import type { Force } from '../engine/setup';
import { delimitedRows } from '../files/sheets/delimited';
import { isRuledLine } from '../files/sheets/pasted';
import { playerKey } from '../players/players';
import { LONGEST_PLAYER_NAME } from '../players/records';
import type { Records } from '../records/records';
import type { Applicant } from './create';
import { MOST_ENTRANTS } from './records';

/** A person as the organiser types them. All but the name may be empty. */
export interface TypedPerson {
  name: string;
  faction: string;
  club: string;
  army: string;
}

const COLUMNS = ['name', 'faction', 'club', 'army'] as const;
type Heading = keyof TypedPerson | 'surname';
const HEADINGS: Record<string, Heading> = {
  firstname: 'name',
  lastname: 'surname',
  surname: 'surname',
  name: 'name',
  player: 'name',
  playername: 'name',
  fullname: 'name',
  entrant: 'name',
  faction: 'faction',
  club: 'club',
  team: 'club',
  army: 'army',
  list: 'army',
};

/** What a list in a message or a forum has before each name: "1.", "2)", "-", "•". */
const BULLET = /^(?:\d+[.)]|[-*•–])\s+/;

/**
 * People from a list, one to a line, with any faction, club and army after commas or tabs. A line of headings
 * may put those in another order, among columns that are not wanted.
 */
export function readPeople(text: string): TypedPerson[] {
  const lines = text.replace(/\r\n?/g, '\n');
  const separator = ['\t', ';'].find((mark) => lines.includes(mark)) ?? ',';
  let rows: string[][] = [];
  let headings: (Heading | undefined)[] | undefined;
  for (const row of delimitedRows(lines, separator)) {
    const cells = row.cells.map((cell) => cell.replace(/\s+/g, ' ').trim());
    if (!cells.some(Boolean) || isRuledLine(cells.join(''))) continue;
    const named = cells.map((cell) => HEADINGS[squash(cell)]);
    // Above a row of headings there are only titles. But one such word, lower down, may be someone's name or club.
    if (!headings && named.includes('name') && (rows.length === 0 || new Set(named.filter(Boolean)).size > 1))
      [headings, rows] = [named, []];
    else if (rows.push(cells) > MOST_ENTRANTS)
      throw new InputError(`An event takes up to ${MOST_ENTRANTS} entrants.`);
  }
  const isNumbered = !headings && rows.every(([first, name]) => /^\d+\.?$/.test(first!) && name);
  const columns: (Heading | undefined)[] = headings ?? (isNumbered ? [undefined, ...COLUMNS] : [...COLUMNS]);

  const seen = new Set<string>();
  return rows.map((cells) => {
    const line = quote(cells.join(', '));
    const [first = '', faction = '', club = '', army = ''] = COLUMNS.map((id) => cells[columns.indexOf(id)]);
    const surname = cells[columns.indexOf('surname')];
    const name = `${first.replace(BULLET, '')} ${surname ?? ''}`.trim();
    if (!headings && cells.slice(columns.length).some(Boolean))
      throw new InputError(
        `${line} has more than a name, a faction, a club and an army. Give each person a line.`,
      );
    if (!name) throw new InputError(`${line} has no name.`);
    if (name.length > LONGEST_PLAYER_NAME) throw new InputError(`${quote(name)} is too long for a name.`);
    if (seen.has(playerKey(name)))
      throw new InputError(`${name} is there twice. If they are two people, add an initial.`);
    seen.add(playerKey(name));
    return { name, faction, club, army };
  });
}

/** Muted enough for the emblems' pale charges. */
const COLOURS = ['#a33226', '#2b5687', '#2c5540', '#6b3f7a', '#8a5a14', '#1f6a6e', '#7a2f4f', '#4a4f57'];

/** The one of these armies, or combatants, that a person has named. */
export function armyNamed<Army extends Pick<Applicant, 'force'>>(
  army: string,
  known: readonly Army[],
): Army | undefined {
  return army ? known.find(({ force }) => playerKey(force.name) === playerKey(army)) : undefined;
}

/** A person ready to enter, with a copy of their army if it is one of those `known`. */
export function personFrom(typed: TypedPerson, known: readonly Applicant[], records: Records): Applicant {
  const { name, club } = typed;
  const own = armyNamed(typed.army, known);
  const shade = [...playerKey(club || name)].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0);
  const colour = COLOURS[shade % COLOURS.length]!;
  const force: Force = { armyId: null, colour, traits: {}, units: [], ...own?.force, name };
  const faction = typed.faction || records.get('army', own?.key ?? '')?.faction;
  const army = own?.force.name ?? typed.army;
  return {
    key: own?.key ?? '',
    force,
    person: { ...(faction && { faction }), ...(club && { club }), ...(army && { army }) },
  };
}
