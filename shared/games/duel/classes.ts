export const CLASSES = {
  fighter: { name: 'Fighter', alias: 'Fight', range: 1, hitsOn: 3 },
  skirmisher: { name: 'Skirmisher', alias: 'Skirmish', range: 4, hitsOn: 4 },
  shooter: { name: 'Shooter', alias: 'Shoot', range: 8, hitsOn: 5 },
} as const;

export type ClassId = keyof typeof CLASSES;

export const CLASS_IDS = Object.keys(CLASSES) as ClassId[];

export function isClass(id: string): id is ClassId {
  return Object.hasOwn(CLASSES, id);
}
