import type { Chapter, Rule } from './rule-set';

/** A statement of what the game's author wrote. `term` names what it defines. */
export function author(id: string, text: string, term?: string): Rule {
  return { id, source: 'author', text, ...(term && { term }) };
}

/** A rule of a game that has no published author, as one that is home-made. */
export function plain(id: string, text: string, term?: string): Rule {
  return { ...author(id, text, term), source: 'plain' };
}

/** A reading of ours, with the house-rule options that change it. */
export function ruling(id: string, text: string, ...options: string[]): Rule {
  return { id, source: 'ruling', text, ...(options.length > 0 && { options }) };
}

export function rulesById(chapters: readonly Chapter[]): ReadonlyMap<string, Rule> {
  return new Map(chapters.flatMap((chapter) => chapter.rules.map((rule) => [rule.id, rule])));
}
