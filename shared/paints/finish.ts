import type { Finish, Swatch } from './records';

export const FINISH_LABELS: Record<Finish, string> = {
  plain: 'Plain colour',
  metallic: 'Metallic',
  wash: 'Wash, ink or contrast',
  primer: 'Primer',
  effect: 'Varnish, medium or effect',
};

const METALS =
  'gold|silver|quicksilver|steel|bronze|copper|brass|iron|tin|pewter|chrome|platinum|titanium|\\w*alumini?um|chainmail|alloy';

/** A metal's name before one of these is only a shade of it, as in "Steel Grey" and "Bronze Flesh Tone". */
const SHADES = /gr[ae]y|grau|green|brown|yellow|blue|white|red|flesh|skin|drab|oxide|hue|verdigris|wolf|fox/;

/** Metallics whose names do not say so. */
const UNANNOUNCED =
  /^(leadbelcher|ironbreaker|retributor armour|screaming bell|necron compound|sigmarite|golden (griffon|armour)|plate armour)$/;

/** The first that fits decides. Foundry's "Shade" colours, and "Red Primer" as a tank's colour, are plain paints. */
const SIGNS: [Finish, range: RegExp, name?: RegExp][] = [
  [
    'effect',
    /technical|auxiliary|\bfx\b(?<!wash fx)|soil works|brushscape|texture|varnish/,
    /varnish|thinner|retarder|^((flat|gloss|semi.gloss|super) )*clear$|\b(glaze|gloss|matte?|mixing|crackle|metal(lic)?|pearl|speedpaint|xpress) medium\b/,
  ],
  ['primer', /primer|undercoat|(gloss|matt) surface/, /\bprimer?$|^primer?\b|primer [-(]|surfacer/],
  ['metallic', /metal|liquid gold|turbo dork|crystal color/],
  [
    'wash',
    /wash|shade|\binks?\b|inktensity|contrast|speedpaint|xpress|instant|glaz|\btone$|transparent|clear/,
    /\b(wash(es)?|ink|glaze|shader|transparent)\b|^(deep )?clear (?!doped)| clear$/,
  ],
];

const METAL = new RegExp(`\\b(${METALS})\\b(.*)`);

function isMetalName(name: string): boolean {
  if (/metallic/.test(name) || UNANNOUNCED.test(name)) return !/non.?metallic/.test(name);
  if (/\bnmm\b|base for|ral ?\d/.test(name)) return false;
  if (/\b(gun)?metal\b/.test(name)) return true;
  const [, , after] = METAL.exec(name) ?? [];
  return after !== undefined && !SHADES.test(after);
}

const finishes = new WeakMap<Swatch, Finish>();

/** What sort of paint it is, as far as its range and its name tell. */
export function finishOf(paint: Swatch): Finish {
  let finish = paint.finish ?? finishes.get(paint);
  if (finish) return finish;
  const [range, name] = [paint.range.toLowerCase(), paint.name.toLowerCase()];
  finish = SIGNS.find(([, ofRange, ofName]) => ofRange.test(range) || ofName?.test(name))?.[0];
  finishes.set(paint, (finish ??= isMetalName(name) ? 'metallic' : 'plain'));
  return finish;
}
