import { counted } from '#shared/base/counted';
import { showDate } from '#shared/collection/show';
import { STAGES } from '#shared/collection/stages';
import { armiesBehind, linesOf, progressOf, type Line, type Progress } from '#shared/projects/board';
import { DAYS } from '#shared/projects/days';
import { paceOf, type Pace } from '#shared/projects/pace';
import type { Project } from '#shared/projects/records';
import { useLibrary } from '../../../library/library';
import { useArmiesRead } from '../../../library/read-armies.svelte';
import { today } from '../../../ui/calendar';

export interface Standing {
  lines: Line[];
  progress: Progress;
  pace: Pace;
}

/** How a project stands, or null until the armies that it draws on have been read. */
export function useStanding(project: () => Project): { readonly now: Standing | null } {
  const library = useLibrary();
  const read = useArmiesRead(() => armiesBehind(project(), library));
  const now = $derived.by(() => {
    if (!read.done) return null;
    const lines = linesOf(project(), library);
    const progress = progressOf(lines, library);
    return {
      lines,
      progress,
      pace: paceOf(project(), lines, progress.left, library.setting(STAGES), today()),
    };
  });
  return {
    get now() {
      return now;
    },
  };
}

/** Whether it will be done in time, in a word or two and in a sentence. */
export function verdictOn({ progress, pace }: Standing): { word: string; late: boolean; why: string } {
  const { daysLeft, needed, soFar, finish } = pace;
  const why = finish ? `At this pace you finish on ${showDate(finish)}.` : '';
  if (progress.figures === 0) return { word: '', late: false, why };
  if (progress.left === 0) return { word: 'Finished', late: false, why: 'Every figure is painted.' };
  if (daysLeft !== null && daysLeft <= 0)
    return { word: `${counted(1 - daysLeft, DAYS)} overdue`, late: true, why };
  if (soFar === 0) return { word: '', late: false, why: 'Nothing has been finished since it began.' };
  if (needed === null) return { word: '', late: false, why };
  return { word: soFar < needed ? 'Behind' : 'On course', late: soFar < needed, why };
}
