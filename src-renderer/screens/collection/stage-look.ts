import type { Stage } from '#shared/collection/stages';

/** A stage's place among those that are painted, or among those that are not, and how many of them there are. */
function placeOf(stages: readonly Stage[], stage: Stage): [at: number, of: number] {
  const alike = stages.filter(({ painted }) => painted === stage.painted);
  return [alike.findIndex(({ id }) => id === stage.id), alike.length];
}

/** Only painted stages are green. The others warm up from bare to amber, and stay duller than green in both themes. */
export function colourOf(stages: readonly Stage[], stage: Stage): string {
  const [at, of] = placeOf(stages, stage);
  const along = (100 * at) / Math.max(1, of - 1);
  return stage.painted
    ? `color-mix(in srgb, var(--accent), var(--ink) ${along / 2}%)`
    : `color-mix(in srgb, var(--line), light-dark(#d99a2b, #a8701c) ${along}%)`;
}

/** A background that fills from the bottom as the stages go by, so that progress shows without colour too. */
export function gaugeOf(stages: readonly Stage[], stage: Stage): string {
  const [at, of] = placeOf(stages, stage);
  const level = stage.painted ? 100 : (90 * at) / of;
  return `linear-gradient(to top, ${colourOf(stages, stage)} ${level}%, var(--paper-raised) 0)`;
}
