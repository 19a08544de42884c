import type { ReportPhoto, ReportRecord, Rewrite } from './records';

/** One of our sentences. `facts` tell it from every other of its part, however it is worded. */
export interface Written {
  facts: string;
  text: string;
}

export interface Sentence extends Written {
  /** What we wrote, if the user has rewritten it. */
  ours?: string;
}

/** A picture of ours, as a whole SVG file. */
export interface Drawing {
  svg: string;
  width: number;
  height: number;
  caption: string;
  /** What it shows, for those who cannot see it. */
  alt: string;
}

export type Exhibit =
  | { type: 'table'; title: string; head: string[]; rows: string[][] }
  | { type: 'list'; title: string; items: string[] }
  | ({ type: 'drawing' } & Drawing);

/** The forces, a turn, or the result. */
export interface Part {
  id: string;
  /** "Round 2". */
  title: string;
  /** What it is remembered for: "First blood". */
  heading?: Sentence;
  /** In ISO 8601, where that is known. */
  began?: string;
  paragraphs: Sentence[][];
  /** Its own and, in the last turn, that of any later turns which have been undone. */
  commentary: ReportRecord['commentary'];
  photos: ReportPhoto[];
  exhibits: Exhibit[];
}

/** The story of a game. Every form of it, on screen or saved, is made from this. */
export interface Report {
  title: string;
  /** The game, the date, the house rules and what the players agreed. */
  particulars: { label: string; value: string }[];
  result: string;
  parts: Part[];
  /** Rewritten sentences that the game no longer bears out. They come back if it does again. */
  setAside: Rewrite[];
  /** The game blow by blow. */
  log(): { title: string; lines: string[] }[];
}

export function titleOf({ title, heading }: Part): string {
  return heading?.text ? `${title}: ${heading.text}` : title;
}
