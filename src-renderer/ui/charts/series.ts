import './fills.css';

/** One of the things that a chart measures. */
export interface Series {
  label: string;
  fill: 'solid' | 'hatched' | 'open';
}

/** One measure of one thing. It is a link if there is somewhere that shows what it counts. */
export interface Mark {
  value: number;
  href?: string;
}

export const fillOf = ({ fill }: Pick<Series, 'fill'>): string => `fill-${fill}`;

/** A row of a bar chart, with a mark for each series. */
export interface Bar {
  label: string;
  href: string;
  marks: Mark[];
}
