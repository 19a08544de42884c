/** Something that the palette can find. */
export interface Findable {
  /** What sort of thing it is, in a word. */
  sort: string;
  title: string;
  /** Shown after the title, and searched as well. */
  detail?: string;
  /** Gives it an emblem. */
  colour?: string;
  keys?: string;
  /** A link, or what to do. */
  to: string | (() => void);
}
