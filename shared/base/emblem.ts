/** A shape of an emblem: SVG path data in a square of 100, filled by the even-odd rule. */
export interface EmblemShape {
  path: string;
  fill: string;
}

const FIELD = 'M0 0H100V100H0Z';

/** The part of the field that takes the second tone, as heralds divide a shield. */
const DIVISIONS = [
  'M50 0H100V100H50Z',
  'M0 48H100V100H0Z',
  'M0 0L100 100H0Z',
  'M100 0V100H0Z',
  'M50 0H100V48H0V100H50Z',
  'M0 0L100 100V0L0 100Z',
  'M0 85L50 30L100 85V100H0Z',
  'M20 0H40V100H20ZM60 0H80V100H60Z',
  'M0 20H100V40H0ZM0 60H100V80H0Z',
  'M8 0H92L50 100Z',
  'M0 0H100V14L87 26L75 14L62 26L50 14L38 26L25 14L13 26L0 14Z',
];

function disc(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(48 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Each lies within 32 of the middle, so that a round or a shield-shaped frame cuts none. */
const CHARGES = [
  star(5, 30, 12),
  star(4, 31, 10),
  star(8, 30, 15) + disc(50, 48, 7),
  star(14, 30, 21) + disc(50, 48, 15) + disc(50, 48, 11),
  disc(50, 48, 26) + disc(50, 48, 15),
  disc(35, 36, 11) + disc(65, 36, 11) + disc(50, 62, 11),
  'M50 18L73 48L50 78L27 48ZM50 35L40 48L50 61L60 48Z',
  'M38 21H62L54 44L77 36V60L54 52L62 75H38L46 52L23 60V36L46 44Z',
  'M33 27A27 27 0 1 0 67 27A20 20 0 1 1 33 27Z',
  'M30 24H38V31H46V24H54V31H62V24H70V39L65 44L68 72H56V60A6 6 0 0 0 44 60V72H32L35 44L30 39Z',
  'M24 31L38 45L50 24L62 45L76 31L70 60H30ZM30 64H70V70H30Z',
  'M50 16L56 25V56H68V62H53V71L56 75L50 80L44 75L47 71V62H32V56H44V25Z',
  'M58 17L31 53H46L41 79L69 41H53Z',
  'M50 22L74 40V51L50 33L26 51V40ZM50 43L74 61V72L50 54L26 72V61Z',
  'M50 18L74 52L55 44V76H45V44L26 52Z',
  'M50 76C14 50 26 14 50 35C74 14 86 50 50 76Z',
  'M31 23H69L53 48L69 73H31L47 48Z',
];

/** FNV-1a, with a last stir so that names which differ by a letter differ in every part. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.codePointAt(0)!, 0x01000193);
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) >>> 8;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function mix(colour: string, grey: number, share: number): string {
  const mixed = channels(colour).map((channel) => Math.round(channel + (grey - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** A coat of arms for what has no photo, back to front. A name and a `#rrggbb` colour always give the same one. */
export function emblem(name: string, colour: string): EmblemShape[] {
  // In a game a twin has a letter after its name, and must keep the emblem of its card. Two letters past
  // HZ would take 235 units, so they are part of the name, as in "Legio XI".
  let rest = hash(
    name
      .trim()
      .replace(/( [A-H]?[A-Z])+$/, '')
      .toLowerCase(),
  );
  const draw = <T>(items: readonly T[]): T => {
    const item = items[rest % items.length]!;
    rest = Math.floor(rest / items.length);
    return item;
  };
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const shade = brightness < 45 ? mix(colour, 255, 0.2) : mix(colour, 0, brightness > 150 ? 0.18 : 0.36);
  const metals = brightness > 150 ? ['#24221b'] : ['#f6efdc', '#ecc96f'];
  const charge = draw(CHARGES);
  return [
    { path: FIELD, fill: colour },
    { path: draw(DIVISIONS), fill: shade },
    { path: charge, fill: draw(metals) },
  ];
}
