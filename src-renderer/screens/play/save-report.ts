import { fileStem } from '#shared/files/file-name';
import { reportAsText, reportOf } from '#shared/tracker/report';
import { download } from '../../ui/download';
import type { OpenGame } from './open-game.svelte';

export function saveReport({ rules, play, now }: OpenGame): void {
  const text = reportAsText(reportOf(rules, play, now));
  download(`${fileStem(`Battle report, ${play.game.name}`)}.txt`, new Blob([text], { type: 'text/plain' }));
}
